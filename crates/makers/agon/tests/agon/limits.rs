//! What the Agon's BASIC refuses and Brandy accepts, checked on the text alone.

/// Text is never shorter than its stored form, but for line numbers jumped to, so this bounds both.
const SAFE_LINE: usize = 251;

pub fn assert_fits_the_agon(program: &str) {
    let lines = program.strip_suffix("\r\n").expect("the last line ends in CR LF").split("\r\n");
    let mut previous = 0;
    for line in lines {
        let (number, body) = line.split_once(' ').expect("a number and a statement");
        let number: u16 = number.parse().expect("a line number up to 65535");
        assert!(number > previous && !body.trim().is_empty(), "{line}");
        previous = number;

        let code: String = body.split('"').step_by(2).collect();
        let code = code.split("REM").next().and_then(|code| code.split("DATA").next()).unwrap();
        let numbers = code.split(|character: char| !character.is_ascii_digit()).filter(|digits| digits.len() > 1);
        assert!(line.len() + 2 * numbers.count() <= SAFE_LINE, "{line}");
        assert!(!line.contains(['\r', '\n']) && !code.contains('\t') && !code.ends_with("THEN"), "{line}");
        assert!(!["ENDIF", "WHILE", "QUIT", "+=", "-=", "<<", ">>"].iter().any(|word| code.contains(word)), "{line}");
    }
}
