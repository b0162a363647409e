//! Acting on files, links and news from outside.

use eframe::egui::{self, Event, Key};
use lemmus_library::Error;
use lemmus_net::Invitation;
use lemmus_words::{say, translate};

use crate::platform::{Arrival, FileSource};
use crate::screen::{Go, Route, Whereabouts};
use crate::shell::OrWarn;
use crate::stack::ScreenStack;
use crate::{Opening, Shell, adding, backup, link, open, progress_import, router};

#[derive(Default)]
pub struct Reception {
    /// A link or a replay whose level was not found. It is tried again whenever a game is added.
    waiting: Option<Arrival>,
}

impl Reception {
    /// Returns whether anything came.
    pub fn receive(&mut self, context: &egui::Context, stack: &mut ScreenStack, shell: &mut Shell) -> bool {
        let mut arrivals = shell.platform.inbox.take();
        arrivals.extend(take_from_input(context, shell.platform.disk.is_some()));
        if arrivals.iter().any(|arrival| matches!(arrival, Arrival::File(_) | Arrival::Link(_))) {
            shell.notices.clear_old_problems();
        }
        let has_any = !arrivals.is_empty();
        let mut files = Vec::new();
        for arrival in arrivals {
            match stack.top_mut().receive(arrival, shell) {
                Some(Arrival::File(source)) => files.push(source),
                Some(Arrival::Link(text)) => self.follow_link(&text, stack, shell),
                Some(Arrival::Visit { places, .. }) if places.len() < stack.depth() => {
                    stack.back_to(places.len(), shell)
                }
                Some(Arrival::Visit { link: Some(text), .. }) => self.follow_link(&text, stack, shell),
                Some(Arrival::Visit { places, link: None }) => reopen(&places, stack, shell),
                Some(Arrival::Destination(path)) => {
                    shell.notices.warn(say!("games-editor-closed", path = path.display().to_string()));
                }
                Some(Arrival::Replaced(game)) => adding::unlist(&game, shell),
                Some(Arrival::News(news)) => shell.notices.also_tell(news),
                Some(Arrival::Problem(problem)) => shell.notices.warn(problem),
                None => {}
            }
        }
        let joined = adding::join_loose_files(files, shell.catalogue.library().lineages());
        for source in joined.or_warn(shell).unwrap_or_default() {
            self.open_file(&source, stack, shell).or_warn(shell);
        }
        has_any
    }

    fn open_file(&mut self, source: &FileSource, stack: &mut ScreenStack, shell: &mut Shell) -> Result<(), Error> {
        let blame = |error: std::io::Error| {
            Error::new(source.name(), say!("backup-partly-imported", cause = translate(&error)))
        };
        if let Some(contents) = backup::read(source).map_err(|error| Error::new(source.name(), error))? {
            return backup::import(contents, shell).map_err(blame);
        }
        if let Some(file) = progress_import::file_of(source, shell.catalogue.library().lineages()) {
            return progress_import::import(file, shell);
        }
        match open::open_file(source, shell) {
            Ok(Opening::Game(_)) if self.resume(stack, shell) => {}
            Ok(opening) => drop(show(opening, stack, shell)),
            Err(problem) => {
                if source.is_replay(shell.catalogue.library().lineages()) {
                    self.waiting = Some(Arrival::File(source.clone()));
                }
                return Err(problem);
            }
        }
        Ok(())
    }

    fn follow_link(&mut self, text: &str, stack: &mut ScreenStack, shell: &mut Shell) {
        if Invitation::is_in(text) {
            return offer_to_join(text, stack, shell);
        }
        match link::open(text, shell.catalogue.library()) {
            Ok(opening) => {
                if show(opening, stack, shell) {
                    stack.set_link(link::fragment_of(text));
                }
            }
            Err(problem) if link::needs_a_game(text, shell.catalogue.library().lineages()) => {
                self.waiting = Some(Arrival::Link(text.into()));
                let games = Route::GamesForLink(problem.cause);
                let is_there = stack.top().place() == Some(Whereabouts::Games);
                stack.go(if is_there { Go::On(games) } else { Go::into(games) }, shell);
                stack.set_link(link::fragment_of(text));
            }
            Err(problem) => shell.notices.warn(problem),
        }
    }

    /// Goes on to what was waiting, if it opens now. Returns whether it did.
    fn resume(&mut self, stack: &mut ScreenStack, shell: &mut Shell) -> bool {
        let (opening, fragment) = match &self.waiting {
            Some(Arrival::Link(text)) => (link::open(text, shell.catalogue.library()), link::fragment_of(text)),
            Some(Arrival::File(source)) => (open::open_file(source, shell), None),
            _ => return false,
        };
        let is_shown = opening.is_ok_and(|opening| show(opening, stack, shell));
        if is_shown {
            stack.set_link(fragment);
            self.waiting = None;
        }
        is_shown
    }
}

/// Goes straight to something, in place of all that is open. Returns whether it could be shown.
pub fn show(opening: Opening, stack: &mut ScreenStack, shell: &mut Shell) -> bool {
    let routes = opening.routes(shell);
    if routes.is_empty() {
        return false;
    }
    stack.back_to(0, shell);
    stack.push(routes, shell);
    true
}

/// The page that was opened by an invitation is given only its fragment.
fn offer_to_join(text: &str, stack: &mut ScreenStack, shell: &mut Shell) {
    let site = if text.starts_with('#') { shell.platform.links.base() } else { String::new() };
    match format!("{site}{text}").parse() {
        Ok(invitation) => {
            stack.back_to(0, shell);
            stack.push(vec![Route::Matches { invitation: Some(invitation), joins_at_once: false }], shell);
        }
        Err(problem) => shell.notices.warn(problem),
    }
}

/// Opens the screens of an entry in the browser's history, after a reload or Forward.
fn reopen(places: &[String], stack: &mut ScreenStack, shell: &mut Shell) {
    for place in places[stack.depth()..].iter().filter_map(|place| Whereabouts::parse(place)) {
        if let Some(route) = router::route_to(place, shell) {
            stack.go(Go::into(route), shell);
        }
    }
}

/// Pasted links, and dropped files if they have paths. In the browser the page reads those.
fn take_from_input(context: &egui::Context, has_disk: bool) -> Vec<Arrival> {
    let (mut arrivals, is_typing) = (Vec::new(), context.text_edit_focused());
    context.input_mut(|input| {
        for file in std::mem::take(&mut input.raw.dropped_files).iter().filter(|_| has_disk) {
            arrivals.push(Arrival::File(FileSource::Path(file.path().into())));
        }
        input.events.retain(|event| match event {
            Event::Paste(text) if link::is_link(text) || Invitation::is_in(text) && !is_typing => {
                arrivals.push(Arrival::Link(text.clone()));
                false
            }
            // A key that is held must not press a button on one screen after another.
            Event::Key { key: Key::Enter | Key::Space, repeat, .. } => !repeat,
            _ => true,
        });
    });
    arrivals
}
