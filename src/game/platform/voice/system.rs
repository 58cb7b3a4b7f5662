//! On Windows and macOS, through the system's own speech.

use tts::Tts;

use super::suits;
use crate::text::Language;

pub struct Voice(Tts);

impl Voice {
    pub fn find(language: Language) -> Option<Self> {
        let mut tts = Tts::default().ok()?;
        let mut voices = tts.voices().ok()?;
        voices.retain(|voice| suits(voice.language().as_str(), language));
        // The player's own voice reads its language best. Else, one of the very same region.
        let own = tts.voice().ok().flatten().filter(|own| voices.contains(own));
        let is_of_region = |voice: &&tts::Voice| voice.language().as_str() == language.tag();
        let voice = own.as_ref().or(voices.iter().find(is_of_region)).or(voices.first())?;
        tts.set_voice(voice).ok()?;
        Some(Self(tts))
    }

    pub fn say(&mut self, words: &str) -> Option<()> {
        if words.is_empty() {
            self.0.stop().ok()?;
        } else {
            self.0.speak(words, true).ok()?;
        }
        Some(())
    }
}
