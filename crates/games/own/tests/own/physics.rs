//! Levels under each physics, played by their kept replays.

use lemmus_engine::{Event, Fate, Game, Nature, Playback, Replay, Skill, Stop, ZoneKind};
use lemmus_library::document::Stack;
use lemmus_library::{DocumentFormat, replay_text};
use lemmus_own::OwnFormat;

use crate::editing::with_every_tile;
use crate::{PHYSICS, kept, kept_level, level, lineages};

fn replay(name: &str) -> Replay {
    replay_text::parse(kept(&format!("{name}.lemmus")).as_bytes(), &lineages().rules()).unwrap().replay
}

/// The game at its end, and all that happened.
fn play(name: &str) -> (Game, Vec<Event>) {
    let (mut playback, replay, mut events) =
        (Playback::new(lemmus_own::start(&kept_level(name))), replay(name), Vec::new());
    while !playback.game().is_over() && playback.game().frame() < 2000 {
        playback.advance(&replay, &mut events);
    }
    (playback.game().clone(), events)
}

#[test]
fn the_kept_levels_have_every_object_that_version_2_adds() {
    for physics in ["lix", "neo"] {
        let kept = kept_level(physics);
        for tile in &with_every_tile(physics)[Stack::Gadgets] {
            assert!(kept[Stack::Gadgets].iter().any(|it| it.name == tile.name), "{physics}: {}", tile.name);
        }
    }
}

#[test]
fn neolemmixs_gadgets_lead_to_a_win() {
    let start = lemmus_own::start(&kept_level("neo"));
    assert!(start.zones().iter().any(|zone| zone.kind == ZoneKind::LockedExit));
    let natures: Vec<_> = start.lemmings().map(|lemming| lemming.extras.nature).collect();
    assert_eq!(natures, [Nature::Zombie, Nature::Neutral, Nature::Normal, Nature::Normal]);

    let (end, events) = play("neo");
    let count = |is_wanted: fn(&Event) -> bool| events.iter().filter(|event| is_wanted(event)).count();
    assert_eq!(count(|it| matches!(it, Event::PickedUp(_, Skill::Platformer))), 1);
    assert_eq!(count(|it| matches!(it, Event::StartedSwimming(_))), 5);
    assert_eq!(count(|it| matches!(it, Event::Became(_, Nature::Neutral))), 5);
    assert_eq!(count(|it| matches!(it, Event::Fated(_, Fate::Trapped))), 1, "one trap is disarmed, and one is spent");
    assert!(count(|it| matches!(it, Event::EnteredPortal(_))) >= 5);
    assert_eq!((end.status().saved, end.is_won()), (5, true));
    assert_eq!([0, 1].map(|place| end.earned_talismans().contains(place)), [true, false]);
}

#[test]
fn lixes_are_flung_round_a_map_that_wraps_to_a_win() {
    let (end, events) = play("lix");
    assert_eq!(events.iter().filter(|event| matches!(event, Event::Flung(_))).count(), 8);
    assert_eq!(end.lemmings().next().unwrap().departure.unwrap().fate, Fate::Trapped);
    assert_eq!((end.status().saved, end.is_won(), end.earned_talismans().contains(0)), (4, true, true));
}

#[test]
fn a_check_goes_on_past_a_win_while_a_challenge_is_open() {
    let mut level = kept_level("lix");
    let saved = |level: &_| Playback::new(lemmus_own::start(level)).run(&replay("lix"), Stop::WhenDecided).saved;
    assert_eq!(saved(&level), 4);
    level.talismans.clear();
    assert_eq!(saved(&level), 2);
}

#[test]
fn a_tall_dos_level_is_won_and_its_challenge_holds_to_its_limits() {
    let earns = |challenge: &str| {
        let text = kept("levels/dos.toml").replace("required = 4, most = { digger = 3 }", challenge);
        let start = lemmus_own::start(&lemmus_own::parse(text.as_bytes()).unwrap());
        let outcome = Playback::new(start).run(&replay("dos"), Stop::AtEnd);
        assert!(outcome.won);
        outcome.talismans.contains(0)
    };
    assert!(earns("required = 4, seconds = 45, most-skills = 3, most-kinds = 1, most = { digger = 3, miner = 0 }"));
    for too_hard in ["required = 5", "required = 4, seconds = 44", "most-skills = 2", "most = { digger = 2 }"] {
        assert!(!earns(too_hard), "{too_hard}");
    }
}

#[test]
fn a_challenge_keeps_its_id_when_renamed_and_leaves_the_fingerprint_alone() {
    let of = |challenges: &str| {
        let level = lemmus_own::level(&level(&format!("challenges = [{challenges}]")));
        (level.entry.fingerprint, level.entry.source.talismans().last().map(|it| it.id))
    };
    let plain = of("{ required = 3 }");
    assert_eq!(plain, of("{ seconds = 3 }, { title = 'Three', grade = 'gold', required = 3 }"));
    assert_ne!(plain.1, of("{ required = 4 }").1);
    assert_eq!(plain.0, of("").0);
}

#[test]
fn a_stored_solution_that_misses_its_challenge_is_a_fault() {
    let faults = |text: &str| {
        let level = lemmus_own::parse(text.as_bytes()).unwrap();
        OwnFormat.faults(&level, &lemmus_own::start(&level)).into_iter().map(|(_, text)| text).collect::<Vec<_>>()
    };
    let sound = kept("levels/neo.toml");
    assert_eq!(faults(&sound), [""; 0]);
    assert_eq!(
        faults(&sound.replace("most-kinds = 2", "most-kinds = 1")),
        ["A challenge's stored solution does not earn it."]
    );
    assert!(faults(&sound.replace("[56, 180], pairing = 1", "[56, 180], pairing = 7"))[0].contains("no receiver"));
}

#[test]
fn the_fingerprint_follows_each_setting_that_bears_on_play() {
    let fingerprint = |text: &str| lemmus_own::level(&lemmus_own::parse(text.as_bytes()).unwrap()).entry.fingerprint;
    for (name, from, to, bears) in [
        ("neo", "interval = 40", "interval = 41", true),
        ("neo", "interval-locked = true", "", true),
        ("neo", "walker = \"unlimited\"", "walker = 99", true),
        ("neo", "count = 2", "count = 3", true),
        ("neo", "skill = \"swimmer\"", "skill = \"glider\"", true),
        ("neo", "[\"disarmer\"]", "[\"climber\"]", true),
        ("neo", "[88, 180], facing = \"left\"", "[88, 180]", true),
        ("neo", "neutral = true", "zombie = true", true),
        ("neo", "steel = [0, 180, 60", "steel = [0, 180, 61", true),
        ("neo", "view-y = 100", "", false),
        ("neo", "bell = [62", "bell = [63", false),
        ("neo", "\"glider\", \"slider\"", "\"slider\", \"glider\"", false),
        ("lix", "wraps-y = true", "", true),
        ("lix", "onward = true, ", "", true),
        ("lix", "busy = 10", "busy = 11", true),
        ("match", "overtime = 10", "overtime = 11", true),
        ("dos", "height = 300", "height = 301", true),
    ] {
        let text = kept(&format!("levels/{name}.toml"));
        assert!(text.contains(from), "{from}");
        assert_eq!(fingerprint(&text) != fingerprint(&text.replace(from, to)), bears, "{from}");
    }
}

#[test]
fn a_packed_level_starts_the_same_game() {
    for name in PHYSICS.into_iter().chain(["match"]) {
        let level = lemmus_own::level(&kept_level(name));
        let end = |start| {
            let mut playback = Playback::new(start);
            (0..300).for_each(|_| playback.advance(&Replay::default(), &mut Vec::new()));
            playback.game().state_hash()
        };
        assert_eq!(end(lineages().start_packed(&level.pack())), end(level.start()), "{name}");
    }
}

#[test]
fn a_map_for_teams_travels_as_one_text() {
    let level = lemmus_own::level(&kept_level("match"));
    assert_eq!(level.rules().team_count(), 2);
    let copy = lemmus_library::Library::built_in(lineages()).level_of_copy(&level.file_to_send().unwrap()).unwrap();
    assert_eq!(copy.entry.fingerprint, level.entry.fingerprint);
    let points: Vec<_> = play("match").0.battle().unwrap().teams.iter().map(|team| team.points).collect();
    assert_eq!(points, [3, 0]);
}
