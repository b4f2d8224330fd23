//! Each slip in a sentence about the table, never about the code. None names a square, so any axes will do.

use std::fmt::{self, Display, Formatter};

use super::bounds::Edges;
use super::slip::{Cause, Slip, Transposition, UsualPiece};
use crate::Offset;

/// A move as the table shows it: `up 2 and left 1`.
struct Way(Offset);

impl Display for Way {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let (dx, dy) = self.0;
        if dy != 0 {
            let way = if dy > 0 { "up" } else { "down" };
            write!(
                out,
                "{way} {}{}",
                dy.unsigned_abs(),
                if dx == 0 { "" } else { " and " }
            )?;
        }
        if dx != 0 {
            write!(
                out,
                "{} {}",
                if dx > 0 { "right" } else { "left" },
                dx.unsigned_abs()
            )?;
        }
        Ok(())
    }
}

fn write_edges(out: &mut Formatter, Edges(edges): Edges) -> fmt::Result {
    const NAMES: [&str; 4] = ["first row", "last row", "first column", "last column"];
    if edges == [true; 4] {
        return out.write_str("the outermost rows and columns");
    }
    let named = NAMES.iter().zip(edges).filter(|(_, named)| *named);
    for (place, (name, _)) in named.enumerate() {
        write!(out, "{}the {name}", if place > 0 { " or " } else { "" })?;
    }
    Ok(())
}

/// What follows "This is".
fn write_table(out: &mut Formatter, slip: Slip) -> fmt::Result {
    const SEARCH: &str = "the table of a search that";
    match slip {
        Slip::OffByOne => out.write_str("the right table, with every number 1 too high"),
        Slip::ZeroUnreached => {
            out.write_str("the right table, but with 0 for squares that cannot be reached")
        }
        Slip::StoppedEarly => {
            out.write_str("the right table, but with no number on some of the farthest squares")
        }
        Slip::Transposed { how } => match how {
            Transposition::Columns => out.write_str("the right table, with its columns as rows"),
            Transposition::UpsideDown => out.write_str("the right table, upside down"),
            Transposition::SwappedStart => {
                write!(out, "{SEARCH} has the start's two coordinates swapped")
            }
            Transposition::FlippedStart => {
                write!(out, "{SEARCH} counts the start's row from the other end")
            }
        },
        Slip::StartRevisited => write!(out, "{SEARCH} comes back to a start and numbers it again"),
        Slip::OneStart => write!(out, "{SEARCH} spreads from only one of the starts"),
        Slip::ShiftedStart { by } => write!(out, "{SEARCH} begins {} from the start", Way(by)),
        Slip::WallsIgnored => write!(out, "{SEARCH} goes through walls"),
        Slip::WrongPiece { piece } => {
            let how = match piece {
                UsualPiece::Four => "to the four neighbours",
                UsualPiece::Eight => "to the eight neighbours",
                UsualPiece::Diagonals => "along the four diagonals",
                UsualPiece::Knight => "as a chess knight",
                UsualPiece::Horse => "as a xiangqi horse",
            };
            write!(out, "{SEARCH} moves {how}, which is not the chosen piece")
        }
        Slip::Edge { edges } => {
            write!(out, "{SEARCH} never enters ")?;
            write_edges(out, edges)
        }
        Slip::Wraps => write!(out, "{SEARCH} leaves by one edge and comes in at the other"),
        Slip::MissingMove { missing } => write!(out, "{SEARCH} never moves {}", Way(missing)),
    }
}

impl Display for Cause {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let opening = match (self.slip, self.sure) {
            (Slip::OffByOne, true) => return out.write_str("Every number is 1 too high."),
            (Slip::OffByOne, false) => return out.write_str("The table may count from 1."),
            (Slip::ZeroUnreached, false) => {
                return out.write_str("The table may have 0 for squares that were not reached.");
            }
            (_, true) => "This is ",
            (_, false) => "Read that way, it is ",
        };
        out.write_str(opening)?;
        write_table(out, self.slip)?;
        out.write_str(".")
    }
}
