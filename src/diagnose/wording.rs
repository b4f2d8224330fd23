//! Each slip in a sentence, with what to look for. None names a square, so any axes will do.

use std::fmt::{self, Display, Formatter};

use super::bounds::Edges;
use super::slip::{Cause, Slip, Stop, Transposition, UsualPiece, Wrap};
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

/// What follows "You" or "Perhaps you".
fn write_slip(out: &mut Formatter, slip: Slip) -> fmt::Result {
    let rest = match slip {
        Slip::OffByOne => "count the start as 1: its distance is 0.",
        Slip::ZeroUnreached => {
            "print 0 where the search never came: fill the table with -1 before it begins."
        }
        Slip::StartRevisited => {
            "never mark the start, so the search comes back to it: mark it when you queue it."
        }
        Slip::OneStart { .. } => {
            "search from only one of the starts: put them all in the queue before the loop."
        }
        Slip::Transposed { how } => match how {
            Transposition::SwappedStart => {
                "swap the start's two coordinates: check which is the row and which the column."
            }
            Transposition::FlippedStart => {
                "count the start's row from the wrong end: check whether rows go up or down."
            }
            Transposition::Columns => {
                "print columns as rows: check the order of the table's two indices."
            }
            Transposition::UpsideDown => "print the table upside down: the top row comes first.",
        },
        Slip::ShiftedStart { by } => {
            write!(out, "begin {} from the start", Way(by))?;
            ": check whether its coordinates count from 0 or from 1."
        }
        Slip::WallsIgnored => "go through walls: test each square for a wall before you queue it.",
        Slip::WrongPiece { piece } => {
            out.write_str(match piece {
                UsualPiece::Four => "move to the four neighbours",
                UsualPiece::Eight => "move to the eight neighbours",
                UsualPiece::Diagonals => "move along the four diagonals",
                UsualPiece::Knight => "move as a chess knight",
                UsualPiece::Horse => "move as a xiangqi horse",
            })?;
            ", but this board is set to other moves: check which ones your problem asks for."
        }
        Slip::Edge { edges } => {
            out.write_str("never enter ")?;
            write_edges(out, edges)?;
            ": check < against <= where you test the bounds."
        }
        Slip::StoppedEarly {
            at: Stop::Target, ..
        } => "stop at the target: for the whole table, go on until the queue is empty.",
        Slip::StoppedEarly {
            at: Stop::Depth,
            depth,
            ..
        } => {
            write!(out, "stop at distance {depth}")?;
            ": look for a limit, and go on until the queue is empty."
        }
        Slip::StoppedEarly {
            at: Stop::Full,
            squares,
            ..
        } => {
            write!(
                out,
                "stop after {squares} square{}",
                if squares == 1 { "" } else { "s" }
            )?;
            ": check that your queue has room for the whole board."
        }
        Slip::Wraps { how } => {
            out.write_str("leave by one edge and come in at the other: ")?;
            match how {
                Wrap::Negative => {
                    "refuse a row or a column below 0, which Python counts from the end."
                }
                Wrap::Flat => "test the row and the column, and not only the flat index.",
                Wrap::Torus => "refuse a move off the board, and do not take it modulo the size.",
            }
        }
        Slip::MissingMove { missing } => {
            write!(out, "never move {}", Way(missing))?;
            ": check your move arrays."
        }
        Slip::WrongMove { missing, made } => {
            write!(out, "move {} in place of {}", Way(made), Way(missing))?;
            ": check the signs and numbers in your move arrays."
        }
        Slip::Overwritten => {
            "overwrite the distance of a square that is waiting: mark it when you queue it, not when you take it."
        }
        Slip::Stack => "take the newest square first: take the oldest, with popleft() or front().",
    };
    out.write_str(rest)
}

impl Display for Cause {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(if self.sure { "You " } else { "Perhaps you " })?;
        write_slip(out, self.slip)
    }
}
