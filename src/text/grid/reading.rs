//! Reading a grid, and asking where it can be read in several ways.

use std::str::FromStr;

use super::{
    board::TextBoard,
    draw::draw,
    guess::OtherRoles,
    legend::Legend,
    sheet::{Sheet, Symbol},
    surroundings::two_pairs,
};
use crate::{
    Square,
    text::{
        error::{Code, TextError},
        note::Note,
        question::Question,
        role::Role,
        shape::{Source, Table, find, prepare},
    },
};

/// What a text says about a board.
///
/// ```
/// use knightwave::text::Reading;
///
/// let Reading::Ambiguous(ambiguity) = Reading::of("110\n010", &[])? else { panic!() };
/// assert_eq!(ambiguity.question.to_string(), "Line 1: what is \"1\"?");
/// assert_eq!(ambiguity.answers[1].label.to_string(), "0 is taken as a wall and 1 as open.");
/// # Ok::<(), knightwave::TextError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(
    clippy::large_enum_variant,
    reason = "a reading is matched at once, and not kept"
)]
pub enum Reading {
    /// It means one board.
    Clear(TextBoard),
    /// It may mean several.
    Ambiguous(Ambiguity),
}

/// A question about a text, and the board that each answer gives.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ambiguity {
    /// What to ask.
    pub question: Question,
    /// Two or more, the likeliest first.
    pub answers: Vec<Answer>,
    /// Why the first cannot be taken unasked.
    refusal: Option<TextError>,
}

/// One way to read an ambiguous text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// What it assumes. The board's notes say this too.
    pub label: Note,
    /// The board under that assumption.
    pub board: TextBoard,
}

impl Reading {
    /// Reads a text of up to 64 MiB. The legend overrules guesses, and its symbol for a space or an
    /// empty cell is `" "`.
    pub fn of(text: &str, legend: &[(&str, Role)]) -> Result<Self, TextError> {
        read(text, legend, false)
    }

    /// The same for a caller who asks about symbols: one with no role is drawn as a wall.
    pub fn preview(text: &str, legend: &[(&str, Role)]) -> Result<Self, TextError> {
        read(text, legend, true)
    }

    /// The board for a caller who cannot ask. That is the first answer where a convention favours
    /// it. Otherwise the error says how to settle the question in the text.
    pub fn settle(self) -> Result<TextBoard, TextError> {
        match self {
            Self::Clear(board) => Ok(board),
            Self::Ambiguous(Ambiguity {
                refusal: Some(error),
                ..
            }) => Err(error),
            Self::Ambiguous(mut ambiguity) => Ok(ambiguity.answers.swap_remove(0).board),
        }
    }

    /// Answers that give the same squares are one answer, and one answer is no question.
    fn ask(question: Question, all: Vec<(Note, TextBoard)>, refusal: Option<TextError>) -> Self {
        let mut answers: Vec<Answer> = Vec::new();
        for (label, board) in all {
            let is_same = |answer: &Answer| {
                answer.board.board == board.board && answer.board.squares == board.squares
            };
            if !answers.iter().any(is_same) {
                answers.push(Answer { label, board });
            }
        }
        if answers.len() == 1 {
            return Self::Clear(answers.swap_remove(0).board);
        }
        for Answer { label, board } in &mut answers {
            if !board.notes.contains(label) {
                board.notes.push(label.clone());
            }
        }
        Self::Ambiguous(Ambiguity {
            question,
            answers,
            refusal,
        })
    }
}

impl TextBoard {
    /// [`Reading::of`], with any question [settled](Reading::settle).
    pub fn read(text: &str, legend: &[(&str, Role)]) -> Result<Self, TextError> {
        Reading::of(text, legend)?.settle()
    }
}

impl FromStr for TextBoard {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        Self::read(text, &[])
    }
}

/// One question is asked: about the shape if there is one, else about a symbol, else about pairs.
fn read(text: &str, legend: &[(&str, Role)], will_ask: bool) -> Result<Reading, TextError> {
    let legend = Legend::new(legend)?;
    let prepared = prepare(text, legend.role(">").is_some())?;
    let source = Source {
        text: &prepared,
        meaning: &|cell| legend.meaning(cell),
        width: None,
    };
    let reader = Reader {
        source,
        legend: &legend,
        will_ask,
    };
    let mut table = find(source)?;
    let doubt = table.doubt.take();
    let (sheet, other_roles) = reader.sheet(table)?;
    let mut board = draw(source, &sheet, None)?;

    if let Some(doubt) = doubt {
        let others = doubt
            .others
            .into_iter()
            .filter_map(|(label, table)| Some((label, reader.board(table, &board)?)));
        let mut answers: Vec<_> = others.collect();
        answers.insert(0, (doubt.label, board));
        match Reading::ask(doubt.question, answers, doubt.refusal) {
            Reading::Clear(only) => board = only,
            ambiguous @ Reading::Ambiguous(_) => return Ok(ambiguous),
        }
    }
    match other_roles {
        Some(other_roles) => reader.ask_about_symbol(sheet, board, other_roles),
        None => reader.ask_about_pairs(&sheet, board),
    }
}

struct Reader<'a> {
    source: Source<'a>,
    legend: &'a Legend,
    will_ask: bool,
}

impl<'a> Reader<'a> {
    fn sheet(&self, table: Table<'a>) -> Result<(Sheet<'a>, Option<OtherRoles>), TextError> {
        if table.width == 0 {
            return Err(self.source.error(Code::EmptyBoard, self.source.text));
        }
        let mut sheet = Sheet::new(self.source, table, self.legend)?;
        let other_roles = sheet.guess_roles();
        sheet.check_roles(self.source, self.will_ask)?;
        Ok((sheet, other_roles))
    }

    /// Another table's board, unless it has several unknown symbols that the `first` has not.
    fn board(&self, table: Table<'a>, first: &TextBoard) -> Option<TextBoard> {
        let (sheet, _) = self.sheet(table).ok()?;
        let unknown = |symbols: &[Symbol]| {
            symbols
                .iter()
                .filter(|symbol| symbol.role.is_none())
                .count()
        };
        let is_alike = unknown(&sheet.symbols) <= unknown(first.symbols()) + 1;
        is_alike.then(|| draw(self.source, &sheet, None).ok())?
    }

    fn ask_about_symbol(
        &self,
        mut sheet: Sheet,
        first: TextBoard,
        other: OtherRoles,
    ) -> Result<Reading, TextError> {
        let question = Question::Symbol {
            line: self.source.line_of(sheet.firsts[other.symbol]),
            symbol: sheet.symbols[other.symbol].symbol.clone(),
        };
        for (place, role) in other.changes {
            sheet.symbols[place].role = Some(role);
        }
        let boards = [first, draw(self.source, &sheet, None)?];
        Ok(Reading::ask(
            question,
            other.labels.into_iter().zip(boards).collect(),
            None,
        ))
    }

    /// Contests give the start and the target as pairs, in either order and from 0 or from 1.
    fn ask_about_pairs(&self, sheet: &Sheet<'a>, first: TextBoard) -> Result<Reading, TextError> {
        let is_unmarked = first.runner().is_none() && first.to.is_none();
        let Some((line, pairs)) = two_pairs(self.source, &sheet.table).filter(|_| is_unmarked)
        else {
            return Ok(Reading::Clear(first));
        };
        let mut answers = Vec::new();
        for (transposed, origin) in [(false, 1), (false, 0), (true, 1), (true, 0)] {
            let square = |[a, b]: [u32; 2]| {
                let (row, column) = if transposed { (b, a) } else { (a, b) };
                let y = (first.board.height() - 1).checked_sub(row.checked_sub(origin)?)?;
                Some(Square::new(column.checked_sub(origin)?, y))
                    .filter(|&square| first.board.is_open(square))
            };
            if let [Some(start), Some(target)] = pairs.map(square) {
                let board = draw(self.source, sheet, Some([start, target]))?;
                answers.push((Note::Ends { transposed, origin }, board));
            }
        }
        answers.insert(0, (Note::NoStart, first));
        Ok(Reading::ask(Question::Ends { line }, answers, None))
    }
}
