//! One side's squares, grown a layer at a time and 64 squares at once.

#![allow(
    clippy::inline_always,
    reason = "the wasm is built for size, and would call these from its hottest loops"
)]

mod arrivals;
mod distances;
mod front;
mod grow;
mod hops;
mod layers;
mod listing;
mod parents;
mod route;
mod sample;
mod spread;
mod thin;

pub(crate) use arrivals::NEVER;
pub use grow::Wave;
pub(crate) use sample::Strip;
