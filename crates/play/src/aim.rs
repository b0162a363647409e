//! Which lemming the player means.

use lemmus_engine::{
    ActionKind, Choice, Command, Direction, Game, Lemming, LemmingId, Point, Pointer, Refusal, Skill, TeamId, Zone,
    ZoneKind,
};

use crate::queue;

/// The skill in hand, and how the choice of lemming is narrowed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aim {
    pub skill: Option<Skill>,
    pub facing: Option<Direction>,
    pub walkers_only: bool,
    /// Only those that have no ability and no work.
    pub unskilled_only: bool,
    /// Only this team's.
    pub team: Option<TeamId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    pub lemming: Lemming,
    /// How many lemmings are under the pointer.
    pub crowd: u32,
    /// What a click would give, or why it would not. `None` with no skill in hand.
    pub command: Option<Result<Command, Refusal>>,
    /// It refuses the skill, but a click makes that wait for it.
    pub can_wait: bool,
}

impl Target {
    fn is_refused(&self) -> bool {
        matches!(self.command, Some(Err(_)))
    }
}

impl Aim {
    /// The lemming that the rules' own cursor means. Some rules fall back on `last_walker`, wherever that is.
    pub fn under_cursor(&self, game: &Game, at: Point, zoom: i32, last_walker: Option<LemmingId>) -> Option<Target> {
        let pointer = Pointer {
            zoom,
            team: self.team,
            facing: self.facing,
            prefer_walkers: self.walkers_only,
            only_unskilled: self.unskilled_only,
            ..Pointer::at(at)
        };
        let Some(choice) = game.choose(pointer, self.skill) else {
            let from_afar = game.choose(Pointer { last_walker, ..pointer }, self.skill)?;
            return self.target(game, from_afar).filter(|target| target.lemming.is_in_play());
        };
        let target = self.target(game, choice)?;
        if self.admits(&target.lemming) { Some(target) } else { self.nearest(game, at, game.profile().body_height) }
    }

    /// The lemming that a finger means: the nearest within reach, and if possible one that can take the skill.
    pub fn nearest(&self, game: &Game, at: Point, reach: i32) -> Option<Target> {
        let topology = game.terrain().topology();
        let distance_squared = |lemming: &Lemming| {
            let offset = topology.offset(at, body_centre(game, lemming));
            i64::from(offset.x).pow(2) + i64::from(offset.y).pow(2)
        };
        game.lemmings_in_play()
            .filter(|lemming| self.admits(lemming) && distance_squared(lemming) <= i64::from(reach).pow(2))
            .filter_map(|lemming| self.on(game, lemming.id))
            .min_by_key(|target| (target.is_refused(), distance_squared(&target.lemming)))
    }

    /// A particular lemming, while it is in play.
    pub fn on(&self, game: &Game, lemming: LemmingId) -> Option<Target> {
        self.target(game, Choice { lemming, facing: None, crowd: 1 }).filter(|target| target.lemming.is_in_play())
    }

    fn admits(&self, lemming: &Lemming) -> bool {
        let has_no_work =
            matches!(lemming.action.kind, ActionKind::Walking | ActionKind::Airborne | ActionKind::Climbing);
        self.facing.is_none_or(|facing| facing == lemming.direction)
            && self.team.is_none_or(|team| team == lemming.team)
            && lemming.extras.transit.is_none()
            && (!self.unskilled_only || has_no_work && lemming.abilities.is_empty())
            && (!self.walkers_only || lemming.action.kind == ActionKind::Walking)
    }

    fn target(&self, game: &Game, Choice { lemming, facing, crowd }: Choice) -> Option<Target> {
        let (mut command, mut can_wait) = (None, false);
        if let Some(skill) = self.skill {
            command = Some(match game.can_assign(lemming, skill) {
                // It would take the place of the frame's other assignment.
                Ok(()) | Err(Refusal::SecondInFrame) => Ok(Command::Assign { lemming, skill, facing }),
                Err(refusal) => {
                    can_wait = queue::can_wait(game, lemming, skill, refusal);
                    Err(refusal)
                }
            });
        }
        Some(Target { lemming: game.lemming(lemming)?, crowd, command, can_wait })
    }
}

/// Where the first of a team's lemmings comes out, in a battle.
pub fn hatch_of(game: &Game, team: TeamId) -> Option<Point> {
    let is_its_hatch = |(zone, owner): &(Zone, TeamId)| *owner == team && matches!(zone.kind, ZoneKind::Hatch(_));
    game.owned_zones().into_iter().find(is_its_hatch).map(|(zone, _)| zone.area.corner())
}

pub fn body_centre(game: &Game, lemming: &Lemming) -> Point {
    let profile = game.profile();
    lemming.position.offset(0, profile.floor_below - profile.body_height / 2)
}

/// How many map pixels from a body's centre the frame round it is drawn.
pub fn frame_radius(game: &Game) -> i32 {
    game.profile().body_height * 7 / 10
}

/// For play by keys: the next lemming to one side, going round at the ends. With none chosen, the one furthest that way.
pub fn neighbour(game: &Game, aim: &Aim, from: Option<LemmingId>, side: Direction) -> Option<LemmingId> {
    let place = |lemming: &Lemming| (lemming.position.x * side.sign(), i32::from(lemming.id.0) * side.sign());
    let mut row: Vec<_> = game.lemmings_in_play().filter(|lemming| aim.admits(lemming)).collect();
    row.sort_by_key(place);
    let next = match from.and_then(|id| game.lemming(id)).filter(Lemming::is_in_play) {
        Some(from) => row.iter().find(|lemming| place(lemming) > place(&from)).or(row.first()),
        None => row.last(),
    };
    next.map(|lemming| lemming.id)
}
