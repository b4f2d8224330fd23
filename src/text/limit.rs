use super::{
    error::{Code, TextError},
    scanner::Place,
};

/// The longest text that is read, in bytes.
pub const MAX_BYTES: usize = 64 << 20;

/// Refuses a text by its length alone, so that a caller need not load it first.
pub fn check_length(bytes: u64) -> Result<(), TextError> {
    if bytes > MAX_BYTES as u64 {
        return Err(TextError::new(Code::TextTooLarge, Place::line(1)));
    }
    Ok(())
}
