//! The tab's address, history, keys and clipboard, through `web/game/tab.js`.

use eframe::egui::{self, Key};
use js_sys::Promise;
use lemmus_words::Language;
use wasm_bindgen::prelude::*;

use super::promise::when_settled;
use crate::platform::{Arrival, BrowserPage, Done, Inbox, Links};

#[wasm_bindgen(raw_module = "./tab.js")]
extern "C" {
    pub type Tab;

    #[wasm_bindgen(constructor)]
    fn new(on_visit: JsValue) -> Tab;

    #[wasm_bindgen(method, js_name = showPlace)]
    fn set_place(this: &Tab, places: Vec<String>, link: &str);

    #[wasm_bindgen(method, setter = claimedKeys)]
    fn set_claimed_keys(this: &Tab, names: Vec<String>);

    #[wasm_bindgen(method, getter = prefersReducedMotion)]
    fn wants_less_motion(this: &Tab) -> bool;

    #[wasm_bindgen(method, js_name = speak)]
    fn set_language(this: &Tab, tag: &str);

    #[wasm_bindgen(js_name = siteAddress)]
    fn site_address() -> String;

    #[wasm_bindgen(js_name = copyLink)]
    fn copy_link(link: &str) -> Promise;
}

impl Tab {
    pub fn listening(inbox: Inbox) -> Self {
        let on_visit = move |places: Option<Vec<String>>, link: Option<String>| match places {
            Some(places) => inbox.send(Arrival::Visit { places, link }),
            None => inbox.send_all(link.map(Arrival::Link)),
        };
        Self::new(Closure::<dyn Fn(Option<Vec<String>>, Option<String>)>::new(on_visit).into_js_value())
    }
}

impl BrowserPage for Tab {
    fn show_place(&mut self, places: &[String], link: Option<&str>) {
        self.set_place(places.to_vec(), link.unwrap_or_default());
    }

    fn speak(&mut self, language: Language) {
        self.set_language(language.tag());
    }

    fn claim_keys(&mut self, keys: &[Key]) {
        self.set_claimed_keys(keys.iter().map(|key| key.name().into()).collect());
    }

    fn prefers_reduced_motion(&self) -> bool {
        self.wants_less_motion()
    }
}

pub struct Address;

impl Links for Address {
    fn base(&self) -> String {
        site_address()
    }

    fn copy(&mut self, _context: &egui::Context, link: String, done: Done) {
        when_settled(copy_link(&link), done);
    }
}
