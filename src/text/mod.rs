//! Reading what people paste: drawn boards and judge input.

mod board;
pub mod drawing;
mod encoding;
mod error;
mod format;
pub mod grid;
pub mod judge;
mod limit;
mod scanner;

pub use board::TextBoard;
pub use error::TextError;
pub use format::Format;
pub use limit::{MAX_BYTES, check_length};
