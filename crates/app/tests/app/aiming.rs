//! Mouse and finger on the field.

use eframe::egui::{Event, Key, MouseWheelUnit, vec2};
use lemmus_engine::{Command, Direction, LemmingId};

use crate::driver::{Driver, PHONES};
use crate::events::wheel;
use crate::yard;

#[test]
fn clicks_land_on_the_right_lemming_at_every_display_scale_and_zoom() {
    for display_scale in [1.0, 1.5, 2.0] {
        let mut driver = Driver::new();
        driver.display_scale = display_scale;
        driver.start(yard(), 200);
        driver.press(&[Key::X; 12]);
        let mut zooms = Vec::new();
        while zooms.last() != Some(&driver.play().camera().zoom()) {
            zooms.push(driver.play().camera().zoom());
            for lemming in [1, 2] {
                // Dragging brings the lemming into view, at a scroll that is not a whole map pixel.
                let field = driver.rect_of("Level");
                let away = driver.position_of(lemming) - field.center() + vec2(0.4, 0.7);
                driver.drag(field.center_top() + vec2(0.0, 5.0), field.center_top() + vec2(0.0, 5.0) - away);
                driver.click_at(driver.position_of(lemming));
                assert_eq!(driver.assigned(), [lemming], "at scale {display_scale} and zoom {:?}", zooms.last());
                driver.press(&[Key::Delete, Key::Comma]);
            }
            driver.press(&[Key::Z]);
        }
        assert!(zooms.len() >= 10 && zooms.last() == Some(&(16.0 * display_scale)), "{zooms:?}");
    }
}

#[test]
fn each_display_pixel_means_the_map_pixel_that_is_drawn_on_it() {
    for display_scale in [1.0, 1.25, 1.5, 2.0, 3.0] {
        let mut camera = *Driver::in_the_yard().play().camera();
        let view = camera.view();
        camera.place(view, display_scale);
        (0..20).for_each(|_| camera.step_zoom(false, view.center()));
        for _ in 0..20 {
            camera.scroll(vec2(13.3, 7.7));
            let (drawn, corner) = (camera.visible(), camera.visible_on_screen().min.to_vec2() * display_scale);
            assert!((corner - corner.round()).length() < 0.01);
            for pixel in 0..drawn.height.min(drawn.width) * camera.zoom() as i32 {
                let meant = camera.to_map(((corner + vec2(1.0, 1.0) * pixel as f32) / display_scale).to_pos2());
                assert_eq!(meant, drawn.corner().offset(pixel / camera.zoom() as i32, pixel / camera.zoom() as i32));
            }
            camera.step_zoom(true, view.center());
        }
    }
}

#[test]
fn the_wheel_zooms_about_the_pointer() {
    let mut driver = Driver::in_the_yard();
    driver.press(&[Key::Z, Key::Z]);
    let at = driver.position_of(0);
    let notch = wheel(MouseWheelUnit::Line, 1.0);
    driver.frame(vec![Event::PointerMoved(at), notch.clone(), notch]);
    assert_eq!(driver.play().camera().zoom(), 7.0);
    assert!(driver.position_of(0).distance(at) < 2.0);
}

#[test]
fn a_held_direction_key_picks_out_of_a_crossing_pair() {
    for (key, direction) in [(Key::A, Direction::Left), (Key::D, Direction::Right)] {
        let mut driver = Driver::in_the_yard();
        let facing = |driver: &Driver, id| driver.session().game().lemming(LemmingId(id)).unwrap().direction;
        while driver.position_of(0).x - driver.position_of(1).x > 6.0 {
            driver.press(&[Key::Period]);
        }
        assert_ne!(facing(&driver, 0), facing(&driver, 1));
        driver.hold(key, true);
        driver.click_at(driver.position_of(0));
        assert_eq!(facing(&driver, driver.assigned()[0]), direction);
    }
}

#[test]
fn a_tap_near_a_lemming_finds_it_and_a_click_there_does_not() {
    let mut driver = Driver::in_the_yard();
    let near = driver.position_of(0) + vec2(8.0, -32.0);
    driver.click_at(near);
    assert!(driver.assigned().is_empty());
    driver.tap_at(near);
    assert_eq!(driver.assigned(), [0]);
}

#[test]
fn fingers_drag_and_pinch_without_assigning() {
    let mut driver = Driver::new();
    (driver.size, driver.display_scale) = (PHONES[0], 3.0);
    driver.start(yard(), 200);
    let (at, zoom) = (driver.position_of(2), driver.play().camera().zoom());
    driver.swipe(&[[at, at - vec2(40.0, 0.0)]]);
    assert!((driver.position_of(2).x - (at.x - 40.0)).abs() < 1.0);
    let at = driver.position_of(2);
    driver.swipe(&[[at, at], [at + vec2(50.0, 0.0), at + vec2(100.0, 0.0)]]);
    assert_eq!(driver.play().camera().zoom(), 2.0 * zoom);
    assert!(driver.assigned().is_empty());
}

#[test]
fn a_click_on_nothing_takes_over_and_a_drag_does_not() {
    let mut driver = Driver::in_the_yard();
    driver.click_at(driver.position_of(0));
    driver.press(&[Key::Backspace]);
    let sky = driver.rect_of("Level").center_top() + vec2(0.0, 40.0);
    driver.drag(sky, sky + vec2(50.0, 0.0));
    assert_eq!(driver.assigned(), [0]);
    driver.click_at(sky);
    assert!(driver.assigned().is_empty());
}

#[test]
fn the_nuke_needs_two_presses_close_together() {
    let mut driver = Driver::in_the_yard();
    driver.click("Nuke");
    driver.wait(3.0);
    driver.click("Nuke");
    assert!(driver.session().replay().is_empty());
    driver.click("Nuke");
    assert_eq!(driver.session().replay().commands()[0].command, Command::Nuke);
    driver.play_out();
    driver.expect("Nobody got home");
}
