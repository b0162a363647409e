//! A job's order and news as bytes, which pass between two copies of one build and are never stored.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::task::{Findings, Request};

const SAME_BUILD: &str = "both sides are the same build";

/// `physics` is whatever the other side needs to start the level.
pub fn write_order(physics: &impl Serialize, request: &Request) -> Vec<u8> {
    postcard::to_allocvec(&(physics, request)).expect("an order is plain data")
}

pub fn read_order<Physics: DeserializeOwned>(order: &[u8]) -> (Physics, Request) {
    postcard::from_bytes(order).expect(SAME_BUILD)
}

pub fn write_news(findings: &Findings) -> Vec<u8> {
    postcard::to_allocvec(findings).expect("news is plain data")
}

pub fn read_news(news: &[u8]) -> Findings {
    postcard::from_bytes(news).expect(SAME_BUILD)
}
