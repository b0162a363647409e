use std::sync::Arc;

use lemmus_engine::{Event, Fate, LemmingId};
use lemmus_library::sound::{Cue, GameSound};

use super::lix::{MODULE_HERTZ, OGG, effect, module, wav};
use super::{listen, strength};
use crate::neo_fixtures::{LEVEL, installation};
use crate::parsers::load;

/// The usual level with more lines at its end, in an installation that also has these files.
fn sound_with(lines: &str, files: &[(&str, &[u8])]) -> Arc<dyn GameSound> {
    let files = files.iter().map(|&(path, bytes)| (path.to_owned(), bytes.to_vec()));
    load(installation([LEVEL, lines].concat()).into_iter().chain(files).collect()).unwrap().sound().unwrap().unwrap()
}

#[test]
fn events_and_gadgets_have_their_files_and_ours_stand_in_for_the_rest() {
    let files = [("Sound/Door.ogg", OGG), ("Sound/door.wav", &wav(700.0, 0.4)), ("Sound/SHUT.wav", &wav(900.0, 0.4))];
    let sound = sound_with("", &[&files[..], &[("Sound/splat.ogg", &OGG[..100])]].concat());
    let heard = |event| effect(&*sound, &[Cue::Event(event)]);
    assert!(strength(&heard(Event::HatchesOpen).unwrap(), 440.0) > 0.3);
    assert!(strength(&heard(Event::GadgetExhausted(1)).unwrap(), 900.0) > 0.15);
    assert_eq!([Event::LetsGo, Event::Fated(LemmingId(0), Fate::Splatted)].map(heard), [None, None]);
    assert!(matches!(&sound.problems()[..], [problem] if problem.subject.ends_with("splat.ogg")));
}

#[test]
fn a_level_plays_the_first_music_that_is_there_or_else_its_packs() {
    let (named, second) = (wav(700.0, 0.4), wav(900.0, 0.4));
    let files = [
        ("levels/Pack/music.nxmi", &b"TRACK absent;first\nTRACK second"[..]),
        ("music/first.mod", &module()),
        ("music/second.wav", &second),
        ("music/Pack/named.wav", &named),
    ];
    for (line, hertz) in [("MUSIC absent;pack\\named", 700.0), ("MUSIC ?1", 900.0), ("MUSIC absent", MODULE_HERTZ)] {
        let heard = listen(&mut *sound_with(line, &files).tune().unwrap(), 0.3);
        assert!(strength(&heard, hertz) > 0.02 && strength(&heard, hertz) > 10.0 * strength(&heard, 1_111.0), "{line}");
    }
    assert!(!sound_with("MUSIC absent", &[]).has_tune());
}
