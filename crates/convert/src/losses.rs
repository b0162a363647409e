//! What a conversion could not carry over.

/// Each is a sentence, said once however often it happens.
#[derive(Default)]
pub struct Losses(Vec<(String, usize)>);

impl Losses {
    pub fn add(&mut self, sentence: impl Into<String>) {
        let sentence = sentence.into();
        match self.0.iter_mut().find(|(known, _)| *known == sentence) {
            Some((_, count)) => *count += 1,
            None => self.0.push((sentence, 1)),
        }
    }

    pub fn into_sentences(self) -> Vec<String> {
        let with_count = |(text, count)| if count > 1 { format!("{text} ({count} times)") } else { text };
        self.0.into_iter().map(with_count).collect()
    }
}
