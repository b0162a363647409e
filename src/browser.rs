//! What the page and its workers call. `web/game/lemmus.d.ts` declares the same.

use lemmus_app::web::{self, HtmlCanvasElement, Search, StoredGame};
use lemmus_library::{Library, Lineages, ReplayFile, open_replay};
use wasm_bindgen::prelude::*;

fn lineages() -> Lineages {
    crate::games::lineages(Default::default())
}

/// Runs the game on a canvas. `games` are those that the player added on earlier visits, and `problems` say why any
/// are lacking.
#[wasm_bindgen]
pub async fn start(canvas: HtmlCanvasElement, games: Vec<StoredGame>, problems: Vec<String>) -> Result<(), JsValue> {
    web::run(canvas, lineages(), games, problems).await
}

/// Begins, in a worker, the search that the page has ordered.
#[wasm_bindgen(js_name = beginSearch)]
pub fn begin_search(order: &[u8]) -> Search {
    Search::new(&lineages(), order)
}

/// What `lemmus trace` prints, for a replay of the campaign or, if `zip` is not empty, of its game.
/// Browser tests compare the two.
#[wasm_bindgen]
pub fn trace(replay: &[u8], zip: &[u8]) -> Result<Vec<u8>, JsError> {
    let mut library = Library::built_in(lineages());
    if !zip.is_empty() {
        library.add_bytes("game.zip", zip)?;
    }
    let opened = open_replay(&library, ReplayFile::from_bytes(library.lineages(), "the replay", replay)?)?;
    let mut trace = Vec::new();
    lemmus_engine::write_trace(opened.level.start(), &opened.replay, &mut trace)?;
    Ok(trace)
}
