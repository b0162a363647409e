//! The screens that are open, of which the top one shows.

use crate::screen::{Go, Route, Screen};
use crate::screens::Title;
use crate::{Shell, router};

/// Never empty: the title is at the bottom.
pub struct ScreenStack(Vec<StackedScreen>);

struct StackedScreen {
    screen: Box<dyn Screen>,
    /// The fragment of the link that opened it.
    link: Option<String>,
}

impl ScreenStack {
    pub fn new() -> Self {
        Self(vec![StackedScreen { screen: Box::new(Title::default()), link: None }])
    }

    pub fn top(&self) -> &dyn Screen {
        &*self.0[self.depth()].screen
    }

    pub fn top_mut(&mut self) -> &mut dyn Screen {
        let depth = self.depth();
        &mut *self.0[depth].screen
    }

    /// From the top down.
    pub fn screens(&mut self) -> impl Iterator<Item = &mut Box<dyn Screen>> {
        self.0.iter_mut().rev().map(|layer| &mut layer.screen)
    }

    /// How many screens lie over the title.
    pub fn depth(&self) -> usize {
        self.0.len() - 1
    }

    /// The place of each screen over the title. That of a screen with none is empty.
    pub fn places(&self) -> Vec<String> {
        let place = |layer: &StackedScreen| layer.screen.place().map(|place| place.to_string()).unwrap_or_default();
        self.0[1..].iter().map(place).collect()
    }

    pub fn link(&self) -> Option<&str> {
        self.0[self.depth()].link.as_deref()
    }

    pub fn set_link(&mut self, link: Option<String>) {
        let depth = self.depth();
        self.0[depth].link = link;
    }

    pub fn go(&mut self, go: Go, shell: &mut Shell) {
        match go {
            Go::Into(routes) => {
                self.top_mut().leave(shell);
                self.push(routes, shell);
            }
            Go::On(route) => {
                let Some(screen) = router::screen_of(route, shell) else { return };
                // Starting or restarting a link's level stays with the link.
                let link = self.link().filter(|_| screen.place() == self.top().place()).map(Into::into);
                self.back_to(self.depth().saturating_sub(1), shell);
                self.0.push(StackedScreen { screen, link });
            }
            Go::Back => self.back_to(self.depth().saturating_sub(1), shell),
        }
    }

    pub fn back_to(&mut self, depth: usize, shell: &mut Shell) {
        while self.depth() > depth {
            self.top_mut().leave(shell);
            self.0.pop();
        }
    }

    pub fn push(&mut self, routes: Vec<Route>, shell: &mut Shell) {
        let screens = routes.into_iter().filter_map(|route| router::screen_of(route, shell));
        self.0.extend(screens.map(|screen| StackedScreen { screen, link: None }));
    }
}
