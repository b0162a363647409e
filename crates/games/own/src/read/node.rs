//! TOML values that know their line, and turn into plain values or into errors that say what to write instead.

use std::ops::RangeInclusive;

use lemmus_engine::{Point, Rect};
use toml::Spanned;
use toml::de::DeValue;

use lemmus_files::{FormatError, FormatResult, text};
use lemmus_library::document::limits::{COORDINATE, SIZE};

#[derive(Clone, Copy)]
pub struct Node<'a> {
    source: &'a str,
    /// The key that it stands under.
    pub key: &'a str,
    value: &'a Spanned<DeValue<'a>>,
}

/// A table all of whose keys are known.
pub struct Table<'a> {
    node: Node<'a>,
    entries: Vec<Node<'a>>,
}

impl<'a> Node<'a> {
    pub fn root(source: &'a str, value: &'a Spanned<DeValue<'a>>) -> Self {
        Self { source, key: "level", value }
    }

    pub fn error(self, cause: impl Into<String>) -> FormatError {
        error_at(self.source, self.value.span().start, cause)
    }

    pub fn expected(self, what: &str) -> FormatError {
        self.error(format!("`{}` must be {what}", self.key))
    }

    /// Looks into a table before its keys have been checked.
    pub fn peek(self, key: &'a str) -> Option<Self> {
        let (_, value) = self.value.get_ref().as_table()?.iter().find(|(found, _)| plain(found.get_ref()) == key)?;
        Some(Self { key, value, ..self })
    }

    /// `advice` may explain an unknown key better than the list of known ones does.
    pub fn table(self, keys: &[&'a str], advice: impl Fn(&str) -> Option<String>) -> FormatResult<Table<'a>> {
        let table = self.value.get_ref().as_table().ok_or_else(|| self.expected("made of { key = value } tables"))?;
        let mut written: Vec<_> = table.iter().collect();
        written.sort_by_key(|(key, _)| key.span().start);
        let mut entries: Vec<Self> = Vec::new();
        for (key, value) in written {
            let (word, fail) = (plain(key.get_ref()), |cause| error_at(self.source, key.span().start, cause));
            let Some(&key) = keys.iter().find(|&&known| known == word) else {
                let advice = advice(&word).unwrap_or_else(|| suggest(&word, keys));
                return Err(fail(format!("{} is not a key of `{}`; {advice}", quote(&word), self.key)));
            };
            if entries.iter().any(|entry| entry.key == key) {
                return Err(fail(format!("`{key}` is given twice; remove one")));
            }
            entries.push(Self { key, value, ..self });
        }
        Ok(Table { node: self, entries })
    }

    pub fn list(self, most: usize) -> FormatResult<Vec<Self>> {
        let items = match self.value.get_ref() {
            DeValue::Array(items) => items,
            DeValue::Table(_) => return Err(self.expected(&format!("a list; its heading is [[{}]]", self.key))),
            _ => return Err(self.expected("a list in [square brackets]")),
        };
        if items.len() > most {
            return Err(self.error(format!("`{}` has {} entries; keep it to {most} or fewer", self.key, items.len())));
        }
        Ok(items.iter().map(|value| Self { value, ..self }).collect())
    }

    pub fn integer(self, range: RangeInclusive<i32>) -> FormatResult<i32> {
        let digits = self.value.get_ref().as_integer();
        let number = digits.and_then(|digits| i32::from_str_radix(digits.as_str(), digits.radix()).ok());
        number.filter(|number| range.contains(number)).ok_or_else(|| {
            let quotes = if self.value.get_ref().is_str() { ", without quotes" } else { "" };
            let (least, most) = range.into_inner();
            let found = quote(self.source.get(self.value.span()).unwrap_or_default());
            self.error(format!("`{}` needs a whole number from {least} to {most}{quotes}, not {found}", self.key))
        })
    }

    pub fn switch(self) -> FormatResult<bool> {
        self.value.get_ref().as_bool().ok_or_else(|| self.expected("true or false, without quotes"))
    }

    pub fn string(self) -> FormatResult<&'a str> {
        self.value.get_ref().as_str().map(str::trim).ok_or_else(|| self.expected("text in \"quotes\""))
    }

    pub fn word<'n, T: Copy>(self, choices: &[T], name: impl Fn(T) -> &'n str) -> FormatResult<T> {
        let word = plain(self.string()?);
        choices.iter().copied().find(|&choice| name(choice) == word).ok_or_else(|| {
            let names: Vec<_> = choices.iter().copied().map(&name).collect();
            self.error(format!("`{}` cannot be {}; {}", self.key, quote(&word), suggest(&word, &names)))
        })
    }

    pub fn point(self) -> FormatResult<Point> {
        let [x, y] = self.tuple("[x, y]")?;
        Ok(Point::new(x.integer(COORDINATE)?, y.integer(COORDINATE)?))
    }

    pub fn rect(self) -> FormatResult<Rect> {
        let [x, y, width, height] = self.tuple("[x, y, width, height]")?;
        Ok(Rect::new(x.integer(COORDINATE)?, y.integer(COORDINATE)?, width.integer(SIZE)?, height.integer(SIZE)?))
    }

    fn tuple<const N: usize>(self, form: &str) -> FormatResult<[Self; N]> {
        let items = self.list(N).ok().and_then(|items| items.try_into().ok());
        items.ok_or_else(|| self.error(format!("`{}` needs {form} here", self.key)))
    }
}

impl<'a> Table<'a> {
    pub fn get(&self, key: &str) -> Option<Node<'a>> {
        self.entries.iter().copied().find(|entry| entry.key == key)
    }

    pub fn read<T>(&self, key: &str, read: impl FnOnce(Node<'a>) -> FormatResult<T>) -> FormatResult<Option<T>> {
        self.get(key).map(read).transpose()
    }

    pub fn integer(&self, key: &str, range: RangeInclusive<i32>) -> FormatResult<Option<i32>> {
        self.read(key, |node| node.integer(range))
    }

    /// Reads each entry of a list that may be absent.
    pub fn each<T>(
        &self,
        key: &str,
        most: usize,
        read: impl FnMut(Node<'a>) -> FormatResult<T>,
    ) -> FormatResult<Vec<T>> {
        self.read(key, |node| node.list(most))?.into_iter().flatten().map(read).collect()
    }

    /// The one key that says what kind of thing this table is, with its place among the choices.
    pub fn one_of(&self, keys: &[&str]) -> FormatResult<(usize, Node<'a>)> {
        let mut found = keys.iter().enumerate().filter_map(|(index, key)| Some((index, self.get(key)?)));
        match (found.next(), found.next()) {
            (Some(only), None) => Ok(only),
            (Some((_, first)), Some((_, second))) => {
                Err(second
                    .error(format!("`{}` and `{}` cannot share an entry; give each its own", first.key, second.key)))
            }
            (None, _) => Err(self.node.error(format!("each entry of `{}` needs {}", self.node.key, either(keys)))),
        }
    }

    /// On the line of a key, or of the table if it lacks that.
    pub fn error_at(&self, key: &str, cause: String) -> FormatError {
        self.get(key).unwrap_or(self.node).error(cause)
    }

    /// Refuses a key that would have no effect here.
    pub fn allow(&self, key: &str, is_allowed: bool, only: &str) -> FormatResult<()> {
        match self.get(key) {
            Some(node) if !is_allowed => Err(node.error(format!("`{key}` goes only with {only}; remove it"))),
            _ => Ok(()),
        }
    }
}

fn error_at(source: &str, offset: usize, cause: impl Into<String>) -> FormatError {
    FormatError::at_line(text::line_at(source.as_bytes(), offset), cause)
}

/// A user's words, made short and safe to print.
pub fn quote(words: &str) -> String {
    format!("`{}`", words.chars().filter(|letter| !letter.is_control()).take(60).collect::<String>())
}

pub fn plain(word: &str) -> String {
    word.trim().to_lowercase().replace(['_', ' '], "-")
}

fn suggest(word: &str, known: &[&str]) -> String {
    match text::nearest(word, known.iter().copied()) {
        Some(nearest) => format!("did you mean `{nearest}`?"),
        None => format!("use {}", either(known)),
    }
}

fn either(words: &[&str]) -> String {
    format!("one of {}", words.join(", "))
}
