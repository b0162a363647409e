//! The server and the client: as values, under a bad network, and on real sockets of this computer.

mod bad_network;
mod bench;
mod guards;
mod invitations;
mod recorded;
mod rooms;
mod sockets;

use lemmus_library::Lineages;

fn lineages() -> Lineages {
    Lineages::new(vec![Box::new(lemmus_own::Own), Box::new(lemmus_lix::Lix)])
}
