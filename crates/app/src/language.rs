//! Which language the game speaks.

use lemmus_words::Language;

/// The first of the system's or the browser's languages that the game has.
pub fn of_system() -> Language {
    Language::first_of(sys_locale::get_locales())
}

/// The command line goes before the settings, and those before the system.
pub struct LanguageChoice {
    usual: Language,
    /// With the setting as it was then. It holds until the player changes that.
    commanded: Option<(Language, Option<String>)>,
}

impl LanguageChoice {
    /// Where nothing else is asked for, this thread's language stays.
    pub fn new() -> Self {
        Self { usual: Language::current(), commanded: None }
    }

    pub fn command(&mut self, language: Language, setting: Option<&str>) {
        self.commanded = Some((language, setting.map(Into::into)));
        language.choose();
    }

    pub fn apply(&mut self, setting: Option<&str>) {
        self.commanded.take_if(|(_, then)| then.as_deref() != setting);
        let commanded = self.commanded.as_ref().map(|&(language, _)| language);
        commanded.or_else(|| Language::from_tag(setting?)).unwrap_or(self.usual).choose();
    }
}
