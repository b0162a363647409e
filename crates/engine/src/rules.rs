//! The interface between a rule set and everything above it, in three parts by who needs them.

use std::hash::Hasher;

use crate::{
    Battle, Choice, Command, Event, Frame, GadgetState, Lemming, LemmingId, Lineup, Observer, Panel, PlayerId, Pointer,
    Profile, Rect, Refusal, Skill, SkillEffect, Status, Talisman, TalismanSet, TeamId, Terrain, Zone,
};

/// What playing and drawing need of a game in progress: plain data that steps and clones cheaply.
pub trait Playable: Send + Sync {
    /// Runs the next frame, and appends what happened to `events`.
    fn advance(&mut self, events: &mut Vec<Event>);

    /// As [`Playable::advance`], telling the observer of each lemming's turn.
    fn advance_observed(&mut self, events: &mut Vec<Event>, observer: &mut dyn Observer);

    /// Carries out a player's command between the present frame and the next.
    fn give_as(&mut self, player: PlayerId, command: Command, events: &mut Vec<Event>) -> Result<(), Refusal>;

    /// Whether this assignment would be accepted now, from a player of the lemming's own team.
    fn can_assign(&self, lemming: LemmingId, skill: Skill) -> Result<(), Refusal>;

    /// The lemming that a click would mean, if any is under the pointer.
    fn choose(&self, pointer: Pointer, skill: Option<Skill>) -> Option<Choice>;

    fn frame(&self) -> Frame;

    /// Who plays, unless this is single play.
    fn lineup(&self) -> Option<&Lineup> {
        None
    }

    fn team_count(&self) -> u8 {
        self.lineup().map_or(1, Lineup::team_count)
    }

    /// How the teams stand, if there are several. Such a game is neither won nor lost.
    fn battle(&self) -> Option<Battle> {
        None
    }

    /// The hatches and exits of a battle, once for each of their owners.
    fn owned_zones(&self) -> Vec<(Zone, TeamId)> {
        Vec::new()
    }

    fn status_of(&self, team: TeamId) -> Status;

    fn panel_of(&self, team: TeamId) -> &Panel;

    /// Any lemming that has been released, in play or not.
    fn lemming(&self, id: LemmingId) -> Option<Lemming>;

    fn terrain(&self) -> &Terrain;

    /// Hatches, trigger areas and blockers' fields, as they are now.
    fn zones(&self) -> Vec<Zone>;

    /// Gadgets are numbered as the level's setup lists them.
    fn gadget(&self, _number: usize) -> GadgetState {
        GadgetState::default()
    }

    fn profile(&self) -> Profile;

    /// For how many frames a click on a lemming that cannot take the skill yet waits for it. Replays never see this.
    fn queue_frames(&self) -> Frame {
        0
    }

    fn talismans(&self) -> &[Talisman] {
        &[]
    }

    fn earned_talismans(&self) -> TalismanSet {
        TalismanSet::default()
    }

    /// Whether enough lemmings have been saved so far.
    fn is_won(&self) -> bool;

    /// Whether play has ended.
    fn is_over(&self) -> bool;
}

/// What checking and tracing a replay need besides.
pub trait Checkable: Playable {
    /// Whether this rule set's own checker would stop here, which may be before play has ended.
    fn is_decided(&self) -> bool {
        self.is_over()
    }

    /// The frame at which a trace ends, if the game goes on so long after its replay's last command. From there a check
    /// goes on only while something can still change.
    fn deadline(&self, last_command: Option<Frame>) -> Frame;

    /// Whether a trace shows a command as the last part of the frame that it is stamped with, and not as the first
    /// part of the next. The game plays the same either way.
    fn commands_close_frame(&self) -> bool {
        true
    }

    /// Whether a [`crate::Check`] holds even a lemming that has left play to its position.
    fn checks_positions_of_the_gone(&self) -> bool {
        true
    }

    /// Feeds in all that the future depends on, apart from the frame's number and the lemmings in play. Slices of
    /// numbers wider than a byte must be fed one by one, since they would go in with the machine's own byte order.
    fn hash_world(&self, hasher: &mut dyn Hasher);

    /// The same for one lemming. It must change when the lemming leaves play.
    fn hash_lemming(&self, lemming: LemmingId, hasher: &mut dyn Hasher);

    /// The work that all frames so far have cost, of which a walker's step is about three. Rules need not count it if
    /// the limits on lemmings and frames bound it.
    fn effort(&self) -> u64 {
        0
    }

    #[inline(always)]
    fn has_reached(&self, stop: Stop) -> bool {
        match stop {
            Stop::WhenDecided | Stop::ByDeadline => self.is_decided(),
            Stop::AtEnd => self.is_over(),
        }
    }

    /// Runs at least one frame, and on until the limit or the stop is reached. It is here so that each rule set gets a
    /// loop of its own, with no dynamic call in it.
    fn advance_until(&mut self, limit: RunLimit, stop: Stop, scratch: &mut Vec<Event>) {
        loop {
            scratch.clear();
            self.advance(scratch);
            if self.frame() >= limit.frame || self.effort() >= limit.effort || self.has_reached(stop) {
                return;
            }
        }
    }
}

/// What a search for solutions needs besides.
pub trait Searchable: Playable {
    /// What each skill does under these rules.
    fn skill_table(&self) -> &'static [(Skill, SkillEffect)];

    /// Runs so many frames, whether or not play ends, and appends what happened to `events`. As nobody looks at the
    /// frames in between, the rules may take short cuts.
    fn advance_by(&mut self, frames: Frame, events: &mut Vec<Event>) {
        for _ in 0..frames {
            self.advance(events);
        }
    }

    /// Takes a lemming out of play with no other effect, so that a search can try its ideas on a thinner crowd.
    fn dismiss(&mut self, lemming: LemmingId);

    /// Puts off all releases still to come by so many frames, for the same purpose.
    fn delay_hatches(&mut self, frames: Frame);

    /// The area of each gadget that carries lemmings off, and the area at whose foot they come out.
    fn links(&self) -> Vec<(Rect, Rect)> {
        Vec::new()
    }
}

/// A whole rule set. Any value that has the three parts and can be cloned is one.
pub trait Rules: Checkable + Searchable {
    fn boxed_clone(&self) -> Box<dyn Rules>;
}

impl<T: Checkable + Searchable + Clone + 'static> Rules for T {
    fn boxed_clone(&self) -> Box<dyn Rules> {
        Box::new(self.clone())
    }
}

/// Where a run stops. Past the rules' deadline, it also stops once the game repeats itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// Where the rule set's own checker knows the result.
    WhenDecided,
    /// The same, but at the rules' deadline whatever may still come, as a trace does.
    ByDeadline,
    /// Where play ends.
    AtEnd,
}

/// How far [`Checkable::advance_until`] may go.
#[derive(Clone, Copy, Debug)]
pub struct RunLimit {
    pub frame: Frame,
    pub effort: u64,
}
