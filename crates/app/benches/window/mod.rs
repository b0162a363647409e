//! The game with no display, and ways to time it.

#[expect(dead_code, reason = "no benchmark has fingers")]
#[path = "../../tests/app/events.rs"]
pub mod events;
#[expect(dead_code, reason = "only its speaker is used here")]
#[path = "../../tests/app/memory.rs"]
mod memory;

use std::time::Duration;

use cpu_time::ThreadTime;
use eframe::egui::{self, Event, Pos2, Rect, TextureId, ViewportId, vec2};
use lemmus_app::App;
use lemmus_app::desktop::Desktop;
use lemmus_library::{Home, Library};
use tempfile::TempDir;

/// A silent window of 1280 by 720, without the GPU.
pub struct Window {
    pub app: App,
    /// How much time passes before each frame.
    pub tick: Duration,
    /// Whether the last frame did not ask for another at once.
    pub is_at_rest: bool,
    /// How many pictures it has handed to the GPU, not counting lettering.
    pub pictures: usize,
    context: egui::Context,
    time: Duration,
    _home: TempDir,
}

impl Window {
    pub fn new(library: Library) -> Self {
        let (context, home) = (egui::Context::default(), tempfile::tempdir().unwrap());
        let desktop = Desktop::new(Some(Home::at(home.path())), context.clone());
        let app = App::with_library(&context, desktop.with_speaker(memory::Memory::default()).into(), library);
        Self { app, tick: Duration::ZERO, is_at_rest: false, pictures: 0, context, time: Duration::ZERO, _home: home }
    }

    /// Does all up to the triangles that go to the GPU.
    pub fn frame(&mut self, events: Vec<Event>) {
        self.time += self.tick;
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 720.0)));
        let input = egui::RawInput { screen_rect, events, time: Some(self.time.as_secs_f64()), ..Default::default() };
        let mut output = self.context.run_ui(input, |ui| self.app.show(ui));
        self.is_at_rest = !output.viewport_output[&ViewportId::ROOT].repaint_delay.is_zero();
        self.pictures += output.textures_delta.set.iter().filter(|(id, _)| **id != TextureId::default()).count();
        output.textures_delta.clear();
        std::hint::black_box(self.context.tessellate(output.shapes, output.pixels_per_point));
    }
}

pub fn cpu_time_of(work: impl FnOnce()) -> Duration {
    let start = ThreadTime::now();
    work();
    start.elapsed()
}

pub fn report(name: &str, mut times: Vec<Duration>) {
    times.sort();
    let mean = times.iter().sum::<Duration>() / times.len() as u32;
    let (most_of_them, worst) = (times[times.len() * 99 / 100], times[times.len() - 1]);
    println!("  {name}: mean {mean:.2?}, 99% under {most_of_them:.2?}, worst {worst:.2?}, of {}", times.len());
}

pub fn lineages() -> lemmus_library::Lineages {
    lemmus_library::Lineages::new(vec![
        Box::new(lemmus_own::Own),
        Box::new(lemmus_dos::Dos::default()),
        Box::new(lemmus_lix::Lix),
        Box::new(lemmus_neo::Neo),
    ])
}
