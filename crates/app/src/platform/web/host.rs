//! What the page does for the game: `web/game/host.js`.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    pub type Host;

    #[wasm_bindgen(method, js_name = pickFiles)]
    pub fn pick_files(this: &Host);

    #[wasm_bindgen(method, js_name = takeArrivals)]
    pub fn take_arrivals(this: &Host) -> Vec<Parcel>;

    #[wasm_bindgen(method, setter = onArrival)]
    pub fn set_on_arrival(this: &Host, callback: JsValue);

    #[wasm_bindgen(method, js_name = rememberGame)]
    pub fn remember_game(this: &Host, name: &str, bytes: &[u8]);

    #[wasm_bindgen(method, js_name = forgetGame)]
    pub fn forget_game(this: &Host, name: &str, size: usize);

    #[wasm_bindgen(method)]
    pub fn download(this: &Host, name: &str, bytes: &[u8]);

    #[wasm_bindgen(method)]
    pub fn address(this: &Host) -> String;

    /// A link, a problem, or else a file with a name and bytes.
    pub type Parcel;

    #[wasm_bindgen(method, getter)]
    pub fn link(this: &Parcel) -> Option<String>;

    #[wasm_bindgen(method, getter)]
    pub fn problem(this: &Parcel) -> Option<String>;

    #[wasm_bindgen(method, getter)]
    pub fn name(this: &Parcel) -> String;

    #[wasm_bindgen(method, getter)]
    pub fn bytes(this: &Parcel) -> Vec<u8>;
}
