use lemmus_engine::{Command, LemmingId, Skill, TimedCommand};
use lemmus_neo_rules::{Label, labels, number_labels};

use crate::scene::{FLOOR, Scene};

#[test]
fn a_label_is_read_only_as_neolemmix_spells_it() {
    for text in ["N0", "P120.-48", "P120.48.002", "C310"] {
        assert_eq!(text.to_lowercase().parse::<Label>().unwrap().to_string(), text);
    }
    for text in ["", "N", "N01", "N-1", "P1", "P1.2.000", "P1.2.3", "X1", "é1"] {
        assert_eq!(text.parse::<Label>(), Err(()), "{text}");
    }
}

#[test]
fn a_clone_takes_a_number_from_those_released_after_it_and_a_refused_cloner_does_not() {
    let setup = Scene::floor().lemming(20, FLOOR).hatch(50, 4).0;
    let given = [
        (10, Skill::Cloner, "N1"),
        (60, Skill::Cloner, "P20.100.001"),
        (61, Skill::Floater, "N0"),
        (62, Skill::Floater, "C60"),
        (63, Skill::Floater, "C10"),
        (120, Skill::Floater, "N1"),
    ];
    let labelled = |(frame, skill, label): (_, _, &str)| {
        (TimedCommand::new(frame, Command::assign(LemmingId(0), skill)), label.parse().ok())
    };
    let replay = number_labels(&setup, given.map(labelled).into());
    let numbered =
        given.into_iter().zip([3, 1, 2, 3, u16::MAX, 4]).map(|(it, id)| Command::assign(LemmingId(id), it.1));
    assert!(replay.commands().iter().map(|timed| timed.command).eq(numbered));
    let names: Vec<_> = labels(&setup, &replay).iter().map(Label::to_string).collect();
    assert_eq!(names, ["P20.100", "P20.100.001", "N0", "C60", "N1"]);
}
