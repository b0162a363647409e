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
    let link = match needs_file.then(|| shell.catalogue.library().editable(&stage.level.entry).ok()).flatten() {
        Some(file) => link::write_with_file(&base, &stage.level, replay, file),
        None => link::write(&base, &stage.level, replay),
    };
    if link.len() > LONGEST_LINK {
        return shell.notices.warn(say!("link-too-large"));
    }
    let news = match base.is_empty() {
        true => say!("link-copied-bare"),
        false => say!("link-copied"),
    };
    let inbox = shell.platform.inbox.clone();
    // After a failure the platform shows the link itself.
    let done = move |result: io::Result<()>| inbox.send_all(result.map(|()| Arrival::News(news)));
    shell.platform.links.copy(context, link, Box::new(done));
}

pub fn offer_replay(shell: &mut Shell, stage: &Stage, replay: &Replay) {
    let (name, text) = (format!("{}.{}", stage.file_stem(), replay_text::EXTENSION), stage.level.replay_text(replay));
    shell.platform.dialogs.ask(FileRequest::Save { name, bytes: text.into_bytes() });
}
