//! What the play screen holds only in a match: the way to the other players, the chat, and the replay's file.

use eframe::egui;
use lemmus_play::{MatchLink, Session};
use lemmus_words::{say, translate};

use super::chat::ChatBox;
use crate::{Shell, Stage, match_replays};

pub struct MatchPlay {
    pub link: Box<dyn MatchLink>,
    pub chat: ChatBox,
    /// For going on while another screen lies over this one.
    pub context: Option<egui::Context>,
    file: Option<String>,
    /// How many commands there were at the last try to store them, and whether that worked.
    last_save: Option<(usize, bool)>,
}

impl MatchPlay {
    pub fn new(link: Box<dyn MatchLink>) -> Self {
        Self { link, chat: ChatBox::default(), context: None, file: None, last_save: None }
    }

    pub fn has_people(&self) -> bool {
        self.link.has_people()
    }

    pub fn saved_as(&self) -> Option<&str> {
        self.file.as_deref().filter(|_| self.last_save.is_some_and(|(_, has_worked)| has_worked))
    }

    /// Stores the replay, always in the same file, unless it is as it was the last time.
    pub fn save(&mut self, shell: &mut Shell, stage: &Stage, session: &Session) {
        let count = session.replay().commands().len();
        let has_begun = count > 0 || session.game().is_over();
        if has_begun && self.last_save.is_none_or(|(saved, _)| saved != count) {
            let result = match_replays::store(shell, stage, session.replay(), &mut self.file);
            self.last_save = Some((count, result.is_ok()));
            if let Err(error) = result {
                shell.notices.warn(say!("play-match-not-stored", cause = translate(&error)));
            }
        }
    }
}
