//! `knightwave check`, run on real programs.

#![cfg(all(feature = "cli", unix))]

mod inputs;
mod processes;
mod shrinking;
mod support;
mod usage;
