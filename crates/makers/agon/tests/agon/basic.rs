use lemmus_agon::basic::{Options, convert};

use crate::machine::Agon;
use crate::{SAMPLE, every_option};

const SHORT: Options = Options { drop_comments: true, shorten_names: true };

#[track_caller]
fn check(source: &str, options: Options, expected: &[&str]) {
    let text = convert(source, options).unwrap().text;
    assert_eq!(text.split_terminator("\r\n").collect::<Vec<_>>(), expected);
}

#[test]
fn blocks_become_jumps() {
    check(
        "if a and 4 then rem why\n\tif b then\n\t\tcls\n\tendif\nelse\n\tstop\nendif",
        Options::default(),
        &[
            "10 REM why",
            "20 IF a AND 4 THEN ELSE GOTO 60",
            "30 IF b THEN ELSE GOTO 50",
            "40 CLS",
            "50 GOTO 70",
            "60 STOP",
            "70 REM",
        ],
    );
}

#[test]
fn a_label_counts_only_where_a_line_number_goes() {
    check(
        ":top_1\ntop_1 = 1\n  :PROCESS : rem here\non top_1 gosub top_1, PROCESS else top_1\ngoto PROCESS",
        Options { drop_comments: true, shorten_names: false },
        &["10 top_1 = 1", "20 ON top_1 GOSUB 10, 20 ELSE 10", "30 GOTO 20"],
    );
}

#[test]
fn strings_data_and_star_commands_stay_as_they_are() {
    check(
        "print \"if \"\"x\"\" then\";left$ (name$,&f) : rem gone\ndata rem, name\nif 1e3 then *load name \"",
        SHORT,
        &["10 PRINT \"if \"\"x\"\" then\";LEFT$(aa$,&F)", "20 DATA rem, name", "30 IF 1E3 THEN *load name \""],
    );
}

#[test]
fn names_that_basic_would_misread_are_changed() {
    check(
        "TOTAL% = total% + SUM + process% + fnord\ndefprocGo\nprocGo",
        Options::default(),
        &["10 total_1% = total% + sum + process% + fnord", "20 DEFPROCGo", "30 PROCGo"],
    );
}

/// Programs with no space after their keywords, and what each prints.
const JOINED: [(&str, &str); 9] = [
    ("FORI%=1TO3:PRINT;I%;:NEXT\nVDU79,75", "123OK"),
    ("LETsize=0:REPEATsize=size+1:UNTILsize=3:PRINT;size;", "3"),
    ("P%=2:FORI=1TOP%STEP1:IFI=2THENPRINT\"b\";ELSEPRINT\"a\";\nNEXTI", "ab"),
    ("TOTAL=0:FORORDER=1TO3:TOTAL=TOTAL+ORDER:NEXT:PRINT;TOTAL;", "6"),
    ("REMit's \"odd\nREMx=1 is set later\nREMAINDER=7MOD4:PRINT;REMAINDER;", "3"),
    ("READname$,COSTS:PRINTname$;CHR$33;LENname$+COSTS;\nDATAfor me,4", "for me!10"),
    ("PROCgo(2):END\nDEFPROCgo(STEPS):IFSTEPS=2ANDTRUETHENPRINT\"y\";:ENDPROCELSESTOP", "y"),
    ("FORCE=5:IFFY=TIME:DIMTABLE(2),ONES(2):ONES(1)=4:GOTOENDING\nSTOP\n:ENDING\nPRINT;ONES(1);", "4"),
    ("value=1\nIFvalue=1THEN\nPRINT\"in\";\nENDIF", "in"),
];

#[test]
fn a_keyword_needs_no_space_after_it() {
    check(JOINED[0].0, SHORT, &["10 FORI%=1 TO3:PRINT;I%;:NEXT", "20 VDU79,75"]);
    check(JOINED[3].0, SHORT, &["10 ba=0:FORaa=1 TO3:ba=ba+aa:NEXT:PRINT;ba;"]);
    check(JOINED[4].0, SHORT, &["10 aa=7 MOD4:PRINT;aa;"]);
    check("LETsize=0:REPEATsize=size+1:UNTILsize=3", SHORT, &["10 LETaa=0:REPEATaa=aa+1:UNTILaa=3"]);
    check("INPUTLINEtext$,ORDER:PR.text$", SHORT, &["10 INPUTLINEba$,aa:PRINTba$"]);
    check("FORCE=5:IFFY=TIME:PRINTER=1", Options::default(), &["10 force=5:iffy=TIME:printer=1"]);
}

#[test]
fn the_output_is_in_the_agons_character_set() {
    assert_eq!(convert("print \"£€\" : rem 崖", SHORT).unwrap().bytes(), b"10 PRINT \"\xA3\x80\"\r\n");
    assert_eq!(convert(&format!("print \"{}\"", "é".repeat(243)), SHORT).unwrap().bytes().len(), 256);
}

#[test]
#[ignore = "needs the corpus"]
fn joined_keywords_and_pounds_run_as_they_would_in_basic() {
    let pound = ("print ;len(\"£5\");\" \";asc(\"£\");", "2 163");
    for (source, expected) in JOINED.into_iter().chain([pound]) {
        for options in [Options::default(), SHORT] {
            let program = convert(source, options).unwrap();
            assert_eq!(Agon::printed_by(&program, &[]).trim(), expected, "{}", program.text);
        }
    }
}

#[test]
fn shortening_spares_single_letters_and_registers() {
    check(
        "code = A% + @% + entry\n[ LD HL,entry : DEFB 0 ]",
        SHORT,
        &["10 aa = A% + @% + ba", "20 [ LD HL,ba : DEFB 0 ]"],
    );
}

#[test]
fn thousands_of_short_names_all_differ() {
    let source: String = (0..7000).map(|number| format!("value{number} = 0\n")).collect();
    let text = convert(&source, SHORT).unwrap().text;
    let names: std::collections::HashSet<_> = text.lines().map(|line| line.split(' ').nth(1).unwrap()).collect();
    assert_eq!(names.len(), 7000);
    assert!(["if", "or", "to", "pi", "fn", "and", "chr"].iter().all(|keyword| !names.contains(keyword)));
}

#[test]
fn mistakes_are_reported_at_their_line() {
    let long = format!("print \"{}\"", "x".repeat(244));
    let jumps = format!("on a goto b{}\n:b", ",b".repeat(50));
    for (mistake, cause) in [
        ("endif", "no open IF"),
        ("else", "no open IF"),
        ("if a then", "no ENDIF"),
        ("cls : endif", "alone"),
        ("else if a then", "follow ELSE"),
        ("gosub Nowhere", "no label Nowhere"),
        ("goto 10", "use a label"),
        (":Here", "already defined on line 1"),
        (":There cls", "alone"),
        (":End", "keyword"),
        ("print \"a\"\"", "not closed"),
        ("print “a”", "cannot read `“`"),
        ("print \"\x1B\"", "control"),
        ("for len = 1 to 2", "LEN is a keyword"),
        ("dim a(1,2), pos(3)", "POS is a keyword"),
        ("def procA(x, width)", "WIDTH is a keyword"),
        ("print \"崖\"", "has no `崖`"),
        ("fori%=1to3", "cannot read `to3`"),
        ("cls : vdu7", "cannot read `vdu7`"),
        ("GOTO ENDING", "no label ENDING"),
        ("10 cls", "number of its own"),
        (&long, "255 bytes as text"),
        (&jumps, "once stored"),
    ] {
        let error = convert(&format!(":Here\r\n\r\n{mistake}\r\ntime = 0"), Options::default()).unwrap_err();
        assert!(error.line == 3 && error.cause.contains(cause), "{mistake}: {error}");
    }
}

/// What other BASICs have, and part of our message about it.
const FOREIGN: [(&str, &str); 20] = [
    ("while x < 3", "no WHILE"),
    ("WHILE(x)", "no WHILE"),
    ("endwhile", "no ENDWHILE"),
    ("case x of", "no CASE"),
    ("swap x, x", "no SWAP"),
    ("cls : quit", "no QUIT"),
    ("x += 1", "no `+=`; write `x = x + y`"),
    ("if x x -= 1", "no `-=`"),
    ("print x << 2", "no `<<`"),
    ("print x >> 2", "no `>>`"),
    ("if x == 1 then cls", "no `==`"),
    ("if x != 1 then cls", "no `!=`"),
    ("print x | 2", "no `|`"),
    ("dim a(2) : a() = 1", "no `a()`"),
    ("x$ = \"ab\" : left$(x$, 1) = \"c\"", "starts with LEFT$"),
    ("prnit x", "`prnit` is no statement"),
    ("PROCnowhere", "no DEF for PROCnowhere"),
    ("[ lea hl,ix+1 : ]", "no instruction `lea`"),
    ("[ ld.lil hl,1 : ]", "no suffix"),
    ("[ nop ; note: more", "no instruction `more`"),
];

#[test]
fn what_the_agon_would_stop_at_is_refused() {
    for (statement, cause) in FOREIGN {
        let error = convert(&format!("x = 1\n{statement}\nend"), Options::default()).unwrap_err();
        assert!(error.line == 2 && error.cause.contains(cause), "{statement}: {error}");
    }
}

#[test]
#[ignore = "needs the corpus"]
fn the_agon_does_stop_at_what_is_refused() {
    for (statement, _) in FOREIGN {
        let program = format!("10 X=1:DIM P% 9\r\n20 {}\r\n", statement.to_uppercase());
        let printed = Agon::printed_by_file("program.bas", program.into(), &[]);
        assert!(printed.contains(" at line 20"), "{statement}: {printed}");
    }
}

const ASSEMBLER: &str = "dim code 99, spot 1
for pass = 0 to 2 step 2 : P% = code
[OPTpass ; a \"comment, with print in it
.draw ld a,3 : call next : jr DRAWN
.next and 6 : or 8 : ld (spot),a : ret \\ another
.DRAWN ld hl,step : ld b,(hl) : ld hl,spot + 1 : ld (hl),b : ret
.step defb 7 and 5 : DEFB0 : defw draw
]
next
call draw : print ;?spot;\" \";spot?1;\" \";next - draw;";

#[test]
fn the_assemblers_labels_may_be_spelled_like_keywords() {
    let text = convert(ASSEMBLER, Options { drop_comments: true, shorten_names: false }).unwrap().text;
    for line in ["40 .draw LD a,3 : CALL next : JR drawn\r", "90 NEXT\r", "100 CALL draw : PRINT"] {
        assert!(text.contains(line), "{text}");
    }
}

#[test]
#[ignore = "needs the corpus"]
fn assembled_code_runs() {
    for options in every_option() {
        assert_eq!(Agon::printed_by(&convert(ASSEMBLER, options).unwrap(), &[]).trim(), "10 5 7");
    }
}

#[test]
fn an_empty_source_is_refused_but_one_of_comments_is_not() {
    assert_eq!(convert(" \r\n", SHORT).unwrap_err().cause, "the source is empty");
    check("rem soon", SHORT, &["10 REM"]);
}

#[test]
#[ignore = "needs the corpus"]
fn the_options_do_not_change_what_a_program_prints() {
    for options in every_option() {
        let program = convert(SAMPLE, options).unwrap();
        assert_eq!(Agon::printed_by(&program, &[]), "Ada climbs\nBob floats\nCy walks\nsaved 3\n");
    }
}
