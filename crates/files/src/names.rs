//! Names of files, and paths with `/` between them.

pub fn join(folder: &str, name: &str) -> String {
    if folder.is_empty() || name.is_empty() { format!("{folder}{name}") } else { format!("{folder}/{name}") }
}

/// A path's folder, which may be empty, and its last name.
pub fn split(path: &str) -> (&str, &str) {
    path.rsplit_once('/').unwrap_or(("", path))
}

/// A path without its extension.
pub fn stem(path: &str) -> &str {
    path.rsplit_once('.').filter(|(_, extension)| !extension.contains('/')).map_or(path, |(stem, _)| stem)
}

/// Letter case is ignored.
pub fn has_extension(path: &str, extension: &str) -> bool {
    path.rsplit_once('.').is_some_and(|(_, found)| found.eq_ignore_ascii_case(extension))
}

/// A name as a part of an id: in lower case, and needing no quotes in a shell.
pub fn slug(name: &str) -> String {
    let lower = name.to_lowercase();
    let words: Vec<_> = lower.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|it| !it.is_empty()).collect();
    if words.is_empty() { "levels".to_owned() } else { words.join("-") }
}

/// The names along a path, or `None` if it could lead out of where it starts.
pub(crate) fn parts(path: &str) -> Option<Vec<&str>> {
    // Windows ignores dots and spaces at the end of a name, and takes a colon for a drive.
    let escapes_on_windows = |part: &str| part.trim_end_matches(['.', ' ']).is_empty() || part.contains([':', '\\']);
    let escapes = |part: &&str| *part == ".." || cfg!(windows) && escapes_on_windows(part);
    let parts: Vec<&str> = path.split('/').filter(|part| !matches!(*part, "" | ".")).collect();
    (!path.starts_with('/') && !parts.iter().any(escapes)).then_some(parts)
}
