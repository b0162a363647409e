//! A level's `.dat` file, which is the game's memory at frame 0.

use lemmus_engine::{
    ActionKind, Command, Direction, Frame, Game, Lemming, Observer, Point, Rect, Skill, Stock, ZoneKind,
};
use lemmus_library::Level;
use lemmus_render::Art;

use super::cast::SKILLS;
use super::limits::{MAX_HEIGHT, Unfit, has_rules_of};
use super::maps::{self, MARGIN};
use super::objects::{FILMS, Objects};
use super::reduction::Reduction;
use crate::{colour, text};

const START: usize = 0xE000;
const HINT: usize = 0xE040;
const LEMMINGS: usize = 0xE200;
const OBJECTS: usize = 0xEC00;

const SCREEN_WIDTH: i32 = 320;
const HINT_LINES: usize = 9;
const HINT_WIDTH: usize = 36;
const FIRST_RELEASE: u8 = 54;
const FRAMES_PER_SECOND: u8 = 17;
/// For rules that have no release rate.
const USUAL_RATE: u8 = 50;
/// Longer than any rules take to let out the most lemmings, and than a nuke takes.
const RELEASE_FRAMES: Frame = 15_000;
const NUKE_FRAMES: Frame = 200;

const WALKER: u8 = 0;
const FALLER: u8 = 2;
const LEMMING_BYTES: usize = 24;

pub struct Dressing<'a> {
    pub art: &'a Art,
    pub objects: &'a Objects,
    pub has_backdrop: bool,
}

pub fn image(level: &Level, reduction: Reduction, look: &Dressing) -> Result<Vec<u8>, Unfit> {
    let (game, Rect { width, height, .. }) = (level.start(), reduction.bounds);
    let (status, has) = (game.status(), |quirk| has_rules_of(level) && level.rules().quirks().contains(&quirk));
    let fall_start = if has("fall-from-3") { 3 } else { 0 };

    let mut lemmings = placed(level, reduction, look.objects)?;
    let (in_place, hatches) = (lemmings.len() as u8, hatch_of_each(&game)?);
    for &(at, direction) in &hatches {
        let mut record = record(reduction.feet(at), direction, FALLER, reduction).ok_or(Unfit::NoHatch)?;
        record[8] = fall_start;
        lemmings.push(record);
    }

    let first = hatches.first().map(|&(at, _)| at).or(game.lemmings().next().map(|lemming| lemming.position));
    let middle = reduction.point(level.start_view.or(first).unwrap_or_default()).x;
    let spare = width - SCREEN_WIDTH;
    let scroll = if spare < 0 { spare / 2 } else { (middle - SCREEN_WIDTH / 2).clamp(0, spare) };
    let seconds = status.seconds_left.map_or(0, |seconds| seconds.min(u16::MAX.into()) as i32);
    let rate = status.release_rate.filter(|_| has_rules_of(level)).map_or(USUAL_RATE, |rate| rate.now.min(99));
    let brick = look.art.brick_shades.first().copied().unwrap_or(look.art.bricks.top);
    let stock = SKILLS.map(|skill| match game.stock(skill) {
        Stock::Limited(count) => count.min(254) as u8,
        _ => 255,
    });
    let (total, waiting) = (lemmings.len() as u8, hatches.len() as u8);
    let header = [
        &[width, seconds, scroll].map(i32::to_le_bytes).concat()[..],
        &[height as u8, ((MAX_HEIGHT - height) * 3 / 4) as u8, look.has_backdrop.into(), colour::nearest(brick) | 0xC0],
        &stock,
        &[total, status.required.min(255) as u8, in_place, waiting, in_place, 0, rate, rate],
        &[FIRST_RELEASE, FRAMES_PER_SECOND, status.seconds_left.is_some().into()],
        &[look.objects.count(), look.objects.count_behind()],
        &[has("workers-first").into(), fall_start, has("shrug-fault").into(), has("miner-arrow-fault").into()],
        &[if has("no-low-triggers") { (MARGIN + height - 1) as u8 } else { 255 }],
    ];

    let mut hint = text::wrapped(level.hint.as_deref().unwrap_or_default(), HINT_WIDTH);
    hint.truncate(HINT_LINES);
    hint.extend([String::new(), String::new()]);
    let mut image = header.concat();
    for (address, bytes) in [
        (HINT, &text::in_memory(&hint)),
        (LEMMINGS, &lemmings.concat()),
        (OBJECTS, &look.objects.records()),
        (FILMS.into(), &look.objects.films),
    ] {
        image.resize(address - START, 0);
        image.extend(bytes);
    }
    Ok(image)
}

/// `None` if the feet are where no lemming can be.
fn record(feet: Point, direction: Direction, action: u8, reduction: Reduction) -> Option<[u8; LEMMING_BYTES]> {
    let reach = Rect::new(0, 0, reduction.bounds.width + 64, reduction.bounds.height + 4);
    let [low, high] = ((feet.x + MARGIN) as u16).to_le_bytes();
    let mut record = [0; LEMMING_BYTES];
    record[..5].copy_from_slice(&[low, high, (feet.y + MARGIN) as u8, direction.sign() as u8, action]);
    reach.contains(feet).then_some(record)
}

/// The lemmings that are there from the start.
fn placed(level: &Level, reduction: Reduction, objects: &Objects) -> Result<Vec<[u8; LEMMING_BYTES]>, Unfit> {
    let game = level.start();
    let is_blocker = |lemming: &Lemming| lemming.action.kind == ActionKind::Working(Skill::Blocker);
    // What a blocker's field covers shows only once the blocker is gone.
    let bare_zones = (has_rules_of(level) && game.lemmings().any(|lemming| is_blocker(&lemming))).then(|| {
        let mut nuked = game.clone();
        nuked.give(Command::Nuke, &mut Vec::new()).ok();
        (0..NUKE_FRAMES).for_each(|_| nuked.advance(&mut Vec::new()));
        maps::zones(&nuked, reduction, objects)
    });
    let record_of = |lemming: Lemming| {
        let feet = reduction.feet(lemming.position);
        let action = if has_rules_of(level) { lemming.action.number } else { WALKER };
        let mut record = record(feet, lemming.direction, action, reduction).ok_or(Unfit::StartsOutside)?;
        record[6] = u8::from(lemming.abilities.climbs) | u8::from(lemming.abilities.floats) << 1;
        record[7] = lemming.fuse.unwrap_or(0);
        record[9] = lemming.bricks.unwrap_or(0) as u8;
        if let Some(zones) = bare_zones.as_ref().filter(|_| is_blocker(&lemming)) {
            record[6] |= 1 << 2;
            record[12..21].copy_from_slice(&maps::under_field(zones, feet));
        }
        Ok(record)
    };
    game.lemmings().map(record_of).collect()
}

/// Where each lemming comes out, and facing which way. The rules are watched, as each has its own order of hatches.
fn hatch_of_each(game: &Game) -> Result<Vec<(Point, Direction)>, Unfit> {
    struct Births {
        next: usize,
        seen: Vec<(Point, Direction)>,
    }
    impl Observer for Births {
        fn turn_begins(&mut self, lemming: &Lemming) {
            if lemming.id.index() >= self.next {
                self.next = lemming.id.index() + 1;
                self.seen.push((lemming.position, lemming.direction));
            }
        }
    }
    let (mut game, waiting) = (game.clone(), game.status().waiting as usize);
    if waiting > 0 && !game.zones().iter().any(|zone| matches!(zone.kind, ZoneKind::Hatch(_))) {
        return Err(Unfit::NoHatch);
    }
    let mut births = Births { next: game.lemmings().count(), seen: Vec::new() };
    while births.seen.len() < waiting && game.frame() < RELEASE_FRAMES {
        let frame = game.frame();
        game.advance_observed(&mut Vec::new(), &mut births);
        if game.frame() == frame {
            break;
        }
    }
    // Rules that stop when time is up let out only some.
    let all: Vec<_> = births.seen.iter().copied().cycle().take(waiting).collect();
    if all.len() == waiting { Ok(all) } else { Err(Unfit::NoHatch) }
}
