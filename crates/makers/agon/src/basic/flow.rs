//! Blocks and labels to jumps.

use std::collections::HashMap;

use super::Error;
use super::token::SourceLine;
use super::token::Token::{self, Jump, Keyword, Name, Number, Symbol};

/// The lines to be written, in which every label and block has become a [`Jump`].
pub fn flatten(source: Vec<SourceLine>, drop_comments: bool) -> Result<Vec<SourceLine>, Error> {
    let last_number = source.last().map_or(1, |line| line.number);
    let mut flow = Flow::default();
    for mut line in source {
        if drop_comments {
            line.drop_comments();
        }
        let number = line.number;
        flow.add(line).map_err(|cause| Error::new(number, cause))?;
    }
    let Flow { mut lines, labels, blocks } = flow;
    if let Some(block) = blocks.last() {
        return Err(Error::new(block.opened_on, "this IF has no ENDIF"));
    }
    for line in &mut lines {
        resolve_labels(&mut line.tokens, &labels).map_err(|cause| Error::new(line.number, cause))?;
    }
    if lines.is_empty() || lines.iter().any(|line| line.tokens.contains(&Jump(lines.len()))) {
        lines.push(SourceLine { comment: Some(""), ..SourceLine::empty(last_number) });
    }
    Ok(lines)
}

#[derive(Default)]
struct Flow<'a> {
    lines: Vec<SourceLine<'a>>,
    labels: HashMap<&'a str, JumpLabel>,
    blocks: Vec<OpenIf>,
}

struct JumpLabel {
    defined_on: usize,
    target: usize,
}

struct OpenIf {
    opened_on: usize,
    /// The line that ends in a GOTO past the current branch, and still lacks its number.
    skipping_line: usize,
    has_else: bool,
}

impl<'a> Flow<'a> {
    fn add(&mut self, mut line: SourceLine<'a>) -> Result<(), String> {
        match line.tokens[..] {
            [Symbol(':'), name, ..] if !line.spaced[1] => self.add_label(name, &line),
            [Keyword("ELSE")] => self.add_else(&line),
            [Keyword("ENDIF")] => self.close_block(&line),
            ref tokens if tokens.contains(&Keyword("ENDIF")) => Err("ENDIF must be alone on its line".into()),
            [Keyword("IF" | "ELSE"), .., Keyword("THEN")] => self.open_block(line),
            _ => {
                // Later interpreters open a block of their own at a THEN that ends its line.
                if line.tokens.last() == Some(&Keyword("THEN")) {
                    line.push(Symbol(':'), true);
                }
                self.keep(line);
                Ok(())
            }
        }
    }

    fn add_label(&mut self, name: Token<'a>, line: &SourceLine<'a>) -> Result<(), String> {
        let name = match name {
            Name(name) if line.tokens.len() == 2 => name,
            Name(name) => return Err(format!("the label {name} must be alone on its line")),
            Keyword(keyword) => return Err(format!("{keyword} is a keyword, so no label can have that name")),
            _ => return Err("a line that starts with `:` is a label, and needs a name".into()),
        };
        let label = JumpLabel { defined_on: line.number, target: self.lines.len() };
        if let Some(first) = self.labels.insert(name, label) {
            return Err(format!("the label {name} is already defined on line {}", first.defined_on));
        }
        self.keep_comment(line);
        Ok(())
    }

    /// `IF condition THEN ELSE GOTO` leaves the test to BASIC. `NOT` would invert bits, and so get 1 or 4 wrong.
    fn open_block(&mut self, mut line: SourceLine<'a>) -> Result<(), String> {
        if line.tokens.len() == 2 {
            return Err("this IF has no condition".into());
        }
        if line.tokens.contains(&Keyword("ELSE")) {
            return Err("an IF that opens a block cannot follow ELSE; give each a line of its own".into());
        }
        self.keep_comment(&line);
        line.comment = None;
        line.push(Keyword("ELSE"), true);
        let block = OpenIf { opened_on: line.number, skipping_line: self.start_skip(line), has_else: false };
        self.blocks.push(block);
        Ok(())
    }

    fn add_else(&mut self, line: &SourceLine<'a>) -> Result<(), String> {
        let block = self.blocks.pop().ok_or("this ELSE has no open IF")?;
        if block.has_else {
            return Err(format!("the IF on line {} already has an ELSE", block.opened_on));
        }
        let skipping_line = self.start_skip(SourceLine::empty(line.number));
        self.end_skip(block.skipping_line);
        self.blocks.push(OpenIf { skipping_line, has_else: true, ..block });
        self.keep_comment(line);
        Ok(())
    }

    fn close_block(&mut self, line: &SourceLine<'a>) -> Result<(), String> {
        let block = self.blocks.pop().ok_or("this ENDIF has no open IF")?;
        self.end_skip(block.skipping_line);
        self.keep_comment(line);
        Ok(())
    }

    fn start_skip(&mut self, mut line: SourceLine<'a>) -> usize {
        line.push(Keyword("GOTO"), true);
        self.lines.push(line);
        self.lines.len() - 1
    }

    fn end_skip(&mut self, skipping_line: usize) {
        let next = self.lines.len();
        self.lines[skipping_line].push(Jump(next), true);
    }

    fn keep_comment(&mut self, line: &SourceLine<'a>) {
        self.keep(SourceLine { comment: line.comment, ..SourceLine::empty(line.number) });
    }

    fn keep(&mut self, line: SourceLine<'a>) {
        if !line.tokens.is_empty() || line.comment.is_some() {
            self.lines.push(line);
        }
    }
}

fn resolve_labels(tokens: &mut [Token], labels: &HashMap<&str, JumpLabel>) -> Result<(), String> {
    for index in 1..tokens.len() {
        if !is_destination(&tokens[..index], tokens.get(index + 1).copied()) {
            continue;
        }
        match tokens[index] {
            Name(name) if labels.contains_key(name) => tokens[index] = Jump(labels[name].target),
            Name(name) if !name.ends_with('%') => return Err(format!("there is no label {name}")),
            Number(number) => return Err(format!("the source has no line {number} to jump to; use a label")),
            _ => {}
        }
    }
    Ok(())
}

/// Whether BASIC expects a line number between these tokens.
fn is_destination(before: &[Token], after: Option<Token>) -> bool {
    match before {
        [.., Keyword("GOTO" | "GOSUB" | "RESTORE")] | [.., Jump(_), Symbol(',')] => true,
        [.., Keyword("THEN" | "ELSE")] => matches!(after, None | Some(Symbol(':') | Keyword("ELSE"))),
        _ => false,
    }
}
