//! The old names of styles and pieces, from `alias.nxmi`.

use std::fmt;
use std::sync::Arc;

use lemmus_files::{FormatError, FormatResult};

use crate::limits;
use crate::syntax::{self, Section, quoted};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct PieceName {
    pub style: String,
    pub piece: String,
}

impl PieceName {
    pub fn new(style: &str, piece: &str) -> Self {
        Self { style: style.to_owned(), piece: piece.to_owned() }
    }

    /// Reads `style:piece`.
    pub fn split(text: &str, default_style: &str) -> Self {
        let (style, piece) = text.split_once(':').unwrap_or((text, ""));
        Self::new(if style.is_empty() { default_style } else { style }, piece)
    }
}

impl fmt::Display for PieceName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&quoted(&format!("{}:{}", self.style, self.piece)))
    }
}

/// What a name stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Named {
    Terrain,
    Gadget,
    Background,
    Lemmings,
    Style,
}

#[derive(Debug)]
pub struct Alias {
    kind: Named,
    from: PieceName,
    to: PieceName,
    size: [i32; 2],
}

/// A name as it is today.
#[derive(Clone, Debug)]
pub struct Resolved {
    pub name: PieceName,
    /// Serves where the level gives none.
    size: [i32; 2],
}

impl Resolved {
    pub fn size(&self, wanted: [i32; 2]) -> [i32; 2] {
        [0, 1].map(|axis| if wanted[axis] == 0 { self.size[axis] } else { wanted[axis] })
    }
}

pub fn read(bytes: &[u8], style: &str) -> FormatResult<Arc<[Alias]>> {
    const SECTIONS: [(Named, &str); 5] = [
        (Named::Terrain, "TERRAIN"),
        (Named::Gadget, "GADGET"),
        (Named::Background, "BACKGROUND"),
        (Named::Lemmings, "LEMMINGS"),
        (Named::Style, "STYLE"),
    ];
    syntax::parse(bytes, |top| {
        let mut aliases = Vec::new();
        for (kind, name) in SECTIONS {
            for section in top.sections(name) {
                if aliases.len() == limits::ALIASES {
                    return Err(section.error(format!("the limit is {} aliases", limits::ALIASES)));
                }
                aliases.push(alias(section, kind, style)?);
            }
        }
        Ok(aliases.into())
    })
}

fn alias(section: Section, kind: Named, style: &str) -> FormatResult<Alias> {
    let [from, to] = ["FROM", "TO"].map(|key| PieceName::split(section.text(key), style));
    Ok(Alias { kind, from, to, size: [section.pixels("WIDTH")?, section.pixels("HEIGHT")?] })
}

/// Follows the aliases of the default style and of every style on the way. Here alone, letter case matters.
pub fn resolve(
    kind: Named,
    name: &PieceName,
    aliases_of: impl Fn(&str) -> FormatResult<Arc<[Alias]>>,
) -> FormatResult<Resolved> {
    let mut resolved = Resolved { name: name.clone(), size: [0; 2] };
    let mut known = vec![("default".to_owned(), aliases_of("default")?)];
    for _ in 0..limits::ALIAS_ROUNDS {
        let before = resolved.name.clone();
        if !known.iter().any(|(style, _)| style.eq_ignore_ascii_case(&before.style)) {
            known.push((before.style.clone(), aliases_of(&before.style)?));
        }
        for wanted in [kind, Named::Style] {
            let renames_style = matches!(wanted, Named::Lemmings | Named::Style);
            for alias in known.iter().flat_map(|(_, aliases)| aliases.iter()).filter(|alias| alias.kind == wanted) {
                if renames_style && alias.from.style == resolved.name.style {
                    resolved.name.style.clone_from(&alias.to.style);
                } else if !renames_style && alias.from == resolved.name {
                    resolved = Resolved { name: alias.to.clone(), size: resolved.size(alias.size) };
                }
            }
        }
        if resolved.name == before {
            return Ok(resolved);
        }
    }
    Err(FormatError::new(format!("the aliases of {name} lead round in a circle")))
}
