//! Making the file that players get, and reading it back.

use lemmus_files::{Error, Result};
use lemmus_library::{PackContents, PackFiles, PackLayout, PackLevel, PackManifest, PackRank, portable_name};

use crate::check::{Verdict, Verdicts};
use crate::folder::PackFolder;
use crate::zipping;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Container {
    /// In the layout that the game expects.
    Zip,
    /// The game's own kind of file for a whole pack.
    GameFile,
}

/// A pack in which nothing is wrong, ready to be written.
#[derive(Debug)]
pub struct Publication<'a> {
    folder: &'a PackFolder,
    pub layout: &'static dyn PackLayout,
    pub contents: PackContents,
    /// A warning for each challenge whose stored solution does not earn it.
    pub failed_challenges: Vec<String>,
}

impl<'a> Publication<'a> {
    /// Fails with all that must be mended first. A level with no solution is not among that.
    pub fn new(
        folder: &'a PackFolder,
        manifest: &PackManifest,
        verdicts: &Verdicts,
    ) -> std::result::Result<Self, Vec<Error>> {
        let (mut faults, mut ranks) = (Vec::new(), Vec::new());
        for rank in manifest.ranks.iter().filter(|rank| !rank.levels.is_empty()) {
            let mut levels = Vec::new();
            for name in &rank.levels {
                match checked_level(folder, name, verdicts) {
                    Ok(level) => levels.push(level),
                    Err(fault) if faults.contains(&fault) => {}
                    Err(fault) => faults.push(fault),
                }
            }
            ranks.push(PackRank { name: rank.name.trim().to_owned(), levels });
        }
        let (title, author) = (manifest.title_in(folder.files()), manifest.author.clone());
        let lenders = folder.library().lenders().clone();
        let contents = PackContents { folder: folder.files().clone(), title, author, ranks, lenders };
        if !faults.is_empty() {
            return Err(faults);
        }
        let layout = one_layout(folder, &contents).map_err(|fault| vec![fault])?;
        let mut failed_challenges = Vec::new();
        for PackLevel { entry, name, .. } in contents.levels() {
            for number in verdicts.failed_challenges(entry) {
                failed_challenges.push(format!("the solution of challenge {number} of {name} does not earn it"));
            }
        }
        Ok(Self { folder, layout, contents, failed_challenges })
    }

    pub fn leave_out_solutions(&mut self) {
        for level in self.contents.ranks.iter_mut().flat_map(|rank| &mut rank.levels) {
            level.solution = None;
        }
    }

    /// How many of its levels no replay wins.
    pub fn unsolved(&self, verdicts: &Verdicts) -> usize {
        self.contents.levels().filter(|level| !verdicts.of(&level.entry).is_some_and(Verdict::is_settled)).count()
    }

    /// How many solutions a zip would give away.
    pub fn solutions(&self) -> usize {
        self.contents.levels().filter(|level| self.layout.keeps_solutions() && level.solution.is_some()).count()
    }

    /// A name for the file, after the pack's title.
    pub fn file_name(&self, container: Container) -> String {
        let extension = self.layout.file_extension().filter(|_| container == Container::GameFile).unwrap_or("zip");
        format!("{}.{extension}", portable_name(&self.contents.title))
    }

    /// The file, and what its designer should know of it. It has been read back, and has the same levels.
    pub fn write(&self, container: Container) -> Result<(Vec<u8>, Vec<String>)> {
        let mut files = PackFiles::default();
        let bytes = match container {
            Container::GameFile => self.layout.write_file(&self.contents, &mut files.warnings)?,
            Container::Zip => {
                self.layout.lay_out(&self.contents, &mut files)?;
                zipping::deflated(files.by_path(), self.folder.files())?
            }
        };
        files.warnings.extend(self.read_back(&self.file_name(container), &bytes)?);
        files.warnings.extend_from_slice(&self.failed_challenges);
        Ok((bytes, files.warnings))
    }

    /// Gives a warning if the game will have the levels in another order.
    fn read_back(&self, name: &str, bytes: &[u8]) -> Result<Option<String>> {
        let unsound = |cause| Error::new(self.folder.files(), format!("it would not open once published: {cause}"));
        let mut library = self.folder.library().apart();
        library.add_bytes(name, bytes).map_err(|error| unsound(error.to_string()))?;
        let mut meant: Vec<_> = self.contents.levels().map(|level| level.entry.fingerprint).collect();
        let mut found: Vec<_> = library.levels().iter().map(|level| level.fingerprint).collect();
        if meant == found {
            return Ok(None);
        }
        meant.sort();
        found.sort();
        if meant != found {
            let cause = library.problems().first().map(Error::to_string);
            return Err(unsound(cause.unwrap_or_else(|| "its levels would not be the same".to_owned())));
        }
        let game = self.layout.game();
        Ok(Some(format!("{game} lists ranks before the levels that lie beside them, so the order will differ there")))
    }
}

fn checked_level(folder: &PackFolder, name: &str, verdicts: &Verdicts) -> Result<PackLevel> {
    if let Some(problem) = folder.problem_with(name) {
        return Err(problem);
    }
    let entry = folder.level(name).expect("a name that fits no level is a problem");
    let solution = match verdicts.of(entry) {
        Some(Verdict::Broken(fault)) => return Err(fault.clone()),
        Some(Verdict::Solved { text }) => Some(text.clone()),
        _ => None,
    };
    Ok(PackLevel { entry: entry.clone(), name: name.to_owned(), solution })
}

fn one_layout(folder: &PackFolder, contents: &PackContents) -> Result<&'static dyn PackLayout> {
    let refuse = |cause: String| Error::new(folder.files(), cause);
    let first = contents.levels().next().ok_or_else(|| refuse("no level is in the pack".into()))?;
    let layout = folder.library().lineages().pack_layout_of(&first.entry);
    let layout = layout.ok_or_else(|| refuse(format!("the game of {} has no packs", first.name)))?;
    match contents.levels().find(|level| !layout.takes(&level.entry)) {
        None => Ok(layout),
        Some(other) => Err(refuse(format!(
            "a pack is for one game, but {} is for {} and {} is not; convert it, or leave it out of the ranks",
            first.name,
            layout.game(),
            other.name
        ))),
    }
}
