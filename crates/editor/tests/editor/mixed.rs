//! Edits, playtests, saves, undos and restarts in any order, held against a plain model of what the designer has.

use std::fs;
use std::path::PathBuf;

use lemmus_editor::{Design, ItemEdit, SaveError, Work, Workspace};
use lemmus_engine::Rect;
use lemmus_library::document::{Piece, Shape};
use lemmus_library::store::MemoryStore;

use crate::{INTENDED, WALK, beside, change, format, open, replay_text, solution, text_of, titles, walk_on_disk};

const STEPS: usize = 80;

struct Designer {
    random: fastrand::Rng,
    store: MemoryStore,
    workspace: Workspace,
    /// `None` in a browser.
    path: Option<PathBuf>,
    /// The files that a browser has opened or downloaded.
    downloads: Vec<String>,
    /// What undo and redo must go through, and the place in that.
    versions: Vec<Design>,
    now: usize,
    /// Makes each edit and each win different from all others.
    count: i32,
}

impl Designer {
    fn act(&mut self) {
        self.count += 1;
        let (work, count) = (&mut self.workspace.work, self.count);
        let before = self.versions[self.now].clone();
        match self.random.u8(..12) {
            0 => {
                change(work, |level| level.title = format!("Walk {count}"));
                self.expect_new(Design { level: self.workspace.work.edited.level().clone(), ..before });
            }
            1 => {
                work.edited.apply([ItemEdit::Add(Piece::new(Shape::Rect(Rect::new(count, 9, 4, 4))).into())]).unwrap();
                work.edited.finish_step();
                self.expect_new(Design { level: self.workspace.work.edited.level().clone(), ..before });
            }
            2 | 3 => {
                let win = solution(&format!("{count} climber 0"));
                work.begin_playtest().unwrap();
                work.take_win(win.clone());
                if before.solution.is_none() {
                    self.expect_new(Design { solution: Some(win), ..before });
                }
            }
            4 => {
                if let Some(win) = work.other_win().cloned() {
                    work.edited.set_solution(win.clone());
                    self.expect_new(Design { solution: Some(win), ..before });
                }
            }
            5 | 6 => {
                work.edited.undo();
                self.now = self.now.saturating_sub(1);
            }
            7 => {
                work.edited.redo();
                self.now = (self.now + 1).min(self.versions.len() - 1);
            }
            8 => self.save(),
            9 => self.save_over_a_newer_solution(),
            _ => self.restart(),
        }
        assert_eq!(*self.workspace.work.edited.design(), self.versions[self.now]);
        self.store.set_full(self.random.u8(..6) == 0);
        self.workspace.keep(&self.store).ok();
    }

    fn expect_new(&mut self, design: Design) {
        self.now += 1;
        self.versions.truncate(self.now);
        self.versions.push(design);
    }

    fn save(&mut self) {
        let work = &mut self.workspace.work;
        let (saved, solution_text) = match &self.path {
            Some(path) => {
                work.save(path, &[]).unwrap();
                assert!(text_of(path).contains("# This one never leaves"));
                (Work::open(&format(), path).unwrap(), fs::read_to_string(beside(path)).unwrap_or_default())
            }
            None => {
                let text = crate::download(work);
                self.downloads.push(text.clone());
                (Work::from_bytes(&format(), "", text.as_bytes()).unwrap(), text)
            }
        };
        assert_eq!(*saved.edited.design(), self.versions[self.now]);
        assert!(!work.is_unsaved());
        if work.edited.solution() == Some(&solution("70 builder 1")) {
            assert!(solution_text.contains("# a short bridge"));
        }
    }

    /// Another program's solution is taken up or asked about, and never lost.
    fn save_over_a_newer_solution(&mut self) {
        let Some(path) = self.path.clone() else { return };
        let (work, theirs) = (&mut self.workspace.work, format!("{} builder 0", self.count));
        let named = replay_text(&theirs).replace("Short Walk", Work::open(&format(), &path).unwrap().title());
        fs::write(beside(&path), &named).unwrap();
        let before = work.edited.design().clone();
        match work.save(&path, &[]) {
            Ok(_) => {}
            Err(SaveError::Conflicts(asked)) => {
                assert_eq!(text_of(&beside(&path)), named);
                work.save(&path, &asked).unwrap();
                return;
            }
            Err(error) => panic!("{error:?}"),
        }
        assert!(text_of(&beside(&path)).contains(&theirs));
        self.expect_new(Design { solution: Some(solution(&theirs)), ..before });
    }

    /// Work is left only once it is said to be kept. A browser opens any of the level's files.
    fn restart(&mut self) {
        if self.workspace.keep(&self.store).is_err() {
            return;
        }
        let opened = match &self.path {
            Some(path) => Work::open(&format(), path),
            None => Work::from_bytes(&format(), "", self.random.choice(&self.downloads).unwrap().as_bytes()),
        };
        self.workspace = open(opened.unwrap(), &self.store);
        (self.versions, self.now) = (vec![self.versions[self.now].clone()], 0);
    }
}

#[test]
fn no_order_of_edits_playtests_saves_undos_and_restarts_loses_a_level_or_a_solution() {
    for seed in 0..60 {
        println!("seed {seed}");
        let (store, (_folder, path)) = (MemoryStore::default(), walk_on_disk());
        let mut bystander = Workspace::new(Work::blank(&format()));
        change(&mut bystander.work, |level| level.title = "Bystander".into());
        bystander.keep(&store).unwrap();

        let (is_on_disk, has_solution) = (seed % 2 == 0, seed % 3 != 0);
        let mut file = WALK.to_owned();
        if has_solution {
            file += &format!("solution = '''\n{INTENDED}'''\n");
        } else {
            fs::remove_file(beside(&path)).unwrap();
        }
        let work =
            if is_on_disk { Work::open(&format(), &path) } else { Work::from_bytes(&format(), "", file.as_bytes()) }
                .unwrap();
        let mut designer = Designer {
            random: fastrand::Rng::with_seed(seed),
            store: store.clone(),
            versions: vec![work.edited.design().clone()],
            workspace: Workspace::new(work),
            path: is_on_disk.then_some(path),
            downloads: vec![file],
            now: 0,
            count: 0,
        };
        for _ in 0..STEPS {
            designer.act();
            let titles = titles(&store);
            assert!(titles.len() <= 2 && titles.last().unwrap() == "Bystander", "{titles:?}");
        }
    }
}
