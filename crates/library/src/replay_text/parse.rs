//! Reading our replays, as written by the program or by hand.

use std::str::{FromStr, SplitWhitespace};

use lemmus_engine::limits::{COMMANDS, LAST_COMMAND_FRAME};
use lemmus_engine::{
    Check, Command, Direction, Fraction, Handicap, LemmingId, Lineup, Player, PlayerId, Point, RuleSet, Skill,
    TeamColour, TimedCommand,
};
use lemmus_files::{FormatError, FormatResult, text};

use super::text::{COPY_MARK, RATE_BUTTONS, ReplayText, SOLVERS_MARK, VERSION};

const KEYS: [&str; 9] = ["level", "id", "content", "rules", "quirks", "pause-credit", "player", "handicap", "seats"];
/// Those that come once for each player.
const REPEATED_KEYS: [&str; 2] = ["player", "handicap"];
const MAX_PAUSE_CREDIT: u32 = 33;

/// Whether a file starts as ours do. A damaged replay is still one.
pub fn is_replay(bytes: &[u8]) -> bool {
    let start = text::lossy(&bytes[..bytes.len().min(4096)]).replace('\r', "\n");
    lines(&start).next().is_some_and(|(_, line)| after_signature(line).is_some())
}

/// `known_rules` are the rule sets that it may name, each with every quirk on.
pub fn parse(bytes: &[u8], known_rules: &[RuleSet]) -> FormatResult<ReplayText> {
    let text = text::decode(bytes)?;
    let mut lines = lines(&text);
    let (number, first) = lines.next().unwrap_or((1, ""));
    let mut words =
        after_signature(first).ok_or_else(|| FormatError::at_line(number, "a replay starts with `lemmus replay 1`"))?;
    let version = words.number("the format's version", u32::MAX);
    version.and_then(|version| text::check_version(version, VERSION)).map_err(on_line(number))?;

    let mut reader = ReplayReader { known_rules, ..ReplayReader::default() };
    for (number, line) in lines {
        reader.take(line).map_err(on_line(number))?;
    }
    let mut file = ReplayText { copy: copy_of_level(&text), ..reader.finish()? };
    file.replay.is_solvers = text.lines().any(|line| line.trim() == SOLVERS_MARK);
    Ok(file)
}

/// The level's file that a replay's text carries.
pub fn copy_of_level(text: &str) -> Option<String> {
    let lines = text.split(['\n', '\r']).filter_map(|line| line.trim_start().strip_prefix(COPY_MARK));
    Some(lines.flat_map(|line| [line, "\n"]).collect::<String>()).filter(|copy| !copy.is_empty())
}

fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty() && !line.starts_with(['#', COPY_MARK]))
}

fn on_line(number: usize) -> impl Fn(FormatError) -> FormatError {
    move |error| FormatError::at_line(number, error.cause)
}

fn after_signature(line: &str) -> Option<Words<'_>> {
    let mut words = Words::of(line);
    (words.skip("lemmus") && words.skip("replay")).then_some(words)
}

#[derive(Default)]
struct ReplayReader<'a> {
    known_rules: &'a [RuleSet],
    file: ReplayText,
    keys_seen: Vec<&'static str>,
    quirks: Option<Vec<&'static str>>,
    pause_credit: u8,
    players: Vec<Player>,
    handicaps: Vec<(PlayerId, Handicap)>,
    seats: Vec<u8>,
    commands: Vec<TimedCommand>,
}

impl ReplayReader<'_> {
    fn take(&mut self, line: &str) -> FormatResult<()> {
        if !line.starts_with(|c: char| c.is_ascii_digit() || c == '-') {
            return self.take_header(line);
        } else if self.commands.len() == COMMANDS {
            return Err(FormatError::new(format!("the replay has more than {COMMANDS} commands")));
        }
        let line = line.replace(',', " ");
        let mut words = Words::of(&line);
        self.commands.push(command(&mut words)?);
        words.end()
    }

    fn take_header(&mut self, line: &str) -> FormatResult<()> {
        let mut words = Words::of(line);
        let key = words.one_of("a frame's number or a key", KEYS.map(|key| (key, key)))?;
        if !self.keys_seen.contains(&key) {
            self.keys_seen.push(key);
        } else if !REPEATED_KEYS.contains(&key) {
            return Err(FormatError::new(format!("there is a `{key}` line already")));
        }
        let rest = text::one_line(line[key.len()..].trim());
        match key {
            "level" => (self.file.title, words) = (rest, Words::of("")),
            "id" => (self.file.id, words) = (Some(rest), Words::of("")),
            "content" => {
                let digits = words.0.next().and_then(|digits| u64::from_str_radix(digits, 16).ok());
                self.file.content = Some(digits.ok_or_else(|| FormatError::new("expected 16 hexadecimal digits"))?);
            }
            "rules" => {
                let known = self.known_rules.iter().map(|rules| (rules.name, rules));
                self.file.rules = Some(words.one_of("a rule set", known)?.clone());
            }
            "quirks" => {
                let known = self.known_rules.iter().flat_map(RuleSet::quirks).map(|&quirk| (quirk, quirk));
                let listed = std::iter::from_fn(|| words.peek().map(|_| words.one_of("a quirk", known.clone())));
                self.quirks = Some(listed.collect::<FormatResult<_>>()?);
            }
            "player" => {
                let id = words.player()?;
                if self.players.iter().any(|player| player.id == id) {
                    return Err(FormatError::new(format!("there is a player {} already", id.0)));
                }
                let colour = words.one_of("a team's colour", TeamColour::ALL.map(|colour| (colour.name(), colour)))?;
                let name = rest.split_whitespace().skip(2).collect::<Vec<_>>().join(" ");
                self.players.push(Player::new(id, name, colour));
                words = Words::of("");
            }
            "handicap" => self.handicaps.push((words.player()?, handicap(&mut words)?)),
            "seats" => {
                let seats = std::iter::from_fn(|| words.peek().map(|_| words.parsed("a seat's number", |_| true)));
                self.seats = seats.collect::<FormatResult<_>>()?;
            }
            _ => self.pause_credit = words.number("the frames of credit", MAX_PAUSE_CREDIT)? as u8,
        }
        words.end()
    }

    /// Until now, each lemming's number has counted within its team.
    fn seat_players(&mut self) -> FormatResult<Option<Lineup>> {
        for &(id, handicap) in &self.handicaps {
            let unknown = || FormatError::new(format!("player {} has a handicap, but no `player` line", id.0));
            self.players.iter_mut().find(|player| player.id == id).ok_or_else(unknown)?.handicap = handicap;
        }
        if self.players.is_empty() {
            return match self.commands.iter().find(|timed| timed.player != PlayerId::FIRST) {
                Some(timed) => {
                    Err(FormatError::new(format!("player {} has a command, but no `player` line", timed.player.0)))
                }
                None => Ok(None),
            };
        } else if self.file.rules.is_none() {
            return Err(FormatError::new("a replay with players needs a `rules` line, such as `rules lix`"));
        }
        let lineup = Lineup::new(self.players.clone(), self.seats.clone());
        for timed in &mut self.commands {
            if let Command::Assign { lemming, .. } = &mut timed.command {
                *lemming = lineup.lemming(timed.player, lemming.0.into());
            }
        }
        Ok(Some(lineup))
    }

    fn finish(mut self) -> FormatResult<ReplayText> {
        let lineup = self.seat_players()?.map(Into::into);
        if !self.keys_seen.contains(&"level") {
            return Err(FormatError::new("the replay does not name its level; add a line such as `level First steps`"));
        }
        let rules = match (self.file.rules, self.quirks) {
            (Some(all), Some(named)) if all.quirks.is_some() && named.iter().all(|it| all.quirks().contains(it)) => {
                Some(RuleSet { pause_credit: self.pause_credit, ..all.keeping(|quirk| named.contains(&quirk)) })
            }
            (rules @ (None | Some(RuleSet { quirks: None, .. })), None) => rules,
            _ => {
                let cause = "a `quirks` line and the `rules` line of rules that have those quirks go together";
                return Err(FormatError::new(format!("{cause}; give both or neither")));
            }
        };
        let rules = rules.map(|rules| RuleSet { lineup, ..rules });
        Ok(ReplayText { rules, replay: self.commands.into_iter().collect(), ..self.file })
    }
}

fn handicap(words: &mut Words) -> FormatResult<Handicap> {
    let mut handicap = Handicap::default();
    while words.peek().is_some() {
        let parts = ["lemmings", "skills", "score", "delay", "extra"].map(|part| (part, part));
        match words.one_of("`lemmings`, `skills`, `score`, `delay` or `extra`", parts)? {
            "lemmings" => handicap.lemmings = words.fraction()?,
            "skills" => handicap.skills = words.fraction()?,
            "score" => handicap.score = words.fraction()?,
            "delay" => handicap.delay = words.parsed("a number of frames", |_| true)?,
            _ => handicap.extra = words.parsed("a number of skills", |_| true)?,
        }
    }
    Ok(handicap)
}

fn command(words: &mut Words) -> FormatResult<TimedCommand> {
    let frame = words.number("a frame", LAST_COMMAND_FRAME)?;
    let player = if words.skip("player") { words.player()? } else { PlayerId::FIRST };
    let others = ["nuke", "rate", "hold"];
    let verbs = Skill::ALL.map(Skill::name).into_iter().chain(others).map(|verb| (verb, verb)).collect::<Vec<_>>();
    let verb = words.one_of("a skill, `nuke`, `rate` or `hold`", verbs)?;
    let command = match (Skill::from_name(verb), verb) {
        (Some(skill), _) => {
            let lemming = LemmingId(words.number("a lemming's number", u16::MAX.into())? as u16);
            let facing = [Direction::Left, Direction::Right].into_iter().find(|way| words.skip(way.name()));
            let command = Command::Assign { lemming, skill, facing };
            return Ok(TimedCommand { check: check(words)?, ..TimedCommand::new(frame, command).by(player) });
        }
        (None, "rate") => Command::SetRate(words.number("a release rate", u8::MAX.into())? as u8),
        (None, "hold") => Command::HoldRate(words.one_of("`faster`, `slower` or `none`", RATE_BUTTONS)?),
        (None, _) => Command::Nuke,
    };
    Ok(TimedCommand::new(frame, command).by(player))
}

fn check(words: &mut Words) -> FormatResult<Option<Check>> {
    if words.skip("at") {
        let mut coordinate = || words.parsed("a position such as 120,64", |_| true);
        return Ok(Some(Check::At(Point::new(coordinate()?, coordinate()?))));
    }
    Ok(words.skip("released").then_some(Check::Released))
}

/// A line's words up to any comment. Letter case is ignored.
struct Words<'a>(SplitWhitespace<'a>);

impl<'a> Words<'a> {
    fn of(line: &'a str) -> Self {
        Self(line.split('#').next().unwrap_or_default().split_whitespace())
    }

    fn peek(&self) -> Option<&'a str> {
        self.0.clone().next()
    }

    fn skip(&mut self, word: &str) -> bool {
        self.peek().is_some_and(|next| next.eq_ignore_ascii_case(word)) && self.0.next().is_some()
    }

    fn one_of<T>(&mut self, what: &str, known: impl IntoIterator<Item = (&'static str, T)> + Clone) -> FormatResult<T> {
        if let Some((_, value)) = known.clone().into_iter().find(|(name, _)| self.skip(name)) {
            return Ok(value);
        }
        let nearest = self.peek().and_then(|word| text::nearest(word, known.into_iter().map(|(name, _)| name)));
        let hint = nearest.map(|name| format!("; did you mean `{name}`?")).unwrap_or_default();
        Err(FormatError::new(self.expected(what).cause + &hint))
    }

    fn number(&mut self, what: &str, most: u32) -> FormatResult<u32> {
        self.parsed(format_args!("{what}, from 0 to {most}"), |&number| number <= most)
    }

    fn player(&mut self) -> FormatResult<PlayerId> {
        self.number("a player's number", u8::MAX.into()).map(|number| PlayerId(number as u8))
    }

    fn fraction(&mut self) -> FormatResult<Fraction> {
        let fraction = self.peek().and_then(Fraction::parse).ok_or_else(|| self.expected("a fraction such as 2/3"))?;
        self.0.next();
        Ok(fraction)
    }

    fn parsed<T: FromStr>(&mut self, what: impl std::fmt::Display, fits: impl Fn(&T) -> bool) -> FormatResult<T> {
        let value = self.peek().and_then(|word| word.parse().ok()).filter(fits).ok_or_else(|| self.expected(what))?;
        self.0.next();
        Ok(value)
    }

    fn end(&self) -> FormatResult<()> {
        self.peek().map_or(Ok(()), |_| Err(self.expected("the end of the line")))
    }

    fn expected(&self, what: impl std::fmt::Display) -> FormatError {
        FormatError::new(match self.peek() {
            Some(word) => format!("expected {what}, but found `{word:.40}`"),
            None => format!("expected {what}, but the line ends"),
        })
    }
}
