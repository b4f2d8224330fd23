//! What the web figure needs beyond the solvers. It is public for the tests and benchmarks only,
//! and may change in any release.

pub mod edit;
pub mod generate;
#[cfg(feature = "wasm-extended")]
pub(crate) mod graded;
pub mod layer_check;
pub mod lens;
pub mod luck;
pub mod moment;
pub mod packing;
pub mod paint;
mod ramp;
mod rows;
