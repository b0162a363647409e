//! The browser. The page's half is in `web/game`, and this module joins it to the game.

mod host;
mod inspector;
mod store;
mod worker;

use std::io;
use std::rc::Rc;

use eframe::egui;
use lemmus_library::Level;
use lemmus_library::store::Store;
use lemmus_play::job::{Job, Request};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use self::host::{Host, Parcel};
use self::store::LocalStorage;
use super::{Arrival, Pick, Platform, Source, Speaker};
use crate::App;
use crate::sound::Sound;

/// Runs the game on a canvas. `games` are those that the player added on earlier visits.
#[wasm_bindgen]
pub async fn start(canvas: HtmlCanvasElement, host: Host, games: Vec<Parcel>) -> Result<(), JsValue> {
    let create = move |creation: &eframe::CreationContext| {
        let context = creation.egui_ctx.clone();
        let web = Web::new(host, games, context.clone());
        Ok(inspector::attach(App::new(&context, Box::new(web)), &context))
    };
    let options = eframe::WebOptions { dithering: false, ..Default::default() };
    eframe::WebRunner::new().start(canvas, options, Box::new(create)).await
}

struct Web {
    host: Host,
    games: Vec<Source>,
    sound: Sound,
}

impl Web {
    fn new(host: Host, games: Vec<Parcel>, context: egui::Context) -> Self {
        host.set_on_arrival(Closure::<dyn Fn()>::new(move || context.request_repaint()).into_js_value());
        Self { host, games: games.iter().map(source_of).collect(), sound: Sound::open() }
    }
}

impl Platform for Web {
    fn store(&self) -> Rc<dyn Store> {
        Rc::new(LocalStorage)
    }

    fn pick(&mut self, _what: Pick) {
        self.host.pick_files();
    }

    fn arrivals(&mut self, _context: &egui::Context) -> Vec<Arrival> {
        let arrival = |parcel: &Parcel| match (parcel.link(), parcel.problem()) {
            (Some(link), _) => Arrival::Link(link),
            (_, Some(problem)) => Arrival::Problem(problem),
            _ => Arrival::File(source_of(parcel)),
        };
        self.host.take_arrivals().iter().map(arrival).collect()
    }

    fn games(&self) -> Vec<Source> {
        self.games.clone()
    }

    fn remember_game(&mut self, game: &Source) -> io::Result<()> {
        let (name, bytes) = contents_of(game)?;
        if !self.games.contains(game) {
            self.host.remember_game(name, bytes);
            self.games.push(game.clone());
        }
        Ok(())
    }

    fn forget_game(&mut self, game: &Source) -> io::Result<()> {
        let (name, bytes) = contents_of(game)?;
        self.host.forget_game(name, bytes.len());
        self.games.retain(|kept| kept != game);
        Ok(())
    }

    fn offer_file(&mut self, name: &str, bytes: Vec<u8>) {
        self.host.download(name, &bytes);
    }

    fn link_base(&self) -> String {
        self.host.address()
    }

    fn search(&mut self, level: &Level, request: Request) -> Job {
        worker::start(level, &request)
    }

    fn speaker(&mut self) -> &mut dyn Speaker {
        &mut self.sound
    }
}

fn source_of(file: &Parcel) -> Source {
    Source::Bytes { name: file.name(), bytes: file.bytes().into() }
}

fn contents_of(source: &Source) -> io::Result<(&str, &[u8])> {
    match source {
        Source::Bytes { name, bytes } => Ok((name, bytes)),
        Source::Path(_) => Err(io::ErrorKind::Unsupported.into()),
    }
}
