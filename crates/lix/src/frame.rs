//! The order of a frame.

use lemmus_engine::{Event, Observer};

use crate::activity::{self, Activity, batter, bomber, tumbler};
use crate::gadgets::Marks;
use crate::game::LixGame;
use crate::lix::{Blocked, Lix, Others};
use crate::turn::Turn;
use crate::{Bomb, FIRST_RELEASE_FRAME, HATCH_FRAME, START_FRAME, surroundings};

/// Each lix acts once a frame, in the pass for her activity. Within a pass, lixes go in order of release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pass {
    Flingers,
    Blockers,
    Removers,
    Adders,
    Others,
}

impl Pass {
    const ALL: [Self; 5] = [Self::Flingers, Self::Blockers, Self::Removers, Self::Adders, Self::Others];

    #[inline]
    fn of(lix: &Lix) -> Self {
        match lix.activity {
            _ if lix.primed.is_some() && lix.is_alive() => Self::Flingers,
            Activity::Batter if batter::is_swinging(lix) => Self::Flingers,
            Activity::Blocker => Self::Blockers,
            Activity::Basher(_) | Activity::Miner(_) | Activity::Digger(_) => Self::Removers,
            Activity::Builder(_) | Activity::Platformer(_) | Activity::Cuber => Self::Adders,
            _ => Self::Others,
        }
    }
}

impl LixGame {
    /// The player's commands for this frame have been carried out already.
    pub fn update(&mut self, events: &mut Vec<Event>, observer: &mut impl Observer) {
        self.world.frame += 1;
        self.announce(events);
        self.prime_for_nuke();
        self.release();
        let mut is_needed = self.share_out_passes();
        for pass in Pass::ALL {
            if is_needed[pass as usize] {
                self.run(pass, events, observer);
                if pass == Pass::Flingers {
                    self.launch_the_hit(events, observer);
                    is_needed[Pass::Others as usize] = true;
                }
                self.world.edits.apply(&mut self.world.terrain, observer);
            }
        }
        self.skip_the_departed();
    }

    fn announce(&self, events: &mut Vec<Event>) {
        match self.world.frame {
            frame if frame == START_FRAME + 1 => events.push(Event::LetsGo),
            HATCH_FRAME => events.push(Event::HatchesOpen),
            FIRST_RELEASE_FRAME => events.push(Event::MusicStarts),
            _ => {}
        }
    }

    /// The nuke takes one lix a frame, and always with the bomb that flings.
    fn prime_for_nuke(&mut self) {
        if self.world.nuked_from.is_some()
            && let Some(lix) =
                self.lixes[self.out.clone()].iter_mut().find(|lix| lix.is_alive() && lix.primed.is_none())
        {
            lix.primed = Some(Bomb::Exploder);
        }
    }

    fn release(&mut self) {
        if self.next_release() == Some(self.world.frame) {
            self.out.end += 1;
        }
    }

    /// Returns whether each pass has anybody in it.
    fn share_out_passes(&mut self) -> [bool; Pass::ALL.len()] {
        let mut is_needed = [false; Pass::ALL.len()];
        for lix in self.lixes[self.out.clone()].iter_mut().filter(|lix| lix.is_in_play()) {
            let pass = Pass::of(lix);
            (lix.pass, lix.blocked) = (Some(pass), Blocked::default());
            is_needed[pass as usize] = true;
        }
        is_needed
    }

    fn run(&mut self, pass: Pass, events: &mut Vec<Event>, observer: &mut impl Observer) {
        let lixes = &mut self.lixes[self.out.clone()];
        for index in 0..lixes.len() {
            if lixes[index].pass == Some(pass) {
                let (lix, others) = Others::split(lixes, index);
                Turn { lix, world: &mut self.world, events, observer }.take(|turn| act(turn, pass, others));
            }
        }
    }

    /// Those who are launched before they have acted still act, as what they have become.
    fn launch_the_hit(&mut self, events: &mut Vec<Event>, observer: &mut impl Observer) {
        for lix in &mut self.lixes[self.out.clone()] {
            if let Some(speed) = lix.pending_fling.take().filter(|_| lix.is_alive()) {
                Turn { lix, world: &mut self.world, events, observer }.take(|turn| tumbler::launch(turn, speed));
                lix.pass = lix.pass.map(|_| Pass::of(lix));
            }
        }
    }

    fn skip_the_departed(&mut self) {
        self.out.start += self.lixes[self.out.clone()].iter().take_while(|lix| !lix.is_in_play()).count();
    }
}

#[inline]
fn act(turn: &mut Turn<impl Observer>, pass: Pass, others: Others) {
    turn.lix.pass = None;
    if pass == Pass::Flingers {
        bomber::begin_if_primed(turn);
    }
    if turn.lix.blocked.turned {
        turn.explain(format_args!("was turned by a blocker"));
    }
    turn.touch(turn.lix.position);
    activity::act(turn, others);
    surroundings::check(turn);
    turn.lix.touched = Marks::NONE;
}
