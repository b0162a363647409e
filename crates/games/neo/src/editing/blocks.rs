//! A file as its author wrote it, comments included.

use crate::syntax;

/// One line, or a section with all that is in it.
#[derive(Debug)]
pub struct LineBlock<'a> {
    /// In capitals. A section's has its `$`; a comment's is `#`; and a blank line's is empty.
    pub key: String,
    pub value: &'a str,
    pub lines: &'a [&'a str],
    /// How many of its sections the file leaves open.
    open: usize,
}

/// NeoLemmix refuses a number with a space after it, so no line keeps any.
pub fn lines_of(text: &str) -> Vec<&str> {
    text.lines().flat_map(|line| line.split('\r')).map(str::trim_ascii_end).collect()
}

pub fn blocks<'a>(mut rest: &'a [&'a str]) -> Vec<LineBlock<'a>> {
    let mut blocks = Vec::new();
    while let Some(line) = rest.first().map(|line| unindented(line)) {
        let (mut length, mut open) = (1, usize::from(line.starts_with('$')));
        let (key, value) = match line.as_bytes() {
            // An `$END` too many makes a remark of all that follows.
            _ if is_end(line) => {
                (length, open) = (rest.len(), 0);
                ("#".to_owned(), "")
            }
            [b'#', ..] => ("#".to_owned(), ""),
            [b'$', ..] => (format!("${}", line[1..].trim_ascii_start()), ""),
            _ => line.split_once(' ').map_or((line.into(), ""), |(key, value)| (key.into(), value.trim_ascii_start())),
        };
        while open > 0 && length < rest.len() {
            let line = unindented(rest[length]);
            open = if is_end(line) { open - 1 } else { open + usize::from(line.starts_with('$')) };
            length += 1;
        }
        let (lines, after) = rest.split_at(length);
        blocks.push(LineBlock { key: key.to_ascii_uppercase(), value, lines, open });
        rest = after;
    }
    blocks
}

impl<'a> LineBlock<'a> {
    /// What a section holds.
    pub fn inner(&self) -> Entries<'a> {
        Entries::of(&self.lines[1..self.lines.len() - usize::from(self.open == 0)])
    }

    /// With every section closed.
    pub fn text(&self) -> String {
        self.lines.iter().flat_map(|line| [line, "\n"]).chain(std::iter::repeat_n("$END\n", self.open)).collect()
    }
}

/// The blocks of one section. What has been understood is taken out, and the rest is kept as it is.
pub struct Entries<'a>(Vec<LineBlock<'a>>);

impl<'a> Entries<'a> {
    pub fn of(lines: &'a [&'a str]) -> Self {
        Self(blocks(lines))
    }

    pub fn all(&mut self, key: &str) -> Vec<LineBlock<'a>> {
        self.0.extract_if(.., |block| block.key.eq_ignore_ascii_case(key)).collect()
    }

    pub fn has(&self, key: &str) -> bool {
        self.0.iter().any(|block| block.key == key)
    }

    /// That of the first of these keys that is there.
    pub fn value(&mut self, keys: &[&str]) -> Option<&'a str> {
        let values: Vec<_> = keys.iter().filter_map(|key| self.all(key).pop()).collect();
        values.first().map(|block| block.value)
    }

    pub fn flag(&mut self, key: &str) -> bool {
        self.value(&[key]).is_some()
    }

    pub fn number(&mut self, keys: &[&str]) -> Option<i64> {
        self.value(keys).and_then(syntax::number)
    }

    pub fn rest(self) -> String {
        self.0.iter().filter(|block| !block.key.is_empty()).map(LineBlock::text).collect()
    }
}

fn unindented(line: &str) -> &str {
    line.trim_start_matches(|letter| letter <= ' ')
}

fn is_end(line: &str) -> bool {
    line.eq_ignore_ascii_case("$END")
}
