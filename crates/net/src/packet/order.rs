//! A command as it travels.

use lemmus_engine::{Command, Direction, Frame, Lineup, PlayerId, Skill, TimedCommand};

use super::bytes::Unread;

const ASSIGN: u8 = 3;
const ASSIGN_LEFT: u8 = 4;
const ASSIGN_RIGHT: u8 = 5;
const NUKE: u8 = 6;
const LAST_SKILL: u8 = 26;

const SKILLS: [(u8, Skill); 15] = [
    (9, Skill::Walker),
    (10, Skill::Runner),
    (11, Skill::Climber),
    (13, Skill::Floater),
    (14, Skill::Imploder),
    (15, Skill::Exploder),
    (16, Skill::Blocker),
    (17, Skill::Builder),
    (19, Skill::Platformer),
    (21, Skill::Basher),
    (22, Skill::Miner),
    (23, Skill::Digger),
    (24, Skill::Jumper),
    (25, Skill::Batter),
    (26, Skill::Cuber),
];

/// It names no team. Its lemming is one of those of whoever sent it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    kind: u8,
    skill: u8,
    /// The frame at whose start it runs, which is one more than a replay of ours says.
    pub frame: i32,
    lemming: i32,
}

impl Order {
    /// `None` for what Lix's rules have no command for.
    pub fn of(timed: TimedCommand) -> Option<Self> {
        let frame = i32::try_from(timed.frame).ok()?.checked_add(1)?;
        match timed.command {
            Command::Nuke => Some(Self { kind: NUKE, skill: 0, frame, lemming: 0 }),
            Command::Assign { lemming, skill, facing } => {
                let kind = facing.map_or(ASSIGN, |way| if way == Direction::Left { ASSIGN_LEFT } else { ASSIGN_RIGHT });
                let &(skill, _) = SKILLS.iter().find(|(_, known)| *known == skill)?;
                Some(Self { kind, skill, frame, lemming: lemming.number().into() })
            }
            _ => None,
        }
    }

    /// `None` if it could never do anything.
    pub fn command(self, player: PlayerId, lineup: &Lineup) -> Option<TimedCommand> {
        lineup.player(player)?;
        let command = if self.kind == NUKE {
            Command::Nuke
        } else {
            let &(_, skill) = SKILLS.iter().find(|(number, _)| *number == self.skill)?;
            let facing = [None, Some(Direction::Left), Some(Direction::Right)][usize::from(self.kind - ASSIGN)];
            Command::Assign { lemming: lineup.lemming(player, self.lemming), skill, facing }
        };
        Some(TimedCommand::new(Frame::try_from(self.frame).ok()?.checked_sub(1)?, command).by(player))
    }

    pub(super) fn read(bytes: &mut Unread) -> Option<Self> {
        let [kind, skill] = bytes.array()?;
        let kind = if (ASSIGN..=NUKE).contains(&kind) { kind } else { ASSIGN };
        Some(Self {
            kind,
            skill: if skill > LAST_SKILL { 0 } else { skill },
            frame: bytes.i32()?,
            lemming: bytes.i32()?,
        })
    }

    pub(super) fn write(self) -> Vec<u8> {
        [&[self.kind, self.skill][..], &self.frame.to_be_bytes(), &self.lemming.to_be_bytes()].concat()
    }
}
