//! Prints the element's script, with our own sprites.

use lemmus_parade::publish::{Troupe, script};

fn main() {
    print!("{}", script(&Troupe::default()));
}
