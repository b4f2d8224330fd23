//! Standard input is a file, as on a judge: programs ask for its size, or map it.

use std::{
    fs::{File, FileTimes},
    io::{self, Seek, Write},
    time::SystemTime,
};

pub fn file_of(input: &[u8]) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(input)?;
    file.rewind()?;
    file.set_times(FileTimes::new().set_accessed(SystemTime::UNIX_EPOCH))?;
    Ok(file)
}

/// Mapping the file, or opening it again as `/dev/stdin`, shows only in its access time.
pub fn was_read(mut file: File) -> io::Result<bool> {
    Ok(file.stream_position()? > 0 || file.metadata()?.accessed()? > SystemTime::UNIX_EPOCH)
}
