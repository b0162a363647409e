//! The settings of a level and of its parts under each physics. The reader, the writer and the editor all go by these.

use std::ops::RangeInclusive;

use lemmus_dos_rules::MOST_RELEASE_RATE;
use lemmus_engine::Skill;
use lemmus_library::document::keys::*;
pub use lemmus_library::document::keys::{BUSY, ONWARD, PHYSICS, SKILLS, SPEED_X, SPEED_Y, TRIGGER, TURNS};
use lemmus_library::document::limits::{
    HINT_CHARACTERS, LEMMINGS as MOST_LEMMINGS, SECONDS as MOST_SECONDS, SIDE, STOCK, TITLE_CHARACTERS, TRAP_FRAMES,
};
use lemmus_library::document::{LevelTheme, Property, PropertyKind, TileRole, Value, Values};
use lemmus_neo_rules::{ABILITY_SKILLS, STARTING_SKILLS};
use strum::VariantArray;

use crate::kind::ObjectKind;
use crate::physics::Physics;

pub const FACING: &str = "facing";
/// A challenge's table of [`caps`].
pub const MOST: &str = "most";
pub const LOCKED: &str = "locked";
pub const ONCE: &str = "once";
pub const SOLUTION: &str = "solution";

/// No lix falls faster.
const SPEED: RangeInclusive<i64> = -32..=32;
const LINES_OF_SOLUTION: usize = 10_000;

pub struct Setting {
    pub property: Property,
    /// What a file gives that leaves it out.
    pub usual: Value,
}

impl From<Property> for Setting {
    fn from(property: Property) -> Self {
        Self { property, usual: Value::Unset }
    }
}

fn usually(usual: impl Into<Value>, property: Property) -> Setting {
    Setting { property, usual: usual.into() }
}

fn span(least: i32, most: i32) -> RangeInclusive<i64> {
    least.into()..=most.into()
}

/// The values as a file would give them back: each setting has one that fits, and there are no others.
pub fn settled(values: &Values, settings: &[Setting]) -> Values {
    let mut settled = Values::default();
    for Setting { property, usual } in settings {
        let value = match (&property.kind, values.get(property.key)) {
            (_, Value::Unset) => usual.clone(),
            (PropertyKind::Choice(choices), value) if !choices.iter().any(|(name, _)| name == value.text()) => {
                usual.clone()
            }
            (PropertyKind::Link(_), value) => value.number().unwrap_or(0).clamp(0, MOST_PAIRING).into(),
            (_, value) => property.fit(value),
        };
        settled.set(property.key, value);
    }
    settled
}

pub const MOST_PAIRING: i64 = 999;

pub fn physics_choice() -> Property {
    let choices = Physics::VARIANTS.iter().map(|physics| (physics.name().into(), physics.title().into()));
    Property::new(PHYSICS, "Physics", PropertyKind::Choice(choices.collect())).help(
        "Whose rules the level plays by. Each has its own skills and objects, and a change drops what the new one lacks.",
    )
}

pub fn words() -> [Property; 3] {
    [
        Property::text(TITLE, "Title", TITLE_CHARACTERS, 1),
        Property::text(AUTHOR, "Author", TITLE_CHARACTERS, 1),
        Property::text(HINT, "Hint", HINT_CHARACTERS, 40),
    ]
}

/// Those that are members of the document, apart from its words and its skills.
pub fn members(physics: Physics) -> Vec<Property> {
    let side = span(if physics == Physics::Lix { 160 } else { *SIDE.start() }, *SIDE.end());
    let mut map = vec![
        Property::choice(THEME, "Theme", LevelTheme::VARIANTS.iter().map(|theme| theme.name())),
        Property::number(WIDTH, "Width", side.clone()),
        Property::number(HEIGHT, "Height", side),
    ];
    let mut play = vec![
        Property::number(LEMMINGS, "Lemmings", span(0, MOST_LEMMINGS)).help("How many come out of the hatches."),
        Property::number(REQUIRED, "To save", span(0, MOST_LEMMINGS)),
    ];
    if physics == Physics::Lix {
        map.extend([Property::switch(WRAPS_X, "Wraps sideways"), Property::switch(WRAPS_Y, "Wraps top to bottom")]);
    } else {
        play.push(Property::optional(SECONDS, "Seconds", span(1, MOST_SECONDS)).help("The time limit."));
    }
    if physics == Physics::Dos {
        play.push(Property::number(RELEASE_RATE, "Release rate", span(1, MOST_RELEASE_RATE.into())));
        play.push(Property::switch(FAST, "Fast").help("The speed of a \"superlemming\" level."));
    }
    map.push(Property::optional(VIEW, "First view, across", span(0, *SIDE.end())));
    map.into_iter().map(|it| it.under("Map")).chain(play.into_iter().map(|it| it.under("Play"))).collect()
}

/// Those among the document's values.
pub fn of_level(physics: Physics) -> Vec<Setting> {
    let interval = |range| Property::number(INTERVAL, "Interval", range).help("Frames from one lemming to the next.");
    let mut settings = match physics {
        Physics::Dos => Vec::new(),
        Physics::Lix => vec![
            usually(32, interval(1..=96)),
            usually(1, Property::number(TEAMS, "Teams", 1..=8).help("With two or more, it is a map for matches.")),
            usually(
                0,
                Property::number(OVERTIME, "Overtime", 0..=540)
                    .help("The seconds that a match goes on once a team has called time. With 0 it is a race."),
            ),
        ],
        Physics::Neo => {
            vec![usually(28, interval(4..=102)), Property::switch(INTERVAL_LOCKED, "Interval is locked").into()]
        }
    };
    for setting in &mut settings {
        setting.property.section = "Play";
    }
    settings.push(Property::optional(VIEW_Y, "First view, down", span(0, *SIDE.end())).under("Map").into());
    settings
}

pub fn stock(skill: Skill, physics: Physics) -> Property {
    Property::stock(skill, STOCK as u32, physics != Physics::Dos && skill != Skill::Cloner)
}

pub fn of_object(kind: ObjectKind, physics: Physics) -> Vec<Setting> {
    use ObjectKind::*;
    let limit = |help| Property::optional(LEMMINGS, "Lemmings", span(1, MOST_LEMMINGS)).help(help).into();
    let skill = |usual: Skill, skills: &[Skill]| {
        usually(usual.name(), Property::choice(SKILL, "Skill", skills.iter().map(|skill| skill.name())))
    };
    let pairing = |partner| usually(1, Property::new(PAIRING, "Pairing", PropertyKind::Link(partner)));
    let mut settings = match (kind, physics) {
        (Hatch, Physics::Neo) => {
            let mut settings = traits(ABILITY_SKILLS);
            settings.push(limit("The most that come out of this hatch."));
            settings
        }
        (Exit, Physics::Neo) => vec![
            Property::switch(LOCKED, "Locked").help("It opens once every button has been pressed.").into(),
            limit("The most that it lets in."),
        ],
        (Crusher | Snapper | Bell, Physics::Neo) => vec![Property::switch(ONCE, "Goes off once").into()],
        (Spring | Steam, _) => vec![
            usually(0, Property::number(SPEED_X, "Speed across", SPEED).help("In pixels a frame, to the right.")),
            usually(-16, Property::number(SPEED_Y, "Speed down", SPEED).help("Below 0 is upwards.")),
            Property::switch(ONWARD, "Onward").help("Across is the way that the lemming faces.").into(),
        ],
        (Pickup, _) => vec![
            skill(Skill::Builder, physics.skills()),
            usually(1, Property::number(COUNT, "How many", span(1, STOCK))),
        ],
        (SkillAdder, _) => vec![skill(Skill::Climber, ABILITY_SKILLS)],
        (Teleporter, _) => vec![pairing(TileRole::Receiver), Property::switch(TURNS, "Turns lemmings round").into()],
        (Receiver, _) => vec![pairing(TileRole::Teleporter)],
        (Portal, _) => vec![pairing(TileRole::Portal)],
        _ => Vec::new(),
    };
    if !matches!(kind, Hatch | Receiver) {
        settings.push(Property::new(TRIGGER, "Trigger area", PropertyKind::Area).into());
    }
    if kind.busy_frames().is_some() {
        let busy = Property::optional(BUSY, "Busy for", span(1, TRAP_FRAMES));
        settings.push(busy.help("The frames for which it is harmless after it has gone off.").into());
    }
    settings
}

/// Those of a lemming in place.
pub fn of_lemming(physics: Physics) -> Vec<Setting> {
    match physics {
        Physics::Neo => traits(&STARTING_SKILLS),
        _ => vec![skills(physics.skills())],
    }
}

fn skills(offered: &[Skill]) -> Setting {
    Property::new(SKILLS, "Starts as", PropertyKind::Skills(offered.into())).into()
}

fn traits(offered: &[Skill]) -> Vec<Setting> {
    vec![
        skills(offered),
        Property::switch(ZOMBIE, "Zombie").help("It cannot be saved, and makes zombies of those it touches.").into(),
        Property::switch(NEUTRAL, "Neutral").help("It takes no orders, but can be saved.").into(),
    ]
}

/// Those of a challenge, apart from its [`caps`].
pub fn of_challenge() -> Vec<Setting> {
    vec![
        Property::text(TITLE, "Title", TITLE_CHARACTERS, 1).into(),
        usually("bronze", Property::choice(GRADE, "Grade", ["bronze", "silver", "gold"])),
        Property::optional(REQUIRED, "To save", span(1, 2 * MOST_LEMMINGS)).into(),
        Property::optional(SECONDS, "Within seconds", span(1, MOST_SECONDS)).into(),
        Property::optional(MOST_SKILLS, "Most skills in all", 0..=9999).into(),
        Property::optional(MOST_KINDS, "Most kinds of skill", 0..=99).into(),
        Property::text(SOLUTION, "Solution", 400, LINES_OF_SOLUTION).help("The text of a replay that earns it.").into(),
    ]
}

/// The most uses of each skill that a challenge allows.
pub fn caps(physics: Physics) -> Vec<Setting> {
    let cap = |skill: &Skill| Property::optional(skill.name(), skill.name(), 0..=9999).under("Most uses").into();
    physics.skills().iter().map(cap).collect()
}
