use std::fmt::{self, Display, Formatter};

use super::numbers::Token;
use crate::{
    Square,
    infinite::{MAX_COORDINATE, offset_distance},
    open_board::OpenBoard,
    text::{Format, TextError, error::Code},
};

/// One case and its answer. It displays as its lines of the contest's output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    format: Format,
    number: u32,
    line: u32,
    pub numbers: [i64; Self::MOST_NUMBERS],
    pub answer: Answer,
}

type Answer = Result<Option<u64>, TextError>;
type Tokens<'a> = [Token<'a>; Case::MOST_NUMBERS];

impl Case {
    pub const MOST_NUMBERS: usize = 7;

    pub(super) fn answer(format: Format, number: u32, tokens: &Tokens) -> Self {
        let answer = match format {
            Format::Rescue => rescue(tokens),
            Format::Path => path(tokens),
            Format::Infinite => infinite(tokens),
        };
        Self {
            format,
            number,
            line: tokens[0].start.place.line,
            numbers: std::array::from_fn(|index| tokens[index].value),
            answer: answer.map_err(|error| error.case(number)),
        }
    }

    /// The line that the case starts on, from 1.
    pub fn line(&self) -> u32 {
        self.line
    }

    /// The moves or ticks, `None` for `-1` and `OH,NO!`, or why the case is invalid.
    pub fn moves(&self) -> Result<Option<u64>, &TextError> {
        self.answer.as_ref().copied()
    }
}

impl Display for Case {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        if self.format == Format::Rescue {
            writeln!(out, "Case #{}:", self.number)?;
        }
        match self.answer {
            Ok(Some(moves)) => writeln!(out, "{}", moves as i64),
            Ok(None) => writeln!(out, "{}", self.format.no_way()),
            Err(_) => out.write_str("error\n"),
        }
    }
}

fn rescue([n, m, k, king_x, king_y, knight_x, knight_y]: &Tokens) -> Answer {
    let board = OpenBoard {
        width: side("N", n)?,
        height: side("M", m)?,
    };
    let deadline = k.within("K", 0, crate::Rescue::MAX_DEADLINE.into())? as u32;
    let king = square("king", king_x, king_y, board, 1)?;
    let knight = square("knight", knight_x, knight_y, board, 1)?;
    Ok(board
        .rescue(king, knight)
        .filter(|&ticks| ticks <= deadline)
        .map(u64::from))
}

fn path([l, start_x, start_y, target_x, target_y, ..]: &Tokens) -> Answer {
    let width = side("L", l)?;
    let board = OpenBoard {
        width,
        height: width,
    };
    let start = square("start", start_x, start_y, board, 0)?;
    let target = square("target", target_x, target_y, board, 0)?;
    Ok(board.knight_distance(start, target).map(u64::from))
}

fn infinite(tokens: &Tokens) -> Answer {
    for (token, field) in tokens.iter().zip(Format::Infinite.fields()) {
        token.within(field, -MAX_COORDINATE, MAX_COORDINATE)?;
    }
    let gap = |axis: usize| tokens[axis].value.abs_diff(tokens[axis + 2].value);
    Ok(Some(offset_distance(gap(0), gap(1))))
}

fn side(field: &'static str, token: &Token) -> Result<u32, TextError> {
    Ok(token.within(field, 1, OpenBoard::MAX_SIDE.into())? as u32)
}

/// A square whose coordinates are counted from `origin`.
fn square(
    field: &'static str,
    x: &Token,
    y: &Token,
    OpenBoard { width, height }: OpenBoard,
    origin: i64,
) -> Result<Square, TextError> {
    let fits = |origin: i64| {
        (origin..origin + i64::from(width)).contains(&x.value)
            && (origin..origin + i64::from(height)).contains(&y.value)
    };
    if fits(origin) {
        return Ok(Square::new(
            (x.value - origin) as u32,
            (y.value - origin) as u32,
        ));
    }
    let code = match (fits(1 - origin), origin) {
        (false, _) => Code::CaseOffBoard,
        (true, 0) => Code::CountedFromOne,
        (true, _) => Code::CountedFromZero,
    };
    Err(x
        .error(code)
        .field(field)
        .found(&format_args!("({}, {})", x.text(), y.text()))
        .expected(&format_args!("{width}×{height}")))
}
