//! Converting a replay.

use std::path::Path;

use lemmus_engine::{Outcome, Playback, Stop};
use lemmus_library::{OpenedReplay, ReplayFile, replay_extension};

use crate::commands::output::TeamRow;
use crate::commands::rules::RulesArgs;
use crate::commands::writer::Writer;
use crate::commands::{Context, Exit, output};

pub fn run(
    input: &Path,
    path: &Path,
    level: Option<&str>,
    rules: &RulesArgs,
    context: &Context,
    writer: &Writer,
) -> anyhow::Result<Exit> {
    let name = path.display().to_string();
    let format = replay_extension(&context.lineages(), path)?;
    let mut original = context.open_replay(input, level)?;
    original.level = rules.for_level(original.level);
    writer.protect([input]);
    writer.protect(original.level.entry.source.file());
    writer.ignore_replays();
    writer.check(path)?;
    let bytes = original.level.write_replay(&original.replay, format)?;
    let converted = ReplayFile::from_bytes(&context.lineages(), &name, &bytes)?.on_level(original.level.clone())?;
    writer.write(path, &bytes)?;

    let (before, teams_before) = play(&original);
    if let Some(cause) = before.broken_off {
        output::warn(format_args!("{}: the outcomes were not compared: {cause}", input.display()));
        return Ok(Exit::Success);
    }
    let (after, teams_after) = play(&converted);
    if let Some(misfit) = before.misfit.filter(|misfit| misfit.abandons_replay()) {
        output::warn_of(input.display(), misfit);
    }
    // Other rules end a level in another frame as a matter of course.
    let has_same_rules = original.level.rules() == converted.level.rules();
    if teams_before != teams_after {
        output::warn(format_args!("{name}: the outcome changes from {teams_before} to {teams_after}"));
    } else if (before.won, before.saved) != (after.won, after.saved) || has_same_rules && before.frames != after.frames
    {
        let player = converted.level.rules_title().map(|title| format!("in {title} ")).unwrap_or_default();
        let (before, after) = (describe(&before), describe(&after));
        output::warn(format_args!("{name}: the outcome changes: the original {before}, but {player}this {after}"));
    }
    Ok(Exit::Success)
}

/// With a battle's scores.
fn play(opened: &OpenedReplay) -> (Outcome, String) {
    let mut playback = Playback::new(opened.level.start());
    let outcome = playback.run(&opened.replay, Stop::AtEnd);
    (outcome, TeamRow::all_of(playback.game()).iter().map(ToString::to_string).collect::<Vec<_>>().join(", "))
}

fn describe(outcome: &Outcome) -> String {
    let verb = if outcome.won { "wins" } else { "loses" };
    format!("{verb} with {} saved at frame {}", outcome.saved, outcome.frames)
}
