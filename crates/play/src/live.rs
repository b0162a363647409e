//! What a session needs besides when it is a match: the players' common clock, and what they tell each other.

use std::collections::VecDeque;
use std::time::Duration;

use lemmus_engine::{Command, Frame, Lineup, PlayerId, Refusal, TimedCommand, Timeline, limits};

use crate::history::PlayHistory;

/// Further from the common clock than this, a game changes its pace by more.
const FAR: Duration = Duration::from_millis(333);
/// Further behind than this, it leaps ahead in silence.
const TOO_FAR: Duration = Duration::from_secs(2);
/// So that the screen stays alive during a long catching up.
const LONGEST_LEAP: Duration = Duration::from_secs(20);
const MOST_LINES: usize = 100;

/// What comes from the other players, or from whatever carries their words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Heard {
    /// It may be for any frame, past or to come.
    Command(TimedCommand),
    /// These are now all the commands that there are.
    Replace(Vec<TimedCommand>),
    /// How long the match has been going.
    Clock(Duration),
    /// With no name, it is a notice from the program.
    Chat { name: Option<String>, text: String },
    /// Nothing more will come, for this reason.
    Lost(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Said {
    Command(TimedCommand),
    Chat(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChatLine {
    /// `None` for a notice.
    pub name: Option<String>,
    pub text: String,
    /// The one that showed when it came.
    pub frame: Frame,
}

pub struct Live {
    me: Option<PlayerId>,
    /// At most one of these two is above zero.
    behind: Duration,
    ahead: Duration,
    /// How many commands each player has given. Those who are not in the game count as one, under `None`.
    counts: Vec<(Option<PlayerId>, usize)>,
    said: Vec<Said>,
    lines: VecDeque<ChatLine>,
    lost: Option<String>,
}

impl Live {
    pub(crate) fn new(lineup: Option<&Lineup>, me: Option<PlayerId>) -> Self {
        let players = lineup.iter().flat_map(|lineup| lineup.players()).map(|player| Some(player.id));
        Self {
            me,
            behind: Duration::ZERO,
            ahead: Duration::ZERO,
            counts: players.chain([None]).map(|player| (player, 0)).collect(),
            said: Vec::new(),
            lines: VecDeque::new(),
            lost: None,
        }
    }

    /// `None` for an observer.
    pub fn me(&self) -> Option<PlayerId> {
        self.me
    }

    /// The latest, with the newest last.
    pub fn lines(&self) -> &VecDeque<ChatLine> {
        &self.lines
    }

    /// Why the match cannot go on, if it cannot.
    pub fn lost(&self) -> Option<&str> {
        self.lost.as_deref()
    }

    /// Whether a command fits in a replay that can be read back. Each player has an equal share, so that every machine
    /// drops the same commands, and a flood from one player shuts out no other.
    fn admits(&mut self, timed: &TimedCommand) -> bool {
        let (share, last) = (limits::COMMANDS / self.counts.len(), self.counts.len() - 1);
        let place = self.counts.iter().position(|&(player, _)| player == Some(timed.player)).unwrap_or(last);
        let count = &mut self.counts[place].1;
        let fits = *count < share && timed.frame < limits::LAST_COMMAND_FRAME;
        *count += usize::from(fits);
        fits
    }

    /// `played` is the time up to the present. However many commands come late, the past is played again only once, and
    /// in silence.
    pub(crate) fn hear_all(
        &mut self,
        news: impl IntoIterator<Item = Heard>,
        played: Duration,
        history: &mut PlayHistory,
    ) {
        let (mut commands, mut replaces) = (Vec::new(), false);
        for heard in news {
            match heard {
                Heard::Command(timed) => commands.push(timed),
                Heard::Replace(all) => (commands, replaces) = (all, true),
                Heard::Clock(time) => {
                    self.behind = time.saturating_sub(played);
                    self.ahead = played.saturating_sub(time);
                }
                Heard::Chat { name, text } => self.add_line(ChatLine { name, text, frame: history.timeline().frame() }),
                Heard::Lost(reason) => self.lost = Some(reason),
            }
        }
        if replaces {
            for (_, count) in &mut self.counts {
                *count = 0;
            }
        }
        commands.retain(|timed| self.admits(timed));
        if replaces {
            history.edit(|replay| *replay = commands.into_iter().collect());
        } else if !commands.is_empty() {
            history.receive(&commands);
        }
    }

    /// Tells the others of a command that this player is about to give, unless it would be refused.
    pub(crate) fn announce(&mut self, command: Command, timeline: &Timeline) -> Result<(), Refusal> {
        let timed = TimedCommand::new(timeline.frame(), command).by(timeline.player());
        timeline.game().clone().give_as(timed.player, command, &mut Vec::new())?;
        if !self.admits(&timed) {
            return Err(Refusal::Unsupported);
        }
        self.say(Said::Command(timed));
        Ok(())
    }

    fn add_line(&mut self, line: ChatLine) {
        if self.lines.len() == MOST_LINES {
            self.lines.pop_front();
        }
        self.lines.push_back(line);
    }

    /// The time to skip at once, if the game is far behind.
    pub(crate) fn take_leap(&mut self) -> Duration {
        let leap = if self.behind > TOO_FAR { self.behind.min(LONGEST_LEAP) } else { Duration::ZERO };
        self.behind -= leap;
        leap
    }

    /// How much of the game's time passes in some of the player's. The rates are those of Lix.
    pub(crate) fn paced(&mut self, elapsed: Duration) -> Duration {
        let gained = self.behind.min(if self.behind > FAR { elapsed } else { elapsed / 3 });
        let lost = self.ahead.min(if self.ahead > FAR { elapsed / 3 } else { elapsed / 5 });
        (self.behind, self.ahead) = (self.behind - gained, self.ahead - lost);
        elapsed + gained - lost
    }

    pub(crate) fn say(&mut self, said: Said) {
        self.said.push(said);
    }

    pub(crate) fn take_said(&mut self) -> Vec<Said> {
        std::mem::take(&mut self.said)
    }
}
