//! What is heard of a level in play.

use lemmus_audio::{Cue, Listener, Sounds};
use lemmus_engine::{Event, Game};
use lemmus_library::Level;

use crate::shell::Shell;

#[derive(Default)]
pub struct PlaySound {
    /// With the setting under which they were read.
    sounds: Option<(Sounds, bool)>,
    listener: Option<Listener>,
    /// What the player has done since the last repaint.
    cues: Vec<Cue>,
    is_music_on: bool,
}

impl PlaySound {
    pub fn add(&mut self, cue: Cue) {
        self.cues.push(cue);
    }

    pub fn play(&mut self, events: &[Event], game: &Game, is_running: bool, level: &Level, shell: &mut Shell) {
        let wants_own = shell.settings.value.own_sounds;
        self.sounds.take_if(|(_, is_own)| *is_own != wants_own);
        let (sounds, _) = self.sounds.get_or_insert_with(|| (shell.sounds_of(level), wants_own));
        // A game that was wound past the music's cue has music too.
        self.is_music_on |= events.contains(&Event::MusicStarts) || game.status().released > 0;
        // Winding to and fro is silent.
        self.listener.take_if(|_| !is_running && events.is_empty());
        self.cues.extend(self.listener.get_or_insert_with(|| Listener::new(game)).cues(events, game));
        shell.platform.speaker.play_cues(sounds, &std::mem::take(&mut self.cues));
    }

    pub fn tune(&self, game: &Game, is_running: bool) -> Option<Sounds> {
        let (sounds, _) = self.sounds.as_ref()?;
        (self.is_music_on && (is_running || sounds.tune_outlasts_pause() && !game.is_over())).then(|| sounds.clone())
    }
}
