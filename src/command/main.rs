//! The `knightwave` command.

mod answer;
mod check;

use std::{path::PathBuf, process::ExitCode};

use clap::{Args, Parser};
use knightwave::Format;

/// Answers three contest problems about a knight, in each judge's own format.
///
/// An invalid case answers `error` in its place. Errors go to standard error, and the exit
/// status is then 1.
#[derive(Parser)]
#[command(version, propagate_version = true, disable_help_subcommand = true)]
enum Command {
    /// When a king and a knight can first meet (Baidu Astar 2015)
    #[command(after_help = "\
Input:  T, then per case `N M K`, the king's `x y` and the knight's `x y`, counted from 1
Output: `Case #i:`, then the moves, or `OH,NO!` if they cannot meet within K")]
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
    /// Tests your own program on generated inputs, and shrinks the first that it fails
    #[command(after_help = "\
Example: knightwave check path -- python3 solution.py

The exit status is 0 if every answer agrees, 1 if the program fails, and 2 if it cannot start.")]
    Check(check::Options),
}

#[derive(Args)]
struct Source {
    /// The input; standard input if absent or `-`
    file: Option<PathBuf>,
}

fn main() -> ExitCode {
    match Command::parse() {
        Command::Rescue(source) => answer::run(Format::Rescue, source.file),
        Command::Path(source) => answer::run(Format::Path, source.file),
        Command::Infinite(source) => answer::run(Format::Infinite, source.file),
        Command::Check(options) => check::run(&options),
    }
}
