//! A gadget as its `.nxmo` defines it.

use lemmus_engine::{Arrow, Direction, Rect};
use lemmus_files::{FormatError, FormatResult};

use crate::animation::GadgetAnimation;
use crate::resizing::Resizing;
use crate::syntax::{self, Section};
use crate::{limits, superlemmix};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Hatch,
    Exit { is_locked: bool },
    Button,
    Pickup,
    Trap { is_one_shot: bool },
    Decoration { is_one_shot: bool },
    Water,
    Fire,
    OneWay(Arrow),
    Teleporter,
    Receiver,
    Portal,
    Splitter,
    Updraft,
    ForceField(Direction),
    SplatPad,
    AntiSplatPad,
    Neutralizer,
    Deneutralizer,
    SkillAdder,
    SkillRemover,
    Background,
    Paint,
    Scenery,
}

#[derive(Debug)]
pub struct Definition {
    pub effect: Effect,
    pub trigger_area: Rect,
    pub key_frame: u16,
    pub resizing: Resizing,
    pub sound_when_fired: String,
    pub sound_when_exhausted: String,
    pub digits: Digits,
    /// The main one is first.
    pub animations: Vec<GadgetAnimation>,
}

/// Where a gadget shows its number.
#[derive(Clone, Copy, Debug)]
pub struct Digits {
    /// `None` is the gadget's middle.
    pub x: Option<i32>,
    pub y: i32,
    /// Which end of the number is at `x`. `None` is its middle.
    pub end: Option<Direction>,
    pub least: usize,
}

impl Definition {
    pub fn read(bytes: &[u8]) -> FormatResult<Self> {
        syntax::parse(bytes, |top| {
            superlemmix::refuse_gadget(top)?;
            let main =
                top.section("PRIMARY_ANIMATION").ok_or_else(|| FormatError::new("it has no $PRIMARY_ANIMATION"))?;
            let mut animations = vec![GadgetAnimation::read(main, 1)?];
            for section in top.sections("ANIMATION") {
                if animations.len() == limits::ANIMATIONS {
                    return Err(section.error(format!("the limit is {} animations", limits::ANIMATIONS)));
                }
                animations.push(GadgetAnimation::read(section, 0)?);
            }
            let (x, y) = (top.pixels("TRIGGER_X")?, top.pixels("TRIGGER_Y")?);
            Ok(Self {
                effect: effect(top.text("EFFECT")),
                trigger_area: Rect::new(x, y, top.pixels("TRIGGER_WIDTH")?, top.pixels("TRIGGER_HEIGHT")?),
                key_frame: top.clamped("KEY_FRAME", 0, u16::MAX.into())? as u16,
                resizing: Resizing::read(top)?,
                sound_when_fired: top.text(top.key_or("SOUND_ACTIVATE", "SOUND")).to_owned(),
                sound_when_exhausted: top.text("SOUND_EXHAUST").to_owned(),
                digits: digits(top)?,
                animations,
            })
        })
    }

    pub fn main(&self) -> &GadgetAnimation {
        &self.animations[0]
    }
}

fn digits(top: Section) -> FormatResult<Digits> {
    Ok(Digits {
        x: top.has("DIGIT_X").then_some(top.pixels("DIGIT_X")?),
        y: if top.has("DIGIT_Y") { top.pixels("DIGIT_Y")? } else { -6 },
        end: top.side("DIGIT_ALIGNMENT"),
        least: if top.has("DIGIT_LENGTH") { top.clamped("DIGIT_LENGTH", 0, 10)? as usize } else { 1 },
    })
}

fn effect(word: &str) -> Effect {
    match word.to_ascii_uppercase().as_str() {
        "ENTRANCE" => Effect::Hatch,
        "EXIT" => Effect::Exit { is_locked: false },
        "LOCKEDEXIT" => Effect::Exit { is_locked: true },
        "UNLOCKBUTTON" => Effect::Button,
        "PICKUPSKILL" => Effect::Pickup,
        "TRAP" => Effect::Trap { is_one_shot: false },
        "TRAPONCE" => Effect::Trap { is_one_shot: true },
        "ANIMATION" | "NO_EFFECT" => Effect::Decoration { is_one_shot: false },
        "ANIMATIONONCE" => Effect::Decoration { is_one_shot: true },
        "WATER" => Effect::Water,
        "FIRE" => Effect::Fire,
        "ONEWAYLEFT" => Effect::OneWay(Arrow::Left),
        "ONEWAYRIGHT" => Effect::OneWay(Arrow::Right),
        "ONEWAYUP" => Effect::OneWay(Arrow::Up),
        "ONEWAYDOWN" => Effect::OneWay(Arrow::Down),
        "TELEPORTER" => Effect::Teleporter,
        "RECEIVER" => Effect::Receiver,
        "PORTAL" => Effect::Portal,
        "SPLITTER" => Effect::Splitter,
        "UPDRAFT" => Effect::Updraft,
        "FORCELEFT" => Effect::ForceField(Direction::Left),
        "FORCERIGHT" => Effect::ForceField(Direction::Right),
        "SPLATPAD" => Effect::SplatPad,
        "ANTISPLATPAD" => Effect::AntiSplatPad,
        "NEUTRALIZER" => Effect::Neutralizer,
        "DENEUTRALIZER" => Effect::Deneutralizer,
        "ADDSKILL" => Effect::SkillAdder,
        "REMOVESKILLS" => Effect::SkillRemover,
        "BACKGROUND" => Effect::Background,
        "PAINT" => Effect::Paint,
        _ => Effect::Scenery,
    }
}
