//! The scenes of Simon's essay "L1 update order & walker physics".

use lemmus_dos_rules::{Quirk, Quirks};
use lemmus_engine::Direction::{Left, Right};
use lemmus_engine::Skill::{Bomber, Builder, Climber, Digger};

use crate::scene::Scene;

pub fn wall() -> Scene {
    Scene::floor().solid(110..=119, 80..=99).lemming(107, 100, Right, &[])
}

pub fn crater_behind_walker(walker_x: i32) -> Scene {
    Scene::floor().solid(110..=139, 70..=99).lemming(walker_x, 100, Right, &[]).lemming(30, 100, Right, &[Bomber])
}

fn walker_then_digger() -> Scene {
    Scene::floor().lemming(92, 100, Right, &[]).lemming(100, 100, Right, &[Digger])
}

fn swapped(scene: Scene) -> Scene {
    scene.with(|setup| setup.placed.reverse())
}

#[test]
fn a_digger_takes_a_row_every_eight_frames() {
    let mut run = walker_then_digger().play();
    assert_eq!(run.solid_pixels(), 4000);
    assert_eq!(run.expect(1, &[(1, "digger 100,101 right"), (8, "digger 100,101 right")]).solid_pixels(), 3991);
    assert_eq!(run.expect(1, &[(9, "digger 100,102 right"), (13, "digger 100,102 right")]).solid_pixels(), 3982);
}

#[test]
fn a_walker_hangs_in_the_air_only_if_it_updates_before_the_digger() {
    let path = |ninth| {
        [
            (1, "walker 93,100 right"),
            (3, "walker 95,100 right"),
            (4, "walker 96,101 right"),
            (8, "walker 100,101 right"),
            (9, ninth),
            (10, "walker 102,102 right"),
            (13, "walker 105,100 right"),
        ]
    };
    walker_then_digger().play().expect(0, &path("walker 101,101 right"));
    swapped(walker_then_digger()).play().expect(1, &path("walker 101,102 right"));
}

#[test]
fn a_with_workers_first_no_walker_hangs_in_the_air() {
    let quirks = Quirks::ORIGINAL.with(Quirk::WorkersFirst);
    walker_then_digger().play_under(quirks).expect(0, &[(9, "walker 101,102 right")]);
    swapped(walker_then_digger()).play_under(quirks).expect(1, &[(9, "walker 101,102 right")]);
}

#[test]
fn b_a_walker_turns_inside_a_wall() {
    wall().play().expect(
        0,
        &[
            (1, "walker 108,100 right"),
            (2, "walker 109,100 right"),
            (3, "walker 110,100 left"),
            (4, "walker 109,100 left"),
            (5, "walker 108,100 left"),
        ],
    );
}

#[test]
fn c_a_one_pixel_gap_holds_a_walker_in_a_cycle_of_four() {
    let walls = "##########.########## ".repeat(20);
    let mut run = Scene::floor().drawn(90, 80, &walls).lemming(101, 100, Left, &[]).play();
    let cycle = ["walker 100,100 left", "walker 99,100 right", "walker 100,100 right", "walker 101,100 left"];
    run.expect(0, &(1..=12).zip(cycle.into_iter().cycle()).collect::<Vec<_>>());
}

#[test]
fn d_a_climber_made_a_bomber_does_not_fall() {
    let scene = Scene::empty().solid(0..=199, 150..=159).solid(110..=139, 40..=149);
    let mut run = scene.lemming(108, 150, Right, &[Climber, Bomber]).play();
    run.expect(
        0,
        &[
            (1, "walker 109,150 right"),
            (2, "climber 110,150 right"),
            (5, "climber 110,150 right"),
            (6, "climber 110,149 right"),
            (7, "climber 110,148 right"),
            (8, "climber 110,147 right"),
            (9, "climber 110,146 right"),
            (13, "climber 110,146 right"),
            (78, "climber 110,113 right"),
            (79, "ohnoer 110,113 right"),
            (94, "ohnoer 110,113 right"),
            (95, "explosion 110,113 right"),
        ],
    );
    assert_eq!(run.solid_pixels(), 5300);
    assert_eq!(run.expect(0, &[(96, "Exploded")]).solid_pixels(), 5161);
}

#[test]
fn e_a_walker_steps_ahead_over_a_fresh_crater() {
    let from_frame_95 = |states: [&'static str; 5]| (95..).zip(states).collect::<Vec<_>>();
    let mut run = crater_behind_walker(13).play();
    assert_eq!(run.expect(1, &[(79, "ohnoer 108,100 right")]).solid_pixels(), 4900);
    run.expect(
        0,
        &from_frame_95([
            "walker 108,100 right",
            "walker 109,100 right",
            "faller 110,104 right",
            "faller 110,107 right",
            "walker 110,108 right",
        ]),
    );
    assert_eq!(run.solid_pixels(), 4738);

    crater_behind_walker(14).play().expect(
        0,
        &from_frame_95([
            "walker 109,100 right",
            "walker 110,100 left",
            "faller 109,104 left",
            "faller 109,107 left",
            "walker 109,108 left",
        ]),
    );
    swapped(crater_behind_walker(13)).play().expect(
        1,
        &from_frame_95([
            "walker 108,100 right",
            "faller 109,104 right",
            "faller 109,107 right",
            "walker 109,108 right",
            "walker 110,108 right",
        ]),
    );
}

#[test]
fn f_bridges_stretch_further_to_the_right() {
    let post = Scene::empty().solid(100..=100, 100..=159);

    let mut run = post.clone().lemming(100, 100, Right, &[Builder]).play();
    assert_eq!(run.at(9).solid_in_row(99), Vec::from_iter(100..=105));
    run.expect(0, &[(16, "builder 102,99 right"), (192, "shrugger 124,88 right"), (200, "walker 124,88 right")]);
    assert_eq!(run.solid_in_row(88), Vec::from_iter(122..=127));
    run.expect(0, &[(203, "walker 127,88 right"), (204, "faller 128,92 right")]);

    let mut run = post.lemming(100, 100, Left, &[Builder]).play();
    assert_eq!(run.at(9).solid_in_row(99), Vec::from_iter(96..=101));
    run.expect(0, &[(16, "builder 98,99 left"), (192, "shrugger 76,88 left"), (200, "walker 76,88 left")]);
    assert_eq!(run.solid_in_row(88), Vec::from_iter(74..=79));
    run.expect(0, &[(202, "walker 74,88 left"), (203, "faller 73,92 left")]);
}
