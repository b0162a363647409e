//! The smallest rule set that could work: one lemming walks along a row, and can bash through a wall to the exit.
//! It shows that the engine needs nothing of DOS or Lix, and is a model for whoever adds a rule set.

use std::hash::{Hash, Hasher};
use std::time::Duration;

use lemmus_engine::*;

pub const ID: LemmingId = LemmingId(0);
const EXIT: Point = Point::new(7, 1);
const WALKER: Action = Action { number: 0, name: "walker", trace_name: "walking", kind: ActionKind::Walking };

#[derive(Clone)]
struct Tiny {
    frame: Frame,
    terrain: Terrain,
    panel: Panel,
    at: Point,
    direction: Direction,
    /// A basher walks on, and takes out whatever it meets.
    bashes: bool,
    departure: Option<Departure>,
}

/// The terrain is drawn with `#` and `.`, and has a space between its two rows.
pub fn start(drawing: &str) -> Game {
    let terrain = Terrain::new(Plane::from_drawing(drawing));
    let (at, direction) = (Point::new(1, 1), Direction::Right);
    let panel = Panel::new([(Skill::Basher, Stock::Limited(1))]);
    Game::new(Tiny { frame: 0, terrain, panel, at, direction, bashes: false, departure: None })
}

impl Tiny {
    fn run_frame(&mut self, events: &mut Vec<Event>, observer: &mut impl Observer) {
        self.frame += 1;
        let ahead = self.at.offset(self.direction.sign(), -1);
        if self.departure.is_some() {
        } else if self.at == EXIT {
            self.departure = Some(Departure { frame: self.frame, fate: Fate::Saved });
            events.push(Event::Fated(ID, Fate::Saved));
        } else if self.terrain.material(ahead) == Material::Air {
            self.at.x = ahead.x;
        } else if self.bashes {
            self.terrain.edit(&Mask::rectangle(0, 0, 1, 1), ahead, Change::Removed, ID, observer);
        } else {
            observer.reason(format_args!("met a wall, so turned"));
            self.direction = self.direction.opposite();
        }
    }
}

impl Playable for Tiny {
    fn advance(&mut self, events: &mut Vec<Event>) {
        self.run_frame(events, &mut Unobserved);
    }

    fn advance_observed(&mut self, events: &mut Vec<Event>, mut observer: &mut dyn Observer) {
        self.run_frame(events, &mut observer);
    }

    fn give_as(&mut self, _player: PlayerId, command: Command, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let Command::Assign { lemming, skill, .. } = command else { return Err(Refusal::Unsupported) };
        self.can_assign(lemming, skill)?;
        self.panel.spend(skill)?;
        self.bashes = true;
        events.push(Event::Assigned(lemming, skill));
        Ok(())
    }

    fn can_assign(&self, lemming: LemmingId, skill: Skill) -> Result<(), Refusal> {
        self.lemming(lemming).ok_or(Refusal::NotReleased)?;
        if self.panel.stock(skill).is_empty() { Err(Refusal::NoneLeft) } else { Ok(()) }
    }

    fn choose(&self, pointer: Pointer, _skill: Option<Skill>) -> Option<Choice> {
        (pointer.at.x == self.at.x).then_some(Choice { lemming: ID, facing: None, crowd: 1 })
    }

    fn frame(&self) -> Frame {
        self.frame
    }

    fn status_of(&self, _team: TeamId) -> Status {
        let saved = u32::from(self.is_won());
        let (total, required, released, in_play) = (1, 1, 1, 1 - saved);
        Status {
            total,
            required,
            released,
            waiting: 0,
            in_play,
            saved,
            last_rescue: self.departure.map(|departure| departure.frame),
            skills_used: self.panel.used(),
            nuked: false,
            release_rate: None,
            seconds_left: None,
        }
    }

    fn panel_of(&self, _team: TeamId) -> &Panel {
        &self.panel
    }

    fn lemming(&self, id: LemmingId) -> Option<Lemming> {
        (id == ID).then_some(Lemming {
            id,
            team: TeamId::FIRST,
            position: self.at,
            direction: self.direction,
            action: WALKER,
            picture: 0,
            abilities: Abilities::default(),
            fuse: None,
            bricks: None,
            fallen: None,
            extras: lemmus_engine::Extras::default(),
            departure: self.departure,
        })
    }

    fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    fn zones(&self) -> Vec<Zone> {
        vec![Zone { kind: ZoneKind::Exit, area: Rect::new(EXIT.x, EXIT.y, 1, 1) }]
    }

    fn profile(&self) -> Profile {
        Profile {
            frame_time: Duration::from_millis(100),
            body_height: 1,
            floor_below: 0,
            stride: 1,
            step_up: 0,
            step_down: 0,
            safe_fall: 0,
        }
    }

    fn is_won(&self) -> bool {
        self.departure.is_some()
    }

    fn is_over(&self) -> bool {
        self.is_won()
    }
}

impl Checkable for Tiny {
    fn deadline(&self, last_command: Option<Frame>) -> Frame {
        last_command.unwrap_or(0) + 50
    }

    fn hash_world(&self, hasher: &mut dyn Hasher) {
        hasher.write_u64(self.terrain.fingerprint());
    }

    fn hash_lemming(&self, _lemming: LemmingId, mut hasher: &mut dyn Hasher) {
        (self.at, self.direction, self.bashes, self.is_won()).hash(&mut hasher);
    }
}

impl Searchable for Tiny {
    fn skill_table(&self) -> &'static [(Skill, SkillEffect)] {
        const { &[(Skill::Basher, SkillEffect::Tunnels(Point::new(1, 0)))] }
    }

    fn dismiss(&mut self, _lemming: LemmingId) {}

    fn delay_hatches(&mut self, _frames: Frame) {}
}
