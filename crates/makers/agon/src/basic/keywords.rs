//! The words that BASIC keeps for itself.

/// The Agon's keywords with the bytes that they are stored as, in the order in which an abbreviation is looked up.
#[rustfmt::skip]
const STORED: &[(&str, u8)] = &[
    ("AND", 0x80), ("ABS", 0x94), ("ACS", 0x95), ("ADVAL", 0x96), ("ASC", 0x97), ("ASN", 0x98), ("ATN", 0x99),
    ("AUTO", 0xC6), ("BGET", 0x9A), ("BPUT", 0xD5), ("COLOUR", 0xFB), ("COLOR", 0xFB), ("CALL", 0xD6), ("CHAIN", 0xD7),
    ("CHR$", 0xBD), ("CLEAR", 0xD8), ("CLOSE", 0xD9), ("CLG", 0xDA), ("CLS", 0xDB), ("COS", 0x9B), ("COUNT", 0x9C),
    ("DATA", 0xDC), ("DEG", 0x9D), ("DEF", 0xDD), ("DELETE", 0xC7), ("DIV", 0x81), ("DIM", 0xDE), ("DRAW", 0xDF),
    ("ENDPROC", 0xE1), ("END", 0xE0), ("ENVELOPE", 0xE2), ("ELSE", 0x8B), ("EVAL", 0xA0), ("ERL", 0x9E),
    ("ERROR", 0x85), ("EOF", 0xC5), ("EOR", 0x82), ("ERR", 0x9F), ("EXP", 0xA1), ("EXT", 0xA2), ("FOR", 0xE3),
    ("FALSE", 0xA3), ("FN", 0xA4), ("GOTO", 0xE5), ("GET$", 0xBE), ("GET", 0xA5), ("GOSUB", 0xE4), ("GCOL", 0xE6),
    ("HIMEM", 0x93), ("INPUT", 0xE8), ("IF", 0xE7), ("INKEY$", 0xBF), ("INKEY", 0xA6), ("INT", 0xA8), ("INSTR", 0xA7),
    ("LIST", 0xC9), ("LINE", 0x86), ("LOAD", 0xC8), ("LOMEM", 0x92), ("LOCAL", 0xEA), ("LEFT$", 0xC0), ("LEN", 0xA9),
    ("LET", 0xE9), ("LOG", 0xAB), ("LN", 0xAA), ("MID$", 0xC1), ("MODE", 0xEB), ("MOD", 0x83), ("MOVE", 0xEC),
    ("NEXT", 0xED), ("NEW", 0xCA), ("NOT", 0xAC), ("OLD", 0xCB), ("ON", 0xEE), ("OFF", 0x87), ("OR", 0x84),
    ("OPENIN", 0x8E), ("OPENOUT", 0xAE), ("OPENUP", 0xAD), ("OSCLI", 0xFF), ("PRINT", 0xF1), ("PAGE", 0x90),
    ("PTR", 0x8F), ("PI", 0xAF), ("PLOT", 0xF0), ("POINT", 0xB0), ("PROC", 0xF2), ("POS", 0xB1), ("PUT", 0xCE),
    ("RETURN", 0xF8), ("REPEAT", 0xF5), ("REPORT", 0xF6), ("READ", 0xF3), ("REM", 0xF4), ("RUN", 0xF9), ("RAD", 0xB2),
    ("RESTORE", 0xF7), ("RIGHT$", 0xC2), ("RND", 0xB3), ("RENUMBER", 0xCC), ("STEP", 0x88), ("SAVE", 0xCD),
    ("SGN", 0xB4), ("SIN", 0xB5), ("SQR", 0xB6), ("SPC", 0x89), ("STR$", 0xC3), ("STRING$", 0xC4), ("SOUND", 0xD4),
    ("STOP", 0xFA), ("TAN", 0xB7), ("THEN", 0x8C), ("TO", 0xB8), ("TAB", 0x8A), ("TRACE", 0xFC), ("TIME", 0x91),
    ("TRUE", 0xB9), ("UNTIL", 0xFD), ("USR", 0xBA), ("VDU", 0xEF), ("VAL", 0xBB), ("VPOS", 0xBC), ("WIDTH", 0xFE),
];

/// Two built-in variables that are stored as a shorter keyword and one more character, and the dialect's own word.
const UNSTORED: [&str; 3] = ["TOP", "TIME$", "ENDIF"];
/// Keywords stored as this or higher are statements. Below it lie operators and functions.
const FIRST_STATEMENT: u8 = 0xC6;
/// Added to a built-in variable's byte where it is given a value.
const ASSIGNED: u8 = 0x40;

/// What BASIC V and Brandy add. The dialect takes these for variables, which those interpreters could not read.
#[rustfmt::skip]
const LATER_KEYWORDS: &[&str] = &[
    "APPEND", "BEAT", "BY", "CASE", "CIRCLE", "CRUNCH", "EDIT", "ELLIPSE", "ENDCASE", "ENDWHILE", "EXIT", "FILEPATH$",
    "FILL", "HELP", "INSTALL", "LIBRARY", "LVAR", "MOUSE", "OF", "OTHERWISE", "OVERLAY", "QUIT", "RECTANGLE", "STEREO",
    "SUM", "SWAP", "SYS", "TEMPO", "TEXTLOAD", "TEXTSAVE", "TINT", "TWIN", "VERIFY", "VOICE", "WAIT", "WHEN", "WHILE",
    "XLATE$",
];

fn all() -> impl Iterator<Item = &'static str> {
    STORED.iter().map(|&(keyword, _)| keyword).chain(UNSTORED)
}

/// The keyword that a whole word is, in any case.
pub fn find(word: &str) -> Option<&'static str> {
    all().find(|keyword| keyword.eq_ignore_ascii_case(word))
}

/// Whether a whole word, in any case, is a keyword of later BASICs only.
pub fn is_later(word: &str) -> bool {
    LATER_KEYWORDS.iter().any(|keyword| keyword.eq_ignore_ascii_case(word))
}

/// A keyword, or a word of the assembler's that starts with one, as BASIC stores it.
pub fn stored(word: &str, starts_statement: bool) -> Vec<u8> {
    let starts = STORED.iter().filter(|(keyword, _)| word.starts_with(keyword));
    let Some(&(keyword, byte)) = starts.max_by_key(|(keyword, _)| keyword.len()) else { return word.into() };
    let byte = if starts_statement && is_assignable(keyword) { byte + ASSIGNED } else { byte };
    [&[byte], &word.as_bytes()[keyword.len()..]].concat()
}

/// Whether it is a statement, and so can be no part of an expression.
pub fn is_statement(keyword: &str) -> bool {
    STORED.iter().any(|&(other, byte)| other == keyword && byte >= FIRST_STATEMENT)
}

/// The longest keyword in capitals that a text starts with. BASIC takes it there, whatever follows.
pub fn at_start_of(text: &str) -> Option<&'static str> {
    let fits = |keyword: &&str| match text.strip_prefix(keyword) {
        Some(rest) if owns_bracket(keyword) => rest.starts_with('('),
        // BASIC stores TOP as TO and a letter, so `1TOP%` counts up to `P%`.
        Some(_) => *keyword != "TOP",
        None => false,
    };
    all().filter(fits).max_by_key(|keyword| keyword.len())
}

/// The keyword for which some letters in capitals, with a dot after them, are short.
pub fn abbreviated(letters: &str) -> Option<&'static str> {
    STORED.iter().map(|&(keyword, _)| keyword).find(|keyword| keyword.starts_with(letters))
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
    all().chain(LATER_KEYWORDS.iter().copied()).any(|keyword| name.starts_with(keyword))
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
