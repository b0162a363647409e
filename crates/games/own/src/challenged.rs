//! Challenges, under rules that know none of their own.

use std::hash::Hasher;
use std::sync::Arc;

use lemmus_engine::{
    Checkable, Choice, Command, Event, Frame, GadgetState, Game, Lemming, LemmingId, Lineup, Observer, Panel, Playable,
    PlayerId, Pointer, Profile, Rect, Refusal, Searchable, Skill, SkillEffect, Status, Talisman, TalismanSet, TeamId,
    Terrain, Zone,
};

/// The same game, which also judges talismans. A battle has none.
pub fn challenged(game: Game, talismans: &[Talisman]) -> Game {
    if talismans.is_empty() || game.battle().is_some() {
        return game;
    }
    Game::new(Challenged { game, talismans: talismans.into(), earned: TalismanSet::default() })
}

#[derive(Clone)]
struct Challenged {
    game: Game,
    talismans: Arc<[Talisman]>,
    earned: TalismanSet,
}

impl Challenged {
    /// Those that are not earned, and still may be.
    fn open(&self) -> impl Iterator<Item = (usize, &Talisman)> {
        self.talismans.iter().enumerate().filter(|&(place, talisman)| {
            !self.earned.contains(place) && talisman.is_within_limits(self.game.frame(), self.game.panel())
        })
    }

    fn judge(&mut self, events: &mut Vec<Event>) {
        if !self.game.is_won() {
            return;
        }
        let (saved, mut earned) = (self.game.status().saved, self.earned);
        for (place, _) in self.open().filter(|(_, talisman)| saved >= talisman.save.unwrap_or(0)) {
            earned.insert(place);
            events.push(Event::TalismanEarned(place));
        }
        self.earned = earned;
    }
}

/// Passes methods on to the game.
macro_rules! pass_on {
    ($(fn $name:ident(&self $(, $argument:ident: $type:ty)*) $(-> $result:ty)?;)*) => {
        $(fn $name(&self $(, $argument: $type)*) $(-> $result)? {
            self.game.$name($($argument),*)
        })*
    };
}

impl Playable for Challenged {
    fn advance(&mut self, events: &mut Vec<Event>) {
        self.game.advance(events);
        self.judge(events);
    }

    fn advance_observed(&mut self, events: &mut Vec<Event>, observer: &mut dyn Observer) {
        self.game.advance_observed(events, observer);
        self.judge(events);
    }

    fn give_as(&mut self, player: PlayerId, command: Command, events: &mut Vec<Event>) -> Result<(), Refusal> {
        self.game.give_as(player, command, events)
    }

    fn talismans(&self) -> &[Talisman] {
        &self.talismans
    }

    fn earned_talismans(&self) -> TalismanSet {
        self.earned
    }

    pass_on! {
        fn can_assign(&self, lemming: LemmingId, skill: Skill) -> Result<(), Refusal>;
        fn choose(&self, pointer: Pointer, skill: Option<Skill>) -> Option<Choice>;
        fn frame(&self) -> Frame;
        fn lineup(&self) -> Option<&Lineup>;
        fn status_of(&self, team: TeamId) -> Status;
        fn panel_of(&self, team: TeamId) -> &Panel;
        fn lemming(&self, id: LemmingId) -> Option<Lemming>;
        fn terrain(&self) -> &Terrain;
        fn zones(&self) -> Vec<Zone>;
        fn gadget(&self, number: usize) -> GadgetState;
        fn profile(&self) -> Profile;
        fn queue_frames(&self) -> Frame;
        fn is_won(&self) -> bool;
        fn is_over(&self) -> bool;
    }
}

impl Checkable for Challenged {
    /// Lix's checker stops at the win, when a talisman may yet want more rescues.
    fn is_decided(&self) -> bool {
        self.game.is_over() || self.game.is_decided() && (!self.game.is_won() || self.open().next().is_none())
    }

    pass_on! {
        fn deadline(&self, last_command: Option<Frame>) -> Frame;
        fn commands_close_frame(&self) -> bool;
        fn checks_positions_of_the_gone(&self) -> bool;
        fn hash_world(&self, hasher: &mut dyn Hasher);
        fn hash_lemming(&self, lemming: LemmingId, hasher: &mut dyn Hasher);
        fn effort(&self) -> u64;
    }
}

impl Searchable for Challenged {
    fn dismiss(&mut self, lemming: LemmingId) {
        self.game.dismiss(lemming);
    }

    fn delay_hatches(&mut self, frames: Frame) {
        self.game.delay_hatches(frames);
    }

    pass_on! {
        fn skill_table(&self) -> &'static [(Skill, SkillEffect)];
        fn links(&self) -> Vec<(Rect, Rect)>;
    }
}
