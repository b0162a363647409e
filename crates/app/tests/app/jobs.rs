//! Searches in the background, on real threads and stepped.

use std::time::Duration;

use lemmus_app::desktop::Threads;
use lemmus_app::platform::Workers;
use lemmus_engine::{Command, Playback, Replay, Stop, TimedCommand};
use lemmus_library::Level;
use lemmus_play::job::{Findings, Job, JobState, Request, Task, wire};

use crate::{campaign, lineages};

const AMPLE: Duration = Duration::from_secs(600);

fn finish(mut job: Job) -> Findings {
    while job.poll().is_running() {
        std::thread::sleep(Duration::from_millis(5));
    }
    job.findings().clone()
}

fn run_both_ways(level: &Level, task: Task, time: Duration) -> [Findings; 2] {
    let request = Request { task, time, seed: 0 };
    let threaded = Threads.search(level, request.clone());
    let both = [finish(threaded), finish(Job::stepped(level.start(), request))];
    for findings in &both {
        assert_eq!(wire::read_news(&wire::write_news(findings)), *findings);
    }
    both
}

fn wins(level: &Level, replay: &Replay) -> bool {
    Playback::new(level.start()).run(replay, Stop::WhenDecided).won
}

#[test]
fn solving_ends_with_a_win() {
    let level = campaign().remove(0);
    for findings in run_both_ways(&level, Task::Solve, AMPLE) {
        assert_eq!(findings.state, JobState::Finished);
        assert!(wins(&level, &findings.solution.unwrap().replay));
    }
}

#[test]
fn a_hint_for_a_lost_game_goes_back_to_before_the_mistake() {
    let level = campaign().remove(0);
    let played: Replay = [TimedCommand::new(60, Command::Nuke)].into_iter().collect();
    let task = Task::Hint { played: played.clone(), now: 70, known: level.solution.iter().cloned().collect() };
    for findings in run_both_ways(&level, task, Duration::from_millis(300)) {
        let hint = findings.hint.unwrap();
        assert!(hint.frame < 60);
        assert!(wins(&level, &hint.whole_replay(&played)));
    }
}

#[test]
fn a_search_that_could_go_on_ends_when_its_time_is_up() {
    let level = campaign().pop().unwrap();
    let intended = level.solution.clone().unwrap();
    let skills = intended.skills().collect();
    for findings in run_both_ways(&level, Task::Backroutes { intended }, Duration::from_millis(200)) {
        assert_eq!((findings.state, findings.progress, findings.intended), (JobState::Finished, 1.0, skills));
    }
}

#[test]
fn backroutes_need_an_intended_solution_that_wins() {
    for findings in run_both_ways(&campaign().remove(0), Task::Backroutes { intended: Replay::default() }, AMPLE) {
        assert_eq!(findings.state, JobState::Failed("the intended solution does not win".into()));
    }
}

#[test]
fn an_order_carries_its_level() {
    let level = campaign().pop().unwrap();
    let request = Request { task: Task::Solve, time: AMPLE, seed: 7 };
    let (packed, request): (Vec<u8>, _) = wire::read_order(&wire::write_order(&level.pack(), &request));
    assert_eq!((request.time, request.seed), (AMPLE, 7));
    let outcome = |start| Playback::new(start).run(level.solution.as_ref().unwrap(), Stop::WhenDecided);
    assert_eq!(outcome(lineages().start_packed(&packed)), outcome(level.start()));
}

#[test]
fn a_stopped_job_keeps_its_findings() {
    let level = campaign().pop().unwrap();
    let task = Task::Backroutes { intended: level.solution.clone().unwrap() };
    let mut job = Job::stepped(level.start(), Request { task, time: AMPLE, seed: 0 });
    let before = job.poll().clone();
    assert!(before.is_running());
    job.stop();
    assert_eq!(*job.poll(), Findings { state: JobState::Finished, ..before });
}
