//! What the level browser costs, on Lix's levels if `LEMMUS_CORPUS` is set and otherwise on the campaign.

mod window;

use std::path::PathBuf;
use std::thread;
use std::time::{Duration, Instant};

use eframe::egui::{Event, MouseWheelUnit, pos2};
use lemmus_app::Opening;
use lemmus_app::screens::Browser;
use lemmus_library::Library;

use self::window::events::wheel;
use self::window::{Window, cpu_time_of, report};

const FRAME_TIME: Duration = Duration::from_micros(16_667);
/// In points: a little less than the list shows at once.
const PAGE: f32 = 600.0;

fn main() {
    let began = Instant::now();
    let mut opened = None;
    let processor_time = cpu_time_of(|| opened.insert(open()).frame(Vec::new()));
    let (first_frame, mut window) = (began.elapsed(), opened.unwrap());
    let levels = window.app.shell.catalogue.levels().count();
    println!("the level browser, on {levels} levels");
    println!("  the first frame: {first_frame:.1?} by the clock, {processor_time:.1?} of processor time");

    let mut times = Vec::new();
    fill_in(&mut window, vec![Event::PointerMoved(pos2(800.0, 400.0))], &mut times);
    println!("  with every picture in sight, at 60 frames a second: {:.1?} by the clock", began.elapsed());

    let turn = wheel(MouseWheelUnit::Point, -PAGE);
    let mut pictures = 0;
    while std::mem::replace(&mut pictures, window.pictures) != window.pictures {
        fill_in(&mut window, vec![turn.clone()], &mut times);
    }
    report(&format!("a frame while scrolling through {pictures} pictures"), times);
}

fn open() -> Window {
    let library = match std::env::var_os("LEMMUS_CORPUS") {
        Some(corpus) => {
            let mut library = Library::new(window::lineages());
            library.add_path(&PathBuf::from(corpus).join("lix/game")).unwrap();
            library
        }
        None => Library::built_in(window::lineages()),
    };
    let game = library.games()[0].id.clone();
    let mut window = Window::new(library);
    window.tick = FRAME_TIME;
    window.app.open(Opening::Game(game));
    window
}

/// Shows frames until the list is at rest and lacks no picture, and notes the processor time of each.
fn fill_in(window: &mut Window, mut events: Vec<Event>, times: &mut Vec<Duration>) {
    loop {
        let began = Instant::now();
        times.push(cpu_time_of(|| window.frame(std::mem::take(&mut events))));
        if window.is_at_rest && !window.app.screen::<Browser>().unwrap().is_drawing() {
            return;
        }
        thread::sleep(FRAME_TIME.saturating_sub(began.elapsed()));
    }
}
