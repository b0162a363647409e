//! Lemmix's replays: versions 1 to 3 are read, and version 3 is written.

use lemmus_dos_rules::{Quirks, SKILLS};
use lemmus_engine::limits::LAST_COMMAND_FRAME;
use lemmus_engine::{
    Check, Command, Frame, Game, LemmingId, Playback, Point, RateButton, Replay, RuleSet, TimedCommand,
};
use lemmus_files::{FormatError, FormatResult};
use lemmus_library::{Fingerprint, LevelReference, ParsedReplay, ReplayFormat};

use crate::level::{RawTitle, exact_title, readable_title};

pub(crate) const EXTENSION: &str = "lrb";
const SIGNATURE: &[u8] = b"LRB";
const VERSION: u8 = 3;
const HEADER_SIZE: usize = 64;
const RECORD_SIZE: usize = 32;

/// Lemmix's number for each of [`SKILLS`].
const SKILL_NUMBERS: [u8; 8] = [4, 11, 18, 15, 7, 8, 9, 3];
const FIRST_SKILL_BUTTON: u8 = 3;

const HOLD_FASTER: u16 = 1 << 3;
const HOLD_SLOWER: u16 = 1 << 4;
const LET_GO: u16 = 1 << 5;
const ASSIGN: u16 = 1 << 7;
const NUKE: u16 = 1 << 8;

/// What a replay says of its level and rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LrbHeader {
    pub quirks: Quirks,
    /// Version 1 has none.
    pub level_hash: Option<u64>,
    pub title: RawTitle,
}

#[derive(Clone, Debug)]
pub struct Lrb {
    pub header: LrbHeader,
    /// The commands that Lemmix would reach.
    pub replay: Replay,
    /// Why the records from some point on are never played, if that is so.
    pub unreached: Option<FormatError>,
}

#[derive(Debug)]
pub(crate) struct LrbFormat;

impl ReplayFormat for LrbFormat {
    fn extension(&self) -> &'static str {
        EXTENSION
    }

    fn program(&self) -> &'static str {
        "Lemmix"
    }

    fn is_replay(&self, bytes: &[u8]) -> bool {
        bytes.starts_with(SIGNATURE)
    }

    fn read(&self, bytes: &[u8], _: &[RuleSet]) -> FormatResult<ParsedReplay> {
        let Lrb { header, replay, unreached } = read(bytes)?;
        let level = LevelReference {
            content: header.level_hash.map(Fingerprint),
            title: Some(readable_title(&header.title)),
            native_name: Some(exact_title(&header.title)),
            ..LevelReference::default()
        };
        Ok(ParsedReplay {
            replay,
            rules: Some(header.quirks.into()),
            level,
            warning: unreached.map(|it| it.to_string()),
        })
    }
}

pub fn read(file: &[u8]) -> FormatResult<Lrb> {
    let (header, records) = read_header(file)?;
    let mut reader = Reader::default();
    let mut unreached = None;
    for (offset, record) in records {
        if record[0] != b'R' {
            return Err(FormatError::at_byte(offset, "a record should start here, but does not"));
        }
        let frame = signed(record, 1);
        if frame > LAST_COMMAND_FRAME as i32 {
            let cause = format!("this record is for frame {frame}, and the limit is {LAST_COMMAND_FRAME}");
            return Err(FormatError::at_byte(offset, cause));
        }
        if unreached.is_none() {
            let stop =
                |why| FormatError::at_byte(offset, format!("the replay stops at this record (frame {frame}): {why}"));
            unreached = reader.take(record).err().map(stop);
        }
    }
    Ok(Lrb { header, replay: reader.commands.into_iter().collect(), unreached })
}

fn read_header(file: &[u8]) -> FormatResult<(LrbHeader, impl Iterator<Item = (usize, &[u8; RECORD_SIZE])>)> {
    if !file.starts_with(SIGNATURE) {
        return Err(FormatError::new("this is not a Lemmix replay: it does not start with LRB"));
    }
    let cut_short =
        |size| FormatError::at_byte(file.len(), format!("the file is cut short: it should have {size} bytes"));
    let bytes: &[u8; HEADER_SIZE] = file.first_chunk().ok_or_else(|| cut_short(HEADER_SIZE))?;
    let (version, size, first) = (bytes[3], signed(bytes, 4) as usize, signed(bytes, 12) as usize);
    let count = usize::from(word(bytes, 18));
    if !(1..=VERSION).contains(&version) {
        let cause = format!("this is version {version}, and only 1 to {VERSION} are read (later ones are NeoLemmix's)");
        return Err(FormatError::at_byte(3, cause));
    } else if size > file.len() {
        return Err(cut_short(size));
    } else if size < file.len() {
        return Err(FormatError::at_byte(4, format!("the file should have {size} bytes, but has {}", file.len())));
    } else if usize::from(word(bytes, 8)) != HEADER_SIZE {
        return Err(FormatError::at_byte(8, format!("the header should have {HEADER_SIZE} bytes")));
    } else if count > 0 && !(HEADER_SIZE..file.len()).contains(&first) {
        return Err(FormatError::at_byte(12, "the first record is said to lie in the header or outside the file"));
    }
    let pause_credit = if version > 1 { signed(bytes, 28).clamp(0, u8::MAX.into()) as u8 } else { 0 };
    let header = LrbHeader {
        quirks: Quirks::from_lemmix_word(word(bytes, 10)).with_pause_credit(pause_credit),
        level_hash: Some(u64::from_le_bytes(field(bytes, 20))).filter(|&hash| version > 1 && hash != 0),
        title: field(bytes, 32),
    };
    let records = file.get(first..).unwrap_or_default().as_chunks().0.iter().take(count);
    Ok((header, records.enumerate().map(move |(index, record)| (first + index * RECORD_SIZE, record))))
}

#[derive(Default)]
struct Reader {
    commands: Vec<TimedCommand>,
    frame: Frame,
    is_holding: bool,
    /// Every record restates the rate. While it is known not to have moved, that is no command.
    settled_rate: Option<u8>,
}

impl Reader {
    /// Fails where Lemmix would play no further.
    fn take(&mut self, record: &[u8; RECORD_SIZE]) -> Result<(), &'static str> {
        let frame = Frame::try_from(signed(record, 1)).ok().filter(|&frame| frame >= self.frame);
        self.frame = frame.ok_or("its frame has already gone by")?;
        let events = word(record, 5);
        if events & NUKE != 0 {
            self.push(Command::Nuke, None);
        }
        if events & ASSIGN != 0 {
            let skill = SKILL_NUMBERS.iter().position(|&number| number == record[7]).ok_or("it names no skill")?;
            let lemming = u16::try_from(signed(record, 13)).map_err(|_| "it names no lemming")?;
            let at = Point::new(signed(record, 17), signed(record, 21));
            let check = if at.x > 0 && at.y > 0 { Check::At(at) } else { Check::Released };
            self.push(Command::assign(LemmingId(lemming), SKILLS[skill]), Some(check));
        }
        let buttons =
            [(LET_GO, None), (HOLD_FASTER, Some(RateButton::Faster)), (HOLD_SLOWER, Some(RateButton::Slower))];
        if let Some((_, button)) = buttons.into_iter().find(|(event, _)| events & event != 0) {
            self.push(Command::HoldRate(button), None);
            (self.is_holding, self.settled_rate) = (button.is_some(), None);
        }
        let rate = record[9];
        if rate != 0 && self.settled_rate != Some(rate) {
            self.push(Command::SetRate(rate), None);
            self.settled_rate = (!self.is_holding).then_some(rate);
        }
        Ok(())
    }

    fn push(&mut self, command: Command, check: Option<Check>) {
        self.commands.push(TimedCommand { check, ..TimedCommand::new(self.frame, command) });
    }
}

/// Records hold positions and rates, so this plays the replay from `start`. Like Lemmix, it keeps only the
/// commands that the game accepts. `in_lemmix` is the same start by the header's rules: where a lemming is elsewhere
/// under those, its position is left out, since Lemmix would abandon the replay for it.
pub fn write(header: &LrbHeader, start: Game, mut in_lemmix: Game, replay: &Replay) -> FormatResult<Vec<u8>> {
    let mut records = Vec::new();
    let (mut playback, mut events) = (Playback::new(start), Vec::new());
    loop {
        while let Some((timed, answer)) = playback.give_next_due(replay, &mut events) {
            if answer.is_ok() {
                // Lemmix passes over a refusal in silence.
                _ = in_lemmix.give(timed.command, &mut events);
                records.push(record(timed, playback.game(), &in_lemmix));
            }
        }
        if playback.game().is_over() || Some(playback.game().frame()) >= replay.last_frame() {
            break;
        }
        events.clear();
        playback.advance(replay, &mut events);
        in_lemmix.advance(&mut events);
    }
    let count =
        u16::try_from(records.len()).map_err(|_| FormatError::new("a .lrb file holds at most 65535 commands"))?;

    let mut file = vec![0; HEADER_SIZE];
    put(&mut file, 0, SIGNATURE);
    file[3] = VERSION;
    put(&mut file, 4, &((HEADER_SIZE + records.len() * RECORD_SIZE) as u32).to_le_bytes());
    file[8] = HEADER_SIZE as u8;
    put(&mut file, 10, &header.quirks.to_lemmix_word().to_le_bytes());
    file[12] = HEADER_SIZE as u8;
    put(&mut file, 18, &count.to_le_bytes());
    put(&mut file, 20, &header.level_hash.unwrap_or(0).to_le_bytes());
    file[28] = header.quirks.pause_credit();
    put(&mut file, 32, &header.title);
    file.extend(records.as_flattened());
    Ok(file)
}

/// The record of a command that `game` has just carried out.
fn record(timed: TimedCommand, game: &Game, in_lemmix: &Game) -> [u8; RECORD_SIZE] {
    let mut record = [0; RECORD_SIZE];
    record[0] = b'R';
    put(&mut record, 1, &timed.frame.to_le_bytes());
    record[9] = game.status().release_rate.map_or(0, |rate| rate.now);
    let events = match timed.command {
        Command::Nuke => NUKE,
        Command::SetRate(_) => 0,
        Command::HoldRate(None) => LET_GO,
        Command::HoldRate(Some(RateButton::Faster)) => HOLD_FASTER,
        Command::HoldRate(Some(RateButton::Slower)) => HOLD_SLOWER,
        Command::Assign { lemming, skill, .. } => {
            if let Some(index) = SKILLS.iter().position(|&known| known == skill) {
                put(&mut record, 7, &[SKILL_NUMBERS[index], FIRST_SKILL_BUTTON + index as u8]);
            }
            let position = |game: &Game| game.lemming(lemming).map_or_else(Point::default, |lemming| lemming.position);
            let at = position(game);
            let checked = if at == position(in_lemmix) { at } else { Point::default() };
            put(&mut record, 13, [lemming.0.into(), checked.x, checked.y].map(i32::to_le_bytes).as_flattened());
            // The cursor: any point on the lemming will do.
            put(&mut record, 25, [at.x as i16, at.y as i16 - 4].map(i16::to_le_bytes).as_flattened());
            ASSIGN
        }
    };
    put(&mut record, 5, &events.to_le_bytes());
    record
}

fn field<const N: usize>(bytes: &[u8], at: usize) -> [u8; N] {
    std::array::from_fn(|index| bytes[at + index])
}

fn word(bytes: &[u8], at: usize) -> u16 {
    u16::from_le_bytes(field(bytes, at))
}

fn signed(bytes: &[u8], at: usize) -> i32 {
    i32::from_le_bytes(field(bytes, at))
}

fn put(bytes: &mut [u8], at: usize, value: &[u8]) {
    bytes[at..at + value.len()].copy_from_slice(value);
}
