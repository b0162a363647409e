//! Teaching on the spot: one prompt at a time, about a control, a skill or a gadget that is new to the player.
//!
//! No level is known here. Each [`Control`] has an occasion on which it is of use, and is learned when it is used.

mod occasion;
mod prompt;

use std::collections::HashMap;
use std::time::Duration;

use lemmus_engine::{Frame, Rect, Skill};

pub use self::occasion::Pupil;
use self::occasion::{has_had_accident, sees, subject_of};
pub use self::prompt::{Control, Novelty, Prompt, Subject, Topic, novelties};
use crate::aim::body_centre;
use crate::pace::Speed;
use crate::playthrough::Playthrough;

/// A player who has won so many levels knows the controls that they want to.
const SEASONED: usize = 12;
/// A line about a skill or a gadget has been read after this much play. A paused game keeps it up.
const READING_TIME: Duration = Duration::from_secs(7);
/// A control that the player passes over for this long waits for another level.
const PATIENCE: Duration = Duration::from_secs(12);
/// Between two prompts. Giving a skill and rewinding cannot wait for it.
const REST: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Coach {
    prompt: Option<Prompt>,
    shown_for: HashMap<Topic, Duration>,
    rest_left: Duration,
    before: Option<Glance>,
    /// Those of the level's start, once they have been listed.
    novelties: Option<Vec<(Novelty, Vec<Rect>)>>,
}

/// What tells which controls have been used between two updates.
#[derive(Clone, Copy)]
struct Glance {
    frame: Frame,
    is_running: bool,
    skill: Option<Skill>,
    rate: Option<u8>,
    view: Rect,
}

impl Coach {
    pub fn prompt(&self) -> Option<Prompt> {
        self.prompt
    }

    /// Notes what the player has done, and chooses what to say. `elapsed` is how long the game has run meanwhile.
    pub fn update(&mut self, playthrough: &Playthrough, pupil: &mut Pupil, elapsed: Duration) {
        let session = playthrough.session();
        let is_playing = !session.is_watching() && session.live().is_none() && session.game().team_count() == 1;
        let mut known = if is_playing { self.used(playthrough, pupil.view) } else { Vec::new() };
        self.rest_left = self.rest_left.saturating_sub(elapsed);
        if let Some(Prompt { topic, .. }) = self.prompt {
            let shown_for = self.shown_for.entry(topic).or_default();
            *shown_for += elapsed.min(REST);
            if matches!(topic, Topic::New(_)) && *shown_for >= READING_TIME {
                known.push(topic);
            }
        }
        pupil.learned.extend(known.into_iter().map(|topic| topic.id().to_owned()));

        let is_free = is_playing && playthrough.tip().is_none() && playthrough.panel().is_none();
        let next = if is_free && !session.game().is_over() { self.choose(playthrough, pupil) } else { None };
        if self.prompt.is_some_and(|last| next.is_none_or(|next| next.topic != last.topic)) {
            self.rest_left = REST;
        }
        let is_due = |next: &Prompt| {
            self.rest_left.is_zero() || matches!(next.topic, Topic::Control(Control::GiveSkill | Control::Rewind))
        };
        self.prompt = next.filter(is_due);
        if self.prompt.is_some() {
            self.rest_left = Duration::ZERO;
        }
    }

    fn used(&mut self, playthrough: &Playthrough, view: Rect) -> Vec<Topic> {
        let (session, game) = (playthrough.session(), playthrough.game());
        let now = Glance {
            frame: session.frame(),
            is_running: !session.is_paused() && session.speed() != Speed::Rewind,
            skill: playthrough.hand().aim().skill,
            rate: game.status().release_rate.map(|rate| rate.now),
            view,
        };
        let before = self.before.replace(now).unwrap_or(now);
        // A hint does some of these by itself, and winding back pauses.
        let is_by_hand = playthrough.tip().is_none() && now.frame >= before.frame;
        let has_same_size = now.view.width.abs_diff(before.view.width) <= 1;
        let has_other_skill = now.skill.zip(before.skill).is_some_and(|(now, before)| now != before);
        let controls = [
            (Control::ChooseSkill, is_by_hand && has_other_skill),
            (Control::GiveSkill, game.panel().used() > 0),
            (Control::Pause, is_by_hand && before.is_running && session.is_paused()),
            (Control::Rewind, session.speed() == Speed::Rewind),
            (Control::SpeedUp, matches!(session.speed(), Speed::Fast | Speed::Turbo)),
            (Control::ReleaseRate, is_by_hand && now.rate != before.rate),
            (Control::Scroll, is_by_hand && has_same_size && now.view.corner() != before.view.corner()),
        ];
        let controls = controls.into_iter().filter(|&(_, is_used)| is_used).map(|(it, _)| Topic::Control(it));
        let skills = game.panel().skills().iter().filter(|&&skill| game.panel().used_of(skill) > 0);
        controls.chain(skills.map(|&skill| Topic::New(Novelty::Skill(skill)))).collect()
    }

    /// The most pressing of all that there is to say.
    fn choose(&mut self, playthrough: &Playthrough, pupil: &Pupil) -> Option<Prompt> {
        let (game, in_hand) = (playthrough.game(), playthrough.hand().aim().skill);
        let novelties = self.novelties.get_or_insert_with(|| novelties(playthrough.session().timeline().start()));
        let is_new = |topic: Topic| !pupil.learned.contains(topic.id());
        let control = |control: Control| {
            let topic = Topic::Control(control);
            let is_tired = control != Control::GiveSkill && self.shown_for.get(&topic) >= Some(&PATIENCE);
            if pupil.levels_won >= SEASONED || is_tired || !is_new(topic) {
                return None;
            }
            Some(Prompt { topic, subject: subject_of(control, playthrough, pupil)? })
        };
        let skill = || {
            let skill = in_hand.filter(|&skill| !game.stock(skill).is_empty())?;
            let topic = Topic::New(Novelty::Skill(skill));
            is_new(topic).then_some(Prompt { topic, subject: Subject::SkillButton(skill) })
        };
        let gadget = || {
            novelties.iter().filter(|(novelty, _)| is_new(Topic::New(*novelty))).find_map(|(novelty, areas)| {
                let area = areas.iter().find(|area| sees(game, pupil.view, area.centre()))?;
                Some(Prompt { topic: Topic::New(*novelty), subject: Subject::Area(*area) })
            })
        };
        let odd_lemming = || {
            game.lemmings_in_play().find_map(|lemming| {
                let (topic, place) = (Topic::New(Novelty::of(&lemming)?), body_centre(game, &lemming));
                let prompt = Prompt { topic, subject: Subject::Lemming(place) };
                (is_new(topic) && sees(game, pupil.view, place)).then_some(prompt)
            })
        };
        let way_back = || control(Control::Rewind).filter(|_| has_had_accident(game));
        control(Control::GiveSkill)
            .or_else(way_back)
            .or_else(skill)
            .or_else(odd_lemming)
            .or_else(gadget)
            .or_else(|| Control::ALL.into_iter().find_map(control))
    }
}
