//! Where a win's lemmings go and work, so that two wins can be told apart.

use lemmus_engine::{ActionKind, Event, Fate, Game, LemmingId, Playback, Point, Rect, Skill};
use rustc_hash::FxHashSet;

use crate::Solution;
use crate::skills::SkillTable;

/// Lengths are in a lemming's heights. Two uses of a skill are the same idea if they are within this.
const SAME_PLACE: i32 = 5;
/// A shorter way off the other route is only a wobble.
const SHORTEST_DETOUR: i32 = 5;
/// Lemmings are looked at this often.
const LOOK_INTERVAL: u32 = 4;
/// A big crowd goes the same few ways, so only so many of it are followed, beside those who are given skills.
const MOST_FOLLOWED: usize = 64;

pub struct Route {
    /// The stretches that are covered on foot by those who are saved or given a skill.
    paths: Vec<Vec<Point>>,
    /// The cells of those paths and their neighbours. A cell is as wide as a lemming is high.
    near: FxHashSet<(i32, i32)>,
    /// Each skill but the abilities, and the area that counts as the place of its use.
    pub work: Vec<(Skill, Rect)>,
    body_height: i32,
}

impl Route {
    pub fn of(start: &Game, win: &Solution) -> Self {
        let (skills, body_height) = (SkillTable::of(start), start.profile().body_height);
        let (mut playback, mut events) = (Playback::new(start.clone()), Vec::new());
        let (mut paths, mut work, mut workers) = (Vec::<(LemmingId, Vec<Point>)>::new(), Vec::new(), Vec::new());
        // The index of the path that each lemming is on.
        let mut on_path = Vec::<Option<usize>>::new();
        let spacing = (start.status().total as usize).div_ceil(MOST_FOLLOWED) | 1;
        while playback.game().frame() < win.score.frames {
            playback.give_due(&win.replay, &mut events);
            let game = playback.game();
            for event in events.drain(..) {
                let Event::Assigned(id, skill) = event else { continue };
                workers.push(id);
                if let Some(lemming) = game.lemming(id).filter(|_| !skills.role(skill).is_ability()) {
                    let reach = SAME_PLACE * body_height;
                    work.push((
                        skill,
                        Rect::new(-reach, -reach / 2, 2 * reach, reach).offset(lemming.position.x, lemming.position.y),
                    ));
                }
            }
            let looks = game.frame().is_multiple_of(LOOK_INTERVAL);
            for lemming in looks.then(|| game.lemmings_in_play()).into_iter().flatten() {
                let (id, at) = (lemming.id, lemming.position);
                if !id.index().is_multiple_of(spacing) && !workers.contains(&id) {
                    continue;
                }
                on_path.resize(on_path.len().max(id.index() + 1), None);
                let is_near = |last: &Point| (last.x - at.x).abs().max((last.y - at.y).abs()) <= 2 * body_height;
                on_path[id.index()] = match on_path[id.index()] {
                    _ if lemming.action.kind == ActionKind::Airborne => None,
                    Some(path) if paths[path].1.last().is_some_and(is_near) => {
                        paths[path].1.push(at);
                        Some(path)
                    }
                    _ => {
                        paths.push((id, vec![at]));
                        Some(paths.len() - 1)
                    }
                };
            }
            playback.advance(&win.replay, &mut events);
        }
        let is_saved = |id| {
            let lemming = playback.game().lemming(id);
            lemming.is_some_and(|it| {
                it.action.kind == ActionKind::Exiting || it.departure.is_some_and(|it| it.fate == Fate::Saved)
            })
        };
        let matters = |(id, path)| (workers.contains(&id) || is_saved(id)).then_some(path);
        let mut route = Self {
            paths: paths.into_iter().filter_map(matters).collect(),
            near: FxHashSet::default(),
            work,
            body_height,
        };
        let cells: FxHashSet<_> = route.paths.iter().flatten().map(|&at| route.cell(at)).collect();
        route.near = cells.into_iter().flat_map(around).collect();
        route
    }

    /// Whether it uses a skill where the other does not, and its lemmings take another way too.
    pub fn differs_from(&self, other: &Self) -> bool {
        let is_new = |(skill, area): &(Skill, Rect)| {
            !other.work.iter().any(|(known, place)| known == skill && place.contains(area.centre()))
        };
        self.work.iter().any(is_new) && !self.detours_from(other).is_empty()
    }

    /// The stretches of its paths that the other's never come near, each given once.
    pub fn detours_from(&self, other: &Self) -> Vec<Vec<Point>> {
        let (mut detours, mut covered) = (Vec::new(), FxHashSet::default());
        for stretch in self.paths.iter().flat_map(|path| path.split(|&at| other.near.contains(&self.cell(at)))) {
            let cells: FxHashSet<_> = stretch.iter().map(|&at| self.cell(at)).collect();
            if cells.difference(&covered).count() as i32 >= SHORTEST_DETOUR {
                covered.extend(cells.into_iter().flat_map(around));
                detours.push(stretch.to_vec());
            }
        }
        detours
    }

    fn cell(&self, at: Point) -> (i32, i32) {
        (at.x.div_euclid(self.body_height), at.y.div_euclid(self.body_height))
    }
}

fn around((x, y): (i32, i32)) -> impl Iterator<Item = (i32, i32)> {
    (x - 1..=x + 1).flat_map(move |x| (y - 1..=y + 1).map(move |y| (x, y)))
}
