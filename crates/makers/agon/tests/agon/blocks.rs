//! Random nests of blocks, whose output is worked out as they are written.

use fastrand::Rng;
use lemmus_agon::basic::convert;

use crate::every_option;
use crate::machine::Agon;

/// With `flags%` at 6. Few of the true ones are BASIC's own -1.
const CONDITIONS: [(&str, bool); 7] = [
    ("flags% and 4", true),
    ("flags% AND 1", false),
    ("(flags% > 2)", true),
    ("not flags%", true),
    ("flags% = 6 and \"then\" = \"else\"", false),
    ("1", true),
    ("0", false),
];

#[derive(Default)]
struct Nest {
    source: String,
    printed: String,
}

impl Nest {
    fn add_statements(&mut self, depth: u32, is_reached: bool, random: &mut Rng) {
        for _ in 0..random.u8(..4) {
            if depth > 0 && random.bool() {
                self.add_block(depth - 1, is_reached, random);
            } else {
                let mark = self.source.len();
                self.source += &format!("print \"{mark}\"\n");
                self.printed.extend(is_reached.then(|| format!("{mark}\n")));
            }
        }
    }

    fn add_block(&mut self, depth: u32, is_reached: bool, random: &mut Rng) {
        let (condition, holds) = CONDITIONS[random.usize(..CONDITIONS.len())];
        let mut ending = || ["\n", " rem endif\n", " : REM if a then\n"][random.usize(..3)];
        let [opening, middle, closing] = [ending(), ending(), ending()];
        self.source += &format!("if {condition} then{opening}");
        self.add_statements(depth, is_reached && holds, random);
        if random.bool() {
            self.source += &format!("Else{middle}");
            self.add_statements(depth, is_reached && !holds, random);
        }
        self.source += &format!("ENDIF{closing}");
    }
}

#[test]
#[ignore = "needs the corpus"]
fn each_branch_runs_exactly_when_its_conditions_hold() {
    let mut nest = Nest { source: "flags% = 6\n".into(), ..Nest::default() };
    let mut random = Rng::with_seed(1);
    (0..40).for_each(|_| nest.add_block(5, true, &mut random));
    assert!(nest.printed.lines().count() > 20);

    for options in every_option() {
        let program = convert(&nest.source, options).unwrap();
        assert_eq!(Agon::printed_by(&program, &[]), nest.printed, "{options:?}");
    }
}
