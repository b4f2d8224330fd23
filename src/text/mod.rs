//! Reading what people paste: drawn boards and judge input.

pub mod board;
mod encoding;
mod error;
pub(crate) mod judge;
mod scanner;

pub use error::TextError;

/// The longest text that is read, in bytes.
pub const MAX_BYTES: usize = 64 << 20;

/// Refuses a text by its length alone, so that a caller need not load it first.
pub fn check_length(bytes: u64) -> Result<(), TextError> {
    if bytes > MAX_BYTES as u64 {
        return Err(TextError::new(
            error::Code::TextTooLarge,
            scanner::Place::line(1),
        ));
    }
    Ok(())
}
