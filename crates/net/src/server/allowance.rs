//! How much a client may send.

use std::time::Duration;

use crate::limits;
use crate::packet::ToServer;

const BYTES_A_POINT: usize = 16 << 10;

/// Points are kept as the time that it takes to get them back.
#[derive(Default)]
pub struct SendingAllowance {
    whole_again: Duration,
}

impl SendingAllowance {
    /// Returns whether there were so many.
    pub fn spend(&mut self, points: u32, now: Duration) -> bool {
        self.owe(points, now);
        self.whole_again <= now + time_for(limits::POINTS)
    }

    pub fn owe(&mut self, points: u32, now: Duration) {
        self.whole_again = self.whole_again.max(now) + time_for(points);
    }
}

fn time_for(points: u32) -> Duration {
    Duration::from_secs(points.into()) / limits::POINTS_A_SECOND
}

/// By how much work it makes for the server and the other players.
pub fn price(packet: Option<&ToServer>, length: usize) -> u32 {
    let fixed = match packet {
        None | Some(ToServer::Order { .. } | ToServer::Check(_)) => 1,
        Some(ToServer::Profile { .. }) => 4,
        Some(_) => 10,
    };
    fixed + price_of_answer(length)
}

pub fn price_of_answer(length: usize) -> u32 {
    (length / BYTES_A_POINT) as u32
}
