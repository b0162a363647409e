//! The list of games in the user's own folder.

use std::io;
use std::path::PathBuf;

use lemmus_library::{Home, write_atomically};
use lemmus_words::say;

use crate::platform::{Arrival, Done, FileSource, GameList, Inbox};

pub struct HomeGames {
    pub home: Option<Home>,
    pub inbox: Inbox,
}

impl HomeGames {
    fn home(&self) -> io::Result<&Home> {
        self.home.as_ref().ok_or_else(|| io::Error::other(say!("games-no-home")))
    }

    /// A game that has no file of its own gets one in the home folder, at a path that follows from its content.
    fn path_of(&self, game: &FileSource) -> io::Result<PathBuf> {
        match game {
            FileSource::Path(path) => Ok(path.clone()),
            FileSource::Bytes { bytes, .. } => {
                let folder = format!("{:08x}-{}", crc32fast::hash(bytes), bytes.len());
                Ok(self.home()?.folder().join(Home::GAMES).join(folder).join(game.file_name()))
            }
        }
    }

    fn add(&self, game: &FileSource) -> io::Result<()> {
        let path = self.path_of(game)?;
        if let FileSource::Bytes { bytes, .. } = game {
            write_atomically(&path, bytes).map_err(io::Error::other)?;
        }
        self.home()?.add_game(&path).map_err(io::Error::other)
    }
}

impl GameList for HomeGames {
    fn list(&self) -> Vec<FileSource> {
        match self.home.as_ref().map_or(Ok(Vec::new()), Home::games) {
            Ok(games) => games.into_iter().map(FileSource::Path).collect(),
            Err(problem) => {
                self.inbox.send(Arrival::Problem(problem.to_string()));
                Vec::new()
            }
        }
    }

    fn remember(&mut self, game: &FileSource, done: Done) {
        done(self.add(game));
    }

    fn forget(&mut self, game: &FileSource, done: Done) {
        done(self.path_of(game).and_then(|path| self.home()?.remove_game(&path).map_err(io::Error::other)));
    }
}
