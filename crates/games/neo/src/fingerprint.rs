//! What tells one NeoLemmix level from another.
//!
//! Replays and wins store the fingerprint, so the bytes that are hashed here must never change. They owe nothing to
//! any writer, nor to the order of any enum.

use lemmus_engine::{Direction, Stock};
use lemmus_neo_rules::{Ability, Traits};
use md5::{Digest, Md5};

use crate::aliases::PieceName;
use crate::level::{GadgetUse, NeoLevel, PieceOrGroup, Placement, TerrainUse};

/// A digest of what bears on play. The title, `ID`, texts, theme, talismans and the file's spelling leave it as it is.
pub fn fingerprint(level: &NeoLevel) -> u64 {
    let mut input = HashInput(Vec::with_capacity(4096));
    input.numbers([level.width, level.height, level.lemmings.into(), level.required as i32]);
    input.numbers([level.seconds.unwrap_or(0) as i32, level.interval.into(), level.is_interval_locked.into()]);
    input.list(&level.skills, |input, &(skill, stock)| {
        input.word(skill.name());
        input.numbers([if let Stock::Limited(count) = stock { count as i32 } else { -1 }]);
    });
    let piece = |input: &mut HashInput, piece: &TerrainUse| input.piece(piece, level);
    input.list(&level.groups, |input, group| input.list(&group.members, piece));
    input.list(&level.terrain, piece);
    input.list(&level.gadgets, HashInput::gadget);
    input.list(&level.placed, |input, lemming| {
        input.numbers([lemming.position.x, lemming.position.y]);
        input.traits(lemming.traits);
        input.flags([lemming.is_shimmier, lemming.is_blocker]);
    });
    Md5::digest(input.0).iter().take(8).fold(0, |number, &byte| number << 8 | u64::from(byte))
}

struct HashInput(Vec<u8>);

impl HashInput {
    fn numbers<const N: usize>(&mut self, numbers: [i32; N]) {
        self.0.extend_from_slice(numbers.map(i32::to_le_bytes).as_flattened());
    }

    /// Up to eight.
    fn flags<const N: usize>(&mut self, flags: [bool; N]) {
        self.0.push(flags.into_iter().fold(0, |bits, flag| bits << 1 | u8::from(flag)));
    }

    fn word(&mut self, word: &str) {
        self.0.extend(word.bytes().map(|byte| byte.to_ascii_lowercase()));
        self.0.push(b'\n');
    }

    fn list<T>(&mut self, items: &[T], add: impl Fn(&mut Self, &T)) {
        self.numbers([items.len() as i32]);
        for item in items {
            add(self, item);
        }
    }

    fn name(&mut self, name: &PieceName) {
        self.word(&name.style);
        self.word(&name.piece);
    }

    fn placement(&mut self, Placement { corner, size: [width, height], facing, .. }: Placement) {
        self.numbers([corner.x, corner.y, width, height]);
        self.flags([facing.turned, facing.mirrored, facing.upside_down]);
    }

    fn piece(&mut self, piece: &TerrainUse, level: &NeoLevel) {
        match piece.what {
            PieceOrGroup::Piece(place) => self.name(&level.pieces[place]),
            PieceOrGroup::Group(place) => {
                self.word("*group");
                self.numbers([place as i32]);
            }
        }
        self.placement(piece.placement);
        self.flags([piece.erases, piece.placement.goes_behind, piece.is_markable]);
    }

    fn gadget(&mut self, gadget: &GadgetUse) {
        self.name(&gadget.name);
        self.placement(gadget.placement);
        self.traits(gadget.gives);
        self.word(gadget.skill.name());
        self.numbers([gadget.limit.unwrap_or(0) as i32, gadget.skill_count as i32]);
        self.numbers([gadget.direction.map_or(0, Direction::sign), gadget.turns_passengers.into()]);
        self.0.extend(gadget.pairing.to_le_bytes());
    }

    fn traits(&mut self, traits: Traits) {
        use Ability::*;
        self.flags([Slide, Climb, Swim, Float, Glide, Disarm].map(|ability| traits.abilities.contains(ability)));
        self.flags([traits.direction == Direction::Left, traits.is_zombie, traits.is_neutral]);
    }
}
