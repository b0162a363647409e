//! What a new player is taught, and when.

use std::collections::BTreeSet;
use std::time::Duration;

use lemmus_engine::{Rect, Skill};
use lemmus_library::Level;
use lemmus_play::coach::{Coach, Control, Novelty, Prompt, Pupil, Subject, Topic, novelties};
use lemmus_play::{Intent, Session, Speed, body_centre};

use crate::{Player, built_in, level_of, yard};

struct Learner {
    player: Player,
    coach: Coach,
    learned: BTreeSet<String>,
    levels_won: usize,
    view: Rect,
}

impl Learner {
    fn new(level: &Level, levels_won: usize, learned: &[&str]) -> Self {
        let (learned, view) = (learned.iter().map(|&id| id.into()).collect(), level.start().terrain().solid().bounds());
        Self { player: Player::new(level), coach: Coach::default(), learned, levels_won, view }
    }

    fn look(&mut self, elapsed: Duration) -> Option<Topic> {
        let elapsed = if self.player.play.session().is_paused() { Duration::ZERO } else { elapsed };
        self.player.play.update(elapsed, &mut self.player.searches);
        let mut pupil = Pupil { learned: &mut self.learned, levels_won: self.levels_won, view: self.view };
        self.coach.update(&self.player.play, &mut pupil, elapsed);
        self.coach.prompt().map(|prompt| prompt.topic)
    }

    /// The ids of the topics that show meanwhile, in order.
    fn wait(&mut self, seconds: u32) -> Vec<&'static str> {
        let mut shown = Vec::from_iter((0..5 * seconds).filter_map(|_| self.look(Duration::from_millis(200))));
        shown.dedup();
        shown.into_iter().map(Topic::id).collect()
    }

    fn act(&mut self, intent: Intent) -> Option<Topic> {
        self.player.act(&[intent]);
        self.look(Duration::ZERO)
    }
}

#[test]
fn the_first_level_teaches_its_skill_giving_it_the_exit_and_hurrying() {
    let mut learner = Learner::new(&built_in("stroll/1"), 0, &[]);
    assert_eq!(learner.wait(20), ["digger", "give-skill"]);
    let game = learner.player.play.game();
    let subject = Subject::Lemming(body_centre(game, &game.lemmings().next().unwrap()));
    assert_eq!(learner.coach.prompt(), Some(Prompt { topic: Topic::Control(Control::GiveSkill), subject }));

    learner.player.give(0, Skill::Digger);
    assert_eq!(learner.wait(13), ["exit", "speed-up"]);
    assert_eq!(learner.act(Intent::ToggleSpeed(Speed::Fast)), None);
    assert_eq!(Vec::from_iter(&learner.learned), ["digger", "exit", "give-skill", "speed-up"]);
}

#[test]
fn each_control_is_prompted_until_it_is_used() {
    let all = Control::ALL.map(|control| Topic::Control(control).id());
    let uses = [
        (Control::ChooseSkill, Intent::TakeUp(Skill::Miner)),
        (Control::Pause, Intent::TogglePause),
        (Control::Rewind, Intent::HoldRewind(true)),
        (Control::ReleaseRate, Intent::ChangeRate(1)),
        (Control::SpeedUp, Intent::ToggleSpeed(Speed::Fast)),
    ];
    for (control, intent) in uses {
        let topic = Topic::Control(control);
        let others = Vec::from_iter(all.into_iter().filter(|&id| id != topic.id()).chain(["exit", "miner"]));
        let mut learner = Learner::new(&level_of(&crate::YARD.replace("lemmings = 4", "lemmings = 20")), 3, &others);
        learner.player.wait(5);
        learner.player.give(0, Skill::Climber);
        assert_eq!(learner.wait(6), [topic.id()]);
        assert_eq!(learner.act(intent), None);
        assert!(learner.learned.contains(topic.id()), "{topic:?}");
    }
}

#[test]
fn scrolling_is_taught_when_no_exit_is_in_view_and_a_gadget_when_it_comes_into_view() {
    let mut learner = Learner::new(&yard(), 0, &["give-skill", "choose-skill", "climber"]);
    learner.view.width = 120;
    assert_eq!(learner.wait(6), ["scroll"]);
    learner.view.x = 200;
    assert_eq!(learner.wait(6), ["exit"]);
    assert!(learner.learned.contains("scroll"));
}

#[test]
fn a_control_that_is_passed_over_waits_for_another_level_and_a_seasoned_player_is_told_only_what_is_new() {
    let mut learner = Learner::new(&yard(), 1, &["give-skill", "climber", "exit"]);
    assert_eq!((learner.wait(40), learner.wait(20)), (vec!["choose-skill", "pause"], vec![]));
    assert!(!learner.learned.contains("pause"));
    assert_eq!(Learner::new(&yard(), 12, &[]).wait(40), ["climber", "exit"]);
}

#[test]
fn an_accident_puts_rewinding_before_all_else() {
    let mut learner = Learner::new(&built_in("stroll/2"), 0, &["give-skill", "exit"]);
    assert_eq!(learner.wait(14), ["floater", "water", "rewind"]);
}

#[test]
fn a_line_stays_while_the_game_is_paused() {
    let mut learner = Learner::new(&yard(), 12, &[]);
    learner.act(Intent::TogglePause);
    assert_eq!((learner.wait(30), learner.learned.contains("climber")), (vec!["climber"], false));
}

#[test]
fn watching_a_replay_teaches_nothing() {
    let level = built_in("stroll/1");
    let mut learner = Learner::new(&level, 0, &[]);
    learner.player = Player::of(Session::watch(level.start(), level.solution.clone().unwrap()), &level);
    assert!(learner.wait(20).is_empty() && learner.learned.is_empty());
}

#[test]
fn a_level_lists_its_skills_gadgets_and_odd_lemmings_once_each() {
    let level = level_of(
        "version = 2\nphysics = 'neo'\nwidth = 320\nlemmings = 3\nrequired = 1\nskills = { glider = 1 }\n\
         terrain = [{ rect = [0, 100, 320, 20] }, { rect = [200, 80, 20, 20], material = 'steel' }]\n\
         placed = [{ at = [40, 100], skills = ['blocker'] }, { at = [280, 100], zombie = true }]\n\
         objects = [{ hatch = [80, 70] }, { pickup = [120, 100], skill = 'cloner' }, \
         { water = [0, 130, 40, 20] }, { water = [60, 130, 40, 20] }]",
    );
    let mut names = Vec::from_iter(novelties(&level.start()).into_iter().map(|(novelty, _)| Novelty::name(novelty)));
    names.sort_unstable();
    assert_eq!(names, ["cloner", "glider", "pickup", "steel", "water", "zombie"]);
}
