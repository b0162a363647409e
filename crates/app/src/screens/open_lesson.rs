//! A lesson with its switches, and the level that they make.

use lemmus_engine::ActionKind;
use lemmus_library::{Error, Library};
use lemmus_play::Playthrough;
use lemmus_play::lab::{LESSONS, Lesson, Switch, SwitchEffect};

use crate::{Stage, words};

pub struct OpenLesson {
    /// In [`LESSONS`].
    index: usize,
    switched_on: Vec<Switch>,
}

impl OpenLesson {
    pub fn new(index: usize) -> Self {
        Self { index, switched_on: Vec::new() }
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn lesson(&self) -> &'static Lesson {
        &LESSONS[self.index]
    }

    pub fn next(&self) -> Option<Self> {
        (self.index + 1 < LESSONS.len()).then(|| Self::new(self.index + 1))
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        self.switched_on.contains(&switch)
    }

    pub fn throw(&mut self, switch: Switch) {
        if self.is_on(switch) {
            self.switched_on.retain(|&other| other != switch);
        } else {
            self.switched_on.push(switch);
        }
    }

    /// Fails if the level needs the tiles of a game that the library lacks.
    pub fn stage(&self, library: &Library) -> Result<Stage, Error> {
        let (lesson, mut apart) = (self.lesson(), library.apart());
        apart.add_bytes(lesson.file_name(), lesson.level_text(&self.switched_on).into_bytes())?;
        let mut stage = Stage::new(library.load(&apart.find(lesson.title)?)?)?;
        stage.level.entry.title = words::of_lesson(lesson, "title");
        if self.switched_on.iter().any(|switch| switch.effect == SwitchEffect::LopsidedArt) {
            make_walker_lopsided(&mut stage, lesson);
        }
        Ok(stage)
    }
}

/// The lesson's own walker tells which of the pictures are a walker's.
fn make_walker_lopsided(stage: &mut Stage, lesson: &Lesson) {
    let scene = Playthrough::lesson(stage.start.clone(), lesson.moment);
    if let Some(walker) = scene.game().lemmings().find(|lemming| lemming.action.kind == ActionKind::Walking) {
        let pictures = &mut stage.art.lemmings.actions[usize::from(walker.action.number)];
        pictures.right = pictures.left.iter().map(|sprite| sprite.mirrored(2)).collect();
    }
}
