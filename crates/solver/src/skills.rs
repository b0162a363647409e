//! What each skill is good for, as learnt from the rules' own table. The solver knows no skill by name.

use lemmus_engine::{ActionKind, Game, Skill, SkillEffect};

/// Skills with the same role are tried in the same kinds of place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Climbing,
    SafeFalling,
    Swimming,
    Disarming,
    OtherAbility,
    Turning,
    Hanging,
    Leap,
    RisingBridge,
    LevelBridge,
    LevelTunnel,
    SlopingTunnel,
    RisingTunnel,
    Shaft,
    Blocking,
    Bomb,
    SteppingStone,
    Wall,
    Flinging,
    Cloning,
    Other,
}

impl Role {
    fn of(effect: SkillEffect) -> Self {
        match effect {
            SkillEffect::ClimbsWalls => Self::Climbing,
            SkillEffect::SurvivesFalls => Self::SafeFalling,
            SkillEffect::Swims => Self::Swimming,
            SkillEffect::Disarms => Self::Disarming,
            SkillEffect::OtherAbility => Self::OtherAbility,
            SkillEffect::Turns => Self::Turning,
            SkillEffect::Leaps(_) => Self::Leap,
            SkillEffect::Bridges(reach) if -reach.y * 8 > reach.x => Self::RisingBridge,
            SkillEffect::Bridges(_) => Self::LevelBridge,
            SkillEffect::Tunnels(reach) if reach.x == 0 => Self::Shaft,
            SkillEffect::Tunnels(reach) if reach.y > 0 => Self::SlopingTunnel,
            SkillEffect::Tunnels(reach) if reach.y < 0 => Self::RisingTunnel,
            SkillEffect::Tunnels(_) => Self::LevelTunnel,
            SkillEffect::Blocks => Self::Blocking,
            SkillEffect::Explodes { .. } => Self::Bomb,
            SkillEffect::BecomesTerrain => Self::SteppingStone,
            SkillEffect::Walls(_) => Self::Wall,
            SkillEffect::Hangs => Self::Hanging,
            SkillEffect::Flings => Self::Flinging,
            SkillEffect::Clones => Self::Cloning,
            SkillEffect::Other => Self::Other,
        }
    }

    /// Whether the skill stays with a lemming and leaves what it is doing alone.
    pub fn is_ability(self) -> bool {
        matches!(self, Self::Climbing | Self::SafeFalling | Self::Swimming | Self::Disarming | Self::OtherAbility)
    }

    /// Whether the skill is over at once and leaves the terrain alone.
    pub fn is_quick(self) -> bool {
        self.is_personal() || matches!(self, Self::Turning | Self::Disarming)
    }

    /// Whether it gets one lemming past an obstacle and leaves the others behind.
    pub fn is_personal(self) -> bool {
        self.is_ability() && self != Self::Disarming || matches!(self, Self::Leap | Self::Hanging)
    }

    pub fn is_bridge(self) -> bool {
        matches!(self, Self::RisingBridge | Self::LevelBridge)
    }

    pub fn is_tunnel(self) -> bool {
        matches!(self, Self::LevelTunnel | Self::SlopingTunnel | Self::RisingTunnel | Self::Shaft)
    }

    pub fn ends_blocking(self) -> bool {
        matches!(self, Self::Bomb | Self::Turning)
    }

    /// Whether the lemming can take no later step after it.
    pub fn stops_the_lemming(self) -> bool {
        matches!(self, Self::Bomb | Self::Blocking | Self::SteppingStone)
    }
}

#[derive(Clone, Copy)]
pub struct SkillTable([(Role, SkillEffect); Skill::ALL.len()]);

impl SkillTable {
    pub fn of(game: &Game) -> Self {
        let mut table = [(Role::Other, SkillEffect::Other); _];
        for &(skill, effect) in game.skill_table() {
            table[skill as usize] = (Role::of(effect), effect);
        }
        Self(table)
    }

    pub fn role(&self, skill: Skill) -> Role {
        self.0[skill as usize].0
    }

    pub fn effect(&self, skill: Skill) -> SkillEffect {
        self.0[skill as usize].1
    }

    pub fn is_blocking(&self, action: ActionKind) -> bool {
        matches!(action, ActionKind::Working(skill) if self.role(skill) == Role::Blocking)
    }
}

#[cfg(test)]
mod tests {
    use lemmus_engine::Point;

    use super::*;

    #[test]
    fn bridges_and_tunnels_are_told_apart_by_their_slope() {
        let bridges = [(24, -12), (70, -2)].map(|(x, y)| Role::of(SkillEffect::Bridges(Point::new(x, y))));
        let tunnels = [(10, 0), (4, 2), (4, -2), (0, 2)].map(|(x, y)| Role::of(SkillEffect::Tunnels(Point::new(x, y))));
        assert_eq!(bridges, [Role::RisingBridge, Role::LevelBridge]);
        assert_eq!(tunnels, [Role::LevelTunnel, Role::SlopingTunnel, Role::RisingTunnel, Role::Shaft]);
    }
}
