//! The page's errors and promises, in the game's terms.

use std::io;

use js_sys::Promise;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use crate::platform::Done;

pub fn io_error(error: js_sys::Error) -> io::Error {
    io::Error::other(String::from(error.message()))
}

pub fn when_settled(promise: Promise, done: Done) {
    spawn_local(async {
        done(JsFuture::from(promise).await.map(drop).map_err(|error| io_error(error.unchecked_into())));
    });
}
