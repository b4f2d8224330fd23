//! What every figure needs, and the package root does not.

pub(super) mod board;
pub(super) mod paint;
pub(super) mod search;
