//! What play costs, in CPU time and memory. With `LEMMUS_CORPUS` set, it measures Lix's heaviest levels too.

mod window;

use std::path::{Path, PathBuf};

use eframe::egui::{Event, Key, Modifiers, Pos2};
use lemmus_app::Opening;
use lemmus_app::screens::Play;
use lemmus_engine::{Command, Skill};
use lemmus_library::{Level, LevelEntry, Library};
use lemmus_play::{Session, body_centre};

use self::window::events::stroke;
use self::window::{Window, cpu_time_of, report};

const SKILLS: [Skill; 9] = {
    use Skill::*;
    [Climber, Floater, Builder, Platformer, Basher, Miner, Digger, Walker, Blocker]
};

#[global_allocator]
static ALLOCATOR: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

fn main() {
    let campaign = Library::built_in(window::lineages());
    let first = campaign.load(&campaign.levels()[0]).unwrap();
    println!("{}", first.entry.id);
    measure_frames(&first);
    let Some(corpus) = std::env::var_os("LEMMUS_CORPUS") else {
        return println!("Set LEMMUS_CORPUS to measure Lix as well.");
    };
    let folder = PathBuf::from(corpus).join("lix/game");
    let mut library = Library::new(window::lineages());
    library.add_path(&folder).unwrap();
    for name in ["runforrest", "chargeofthelix"] {
        let entry = library.find(name).unwrap();
        println!("{}", entry.id);
        let level = lengthened(&entry, &folder, &library);
        measure_stepping_back(&level);
        measure_frames(&level);
    }
}

/// As they are, these levels run out of lixes or skills long before ten minutes have passed.
fn lengthened(entry: &LevelEntry, folder: &Path, library: &Library) -> Level {
    let file = folder.join("levels").join(format!("{}.txt", entry.id.trim_start_matches("lix/")));
    let mut text = std::fs::read_to_string(file).unwrap();
    text += &format!("\n#INITIAL {0}\n#REQUIRED {0}\n", entry.lemmings.max(200));
    text.extend(SKILLS.map(|skill| format!("#{} -1\n", skill.name().to_uppercase())));
    let mut apart = Library::new(window::lineages());
    apart.add_bytes("lengthened.txt", text.into_bytes()).unwrap();
    library.load(&apart.levels()[0]).unwrap()
}

/// Ten minutes of play in which terrain keeps changing. An assignment that would end the game sooner is taken back.
fn long_game(level: &Level) -> Session {
    let mut session = Session::new(level.start());
    let (end, mut random) = (session.frames_in(600), fastrand::Rng::with_seed(1));
    let mut best = (0, session.replay().clone());
    for _ in 0..2000 {
        session.jump(random.i32(5..60));
        if session.frame() > best.0 {
            best = (session.frame(), session.replay().clone());
        }
        if session.frame() >= end {
            break;
        } else if session.game().is_over() {
            session.jump(-random.i32(20..600));
            session.take_over();
        }
        let lemming = random.choice(session.game().lemmings_in_play().collect::<Vec<_>>());
        let fits = |skill: &Skill| lemming.is_some_and(|lemming| session.game().can_assign(lemming.id, *skill).is_ok());
        let skill = random.choice(SKILLS.into_iter().filter(fits).collect::<Vec<_>>());
        lemming.zip(skill).map(|(lemming, skill)| session.give(Command::assign(lemming.id, skill)));
    }
    let mut session = Session::watch(level.start(), best.1);
    session.seek(best.0);
    session
}

fn measure_stepping_back(level: &Level) {
    let before = ALLOCATOR.current_usage();
    let mut session = long_game(level);
    let megabytes = ALLOCATOR.current_usage().saturating_sub(before) as f64 / 1e6;
    let (length, commands) = (session.time_at(session.frame()), session.replay().commands().len());
    println!("  history of {length:.0?} with {commands} assignments: {megabytes:.1} MB");
    let frames = session.timeline().start().frame()..session.frame();
    report("a step back", frames.map(|_| cpu_time_of(|| session.jump(-1))).collect());
}

/// Everything up to the triangles that go to the GPU, with the pointer kept on a lemming so that a shadow is cast.
fn measure_frames(level: &Level) {
    let mut window = Window::new(Library::new(window::lineages()));
    window.app.open(Opening::Level(level.clone(), None));
    press(&mut window, &[Key::Enter, Key::PageDown, Key::PageDown, Key::PageDown]);
    window.tick = level.start().profile().frame_time;
    measure_running("a frame of play", &mut window, |_| None);
    measure_running("a frame with a shadow", &mut window, |play| {
        let game = play.session().game();
        let place = |lemming| play.camera().to_screen(body_centre(game, &lemming));
        game.lemmings_in_play().map(place).find(|at| play.camera().view().contains(*at))
    });
    for (key, name) in [(Key::Y, "a frame with the inspector"), (Key::V, "and clear physics too")] {
        press(&mut window, &[Key::PageUp, Key::PageUp, key]);
        measure_running(name, &mut window, |_| None);
    }
}

/// A game that had ended would have nothing to draw, so only frames that bring a new picture count.
fn measure_running(name: &str, window: &mut Window, pointer: impl Fn(&Play) -> Option<Pos2>) {
    let times = (0..300).map(|_| {
        let (events, pictures) = (pointer(window.app.screen().unwrap()).map(Event::PointerMoved), window.pictures);
        let time = cpu_time_of(|| window.frame(Vec::from_iter(events)));
        (window.pictures > pictures).then_some(time)
    });
    report(name, times.flatten().collect());
}

fn press(window: &mut Window, keys: &[Key]) {
    for &key in keys {
        window.frame(Vec::new());
        window.frame(stroke(key, Modifiers::NONE));
    }
}
