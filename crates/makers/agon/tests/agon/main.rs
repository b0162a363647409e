mod basic;
mod blocks;
mod brandy;
mod corpus;
mod game;
mod machine;
mod mutation;
mod pictures;
mod player;
mod walker;

use lemmus_agon::basic::Options;

const SAMPLE: &str = include_str!("sample.txt");

fn every_option() -> [Options; 4] {
    [(false, false), (true, false), (false, true), (true, true)]
        .map(|(drop_comments, shorten_names)| Options { drop_comments, shorten_names })
}
