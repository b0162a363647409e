//! Runs the real screens without a window. Widgets are found as a screen reader finds them.

use std::path::Path;
use std::time::{Duration, Instant};

use eframe::egui::{self, Event, Key, Modifiers, OutputCommand, Pos2, Rect, TouchPhase, Vec2, ViewportId, pos2, vec2};
use lemmus_app::desktop::Desktop;
use lemmus_app::platform::{Arrival, FileSource, Platform};
use lemmus_app::screens::Play;
use lemmus_app::{App, Opening};
use lemmus_engine::{Frame, LemmingId};
use lemmus_library::{Home, Level};
use lemmus_play::{Session, body_centre};

use crate::events::{button, key, stroke, touch};
use crate::memory::Memory;

pub const MONITOR: Vec2 = vec2(1280.0, 720.0);
pub const PHONES: [Vec2; 3] = [vec2(390.0, 844.0), vec2(844.0, 390.0), vec2(360.0, 640.0)];
pub const EVERY_SIZE: [Vec2; 4] = [PHONES[0], PHONES[1], PHONES[2], MONITOR];
const TICK: f64 = 1.0 / 60.0;

pub struct Driver {
    pub app: App,
    pub memory: Memory,
    pub size: Vec2,
    pub display_scale: f32,
    pub clipboard: String,
    /// The addresses that egui was asked to open.
    pub opened_pages: Vec<String>,
    /// How long the game asked to sleep after the last frame.
    pub sleep: Duration,
    pub widgets: Vec<(String, Rect)>,
    /// All that a screen reader was told.
    pub tree: Option<egui::accesskit::TreeUpdate>,
    /// The texts that were painted with an ellipsis.
    pub cut_short: Vec<String>,
    /// Every text that was painted.
    painted: Vec<String>,
    /// How many textures have been handed to the GPU, not counting lettering.
    pub pictures: usize,
    pub context: egui::Context,
    time: f64,
    last_click: Option<Pos2>,
}

impl Driver {
    pub fn new() -> Self {
        Self::on(&Memory::default())
    }

    pub fn on(memory: &Memory) -> Self {
        Self { memory: memory.clone(), ..Self::with_platform(|context| memory.platform(context)) }
    }

    pub fn of_size(size: Vec2) -> Self {
        let mut driver = Self::new();
        driver.resize(size);
        driver
    }

    /// Paused, with all four lemmings out and walking in a line.
    pub fn in_the_yard() -> Self {
        let mut driver = Self::new();
        driver.start(crate::yard(), 200);
        driver
    }

    pub fn on_disk(home: &Path) -> Self {
        Self::on_desktop(home, |desktop| desktop)
    }

    /// It is silent, and opens no dialog of the system's.
    pub fn on_desktop(home: &Path, adjust: impl FnOnce(Desktop) -> Desktop) -> Self {
        Self::with_platform(|context| {
            let desktop = Desktop::new(Some(Home::at(home)), context.clone());
            adjust(desktop.with_speaker(Memory::default()).without_system_dialogs()).into()
        })
    }

    fn with_platform(platform: impl FnOnce(&egui::Context) -> Platform) -> Self {
        let context = egui::Context::default();
        context.enable_accesskit();
        let mut driver = Self {
            app: App::new(&context, platform(&context), crate::lineages()),
            memory: Memory::default(),
            size: MONITOR,
            display_scale: 1.0,
            clipboard: String::new(),
            opened_pages: Vec::new(),
            sleep: Duration::ZERO,
            widgets: Vec::new(),
            tree: None,
            cut_short: Vec::new(),
            painted: Vec::new(),
            pictures: 0,
            context,
            time: 0.0,
            last_click: None,
        };
        driver.settle();
        driver
    }

    pub fn frame(&mut self, events: Vec<Event>) {
        self.time += TICK;
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, self.size / self.context.zoom_factor()));
        let mut input = egui::RawInput { screen_rect, events, time: Some(self.time), ..Default::default() };
        input.max_texture_side = Some(8192);
        input.viewports.entry(ViewportId::ROOT).or_default().native_pixels_per_point = Some(self.display_scale);
        let mut output = self.context.run_ui(input, |ui| self.app.show(ui));
        self.pictures += output.textures_delta.set.keys().filter(|&&id| id != egui::TextureId::default()).count();
        output.textures_delta.clear();
        self.sleep = output.viewport_output[&ViewportId::ROOT].repaint_delay;
        for command in output.platform_output.commands {
            match command {
                OutputCommand::CopyText(text) => self.clipboard = text,
                OutputCommand::OpenUrl(page) => self.opened_pages.push(page.url),
                _ => {}
            }
        }
        (self.painted, self.cut_short) = Default::default();
        for clipped in &output.shapes {
            if let egui::Shape::Text(text) = &clipped.shape {
                self.painted.push(text.galley.text().to_owned());
                self.cut_short.extend(text.galley.elided.then(|| text.galley.text().to_owned()));
            }
        }
        self.tree = output.platform_output.accesskit_update;
        let nodes = self.tree.iter().flat_map(|tree| &tree.nodes);
        let is_widget = |role| !matches!(role, egui::Role::TextRun | egui::Role::Heading);
        let described = nodes.filter(|(_, node)| is_widget(node.role())).filter_map(|(_, node)| {
            let bounds = node.bounds()?;
            let rect =
                Rect::from_min_max(pos2(bounds.x0 as f32, bounds.y0 as f32), pos2(bounds.x1 as f32, bounds.y1 as f32));
            Some((node.label().or(node.value())?.to_owned(), rect))
        });
        self.widgets = described.collect();
    }

    pub fn settle(&mut self) {
        (0..3).for_each(|_| self.frame(Vec::new()));
    }

    pub fn wait(&mut self, seconds: f64) {
        for _ in 0..(seconds * 10.0).round() as u32 {
            self.time += 0.1 - TICK;
            self.frame(Vec::new());
        }
    }

    /// For work on other threads, which takes real time.
    #[track_caller]
    pub fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        let began = Instant::now();
        while !is_done(self) {
            assert!(began.elapsed().as_secs() < 120, "it still shows {:?}", self.labels());
            std::thread::sleep(Duration::from_millis(10));
            self.frame(Vec::new());
        }
        self.settle();
    }

    #[track_caller]
    pub fn wait_for(&mut self, words: &str) {
        self.wait_until(|driver| driver.shows(words));
    }

    pub fn resize(&mut self, size: Vec2) {
        self.size = size;
        self.settle();
    }

    pub fn window(&self) -> Rect {
        Rect::from_min_size(Pos2::ZERO, self.size)
    }

    /// Each is within the window, large enough for a finger, and clear of the others.
    #[track_caller]
    pub fn expect_room_for<'a>(&self, labels: impl IntoIterator<Item = &'a str>) {
        let mut placed = Vec::new();
        for label in labels {
            let rect = self.rect_of(label);
            let fits = self.window().contains_rect(rect) && rect.size().min_elem() >= 36.0;
            assert!(fits && !placed.iter().any(|&it| rect.intersects(it)), "{label} is {rect} at {}", self.size);
            placed.push(rect);
        }
    }

    pub fn shows(&self, words: &str) -> bool {
        self.widgets.iter().any(|(label, _)| label.contains(words))
    }

    pub fn paints(&self, words: &str) -> bool {
        self.painted.iter().any(|text| text.contains(words))
    }

    #[track_caller]
    pub fn expect(&self, words: &str) {
        assert!(self.shows(words), "{words:?} is not among {:?}", self.labels());
    }

    #[track_caller]
    pub fn rect_of(&self, label: &str) -> Rect {
        let found = self.widgets.iter().find(|(own, _)| own == label);
        found.unwrap_or_else(|| panic!("{label:?} is not among {:?}", self.labels())).1
    }

    /// It is never the second half of a double click.
    #[track_caller]
    pub fn click(&mut self, label: &str) {
        let at = self.rect_of(label).center();
        let last_release = self.context.input(|input| input.pointer.time_since_last_click());
        if last_release < 0.5 && self.last_click.is_some_and(|last| last.distance(at) < 20.0) {
            self.wait(0.5);
        }
        self.click_at(self.rect_of(label).center());
    }

    #[track_caller]
    pub fn click_each(&mut self, labels: &[&str]) {
        for label in labels {
            self.click(label);
        }
    }

    #[track_caller]
    pub fn type_into(&mut self, field: &str, text: &str) {
        self.click(field);
        self.frame(vec![Event::Text(text.into())]);
        self.settle();
    }

    pub fn point_at(&mut self, at: Pos2) {
        self.frame(vec![Event::PointerMoved(at)]);
    }

    pub fn click_at(&mut self, at: Pos2) {
        self.drag(at, at);
    }

    pub fn drag(&mut self, from: Pos2, to: Pos2) {
        self.last_click = Some(to);
        self.frame(vec![Event::PointerMoved(from)]);
        self.frame(vec![button(from, true)]);
        self.frame(vec![Event::PointerMoved(to)]);
        self.frame(vec![button(to, false)]);
        self.settle();
    }

    /// Presses, drifts at once, and lets go after some seconds.
    pub fn hold_at(&mut self, at: Pos2, drift: Vec2, seconds: f64, is_finger: bool) {
        let with_touch = |mut events: Vec<Event>, phase, pos| {
            events.extend(is_finger.then(|| touch(0, phase, pos)));
            events
        };
        let end = at + drift;
        self.frame(with_touch(vec![Event::PointerMoved(at), button(at, true)], TouchPhase::Start, at));
        self.frame(with_touch(vec![Event::PointerMoved(end)], TouchPhase::Move, end));
        self.wait(seconds);
        self.frame(with_touch(vec![button(end, false)], TouchPhase::End, end));
        self.settle();
    }

    #[track_caller]
    pub fn tap(&mut self, label: &str) {
        self.tap_at(self.rect_of(label).center());
    }

    pub fn tap_at(&mut self, at: Pos2) {
        self.swipe(&[[at, at]]);
    }

    /// Each finger goes from one place to another. As on real systems, the first also moves the pointer.
    pub fn swipe(&mut self, fingers: &[[Pos2; 2]]) {
        let [from, to] = fingers[0];
        let stages = [
            (TouchPhase::Start, 0, vec![Event::PointerMoved(from), button(from, true)]),
            (TouchPhase::Move, 0, vec![Event::PointerMoved(from)]),
            (TouchPhase::Move, 1, vec![Event::PointerMoved(to)]),
            (TouchPhase::End, 1, vec![button(to, false), Event::PointerGone]),
        ];
        for (phase, end, mut events) in stages {
            events.extend((0..).zip(fingers).map(|(id, finger)| touch(id, phase, finger[end])));
            self.frame(events);
        }
        self.settle();
    }

    pub fn hold(&mut self, which: Key, pressed: bool) {
        self.frame(vec![key(which, pressed, Modifiers::NONE)]);
    }

    pub fn press(&mut self, keys: &[Key]) {
        for &key in keys {
            self.hold(key, true);
            self.hold(key, false);
            self.frame(Vec::new());
        }
    }

    pub fn drop_file(&mut self, name: &str, bytes: &[u8]) {
        self.receive(Arrival::File(FileSource::Bytes { name: name.into(), bytes: bytes.into() }));
    }

    pub fn receive(&mut self, arrival: Arrival) {
        self.app.shell.platform.inbox.send(arrival);
        self.settle();
    }

    /// A file that the player was given.
    pub fn offered(&self, name: &str) -> Vec<u8> {
        self.memory.0.borrow().offered[name].clone()
    }

    pub fn open(&mut self, opening: Opening) {
        self.app.open(opening);
        self.settle();
    }

    /// Starts a level and pauses it at a frame.
    pub fn start(&mut self, level: Level, frame: Frame) {
        self.open(Opening::Level(level, None));
        self.press(&[Key::Enter, Key::Space]);
        self.step_to(frame);
    }

    pub fn step_to(&mut self, frame: Frame) {
        let steps = frame.saturating_sub(self.session().frame());
        self.frame((0..steps).flat_map(|_| stroke(Key::Period, Modifiers::NONE)).collect());
        assert_eq!(self.session().frame(), frame);
    }

    /// Leaps forward until the game has ended.
    pub fn play_out(&mut self) {
        for _ in 0..60 {
            if !self.session().game().is_over() {
                self.press(&[Key::PageDown]);
            }
        }
        self.settle();
    }

    #[track_caller]
    pub fn play(&self) -> &Play {
        self.app.screen().expect("a game is showing")
    }

    pub fn session(&self) -> &Session {
        self.play().session()
    }

    pub fn position_of(&self, lemming: u16) -> Pos2 {
        let game = self.session().game();
        self.play().camera().to_screen(body_centre(game, &game.lemming(LemmingId(lemming)).unwrap()))
    }

    pub fn rate(&self) -> u8 {
        self.session().game().status().release_rate.unwrap().now
    }

    /// The lemmings in the replay's assignments.
    pub fn assigned(&self) -> Vec<u16> {
        let lemmings = self.session().replay().commands().iter().filter_map(|timed| match timed.command {
            lemmus_engine::Command::Assign { lemming, .. } => Some(lemming.0),
            _ => None,
        });
        lemmings.collect()
    }

    fn labels(&self) -> Vec<&str> {
        self.widgets.iter().map(|(label, _)| label.as_str()).collect()
    }
}
