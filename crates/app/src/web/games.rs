//! The games that `web/game/games.js` keeps in IndexedDB.

use std::io;

use js_sys::Promise;
use wasm_bindgen::prelude::*;

use super::promise::when_settled;
use crate::platform::{Done, FileSource, GameList};

#[wasm_bindgen(raw_module = "./games.js")]
extern "C" {
    #[wasm_bindgen(js_name = saveGame)]
    fn save_game(name: &str, bytes: Vec<u8>) -> Promise;

    #[wasm_bindgen(js_name = deleteGame)]
    fn delete_game(bytes: Vec<u8>) -> Promise;
}

#[wasm_bindgen]
extern "C" {
    pub type StoredGame;

    #[wasm_bindgen(method, getter)]
    fn name(this: &StoredGame) -> String;

    #[wasm_bindgen(method, getter)]
    fn bytes(this: &StoredGame) -> Vec<u8>;
}

pub struct StoredGames(Vec<FileSource>);

impl StoredGames {
    pub fn new(games: &[StoredGame]) -> Self {
        Self(games.iter().map(|game| FileSource::Bytes { name: game.name(), bytes: game.bytes().into() }).collect())
    }
}

impl GameList for StoredGames {
    fn list(&self) -> Vec<FileSource> {
        self.0.clone()
    }

    /// The database is asked even about a game in the list, which it may have refused or another tab removed.
    fn remember(&mut self, game: &FileSource, done: Done) {
        let FileSource::Bytes { name, bytes } = game else { return done(Err(io::ErrorKind::Unsupported.into())) };
        if !self.0.contains(game) {
            self.0.push(game.clone());
        }
        when_settled(save_game(name, bytes.to_vec()), done);
    }

    fn forget(&mut self, game: &FileSource, done: Done) {
        let FileSource::Bytes { bytes, .. } = game else { return done(Err(io::ErrorKind::Unsupported.into())) };
        self.0.retain(|kept| kept != game);
        when_settled(delete_game(bytes.to_vec()), done);
    }
}
