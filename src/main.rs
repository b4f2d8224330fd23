//! The `knightwave` command: answers a contest file.

use std::{
    fs::File,
    io::{self, BufWriter, ErrorKind, Read, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::{Args, Parser};
use knightwave::{Format, Judge, text};

/// Answers three contest problems about a knight, in each judge's own format.
///
/// An invalid case answers `error` in its place. Errors go to standard error, and the exit
/// status is then 1.
#[derive(Parser)]
#[command(
    version,
    propagate_version = true,
    subcommand_value_name = "FORMAT",
    subcommand_help_heading = "Formats",
    disable_help_subcommand = true
)]
enum Command {
    /// When a king and a knight can first meet (Baidu Astar 2015)
    #[command(after_help = "\
Input:  T, then per case `N M K`, the king's `x y` and the knight's `x y`, counted from 1
Output: `Case #i:`, then the ticks, or `OH,NO!` if they cannot meet within K")]
    Rescue(Source),
    /// The fewest knight moves on a square board (Knight Moves, POJ 1915)
    #[command(after_help = "\
Input:  T, then per case `L`, the start's `x y` and the target's `x y`, counted from 0
Output: the moves, or `-1` if there is no way")]
    Path(Source),
    /// The fewest knight moves on a board with no edges (HNOI 2006)
    #[command(after_help = "\
Input:  `xp yp xs ys`, once or many times
Output: the moves")]
    Infinite(Source),
}

#[derive(Args)]
struct Source {
    /// The input; standard input if absent or `-`
    file: Option<PathBuf>,
}

fn main() -> ExitCode {
    let (format, Source { file }) = match Command::parse() {
        Command::Rescue(source) => (Format::Rescue, source),
        Command::Path(source) => (Format::Path, source),
        Command::Infinite(source) => (Format::Infinite, source),
    };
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
    Ok(input)
}

fn answer(format: Format, input: &[u8], errors: &mut Errors) -> io::Result<()> {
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
