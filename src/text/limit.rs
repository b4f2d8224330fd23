//! How much text is read.

use super::{
    error::{Code, TextError},
    place::Place,
};

/// The longest text that is read, in bytes.
pub const MAX_BYTES: usize = 64 << 20;

/// The most different symbols in a grid or a legend.
pub const MAX_SYMBOLS: usize = 100;

/// Refuses a text by its length alone, so that a caller need not load it first.
pub fn check_length(bytes: u64) -> Result<(), TextError> {
    if bytes > MAX_BYTES as u64 {
        return Err(TextError::new(Code::TextTooLarge, Place::line(1)));
    }
    Ok(())
}
