//! A gadget in its place in a level.

use std::sync::Arc;

use lemmus_engine::{Arrow, Direction, Rect};
use lemmus_library::document::Facing;
use lemmus_neo_rules::{Gadget, GadgetKind};

use crate::definition::Effect;
use crate::level::GadgetUse;
use crate::styles::GadgetPiece;

#[derive(Clone, Debug)]
pub struct PlacedGadget {
    pub piece: Arc<GadgetPiece>,
    /// Without what its effect ignores.
    pub facing: Facing,
    /// What its main animation covers on the map, but for that animation's offset.
    pub frame: Rect,
}

impl PlacedGadget {
    pub fn new(piece: Arc<GadgetPiece>, used: &GadgetUse) -> Self {
        let (wanted, corner) = (used.placement.facing, used.placement.corner);
        let facing = match piece.definition.effect {
            Effect::Pickup | Effect::Portal | Effect::Hatch => Facing::default(),
            Effect::Splitter => Facing { turned: false, mirrored: false, ..wanted },
            Effect::Updraft => Facing { turned: false, upside_down: false, ..wanted },
            Effect::ForceField(_) => Facing { turned: false, ..wanted },
            Effect::Teleporter => Facing { mirrored: wanted.mirrored || used.turns_passengers, ..wanted },
            _ => wanted,
        };
        let size = piece.resolved.size(used.placement.size);
        let [width, height] = piece.definition.resizing.size(piece.size(), facing, size);
        Self { piece, facing, frame: Rect::new(corner.x, corner.y, width, height) }
    }

    pub fn effect(&self) -> Effect {
        self.piece.definition.effect
    }

    pub fn for_rules(&self, used: &GadgetUse) -> Gadget {
        let (definition, mut kind) = (&self.piece.definition, kind(self.effect(), used));
        if let GadgetKind::Receiver { mirrored_point, .. } = &mut kind {
            let other_way = Facing { mirrored: !self.facing.mirrored, ..self.facing };
            *mirrored_point = self.trigger_area(other_way).corner();
        }
        Gadget {
            kind,
            area: self.trigger_area(self.facing),
            pictures: definition.main().frames,
            key_picture: definition.key_frame,
            first_picture: definition.main().first_frame.unwrap_or_else(|| self.any_main_frame(kind)),
        }
    }

    /// Stands in for a frame chosen at random. It is the same each time, so that a film is too.
    pub fn any_frame(&self, frames: u16) -> u16 {
        (self.frame.x * 7 + self.frame.y * 13).rem_euclid(frames.into()) as u16
    }

    /// Play must not depend on chance, so a gadget whose counter matters starts at rest.
    fn any_main_frame(&self, kind: GadgetKind) -> u16 {
        let is_for_show =
            matches!(kind, GadgetKind::Scenery { .. } | GadgetKind::Water | GadgetKind::Fire | GadgetKind::Updraft);
        if is_for_show { self.any_frame(self.piece.definition.main().frames) } else { 0 }
    }

    /// The way that its arrows point and the area that they mark, if it has any.
    pub fn arrows(&self) -> Option<(Arrow, Rect)> {
        const CLOCKWISE: [Arrow; 4] = [Arrow::Up, Arrow::Right, Arrow::Down, Arrow::Left];
        let Effect::OneWay(arrow) = self.effect() else { return None };
        let Facing { turned, mirrored, upside_down } = self.facing;
        let quarters = CLOCKWISE.iter().position(|&known| known == arrow)? + usize::from(turned);
        let is_reversed = if quarters % 2 == 1 { mirrored } else { upside_down };
        Some((CLOCKWISE[(quarters + 2 * usize::from(is_reversed)) % 4], self.trigger_area(self.facing)))
    }

    fn trigger_area(&self, facing: Facing) -> Rect {
        let (effect, mut area) = (self.effect(), self.piece.definition.trigger_area);
        match effect {
            Effect::Hatch | Effect::Receiver => (area.width, area.height) = (1, 1),
            Effect::Background | Effect::Paint | Effect::Scenery => (area.width, area.height) = (0, 0),
            _ => {}
        }
        // These nudges keep the area at a lemming's feet.
        let nudge = i32::from(!matches!(effect, Effect::OneWay(_)));
        let Facing { turned, mirrored, upside_down } = facing;
        if turned {
            area = Facing { turned, ..Facing::default() }.area(area, self.piece.size()).offset(4 * nudge, 5 * nudge);
        }
        let [width, height] = facing.size(self.piece.size());
        area = Facing { turned: false, mirrored, upside_down }.area(area, [width, height]);
        area.y += 10 * nudge * i32::from(upside_down);
        area.width += self.frame.width - width;
        area.height += self.frame.height - height;
        if effect == Effect::Receiver {
            if area.width > 1 || area.height > 1 {
                (area.x, area.y) = (area.x + area.width / 2, self.frame.height.min(area.y + area.height - 1));
            }
            (area.width, area.height) = (1, 1);
        }
        area.offset(self.frame.x, self.frame.y)
    }
}

/// What a gadget does. This needs none of its pictures.
pub fn kind(effect: Effect, used: &GadgetUse) -> GadgetKind {
    let GadgetUse { gives, limit, pairing, skill, .. } = *used;
    let is_flipped = used.placement.facing.mirrored;
    match effect {
        Effect::Hatch => GadgetKind::Hatch { gives, limit },
        Effect::Exit { is_locked } => GadgetKind::Exit { is_locked, limit },
        Effect::Button => GadgetKind::Button,
        Effect::Pickup => GadgetKind::Pickup { skill, count: used.skill_count },
        Effect::Trap { is_one_shot } => GadgetKind::Trap { is_one_shot },
        Effect::Decoration { is_one_shot } => GadgetKind::Decoration { is_one_shot },
        Effect::Water => GadgetKind::Water,
        Effect::Fire => GadgetKind::Fire,
        Effect::Teleporter => GadgetKind::Teleporter { pairing, is_flipped: is_flipped || used.turns_passengers },
        Effect::Receiver => GadgetKind::Receiver { pairing, is_flipped, mirrored_point: used.placement.corner },
        Effect::Portal => GadgetKind::Portal { pairing },
        Effect::Splitter => GadgetKind::Splitter(used.direction.unwrap_or(gives.direction)),
        Effect::Updraft => GadgetKind::Updraft,
        Effect::ForceField(way) => GadgetKind::ForceField(if is_flipped { Direction::opposite(way) } else { way }),
        Effect::SplatPad => GadgetKind::SplatPad,
        Effect::AntiSplatPad => GadgetKind::AntiSplatPad,
        Effect::Neutralizer => GadgetKind::Neutralizer,
        Effect::Deneutralizer => GadgetKind::Deneutralizer,
        Effect::SkillAdder => GadgetKind::SkillAdder(skill),
        Effect::SkillRemover => GadgetKind::SkillRemover,
        // NeoLemmix forgets to animate these.
        Effect::OneWay(Arrow::Up) => GadgetKind::Scenery { is_animated: false },
        Effect::OneWay(_) | Effect::Background | Effect::Paint | Effect::Scenery => {
            GadgetKind::Scenery { is_animated: true }
        }
    }
}
