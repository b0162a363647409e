#![no_main]
lemmus_fuzz::target!();
