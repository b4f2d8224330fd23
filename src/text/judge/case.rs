use std::fmt::{self, Display, Formatter};

use super::format::Format;
use crate::{
    Rescue, Square,
    infinite::{MAX_COORDINATE, offset_distance},
    open_board::OpenBoard,
    text::{
        error::{Code, TextError},
        place::excerpt,
        words::Word,
    },
};

/// The numbers of the longest format.
pub(super) const MOST_NUMBERS: usize = 7;

/// A whole number, and the word that spells it.
#[derive(Clone, Copy)]
pub(super) struct Number<'a> {
    pub value: i64,
    pub word: Word<'a>,
}

impl Number<'_> {
    pub fn within(&self, field: &'static str, min: i64, max: i64) -> Result<i64, TextError> {
        let (code, limit) = match self.value {
            value if value < min => (Code::NumberTooSmall, min),
            value if value > max => (Code::NumberTooLarge, max),
            value => return Ok(value),
        };
        Err(self.word.error(code).field(field).expected(limit))
    }
}

/// One case and its answer. It displays as its lines of the contest's output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    format: Format,
    number: u32,
    line: u32,
    numbers: [i64; MOST_NUMBERS],
    answer: Answer,
}

type Answer = Result<Option<u64>, TextError>;
type Numbers<'a> = [Number<'a>; MOST_NUMBERS];

impl Case {
    pub(super) fn answer(format: Format, number: u32, numbers: &Numbers) -> Self {
        let answer = match format {
            Format::Rescue => rescue(numbers),
            Format::Path => path(numbers),
            Format::Infinite => infinite(numbers),
        };
        Self {
            format,
            number,
            line: numbers[0].word.place.line,
            numbers: numbers.map(|number| number.value),
            answer: answer.map_err(|error| error.case(number)),
        }
    }

    /// The line that the case starts on, from 1.
    pub fn line(&self) -> u32 {
        self.line
    }

    /// Its numbers as they were written, one for each of [`Format::fields`].
    pub fn numbers(&self) -> &[i64] {
        &self.numbers[..self.format.fields().len()]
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
            Ok(Some(moves)) => writeln!(out, "{moves}"),
            Ok(None) => writeln!(out, "{}", self.format.no_way()),
            Err(_) => out.write_str("error\n"),
        }
    }
}

fn rescue([n, m, k, king_x, king_y, knight_x, knight_y]: &Numbers) -> Answer {
    let board = OpenBoard {
        width: side("N", n)?,
        height: side("M", m)?,
    };
    let deadline = k.within("K", 0, Rescue::MAX_DEADLINE.into())? as u32;
    let king = square("king", king_x, king_y, board, 1)?;
    let knight = square("knight", knight_x, knight_y, board, 1)?;
    Ok(board
        .rescue(king, knight)
        .filter(|&ticks| ticks <= deadline)
        .map(u64::from))
}

fn path([l, start_x, start_y, target_x, target_y, ..]: &Numbers) -> Answer {
    let width = side("L", l)?;
    let board = OpenBoard {
        width,
        height: width,
    };
    let start = square("start", start_x, start_y, board, 0)?;
    let target = square("target", target_x, target_y, board, 0)?;
    Ok(board.knight_distance(start, target).map(u64::from))
}

fn infinite(numbers: &Numbers) -> Answer {
    for (number, field) in numbers.iter().zip(Format::Infinite.fields()) {
        number.within(field, -MAX_COORDINATE, MAX_COORDINATE)?;
    }
    let gap = |axis: usize| numbers[axis].value.abs_diff(numbers[axis + 2].value);
    Ok(Some(offset_distance(gap(0), gap(1))))
}

fn side(field: &'static str, number: &Number) -> Result<u32, TextError> {
    Ok(number.within(field, 1, OpenBoard::MAX_SIDE.into())? as u32)
}

/// A square whose coordinates are counted from `origin`.
fn square(
    field: &'static str,
    x: &Number,
    y: &Number,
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
    let pair = format!("({}, {})", excerpt(x.word.text), excerpt(y.word.text));
    let error = TextError::new(code, x.word.place).field(field).found(pair);
    Err(error.expected(format_args!("{width}×{height}")))
}
