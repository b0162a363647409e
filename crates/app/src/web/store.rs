//! The browser's store, which `web/game/storage.js` keeps in `localStorage`.

use std::any::Any;
use std::io;

use lemmus_library::store::{Store, is_in_folder};
use wasm_bindgen::prelude::*;

use super::promise::io_error;

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = readFile)]
    fn read_file(name: &str) -> Result<Option<Vec<u8>>, js_sys::Error>;

    #[wasm_bindgen(catch, js_name = writeFile)]
    fn write_file(name: &str, bytes: &[u8]) -> Result<(), js_sys::Error>;

    #[wasm_bindgen(catch, js_name = removeFile)]
    fn remove_file(name: &str) -> Result<(), js_sys::Error>;

    #[wasm_bindgen(catch, js_name = fileNames)]
    fn file_names() -> Result<Vec<String>, js_sys::Error>;
}

pub struct LocalStorage;

impl Store for LocalStorage {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        read_file(name).map_err(io_error)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        write_file(name, bytes).map_err(io_error)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        remove_file(name).map_err(io_error)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let mut names = file_names().map_err(io_error)?;
        names.retain(|name| is_in_folder(name, folder));
        names.sort();
        Ok(names)
    }

    /// A page cannot wait for a lock. It reads and writes back within one turn of its event loop.
    fn lock(&self) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }
}
