//! The frame round the screens.

use std::any::Any;

use eframe::egui::{self, Event, Key, Ui, ViewportCommand};
use lemmus_library::{Library, Lineages};
use lemmus_words::{Language, say};

use crate::arrivals::{self, Reception};
use crate::bindings::{KeyAction, Layouts};
use crate::gamepad::PadReader;
use crate::language::LanguageChoice;
use crate::platform::Platform;
use crate::screen::{Go, Screen};
use crate::screen_reader::ScreenReader;
use crate::shell::OrWarn;
use crate::stack::ScreenStack;
use crate::theme::panel_focus;
use crate::{Catalogue, Opening, Shell, last_input, theme};

/// In a smaller window than this the game waits, as nothing would fit.
const SMALLEST_SIDE: f32 = 200.0;

/// The whole game.
pub struct App {
    pub shell: Shell,
    stack: ScreenStack,
    reception: Reception,
    pad: PadReader,
    language: LanguageChoice,
    /// What the browser's tab was last told.
    told_page: Option<PageState>,
}

#[derive(PartialEq)]
struct PageState {
    places: Vec<String>,
    has_link: bool,
    keys: Vec<Key>,
    language: Language,
}

impl App {
    /// With the campaign and the games that the player has added.
    pub fn new(context: &egui::Context, platform: Platform, lineages: Lineages) -> Self {
        let mut app = Self::with_library(context, platform, Library::built_in(lineages));
        app.add_remembered_games();
        app
    }

    /// With these games only.
    pub fn with_library(context: &egui::Context, platform: Platform, mut library: Library) -> Self {
        library.how_to_add = " under Add games";
        theme::install(context);
        context.add_plugin(Layouts::default());
        context.add_plugin(ScreenReader::default());
        let shell = Shell::new(platform, Catalogue::new(library));

        let mut language = LanguageChoice::new();
        language.apply(shell.settings.value.language.as_deref());
        Self {
            shell,
            language,
            pad: PadReader::default(),
            stack: ScreenStack::new(),
            reception: Reception::default(),
            told_page: None,
        }
    }

    /// Overrides the settings and the system, until the player chooses a language in the settings.
    pub fn speak(&mut self, language: Language) {
        self.language.command(language, self.shell.settings.value.language.as_deref());
    }

    /// The levels that the player has made come last.
    pub fn add_remembered_games(&mut self) {
        for game in self.shell.platform.games.list() {
            self.shell.catalogue.restore(&game).or_warn(&mut self.shell);
        }
        self.shell.add_own_levels();
    }

    /// Goes straight to something, with the level browser behind it.
    pub fn open(&mut self, opening: Opening) {
        arrivals::show(opening, &mut self.stack, &mut self.shell);
    }

    pub fn go(&mut self, go: Go) {
        self.shell.notices.clear_old_problems();
        self.stack.go(go, &mut self.shell);
    }

    /// The screen that shows, if it is of this kind.
    pub fn screen<Kind: Screen>(&self) -> Option<&Kind> {
        (self.stack.top() as &dyn Any).downcast_ref()
    }

    pub fn show(&mut self, ui: &mut Ui) {
        self.language.apply(self.shell.settings.value.language.as_deref());
        let context = ui.ctx().clone();
        let area = context.content_rect();
        self.follow_devices(ui);
        self.follow_display_settings(&context);
        if self.shell.platform.dialogs.show(ui) {
            keep_keys_from_screen(&context);
        }
        if self.reception.receive(&context, &mut self.stack, &mut self.shell) {
            // The history may have moved, though the screens have not.
            self.told_page = None;
        }
        self.follow_keys(&context);
        if area.size().min_elem() < SMALLEST_SIDE {
            return;
        }
        // Each kind of screen has ids of its own, so that focus and presses cannot carry over.
        let kind = (self.stack.top() as &dyn Any).type_id();
        let mut ui = ui.new_child(egui::UiBuilder::new().id_salt(kind).max_rect(area));
        let go = self.stack.top_mut().show(&mut ui, &mut self.shell);
        for covered in self.stack.screens().skip(1) {
            covered.while_covered(&mut self.shell);
        }
        if let Some(go) = go {
            self.go(go);
            panel_focus::step_off(&context);
            context.memory_mut(|memory| memory.focused().map(|id| memory.surrender_focus(id)));
            context.request_repaint();
        }
        self.tell_page();
        self.shell.finish_frame(&context, self.stack.top().tune());
    }

    /// Stores whatever is not stored yet.
    pub fn close(&mut self) {
        for screen in self.stack.screens() {
            screen.leave(&mut self.shell);
        }
        self.shell.save_all();
    }

    fn tell_page(&mut self) {
        let Some(page) = &mut self.shell.platform.page else { return };
        // Full screen is the browser's own business.
        let bound = self.shell.settings.value.keys.all().filter(|&(_, action)| action != KeyAction::FullScreen);
        let keys = bound.map(|(key, _)| key).collect();
        let state = PageState {
            places: self.stack.places(),
            has_link: self.stack.link().is_some(),
            keys,
            language: Language::current(),
        };
        if self.told_page.as_ref() != Some(&state) {
            page.show_place(&state.places, self.stack.link());
            page.claim_keys(&state.keys);
            page.speak(state.language);
            self.told_page = Some(state);
        }
    }

    fn follow_devices(&mut self, ui: &Ui) {
        let context = ui.ctx();
        last_input::follow(context);
        if let Some(gamepad) = &mut self.shell.platform.gamepad {
            self.pad.follow(ui, gamepad.take_states(), self.stack.top().takes_gamepad());
        }
        let is_tab_free = || self.shell.settings.value.keys.all().all(|(key, _)| key != Key::Tab);
        if context.input(|input| input.key_pressed(Key::Tab)) && !context.text_edit_focused() && is_tab_free() {
            panel_focus::step_on(context);
        }
        panel_focus::take_keys(context);
    }

    fn follow_display_settings(&mut self, context: &egui::Context) {
        let reduces = self.shell.settings.value.reduced_motion.unwrap_or_else(|| self.shell.system_reduces_motion());
        theme::reduce_motion(context, reduces);
        // A browser has these shortcuts itself.
        if self.shell.platform.page.is_none() {
            self.shell.settings.value.text_size.follow_shortcuts(context);
        }
        self.shell.settings.value.text_size.apply(context);
    }

    fn follow_keys(&mut self, context: &egui::Context) {
        if self.stack.top().takes_every_key() {
            return;
        }
        for action in self.shell.settings.value.keys.pressed(context) {
            match action {
                KeyAction::Mute => {
                    let muted = &mut self.shell.settings.value.muted;
                    *muted ^= true;
                    self.shell.notices.tell(if *muted { say!("notice-sound-off") } else { say!("notice-sound-on") });
                }
                KeyAction::FullScreen => {
                    let is_full = context.input(|input| input.viewport().fullscreen == Some(true));
                    context.send_viewport_cmd(ViewportCommand::Fullscreen(!is_full));
                }
                _ => {}
            }
        }
    }
}

fn keep_keys_from_screen(context: &egui::Context) {
    let is_typed = |event: &Event| {
        matches!(event, Event::Key { .. } | Event::Text(_) | Event::Copy | Event::Cut | Event::Paste(_))
    };
    context.input_mut(|input| input.events.retain(|event| !is_typed(event)));
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        self.show(ui);
    }

    fn clear_color(&self, _visuals: &egui::Visuals) -> [f32; 4] {
        theme::NIGHT.to_normalized_gamma_f32()
    }

    fn on_exit(&mut self, _gl: Option<&eframe::glow::Context>) {
        self.close();
    }
}
