//! What may stand between `[` and `]`.

use super::keywords;
use super::token::Token::{self, Keyword, Mnemonic, Name, Symbol};

/// The Z80's instructions, the eZ80's `MLT`, and the directives. The Agon's 64 KB BASIC knows no others.
#[rustfmt::skip]
const MNEMONICS: &[&str] = &[
    "ADC", "ADD", "AND", "BIT", "CALL", "CCF", "CP", "CPD", "CPDR", "CPI", "CPIR", "CPL", "DAA", "DEC", "DEFB", "DEFM",
    "DEFW", "DI", "DJNZ", "EI", "EX", "EXX", "HALT", "IM", "IN", "INC", "IND", "INDR", "INI", "INIR", "JP", "JR", "LD",
    "LDD", "LDDR", "LDI", "LDIR", "MLT", "NEG", "NOP", "OPT", "OR", "OTDR", "OTIR", "OUT", "OUTD", "OUTI", "POP", "PUSH",
    "RES", "RET", "RETI", "RETN", "RL", "RLA", "RLC", "RLCA", "RLD", "RR", "RRA", "RRC", "RRCA", "RRD", "RST", "SBC",
    "SCF", "SET", "SLA", "SRA", "SRL", "SUB", "XOR",
];

/// With the conditions.
#[rustfmt::skip]
const REGISTERS: &[&str] = &[
    "A", "B", "C", "D", "E", "H", "L", "I", "R", "AF", "BC", "DE", "HL", "IX", "IY", "SP",
    "NZ", "Z", "NC", "PO", "PE", "P", "M",
];

/// What a word is, by where in its statement it stands.
pub enum WordRole {
    Label,
    Mnemonic,
    Operand,
}

pub fn role_after(before: &[Token]) -> WordRole {
    let statement = before.rsplit(|token| matches!(token, Symbol(':' | '['))).next().unwrap_or_default();
    match statement {
        [Symbol('.')] => WordRole::Label,
        _ if statement.iter().any(|token| matches!(token, Mnemonic(_))) => WordRole::Operand,
        [] | [Symbol('.'), Name(_)] | [Symbol('.'), .., Symbol(')')] => WordRole::Mnemonic,
        _ => WordRole::Operand,
    }
}

/// The mnemonic that a word is, in any case. As with keywords, a few need no space after them when in capitals.
pub fn mnemonic(word: &str) -> Result<&'static str, String> {
    let whole = MNEMONICS.iter().find(|mnemonic| mnemonic.eq_ignore_ascii_case(word));
    let joined = || ["CALL", "AND", "OR", "OPT", "DEFB", "DEFW"].into_iter().find(|start| word.starts_with(start));
    whole.copied().or_else(joined).ok_or_else(|| match keywords::find(word) {
        Some("REM") => "a comment in the assembler starts with `;`".into(),
        _ => format!("the Agon's assembler has no instruction `{word}`; a colon ends even a comment there"),
    })
}

pub fn is_register(word: &str) -> bool {
    REGISTERS.iter().any(|register| register.eq_ignore_ascii_case(word))
}

pub fn check_label(word: &str) -> Result<(), String> {
    if is_register(word) {
        return Err(format!("{word} is a register or a condition, so no label can have that name"));
    }
    Ok(())
}

pub fn expects_value(before: &[Token]) -> bool {
    matches!(before.last(), Some(&(Mnemonic(_) | Symbol(_))) if before.last() != Some(&Symbol(')')))
}

/// Whether one of the assembler's labels is meant by a word outside it, which may be spelled like a keyword.
pub fn is_label_in_basic(word: &str, before: &[Token]) -> bool {
    let Some(keyword) = keywords::find(word) else { return true };
    match before {
        [.., Keyword("CALL" | "USR")] | [.., Keyword("CALL" | "USR"), Symbol('(')] => true,
        [] | [.., Symbol(':' | ')')] => false,
        [.., Symbol(_) | Keyword("PRINT")] => keywords::is_statement(keyword),
        _ => false,
    }
}
