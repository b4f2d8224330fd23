//! Answers a contest file.

use std::{
    fs::File,
    io::{self, BufWriter, ErrorKind, Read, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use knightwave::{Format, Judge, text};

pub fn run(format: Format, file: Option<PathBuf>) -> ExitCode {
    let file = file.filter(|path| path != Path::new("-"));
    let mut errors = Errors {
        stream: BufWriter::new(io::stderr().lock()),
        any: false,
    };
    match read(file.as_deref()) {
        Ok(input) => match answer(format, &input, &mut errors) {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                errors.report(format_args!("cannot write the output: {error}"));
            }
            _ => {}
        },
        Err(error) => {
            let name = file.as_deref().unwrap_or(Path::new("standard input"));
            errors.report(format_args!("cannot read {}: {error}", name.display()));
        }
    }
    ExitCode::from(u8::from(errors.any))
}

struct Errors {
    stream: BufWriter<io::StderrLock<'static>>,
    any: bool,
}

impl Errors {
    fn report(&mut self, error: impl std::fmt::Display) {
        self.any = true;
        // If standard error is closed, the exit status is all that is left to say it.
        let _ = writeln!(self.stream, "knightwave: {error}");
    }
}

/// Reads at most one byte past the limit, and nothing of a file that is known to be over it.
fn read(path: Option<&Path>) -> io::Result<Vec<u8>> {
    let check = |length| text::check_length(length).map_err(io::Error::other);
    let source: Box<dyn Read> = match path {
        Some(path) => {
            let file = File::open(path)?;
            check(file.metadata()?.len())?;
            Box::new(file)
        }
        None => Box::new(io::stdin().lock()),
    };
    let mut input = Vec::new();
    source
        .take(text::MAX_BYTES as u64 + 1)
        .read_to_end(&mut input)?;
    check(input.len() as u64)?;
    Ok(input)
}

fn answer(format: Format, input: &[u8], errors: &mut Errors) -> io::Result<()> {
    // A byte-order mark overrules UTF-8.
    let (input, ..) = encoding_rs::UTF_8.decode(input);
    let mut output = BufWriter::new(io::stdout().lock());
    for item in Judge::new(format, input) {
        match item {
            Ok(case) => {
                write!(output, "{case}")?;
                if let Err(error) = case.moves() {
                    errors.report(error);
                }
            }
            Err(error) => errors.report(error),
        }
    }
    output.flush()
}
