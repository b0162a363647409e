//! Plays the exported game with keys and mouse, beside the engine, and compares the two after every frame.

use std::collections::BTreeSet;

use lemmus_agon::game::SdCard;
use lemmus_engine::{Command, Frame, Game, LemmingId, Point, Pointer, Skill};
use lemmus_library::Level;

use crate::machine::Agon;

/// Addresses in the game's memory.
const SCROLL: usize = 0xE008;
const VIEW_TOP: usize = 0xE00D;
const STOCK: usize = 0xE010;
const RELEASED: usize = 0xE01A;
const SAVED: usize = 0xE01D;
const RATE: usize = 0xE01E;
/// Written once in each frame, after the lemmings have moved.
const UNTIL_SECOND: usize = 0xE021;
const OVER: usize = 0xE033;
const LEMMINGS: usize = 0xE200;
const MARGIN: i32 = 32;
const GONE: u8 = 18;
const TERRAIN_BITMAP: u16 = 517;

pub const ESCAPE: (u8, u8) = (27, 125);

pub struct Player {
    pub agon: Agon,
    pub game: Game,
    /// By their numbers.
    pub actions_seen: BTreeSet<u8>,
    title: String,
    until_second: u8,
    is_paused: bool,
}

pub fn card(levels: &[Level]) -> Vec<(String, Vec<u8>)> {
    let mut card = SdCard::default();
    for level in levels {
        card.add(level).unwrap();
    }
    card.files(&levels[0].art().unwrap())
}

impl Player {
    pub fn with_card(levels: &[Level], hurries: bool) -> Self {
        let mut agon = Agon::running("game.bbc", &card(levels));
        agon.watch(UNTIL_SECOND);
        agon.hurries = hurries;
        Self {
            agon,
            game: levels[0].start(),
            title: String::new(),
            until_second: 0,
            is_paused: false,
            actions_seen: BTreeSet::new(),
        }
    }

    #[track_caller]
    pub fn wait_for(&mut self, words: &str) {
        let mut swaps = usize::MAX;
        self.agon.run_until(20, |agon| {
            std::mem::replace(&mut swaps, agon.video().swaps) != swaps && agon.video().words_shown().contains(words)
        });
    }

    /// Presses a key on a screen that waits for one, and again if the screen was not ready.
    pub fn answer(&mut self, key: u8) {
        let swaps = self.agon.video().swaps;
        for _ in 0..100 {
            let pressed_at = self.agon.seconds();
            self.agon.key(key, 1, true);
            self.agon.run_until(1, |agon| agon.video().swaps > swaps || agon.seconds() > pressed_at + 0.2);
            if self.agon.video().swaps > swaps {
                return;
            }
        }
        panic!("no key is taken at: {}", self.agon.video().words_shown());
    }

    /// Starts the level that is being loaded, or that the menu points at.
    pub fn start(&mut self, level: &Level, has_menu: bool) {
        if has_menu {
            self.wait_for("Choose a level");
            self.answer(13);
        }
        self.wait_for("press a key to start");
        self.answer(b' ');
        (self.game, self.title) = (level.start(), level.entry.title.clone());
        (self.until_second, self.is_paused) = (17, false);
        self.compare();
    }

    pub fn byte(&self, address: usize) -> u8 {
        self.agon.memory(address)[0]
    }

    pub fn scroll(&self) -> i32 {
        i32::from_le_bytes(*self.agon.memory(SCROLL).first_chunk().unwrap())
    }

    pub fn is_over(&self) -> bool {
        self.byte(OVER) != 0
    }

    /// Runs until the next screen has been drawn. Input that is sent before this is taken before any frame.
    pub fn show(&mut self) {
        let swaps = self.agon.video().swaps;
        while self.agon.video().swaps == swaps {
            let before = self.until_second;
            self.agon.run_until(2, |agon| agon.video().swaps > swaps || agon.memory(UNTIL_SECOND)[0] != before);
            self.until_second = self.byte(UNTIL_SECOND);
            if self.until_second != before {
                self.game.advance(&mut Vec::new());
                self.compare();
                self.actions_seen.extend(self.game.lemmings_in_play().map(|lemming| lemming.action.number));
            }
        }
        assert_eq!(self.is_over(), self.game.is_over(), "{}, frame {}", self.title, self.game.frame());
    }

    fn compare(&self) {
        let records = self.agon.memory(LEMMINGS).chunks(24).take(self.byte(RELEASED).into());
        let theirs = records.map(|record| {
            let x = i32::from(u16::from_le_bytes([record[0], record[1]]));
            let feet = Point::new(x - MARGIN, i32::from(record[2]) - MARGIN);
            (record[4] != GONE).then_some((feet, i32::from(record[3] as i8), record[4], record[7]))
        });
        let ours = self.game.lemmings().map(|it| {
            it.is_in_play().then_some((it.position, it.direction.sign(), it.action.number, it.fuse.unwrap_or(0)))
        });
        let (theirs, ours): (Vec<_>, Vec<_>) = (theirs.collect(), ours.collect());
        let (title, frame) = (&self.title, self.game.frame());
        assert_eq!(theirs.len(), ours.len(), "{title}, frame {frame}");
        for (number, (theirs, ours)) in theirs.iter().zip(&ours).enumerate() {
            assert_eq!(theirs, ours, "{title}, frame {frame}, lemming {number}");
        }
        assert_eq!(u32::from(self.byte(SAVED)), self.game.status().saved, "{title}, frame {frame}");
    }

    /// The terrain's picture has a pixel exactly where the engine's terrain is solid.
    pub fn compare_terrain(&self) {
        let solid = self.game.terrain().solid();
        for (index, pixel) in (0..).zip(self.agon.video().bitmap(TERRAIN_BITMAP)) {
            let (x, y) = (index % solid.width(), index / solid.width());
            assert_eq!(pixel >> 6 != 0, solid.get(x, y), "{} at {x},{y}", self.title);
        }
    }

    pub fn press(&mut self, key: u8) {
        self.agon.key(key, 1, true);
        self.show();
    }

    pub fn set_paused(&mut self, is_paused: bool) {
        if std::mem::replace(&mut self.is_paused, is_paused) != is_paused {
            self.press(b'p');
        }
    }

    /// Plays until a frame, and pauses there, unless the level ends first.
    pub fn play_to(&mut self, frame: Frame) {
        self.set_paused(true);
        while self.game.frame() < frame && !self.is_over() {
            let before = self.game.frame();
            self.press(if frame - before >= 17 { b's' } else { b'.' });
            assert!(self.game.frame() > before, "{} stands still at frame {before}", self.title);
        }
    }

    pub fn play_to_end(&mut self) {
        self.play_to(20_000);
        assert!(self.is_over());
    }

    /// While paused, scrolls to a place in the level and clicks there. The engine gets the same click.
    pub fn click(&mut self, pointer: Pointer, skill: Skill) {
        let slot = self.game.panel().slot_of(skill).unwrap();
        self.agon.key(b'1' + slot as u8, 1, true);
        let y = pointer.at.y + i32::from(self.byte(VIEW_TOP));
        loop {
            let (scroll, x) = (self.scroll(), pointer.at.x - self.scroll());
            self.agon.mouse(x.clamp(0, 319), y, 0);
            self.show();
            if self.scroll() == scroll {
                break;
            }
        }
        let x = pointer.at.x - self.scroll();
        if (0..320).contains(&x) {
            self.agon.mouse(x, y, 1 + u8::from(pointer.prefer_walkers));
            self.show();
            if let Some(choice) = self.game.choose(pointer, Some(skill)) {
                self.game.give(Command::assign(choice.lemming, skill), &mut Vec::new()).ok();
            }
        }
        self.agon.mouse(160, 100, 0);
        self.compare();
        let stock = lemmus_engine::Stock::Limited(self.byte(STOCK + slot).into());
        assert_eq!(stock, self.game.stock(skill), "{}, frame {}", self.title, self.game.frame());
    }

    /// Where to point for a lemming, if the crowd leaves any way to it.
    pub fn aim_at(&self, lemming: LemmingId, skill: Skill) -> Option<Pointer> {
        let feet = self.game.lemming(lemming)?.position;
        let places = (-5..=7).flat_map(|x| (-18..=0).map(move |y| feet.offset(x, y)));
        let mut pointers =
            places.flat_map(|at| [false, true].map(|prefer_walkers| Pointer { prefer_walkers, ..Pointer::at(at) }));
        pointers.find(|&pointer| self.game.choose(pointer, Some(skill)).is_some_and(|choice| choice.lemming == lemming))
    }

    /// While paused. Says whether the command could be given.
    pub fn give(&mut self, command: Command) -> bool {
        match command {
            Command::Assign { lemming, skill, .. } => {
                return self.aim_at(lemming, skill).map(|pointer| self.click(pointer, skill)).is_some();
            }
            Command::Nuke => [b'n'; 2].into_iter().for_each(|key| self.press(key)),
            Command::SetRate(rate) => {
                for _ in 0..rate.abs_diff(self.byte(RATE)) {
                    self.press(if rate > self.byte(RATE) { b'+' } else { b'-' });
                }
            }
            Command::HoldRate(_) => return false,
        }
        self.game.give(command, &mut Vec::new()).is_ok()
    }

    /// Keeps a picture of the screen for a person to look at, in the folder that LEMMUS_SHOTS names.
    pub fn photograph(&self, name: &str) {
        if let Some(folder) = std::env::var_os("LEMMUS_SHOTS") {
            self.agon.video().picture().save(std::path::Path::new(&folder).join(format!("agon-{name}.png"))).unwrap();
        }
    }
}
