use lemmus_engine::{Command, Direction, LemmingId, Skill, TeamId, TimedCommand};

use super::levels::LEVEL;
use crate::{LixLevel, LixReplay, fingerprint};

const OLD: &str = "\
$FILENAME single\\pack\\up hill.txt
$BUILT_REQUIRED 2012-01-01 00:00:00
+FRIEND 0 Garden Some One
! 300 0 NUKE 0
! 60 0 NUKE 0
! 90 0 SPAWNINT 4
! 100 0 ASSIGN_LEFT=EXPLODER 2
! 100 0 OTHER=exploder2 1
";

fn read(text: &str) -> LixReplay {
    LixReplay::read(text.as_bytes()).unwrap()
}

#[test]
fn an_old_replay_is_read_in_order_of_frames() {
    let file = read(OLD);
    assert_eq!((file.level_path.as_deref(), &*file.player), (Some("single/pack/up hill.txt"), "Some One"));
    let implode = Command::Assign { lemming: LemmingId(2), skill: Skill::Imploder, facing: Some(Direction::Left) };
    let expected = [(99, implode), (99, Command::assign(LemmingId(1), Skill::Exploder)), (299, Command::Nuke)];
    assert_eq!(file.replay.commands(), expected.map(|(frame, command)| TimedCommand::new(frame, command)));
    assert_eq!(LixLevel::embedded_in(OLD.as_bytes()), None);
}

#[test]
fn a_written_replay_reads_back_with_its_level() {
    let level = LixLevel::read(LEVEL.as_bytes()).unwrap();
    let text = read(OLD).write(Some(&level)).unwrap();
    assert!(text.contains("\n+PLAYER 0 Garden Some One\n\n! 100 0 ASSIGN_LEFT=EXPLODER 2\n"), "{text}");
    assert_eq!(read(&text), read(OLD));
    assert_eq!(fingerprint(&LixLevel::embedded_in(text.as_bytes()).unwrap()), fingerprint(&level));
    assert_eq!([&text, LEVEL].map(|text| LixReplay::is_replay(text.as_bytes())), [true, false]);
}

#[test]
fn a_name_cannot_add_lines() {
    let file = LixReplay { player: "a\n! 99 0 NUKE 0".into(), ..LixReplay::default() };
    assert!(read(&file.write(None).unwrap()).replay.is_empty());
}

#[test]
fn an_undeclared_player_commands_only_garden_lixes() {
    let nukes =
        |colour| read(&format!("+PLAYER 0 {colour} a\n! 99 1 NUKE 0")).replay.commands()[0].command == Command::Nuke;
    assert_eq!(["Garden", "Mauve", "red"].map(nukes), [true, true, false]);
}

#[test]
fn what_cannot_be_played_or_written_is_refused() {
    let error = |text: &str| LixReplay::read(text.as_bytes()).unwrap_err().to_string();
    assert!(error("! 2000000000 0 NUKE 0").starts_with("line 1: a command comes after frame"));
    let replay = [TimedCommand::new(70, Command::SetRate(50))].into_iter().collect();
    assert!(LixReplay { replay, ..LixReplay::default() }.write(None).is_err());
}

const MATCH: &str = "\
$GAME_VERSION_REQUIRED 0.10.33

+PLAYER 1 Blue Ada
+HANDICAP 1 LixInHatch 2/3
+HANDICAP 1 SpawnDelayInPhyus 150
+PLAYER 4 Red Jo Anne
$PERMUTATION 1 0

! 20 4 NUKE 0
! 100 1 ASSIGN=DIGGER 3
! 100 4 ASSIGN_LEFT=MINER 3
";

#[test]
fn a_match_is_written_as_it_was_read() {
    let file = read(MATCH);
    assert_eq!(file.write(None).unwrap(), MATCH);
    assert_eq!(file.replay.commands()[1].command, Command::assign(LemmingId::of(TeamId(1), 3), Skill::Digger));
    let backwards: Vec<_> = MATCH.lines().rev().collect();
    assert_eq!(read(&backwards.join("\r\n").replace("+PLAYER 4 Red", "+FRIEND 260 rED")), file);
}

#[test]
fn a_list_of_seats_ends_at_its_second_zero() {
    let players = "+PLAYER 0 Red\n+PLAYER 1 Blue\n+HANDICAP 2 Score 1/2";
    let seats = |list: &str| read(&format!("{players}\n$PERMUTATION {list}")).lineup.unwrap().seats().to_vec();
    assert_eq!(["2,0,1", "1", "0 0 1", ""].map(seats), [[2, 0, 1], [1, 0, 2], [0, 1, 2], [0, 1, 2]]);
}
