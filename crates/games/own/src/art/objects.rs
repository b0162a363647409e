//! The pictures of objects.

use std::sync::Arc;

use lemmus_engine::{Direction, GadgetState, Point, Rect};
use lemmus_library::document::keys;
use lemmus_render::Picture;
use lemmus_render::art::{Condition, Counter, Layer, Motion, ObjectArt, Pace, Script, Step};
use lemmus_render::colour::{Colour, WHITE, rgb};
use lemmus_render::font::lettering;

use super::assets::{self, enlarged, recoloured, strip};
use crate::kind::ObjectKind;
use crate::object::Object;
use crate::physics::Physics;
use crate::settings::{LOCKED, ONCE, ONWARD, SPEED_X};
use crate::setup::HATCH_MOUTH;

const BORDER: Colour = rgb(0x1C1424);
/// Light, middle and dark. Things that are paired are drawn in the first, and take another by their number.
const PAIR_COLOURS: [[u32; 3]; 6] = [
    [0x8CF0DC, 0x22B8B0, 0x14787C],
    [0xE8B8FF, 0xA860E8, 0x60349C],
    [0xFFF0A0, 0xF0B828, 0xA06818],
    [0xFFB8C8, 0xF05880, 0x982C50],
    [0xC8F890, 0x68C840, 0x307C30],
    [0xB0D8FF, 0x5088F8, 0x2C48A8],
];
/// Higher flames repeat.
const TALLEST_FLAME: u32 = 96;

/// `number` is its place among the rules' gadgets. An unseen object has no parts.
pub fn parts(number: usize, object: &Object) -> Vec<ObjectArt> {
    let mut painter = ObjectPainter { number, object, scale: object.physics.scale(), parts: Vec::new() };
    painter.paint();
    painter.parts
}

/// The number on a hatch or an exit that has a limit, or on a pickup.
pub fn counter(gadget: usize, object: &Object) -> Option<Counter> {
    let (fixed, across, up) = match object.kind {
        ObjectKind::Hatch => (None, 0, object.number(keys::LEMMINGS).map(|_| 11)?),
        ObjectKind::Exit => (None, 0, object.number(keys::LEMMINGS).map(|_| 24)?),
        ObjectKind::Pickup => (Some(object.number(keys::COUNT).filter(|&count| count > 1)? as u32), 7, 5),
        _ => return None,
    };
    let figures = (0..10).map(|figure| label(&figure.to_string())).collect();
    Some(Counter { gadget, fixed, at: object.at().offset(across, -up), end: None, least_figures: 1, figures })
}

struct ObjectPainter<'a> {
    number: usize,
    object: &'a Object<'a>,
    scale: i32,
    parts: Vec<ObjectArt>,
}

const LOOPING: Motion = Motion::Looping { pace: 2 };
const QUICK: Motion = Motion::Looping { pace: 1 };

impl ObjectPainter<'_> {
    fn paint(&mut self) {
        use ObjectKind::*;
        let Object { kind, area, physics, direction, .. } = *self.object;
        let mirrored = |pictures: Vec<Picture>| pictures.iter().map(Picture::mirrored).collect();
        match kind {
            Hatch => self.hatch(),
            Exit => self.exit(),
            Crusher | Snapper => self.trap(strip(kind.name(), 24)),
            Spring => {
                self.trap(strip("spring", 20));
                self.aim(self.object.at());
            }
            Bell => self.triggered(strip("bell", 18)),
            Water => {
                let ripples = strip("water", 32);
                let depths = ripples[0].cropped(Rect::new(0, 15, 32, 1));
                let surface = Rect { height: area.height.min(16 * self.scale), ..area };
                self.fill(surface, ripples, LOOPING);
                let below = Rect { y: surface.rows().end, height: area.height - surface.height, ..area };
                self.fill(below, vec![depths], LOOPING);
            }
            Fire => {
                let height = (area.height as u32).div_ceil(self.scale as u32).min(TALLEST_FLAME) as i32;
                self.fill(area, strip("fire", 16).iter().map(|it| stretched(it, height)).collect(), LOOPING);
            }
            Steam => {
                self.fill(area, strip("steam", 16), QUICK);
                self.on_floor(strip("vent", 8));
                self.aim(Point::new(area.centre().x, area.rows().end));
            }
            Updraft => self.fill(area, strip("updraft", 16), QUICK),
            ArrowsRight => self.arrows(strip("arrows", 16)),
            ArrowsLeft => self.arrows(mirrored(strip("arrows", 16))),
            ArrowsDown => self.arrows(strip("arrows", 16).iter().map(transposed).collect()),
            ArrowsUp => self.arrows(strip("arrows", 16).iter().map(|it| transposed(it).upside_down()).collect()),
            PushRight if physics == Physics::Neo => self.fill(area, strip("field", 8), LOOPING),
            PushLeft if physics == Physics::Neo => self.fill(area, mirrored(strip("field", 8)), LOOPING),
            SplatPad => self.on_floor(strip("splat-pad", 8)),
            AntiSplatPad => self.on_floor(strip("anti-splat-pad", 16)),
            Button => self.stand(strip("button", 16), self.following(1)),
            Splitter => self.stand(strip("splitter", 16), self.following((direction == Direction::Left).into())),
            Pickup => self.pickup(),
            Teleporter | Receiver => self.paired(strip(kind.name(), 20), self.following(0), 21),
            Portal => self.paired(strip("portal", 18), LOOPING, 24),
            Neutralizer | Deneutralizer | SkillAdder | SkillRemover => {
                self.stand(strip(kind.name(), 20), LOOPING);
                if let Some(skill) = self.object.skill() {
                    self.sign(assets::icon(skill).clone(), 0, 25);
                }
            }
            PushLeft | PushRight | Steel | BlockerCentre | Nothing => {}
        }
    }

    fn hatch(&mut self) {
        let mut pictures = strip("hatch", 48);
        // The strip starts with the hatch open, which is shown last.
        pictures.rotate_left(1);
        let opens = if self.object.physics == Physics::Lix { lemmus_lix_rules::HATCH_FRAME - 5 } else { 34 };
        self.place(pictures, 0, HATCH_MOUTH.y - 24, Motion::Once { start: opens });
        if self.object.direction == Direction::Left {
            self.sign(assets::picture("objects/facing").clone(), -17, -5);
        }
        let values = self.object.values;
        let nature = [keys::ZOMBIE, keys::NEUTRAL].into_iter().find(|key| values.is_on(key));
        let mut signs = Vec::from_iter(nature.map(|name| assets::picture(&format!("objects/{name}"))));
        signs.extend(values.skills(keys::SKILLS).iter().map(|&skill| assets::icon(skill)));
        for (place, &sign) in (0..).zip(&signs) {
            self.sign(sign.clone(), 8 * (2 * place + 1 - signs.len() as i32), HATCH_MOUTH.y);
        }
    }

    fn exit(&mut self) {
        self.stand(strip("exit", 32), LOOPING);
        let gate = strip("gate", 32);
        if self.object.values.is_on(LOCKED) {
            self.stand(gate.clone(), self.following(1));
        }
        if self.object.number(keys::LEMMINGS).is_some() {
            self.stand(gate[1..2].into(), self.shown(Condition::Spent));
        }
    }

    fn trap(&mut self, pictures: Vec<Picture>) {
        let height = pictures[0].height();
        self.triggered(pictures);
        if self.object.physics == Physics::Neo {
            if self.object.values.is_on(ONCE) {
                self.place(vec![label("1")], 0, height - 3, self.shown(Condition::Ready));
            }
            self.place(strip("disarmed", 11), 0, height - 3, self.shown(Condition::Disabled));
        }
    }

    /// The first picture is at rest, and the others are spread over the time that it is busy.
    fn triggered(&mut self, pictures: Vec<Picture>) {
        let steps = self.object.busy_frames().map_or(pictures.len(), usize::from).saturating_sub(1).max(1);
        let busy = (0..steps).map(|step| 1 + step * (pictures.len() - 1) / steps);
        let once = self.object.values.is_on(ONCE);
        let spent = once.then_some(pictures.len() / 3);
        let order = spent.into_iter().chain([0]).chain(busy).map(|picture| picture as u8).collect();
        let motion = Box::new(match self.object.physics {
            Physics::Neo => self.following(once.into()),
            _ => Motion::Triggered { object: self.number, idle: 1 },
        });
        self.stand(pictures, Motion::Reordered { motion, order });
    }

    /// An arrow for the way that a spring or steam throws, or two if that is the way that the lemming goes.
    fn aim(&mut self, foot: Point) {
        let left = assets::picture("objects/facing");
        let (across, onward) = (self.object.number(SPEED_X).unwrap_or(0), self.object.values.is_on(ONWARD));
        for (way, picture) in [(-1, left.clone()), (1, left.mirrored())] {
            if across.signum() == way || onward && across != 0 {
                self.place_at(foot.offset(way * 6 * self.scale, -6 * self.scale), vec![picture], LOOPING);
            }
        }
    }

    fn pickup(&mut self) {
        let mut bubbles = strip("pickup", 22);
        for (bubble, skill) in bubbles.iter_mut().zip(self.object.skill().into_iter().cycle()) {
            bubble.stamp(assets::icon(skill), Point::new(3, 3));
        }
        let steps = vec![Step::default(), Step { condition: Condition::Spent, pace: Pace::Stop, hides: true }];
        self.place(bubbles, 0, 1, self.script(steps, 0));
    }

    /// Partners share a colour and a number.
    fn paired(&mut self, pictures: Vec<Picture>, motion: Motion, label_up: i32) {
        let pairing = self.object.number(keys::PAIRING).unwrap_or(0);
        let colours = PAIR_COLOURS[(pairing - 1).rem_euclid(PAIR_COLOURS.len() as i32) as usize];
        let swaps: Vec<_> = PAIR_COLOURS[0].into_iter().map(rgb).zip(colours.map(rgb)).collect();
        self.stand(pictures.iter().map(|picture| recoloured(picture, &swaps)).collect(), motion);
        self.sign(label(&pairing.to_string()), 0, label_up - 2);
    }

    fn arrows(&mut self, pictures: Vec<Picture>) {
        let layer = if self.object.physics == Physics::Neo { Layer::OnMarks } else { Layer::OnTerrain };
        self.parts.push(ObjectArt { area: self.object.area, layer, pictures: pictures.into(), motion: LOOPING });
    }

    /// Shows the picture that the rules give, which is `first` at the start.
    fn following(&self, first: u16) -> Motion {
        self.script(vec![Step { pace: Pace::FollowRules, ..Step::default() }], first)
    }

    fn shown(&self, condition: Condition) -> Motion {
        self.script(
            vec![Step { pace: Pace::Stop, hides: true, ..Step::default() }, Step { condition, ..Step::default() }],
            0,
        )
    }

    fn script(&self, steps: Vec<Step>, first: u16) -> Motion {
        let at_start = GadgetState { picture: Some(first), is_ready: true, ..GadgetState::default() };
        Motion::Scripted(Arc::new(Script { gadget: self.number, steps, at_start, ..Script::default() }))
    }

    fn stand(&mut self, pictures: Vec<Picture>, motion: Motion) {
        self.place(pictures, 0, 0, motion);
    }

    fn sign(&mut self, picture: Picture, across: i32, up: i32) {
        self.place(vec![picture], across, up, LOOPING);
    }

    /// The middle of the pictures' foot is so far from the object's point, in the art's own pixels.
    fn place(&mut self, pictures: Vec<Picture>, across: i32, up: i32, motion: Motion) {
        self.place_at(self.object.at().offset(across * self.scale, -up * self.scale), pictures, motion);
    }

    fn place_at(&mut self, foot: Point, pictures: Vec<Picture>, motion: Motion) {
        let (width, height) = (pictures[0].width() * self.scale, pictures[0].height() * self.scale);
        self.fill(Rect::new(foot.x - width / 2, foot.y - height, width, height), pictures, motion);
    }

    /// One row of the pictures along the bottom of the object's box.
    fn on_floor(&mut self, pictures: Vec<Picture>) {
        let (area, height) = (self.object.area, pictures[0].height() * self.scale);
        self.fill(Rect { y: area.rows().end - height, height, ..area }, pictures, LOOPING);
    }

    fn fill(&mut self, area: Rect, pictures: Vec<Picture>, motion: Motion) {
        if !area.is_empty() {
            let pictures = pictures.iter().map(|picture| enlarged(picture, self.scale)).collect();
            self.parts.push(ObjectArt { area, layer: Layer::BehindTerrain, pictures, motion });
        }
    }
}

fn label(text: &str) -> Picture {
    lettering(text, 1, WHITE, BORDER)
}

fn stretched(picture: &Picture, height: i32) -> Picture {
    Picture::from_fn(picture.width(), height, |x, y| picture.get(x, (2 * y + 1) * picture.height() / (2 * height)))
}

/// What pointed right points down.
fn transposed(picture: &Picture) -> Picture {
    Picture::from_fn(picture.height(), picture.width(), |x, y| picture.get(y, x))
}
