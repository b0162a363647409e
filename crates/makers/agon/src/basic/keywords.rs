//! The words that BASIC keeps for itself.

/// The Agon's keywords and built-in variables, and the dialect's ENDIF, in order.
#[rustfmt::skip]
const KEYWORDS: &[&str] = &[
    "ABS", "ACS", "ADVAL", "AND", "ASC", "ASN", "ATN", "AUTO", "BGET", "BPUT", "CALL", "CHAIN", "CHR$", "CLEAR", "CLG",
    "CLOSE", "CLS", "COLOR", "COLOUR", "COS", "COUNT", "DATA", "DEF", "DEG", "DELETE", "DIM", "DIV", "DRAW", "ELSE",
    "END", "ENDIF", "ENDPROC", "ENVELOPE", "EOF", "EOR", "ERL", "ERR", "ERROR", "EVAL", "EXP", "EXT", "FALSE", "FN",
    "FOR", "GCOL", "GET", "GET$", "GOSUB", "GOTO", "HIMEM", "IF", "INKEY", "INKEY$", "INPUT", "INSTR", "INT", "LEFT$",
    "LEN", "LET", "LINE", "LIST", "LN", "LOAD", "LOCAL", "LOG", "LOMEM", "MID$", "MOD", "MODE", "MOVE", "NEW", "NEXT",
    "NOT", "OFF", "OLD", "ON", "OPENIN", "OPENOUT", "OPENUP", "OR", "OSCLI", "PAGE", "PI", "PLOT", "POINT", "POS",
    "PRINT", "PROC", "PTR", "PUT", "RAD", "READ", "REM", "RENUMBER", "REPEAT", "REPORT", "RESTORE", "RETURN", "RIGHT$",
    "RND", "RUN", "SAVE", "SGN", "SIN", "SOUND", "SPC", "SQR", "STEP", "STOP", "STR$", "STRING$", "TAB", "TAN", "THEN",
    "TIME", "TIME$", "TO", "TOP", "TRACE", "TRUE", "UNTIL", "USR", "VAL", "VDU", "VPOS", "WIDTH",
];

/// What BASIC V and Brandy add. The dialect takes these for variables, which those interpreters could not read.
#[rustfmt::skip]
const LATER_KEYWORDS: &[&str] = &[
    "APPEND", "BEAT", "BY", "CASE", "CIRCLE", "CRUNCH", "EDIT", "ELLIPSE", "EXIT", "FILEPATH$", "FILL", "HELP",
    "INSTALL", "LIBRARY", "LVAR", "MOUSE", "OF", "OTHERWISE", "OVERLAY", "QUIT", "RECTANGLE", "STEREO", "SUM", "SWAP",
    "SYS", "TEMPO", "TEXTLOAD", "TEXTSAVE", "TINT", "TWIN", "VERIFY", "VOICE", "WAIT", "WHEN", "WHILE", "XLATE$",
];

/// The keyword that a whole word is, in any case.
pub fn find(word: &str) -> Option<&'static str> {
    let capitals = || word.bytes().map(|letter| letter.to_ascii_uppercase());
    KEYWORDS.binary_search_by(|keyword| keyword.bytes().cmp(capitals())).ok().map(|index| KEYWORDS[index])
}

/// The longest keyword in capitals that a text starts with. BASIC takes it there, whatever follows.
pub fn at_start_of(text: &str) -> Option<&'static str> {
    let fits = |keyword: &&str| match text.strip_prefix(keyword) {
        Some(rest) if owns_bracket(keyword) => rest.starts_with('('),
        // BASIC stores TOP as TO and a letter, so `1TOP%` counts up to `P%`.
        Some(_) => *keyword != "TOP",
        None => false,
    };
    let first = KEYWORDS.partition_point(|keyword| keyword.as_bytes().first() < text.as_bytes().first());
    let same_initial = KEYWORDS[first..].iter().take_while(|keyword| text.starts_with(&keyword[..1]));
    same_initial.copied().filter(fits).last()
}

/// Whether some letters in capitals, with a dot after them, are short for a keyword.
pub fn is_abbreviation(letters: &str) -> bool {
    KEYWORDS.iter().any(|keyword| keyword.starts_with(letters))
}

/// Whether some interpreters take the keyword for the start of a name when a letter or digit follows it.
#[rustfmt::skip]
pub fn must_end_word(keyword: &str) -> bool {
    [
        "BGET", "BPUT", "CLEAR", "CLG", "CLOSE", "CLS", "COUNT", "END", "ENDPROC", "EOF", "ERL", "ERR", "EXT", "FALSE",
        "HIMEM", "LOMEM", "NEW", "OFF", "OLD", "PAGE", "PI", "POS", "PTR", "REPORT", "RETURN", "RND", "RUN", "STOP",
        "TIME", "TRUE", "VPOS",
    ].contains(&keyword)
}

/// Whether BASIC would see a keyword at the start of a name.
pub fn starts(name: &str) -> bool {
    KEYWORDS.iter().chain(LATER_KEYWORDS).any(|keyword| name.starts_with(keyword))
}

/// Whether the opening bracket belongs to the keyword, so that no space may part them.
pub fn owns_bracket(keyword: &str) -> bool {
    matches!(keyword, "LEFT$" | "MID$" | "RIGHT$" | "STRING$" | "INSTR" | "POINT" | "TAB")
}

pub fn is_assignable(keyword: &str) -> bool {
    matches!(keyword, "TIME" | "TIME$" | "PAGE" | "HIMEM" | "LOMEM" | "PTR" | "EXT")
}

/// Whether a new statement can follow with no colon.
pub fn leads_statement(keyword: &str) -> bool {
    matches!(keyword, "THEN" | "ELSE" | "REPEAT" | "ERROR")
}

#[test]
fn every_keyword_is_found() {
    assert!(KEYWORDS.iter().all(|&keyword| find(&keyword.to_lowercase()) == Some(keyword)));
}
