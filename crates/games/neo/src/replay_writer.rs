//! Writing a replay that NeoLemmix opens.

use lemmus_engine::limits::EFFORT;
use lemmus_engine::{Command, Frame, Game, Lemming, Playback, Replay, Skill, Stop};
use lemmus_files::text::one_line;
use lemmus_neo_rules::{Label, RATE_PLUS_INTERVAL, Setup};

use crate::level::NeoLevel;
use crate::packs::GroupInfo;
use crate::replay::hex;
use crate::syntax;

/// The file of a replay. It is played, so that only commands which take effect are written, with where they did.
pub fn write(replay: &Replay, setup: &Setup, level: &NeoLevel, group: &GroupInfo, number: usize) -> Vec<u8> {
    let (commands, won_in) = (commands(replay, setup), winning_frame(replay, setup));
    let mut text = format!("# NeoLemmix Replay\n\nID {}\nVERSION {}\nUSER Lemmus\n", hex(level.id), hex(level.version));
    let number = if group.pack.is_empty() { String::new() } else { number.to_string() };
    let won_in = won_in.map(|frame| frame.to_string()).unwrap_or_default();
    let keys = ["TITLE", "AUTHOR", "GAME", "GROUP", "LEVEL", "COMPLETION_FRAME"];
    let values = [&level.title, &level.author, &group.pack, &group.name, &number, &won_in];
    for (key, value) in keys.into_iter().zip(values) {
        if !value.is_empty() {
            text += &format!("{key} {}\n", one_line(value));
        }
    }
    syntax::encode(text + &commands)
}

fn commands(replay: &Replay, setup: &Setup) -> String {
    let (labels, mut playback) =
        (lemmus_neo_rules::labels(setup, replay), Playback::new(lemmus_neo_rules::start(setup)));
    let rate_of = |game: &Game| game.status().release_rate.map_or(0, |rate| rate.now);
    // A button that is never let go of moves the rate for at most so long.
    let last_frame = replay.last_frame().map_or(0, |last| last + Frame::from(RATE_PLUS_INTERVAL));
    let (mut text, mut events) = (String::new(), Vec::new());
    while playback.game().frame() < last_frame && !playback.game().is_over() && playback.game().effort() < EFFORT {
        let (frame, rate) = (playback.game().frame(), rate_of(playback.game()));
        while let Some(due) = replay.commands().get(playback.commands_given()).filter(|timed| timed.frame == frame) {
            let keys = match due.command {
                Command::Assign { lemming, skill, .. } => {
                    let known = playback.game().lemming(lemming).zip(labels.get(lemming.index()));
                    known.map(|(lemming, &label)| ("ASSIGNMENT", assignment(&lemming, label, skill)))
                }
                Command::Nuke => Some(("NUKE", String::new())),
                Command::SetRate(_) | Command::HoldRate(_) => None,
            };
            let Some((_, answer)) = playback.give_next_due(replay, &mut events) else { break };
            if let Some((name, keys)) = keys.filter(|_| answer.is_ok()) {
                text += &section(name, frame, &keys);
            }
        }
        playback.advance(replay, &mut events);
        events.clear();
        // NeoLemmix has no command for a held button, so each change is written.
        if rate_of(playback.game()) != rate {
            let interval = RATE_PLUS_INTERVAL - rate_of(playback.game());
            text += &section("SPAWN_INTERVAL", frame, &format!("  RATE {interval}\n"));
        }
    }
    text
}

fn section(name: &str, frame: Frame, keys: &str) -> String {
    format!("\n${name}\n  FRAME {frame}\n{keys}$END\n")
}

fn assignment(Lemming { id, position, direction, .. }: &Lemming, label: Label, skill: Skill) -> String {
    let place = format!("  LEM_X {}\n  LEM_Y {}\n  LEM_DIR {}\n", position.x, position.y, direction.name());
    format!("  LEM_INDEX {id}\n  LEM_IDENTIFIER {label}\n{place}  ACTION {}\n", skill.name().to_uppercase())
}

fn winning_frame(replay: &Replay, setup: &Setup) -> Option<Frame> {
    let stop_on_win = |game: &Game, _| if game.is_won() { Err(game.frame()) } else { Ok(()) };
    Playback::new(lemmus_neo_rules::start(setup)).run_with(replay, Stop::WhenDecided, stop_on_win).err()
}
