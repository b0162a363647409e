//! What a level says of itself, apart from its tiles.

use std::fmt;

use lemmus_engine::{Skill, Stock, Topology};
use lemmus_lix_rules::Bomb;

use crate::line::{Line, plain};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelHeader {
    pub(crate) english_title: String,
    pub(crate) german_title: String,
    pub author: String,
    /// When it was last changed, as the file spells it.
    pub built: String,
    pub(crate) tags: Vec<String>,
    /// How many players it is meant for.
    pub players: u8,
    /// A battle's overtime.
    pub seconds: u32,
    pub topology: Topology,
    pub background: [u8; 3],
    pub lixes: u16,
    pub required: u16,
    pub spawn_interval: u32,
    pub bomb: Bomb,
    stocks: [Stock; Skill::ALL.len()],
}

impl Default for LevelHeader {
    fn default() -> Self {
        Self {
            english_title: String::new(),
            german_title: String::new(),
            author: String::new(),
            built: String::new(),
            tags: Vec::new(),
            players: 1,
            seconds: 0,
            topology: Topology::flat(640, 400),
            background: [0; 3],
            lixes: 20,
            required: 20,
            spawn_interval: 32,
            bomb: Bomb::default(),
            stocks: [Stock::NONE; Skill::ALL.len()],
        }
    }
}

impl LevelHeader {
    /// Empty if the level has none.
    pub fn title(&self) -> &str {
        if self.english_title.is_empty() { &self.german_title } else { &self.english_title }
    }

    /// The skills on offer, in the panel's order.
    pub fn skills(&self) -> impl Iterator<Item = (Skill, Stock)> {
        Skill::ALL.into_iter().zip(self.stocks).filter(|(_, stock)| !stock.is_empty())
    }

    pub(crate) fn stock(&self, skill: Skill) -> Stock {
        self.stocks[skill as usize]
    }

    pub(crate) fn take(&mut self, key: &str, mut line: Line) {
        match (line.form, key) {
            (b'$', "ENGLISH") => self.english_title = plain(line.text()),
            (b'$', "GERMAN") => self.german_title = plain(line.text()),
            (b'$', "AUTHOR") => self.author = plain(line.text()),
            (b'$', "BUILT") => self.built = plain(line.text()),
            (b'$', "TAG") => self.tags.push(plain(line.text()).to_lowercase()),
            (b'#', _) => self.take_number(key, &mut line),
            _ => {}
        }
    }

    fn take_number(&mut self, key: &str, line: &mut Line) {
        let mut within = |least, most| line.integer().clamp(least, most);
        match key {
            "INTENDED_NUMBER_OF_PLAYERS" => self.players = within(1, 8) as u8,
            "SECONDS" => self.seconds = within(0, i32::MAX) as u32,
            "SIZE_X" => self.topology.width = within(160, 3200),
            "SIZE_Y" => self.topology.height = within(160, 2000),
            "TORUS_X" => self.topology.wraps_x = within(0, 1) == 1,
            "TORUS_Y" => self.topology.wraps_y = within(0, 1) == 1,
            "BACKGROUND_RED" => self.background[0] = within(0, 255) as u8,
            "BACKGROUND_GREEN" => self.background[1] = within(0, 255) as u8,
            "BACKGROUND_BLUE" => self.background[2] = within(0, 255) as u8,
            "INITIAL" => self.lixes = within(1, 999) as u16,
            "REQUIRED" => self.required = within(1, 999) as u16,
            "SPAWN_INTERVAL" => self.spawn_interval = within(1, 96) as u32,
            "RATE" => self.spawn_interval = (4 + (99 - within(-999, 999)) / 2).clamp(1, 96) as u32,
            _ => {
                if let Some(skill) = skill_named(key) {
                    self.offer(skill, line.integer());
                }
            }
        }
    }

    fn offer(&mut self, skill: Skill, count: i32) {
        if let Some(bomb) = Bomb::of(skill) {
            self.stocks[self.bomb.skill() as usize] = Stock::NONE;
            self.bomb = bomb;
        }
        self.stocks[skill as usize] = if count == -1 { Stock::Unlimited } else { Stock::Limited(count.max(0) as u32) };
    }

    pub(crate) fn finished(self) -> Self {
        Self { required: self.required.min(self.lixes), ..self }
    }

    /// The lines that have no bearing on play.
    pub(crate) fn write_description(&self, out: &mut impl fmt::Write) -> fmt::Result {
        let titles = [("GERMAN", &self.german_title), ("ENGLISH", &self.english_title)];
        let tags = self.tags.iter().map(|tag| ("TAG", tag));
        for (key, text) in [("BUILT", &self.built), ("AUTHOR", &self.author)].into_iter().chain(titles).chain(tags) {
            writeln!(out, "${key} {}", plain(text))?;
        }
        writeln!(out, "\n#INTENDED_NUMBER_OF_PLAYERS {}", self.players)?;
        for (channel, value) in ["RED", "GREEN", "BLUE"].into_iter().zip(self.background) {
            writeln!(out, "#BACKGROUND_{channel} {value}")?;
        }
        Ok(())
    }

    pub(crate) fn write_numbers(&self, out: &mut impl fmt::Write) -> fmt::Result {
        let Topology { width, height, wraps_x, wraps_y } = self.topology;
        writeln!(out, "#SIZE_X {width}\n#SIZE_Y {height}")?;
        writeln!(out, "#TORUS_X {}\n#TORUS_Y {}\n", u8::from(wraps_x), u8::from(wraps_y))?;
        if self.seconds > 0 || self.players > 1 {
            writeln!(out, "#SECONDS {}", self.seconds)?;
        }
        writeln!(out, "#INITIAL {}\n#REQUIRED {}", self.lixes, self.required)?;
        writeln!(out, "#SPAWN_INTERVAL {}\n", self.spawn_interval)?;
        for (skill, stock) in Skill::ALL.into_iter().zip(self.stocks) {
            match stock {
                Stock::NONE if skill != self.bomb.skill() => {}
                Stock::Limited(count) => writeln!(out, "#{} {count}", skill_word(skill))?,
                Stock::Unlimited => writeln!(out, "#{} -1", skill_word(skill))?,
            }
        }
        Ok(())
    }
}

/// The imploder is the older bomb, and kept the word `EXPLODER` when the exploder came.
pub(crate) fn skill_named(word: &str) -> Option<Skill> {
    match Skill::from_name(word) {
        Some(Skill::Exploder) => Some(Skill::Imploder),
        None if word.eq_ignore_ascii_case("EXPLODER2") => Some(Skill::Exploder),
        skill => skill.filter(|&skill| lemmus_lix_rules::has_skill(skill)),
    }
}

pub(crate) fn skill_word(skill: Skill) -> String {
    match skill {
        Skill::Imploder => "EXPLODER".into(),
        Skill::Exploder => "EXPLODER2".into(),
        _ => skill.name().to_ascii_uppercase(),
    }
}
