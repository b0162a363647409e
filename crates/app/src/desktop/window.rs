//! Opening the window, and saying why not where there is no terminal to say it in.

use std::fmt::Display;
use std::path::PathBuf;

use eframe::egui::{self, ViewportBuilder};
use lemmus_library::{Home, Library};
use lemmus_words::{Language, say, translate};

use super::computer::Computer;
use super::services::Desktop;
use crate::platform::{Arrival, FileSource, Platform};
use crate::{App, Opening, language};

/// A PNG of 512 pixels a side.
pub const ICON: &[u8] = include_bytes!("../../assets/icon.png");
/// Wayland finds the window's icon by this, in the desktop entry of the same name.
const APP_ID: &str = "lemmus";

/// What the window starts with.
pub struct Launch {
    pub library: Library,
    /// Whether the games that the player has added join the library.
    pub adds_remembered_games: bool,
    /// Where to go, if not to the title.
    pub opening: Option<Opening>,
    /// They are opened as if they had been dropped on the window.
    pub files: Vec<PathBuf>,
    /// In place of that of the settings or the system.
    pub language: Option<Language>,
}

/// Opens the window, and returns when it is closed. The error says why none could be opened.
pub fn run(launch: Launch) -> Result<(), String> {
    let is_set = |variable| std::env::var_os(variable).is_some_and(|value| !value.is_empty());
    let is_linux_like = cfg!(all(unix, not(target_os = "macos")));
    let is_wayland = is_linux_like && (is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET"));
    if is_linux_like && !is_wayland && !is_set("DISPLAY") {
        return Err("there is no display".into());
    }
    let viewport = ViewportBuilder::default()
        .with_title("Lemmus")
        .with_app_id(APP_ID)
        .with_icon(eframe::icon_data::from_png_bytes(ICON).unwrap_or_default())
        .with_drag_and_drop(true)
        .with_inner_size([1280.0, 720.0])
        .with_min_inner_size([320.0, 320.0]);
    let options = eframe::NativeOptions { viewport, dithering: false, ..Default::default() };
    let create = |creation: &eframe::CreationContext| {
        Ok(Box::new(start(launch, &creation.egui_ctx, is_wayland)) as Box<dyn eframe::App>)
    };
    eframe::run_native("Lemmus", options, Box::new(create)).map_err(|error| {
        // The library's message starts with a place in its own source.
        format!("no window could be opened ({})", error.to_string().rsplit(": ").next().unwrap_or_default())
    })
}

fn start(launch: Launch, context: &egui::Context, is_wayland: bool) -> App {
    language::of_system().choose();
    let desktop = Desktop::new(Home::of_user(), context.clone()).on_computer(Computer::this());
    // winit 0.30 reports no drops under Wayland.
    let platform = Platform::from(if is_wayland { desktop.without_drops() } else { desktop });
    #[cfg(any(windows, target_os = "macos", all(target_os = "linux", feature = "gamepad")))]
    let platform = Platform { gamepad: Some(Box::new(super::gamepad::listen(context.clone()))), ..platform };
    platform.inbox.send_all(launch.files.into_iter().map(|path| Arrival::File(FileSource::Path(path))));

    let mut app = App::with_library(context, platform, launch.library);
    if let Some(language) = launch.language {
        app.speak(language);
    }
    if launch.adds_remembered_games {
        app.add_remembered_games();
    }
    if let Some(opening) = launch.opening {
        app.open(opening);
    }
    app
}

/// Says in the system's message box why the game cannot go on, and waits until that is closed.
pub fn alert(cause: impl Display) {
    language::of_system().choose();
    let text = say!("notice-cannot-go-on", cause = translate(cause));
    rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error).set_title("Lemmus").set_description(text).show();
}
