//! Handing a replay to someone else, as a link or a file.

use std::io;

use eframe::egui;
use lemmus_engine::Replay;
use lemmus_library::replay_text;
use lemmus_words::say;

use crate::platform::{Arrival, FileRequest};
use crate::{Shell, Stage, link};

/// Firefox opens no longer address than a megabyte, and Chromium none of over two.
const LONGEST_LINK: usize = 1 << 20;

pub fn copy_link(shell: &mut Shell, context: &egui::Context, stage: &Stage, replay: &Replay) {
    let base = shell.platform.links.base();
    let is_listed = stage.playtest.is_none() && shell.catalogue.levels().any(|it| it.id == stage.level.entry.id);
    let needs_file = !is_listed && stage.level.whole_file().is_none();
    let file = needs_file.then(|| shell.catalogue.library().editable(&stage.level.entry).ok()).flatten();
    let link = link::write(&base, &stage.level, replay, file);
    if link.len() > LONGEST_LINK {
        return shell.notices.warn(say!("link-too-large"));
    }
    copy(shell, context, link, if base.is_empty() { say!("link-copied-bare") } else { say!("link-copied") });
}

/// The news is told once it is on the clipboard. After a failure the platform shows the link itself.
pub fn copy(shell: &mut Shell, context: &egui::Context, link: String, news: String) {
    let inbox = shell.platform.inbox.clone();
    let done = move |result: io::Result<()>| inbox.send_all(result.map(|()| Arrival::News(news)));
    shell.platform.links.copy(context, link, Box::new(done));
}

pub fn offer_replay(shell: &mut Shell, stage: &Stage, replay: &Replay) {
    let (name, text) = (format!("{}.{}", stage.file_stem(), replay_text::EXTENSION), stage.level.replay_text(replay));
    shell.platform.dialogs.ask(FileRequest::Save { name, bytes: text.into_bytes() });
}
