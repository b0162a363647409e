//! What a frame costs while a piece is dragged in the largest levels of Lix and NeoLemmix. It needs `LEMMUS_CORPUS`.

mod window;

use std::path::PathBuf;
use std::time::Duration;

use eframe::egui::{Event, Key, Modifiers, vec2};
use lemmus_app::Opening;
use lemmus_app::screens::Editor;
use lemmus_editor::{Item, Work};
use lemmus_library::document::{Document, Stack};
use lemmus_library::{LevelEntry, Library};

use self::window::events::{button, stroke};
use self::window::{Window, cpu_time_of, report};

fn main() {
    let Some(corpus) = std::env::var_os("LEMMUS_CORPUS") else { return println!("Set LEMMUS_CORPUS.") };
    for game in ["lix/game", "neo/game"] {
        let mut library = Library::new(window::lineages());
        library.add_path(&PathBuf::from(&corpus).join(game)).unwrap();
        let documents: Vec<_> =
            library.levels().iter().map(|it| (it, library.editable(it).unwrap().document)).collect();
        let measures: [fn(&Document) -> usize; 2] = [|it| it.tiles().count(), |it| (it.width * it.height) as usize];
        for measure in measures {
            let (entry, level) = documents.iter().max_by_key(|(_, level)| measure(level)).unwrap();
            println!("{}: {} tiles, {} by {}", entry.id, level.tiles().count(), level.width, level.height);
            measure_drag(entry, &library);
        }
    }
}

/// With the whole level in view, the largest piece that a press takes hold of goes round in a circle.
fn measure_drag(entry: &LevelEntry, library: &Library) {
    let work = Work::of_level(library, &library.load(entry).unwrap(), None, None).unwrap();
    let figures = work.edited.figures();
    let is_on_top = |item, at| figures.level.bounds().contains(at) && figures.at(at, 0).first() == Some(&item);
    let pieces = figures.all.iter().filter(|it| matches!(it.item, Item::Tile(Stack::Terrain, _)));
    let piece =
        pieces.filter(|it| is_on_top(it.item, it.bounds.centre())).max_by_key(|it| it.bounds.width * it.bounds.height);
    let piece = piece.unwrap().bounds;

    let mut window = Window::new(library.clone());
    window.tick = Duration::from_micros(16_667);
    window.app.open(Opening::Editor(Some(work.into())));

    for events in [Vec::new(), stroke(Key::Num0, Modifiers::NONE), Vec::new()] {
        window.frame(events);
    }
    let editor = |window: &Window| window.app.screen::<Editor>().unwrap().work().edited.level().clone();
    let from = window.app.screen::<Editor>().unwrap().to_screen(piece.centre());

    window.frame(vec![Event::PointerMoved(from), button(from, true)]);

    let (mut times, mut at) = (Vec::new(), from);
    for step in 1..=300 {
        let (before, (sine, cosine)) = (editor(&window), (step as f32 / 10.0).sin_cos());
        at = from + 100.0 * vec2(sine, 1.0 - cosine);
        let time = cpu_time_of(|| window.frame(vec![Event::PointerMoved(at)]));
        // A frame in which the piece stayed where it was has nothing to do.
        times.extend((editor(&window) != before).then_some(time));
    }
    report(&format!("dragging a piece of {} by {}", piece.width, piece.height), times);
    println!("  letting go: {:.0?}", cpu_time_of(|| window.frame(vec![button(at, false)])));
}
