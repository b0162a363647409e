//! Which crate may import which. Tests and benchmarks may use any.

use std::fs;

use toml::Table;

use crate::{packages, root};

/// From the bottom up. A crate may import those of lower layers.
const LAYERS: [&[&str]; 10] = [
    &["engine", "files", "words"],
    &["rules"],
    &["bot", "render", "solver"],
    &["library"],
    &["makers", "sound-files"],
    &["games"],
    &["audio", "convert", "editor", "pack", "play"],
    &["net", "video"],
    &["app"],
    &["lemmus"],
];

/// `user` and `used` are crates' folders below `crates`, such as `games/dos`, or the names of other crates.
fn fault(user: &str, used: &str) -> Option<&'static str> {
    let group = |folder: &'_ str| folder.split('/').next().unwrap().to_owned();
    let layer = |folder| LAYERS.iter().position(|layer| layer.contains(&&*group(folder)));
    let Some(user_layer) = layer(user) else { return Some("it has no layer") };
    if used.contains("egui") || ["eframe", "epaint"].contains(&used) {
        return (user != "app").then_some("only app knows egui");
    }
    let used_layer = layer(used).filter(|_| user != "lemmus")?;
    let its_own_rules = user.replace("games/", "rules/");
    match &*group(used) {
        "games" => Some("only the root names a game"),
        "rules" if used != its_own_rules && user != "games/own" => Some("only its own game names a rule set"),
        "makers" if group(user) == "makers" || (user, used) == ("games/own", "makers/sprites") => None,
        "makers" => Some("only the root uses the makers' kits"),
        _ => (used_layer >= user_layer).then_some("imports run downwards only"),
    }
}

fn manifest(folder: &str) -> Table {
    fs::read_to_string(root().join(folder).join("Cargo.toml")).unwrap().parse().unwrap()
}

/// On any target, and for its build script too.
fn dependencies(manifest: &Table) -> Vec<String> {
    let targets = manifest.get("target").into_iter().flat_map(|targets| targets.as_table().unwrap().values());
    let mut names = Vec::new();
    for table in targets.map(|target| target.as_table().unwrap()).chain([manifest]) {
        for list in ["dependencies", "build-dependencies"].into_iter().filter_map(|kind| table.get(kind)) {
            for (key, detail) in list.as_table().unwrap() {
                names.push(detail.get("package").and_then(|name| name.as_str()).unwrap_or(key).to_owned());
            }
        }
    }
    names
}

#[test]
fn no_crate_imports_what_it_must_not() {
    let short = |folder: &str| folder.strip_prefix("crates/").unwrap_or("lemmus").to_owned();
    let crates: Vec<_> = packages().iter().map(|folder| (short(folder), manifest(folder))).collect();
    let mut faults = Vec::new();
    for (user, manifest) in &crates {
        for name in dependencies(manifest) {
            let ours = crates.iter().find(|(_, other)| other["package"]["name"].as_str() == Some(&name));
            let used = ours.map_or(&name, |(folder, _)| folder);
            faults.extend(fault(user, used).map(|why| format!("{user} imports {used}, but {why}")));
        }
    }
    assert!(crates.len() > 10 && faults.is_empty(), "{faults:#?}");
}

#[test]
fn each_kind_of_fault_is_seen() {
    for (user, used) in [
        ("render", "library"),
        ("play", "editor"),
        ("play", "eframe"),
        ("lemmus", "egui"),
        ("app", "games/own"),
        ("games/lix", "games/dos"),
        ("games/lix", "rules/dos"),
        ("solver", "rules/dos"),
        ("games/dos", "makers/sprites"),
        ("newcomer", "serde"),
    ] {
        assert!(fault(user, used).is_some(), "{user} imports {used}");
    }
    for (user, used) in [("lemmus", "games/dos"), ("games/own", "rules/lix"), ("games/dos", "rules/dos")] {
        assert_eq!(fault(user, used), None);
    }
}
