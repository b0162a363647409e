//! Gives the program for Windows its icon, version and manifest. For other systems it does nothing.

fn main() {
    println!("cargo::rerun-if-changed=assets/windows");
    #[cfg(feature = "cli")]
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        prepare_for_windows();
    }
}

#[cfg(feature = "cli")]
fn prepare_for_windows() {
    // The main thread's stack is as large as on Linux, where the limits on input are tested.
    const STACK_BYTES: u32 = 8 << 20;
    let is_msvc = std::env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|linker| linker == "msvc");
    println!("cargo::rustc-link-arg-bins={}{STACK_BYTES}", if is_msvc { "/STACK:" } else { "-Wl,--stack," });

    let mut resources = winresource::WindowsResource::new();
    resources.set("ProductName", "Lemmus").set("FileDescription", "Lemmus");
    resources.set_icon("assets/windows/lemmus.ico").set_manifest_file("assets/windows/lemmus.manifest");
    // Clippy can check the code for Windows on a system that has no resource compiler.
    if let Err(error) = resources.compile_for("lemmus") {
        println!("cargo::warning=lemmus.exe gets no icon or manifest, as the resource compiler failed: {error}");
    }
}
