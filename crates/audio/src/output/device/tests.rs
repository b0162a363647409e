use std::cell::RefCell;
use std::rc::Rc;

use lemmus_engine::Event;
use lemmus_library::sound::Cue;

use super::*;
use crate::sounds::Sounds;

#[derive(Default)]
struct Card {
    is_present: bool,
    refuses_to_start: bool,
    is_running: bool,
    feed: Option<Feed>,
    tries: u32,
}

impl SoundDevice for Rc<RefCell<Card>> {
    fn set_running(&mut self, is_wanted: bool) -> bool {
        let mut card = self.borrow_mut();
        card.is_running = is_wanted && !card.refuses_to_start;
        card.is_running == is_wanted
    }
}

type Open = Box<dyn FnMut(Feed) -> Option<Rc<RefCell<Card>>>>;

struct Machine {
    card: Rc<RefCell<Card>>,
    keeper: DeviceKeeper<Rc<RefCell<Card>>, Open>,
    now: Instant,
}

impl Machine {
    fn with(card: Card) -> Self {
        let (card, now) = (Rc::new(RefCell::new(card)), Instant::now());
        let slot = Rc::clone(&card);
        let open = move |feed| {
            let mut card = slot.borrow_mut();
            card.tries += 1;
            card.feed = card.is_present.then_some(feed);
            card.is_present.then(|| Rc::clone(&slot))
        };
        Self { card, keeper: DeviceKeeper::new(Box::new(open), now), now }
    }

    fn obey(&mut self, order: SoundOrder) {
        self.keeper.obey(order, self.now);
        self.keeper.check(self.now);
    }

    /// Lets some seconds pass, and returns whether anything was heard in them.
    fn is_heard_within(&mut self, seconds: u32) -> bool {
        let mut is_heard = false;
        for _ in 0..seconds {
            let mut block = vec![[0.0; 2]; 48_000];
            if let Card { is_running: true, feed: Some(feed), .. } = &*self.card.borrow() {
                feed.fill(&mut block);
            }
            is_heard |= block.iter().any(|sample| sample[0].abs() > 0.01);
            self.now += Duration::from_secs(1);
            self.keeper.check(self.now);
        }
        is_heard
    }
}

fn alarm() -> SoundOrder {
    SoundOrder::Play(Sounds::own(0), vec![Cue::Event(Event::Nuked)])
}

#[test]
fn a_device_that_appears_later_plays_the_tune() {
    let mut machine = Machine::with(Card::default());
    machine.obey(SoundOrder::Start(Sounds::own(0)));
    assert!(!machine.is_heard_within(10));
    assert_eq!(machine.card.borrow().tries, 6);
    machine.card.borrow_mut().is_present = true;
    assert!(machine.is_heard_within(3));
}

#[test]
fn a_device_that_failed_to_start_is_tried_again_and_plays_no_stale_effect() {
    let mut machine = Machine::with(Card { is_present: true, refuses_to_start: true, ..Card::default() });
    machine.obey(alarm());
    machine.card.borrow_mut().refuses_to_start = false;
    assert!(!machine.is_heard_within(3));
    machine.obey(alarm());
    assert!(machine.is_heard_within(1));
}

#[test]
fn a_device_that_stops_pulling_is_replaced() {
    let mut machine = Machine::with(Card { is_present: true, ..Card::default() });
    machine.obey(SoundOrder::Start(Sounds::own(0)));
    assert!(machine.is_heard_within(6));
    assert_eq!(machine.card.borrow().tries, 1);
    machine.card.borrow_mut().feed = None;
    assert!(machine.is_heard_within(5));
}

#[test]
fn a_silent_device_rests_and_wakes() {
    let mut machine = Machine::with(Card { is_present: true, ..Card::default() });
    machine.obey(alarm());
    assert!(machine.is_heard_within(7));
    assert!(!machine.card.borrow().is_running && !machine.keeper.check(machine.now));
    machine.obey(alarm());
    assert!(machine.is_heard_within(1));
    assert_eq!(machine.card.borrow().tries, 1);
}
