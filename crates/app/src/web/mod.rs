//! The browser. The page's half is in `web/game`, and this module joins it to the game.

mod files;
mod gamepad;
mod games;
mod inspector;
mod page;
mod promise;
mod recorder;
mod socket;
mod store;
mod worker;

use std::rc::Rc;

use lemmus_library::Lineages;
use wasm_bindgen::JsValue;
pub use web_sys::HtmlCanvasElement;

use self::files::Files;
pub use self::games::StoredGame;
use self::games::StoredGames;
use self::page::{Address, Tab};
use self::socket::WebSockets;
use self::store::LocalStorage;
pub use self::worker::Search;
use self::worker::WebWorkers;
use crate::App;
use crate::platform::{Arrival, Inbox, Platform};

/// Runs the game on a canvas. `games` are those that the player added on earlier visits, and `problems` say why any
/// are lacking.
pub async fn run(
    canvas: HtmlCanvasElement,
    lineages: Lineages,
    games: Vec<StoredGame>,
    problems: Vec<String>,
) -> Result<(), JsValue> {
    crate::language::of_system().choose();
    let create = move |creation: &eframe::CreationContext| {
        let context = &creation.egui_ctx;
        let inbox = Inbox::new(context);
        inbox.send_all(problems.into_iter().map(Arrival::Problem));
        let platform = Platform {
            store: Rc::new(LocalStorage),
            games: Box::new(StoredGames::new(&games)),
            dialogs: Box::new(Files::listening(inbox.clone())),
            links: Box::new(Address),
            workers: Box::new(WebWorkers),
            network: Rc::new(WebSockets(context.clone())),
            speaker: lemmus_audio::default_speaker(),
            gamepad: Some(Box::new(gamepad::listen(context.clone()))),
            disk: None,
            page: Some(Box::new(Tab::listening(inbox.clone()))),
            inbox,
        };
        Ok(inspector::attach(App::new(context, platform, lineages), context))
    };
    let options = eframe::WebOptions { dithering: false, ..Default::default() };
    eframe::WebRunner::new().start(canvas, options, Box::new(create)).await
}
