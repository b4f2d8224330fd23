//! Reading a grid, and asking where it can be read in several ways.

use std::str::FromStr;

use super::{board::TextBoard, draw::draw, legend::Legend, sheet::Sheet, surroundings::two_pairs};
use crate::{
    Square,
    text::{
        error::{Code, TextError},
        note::Note,
        question::Question,
        role::Role,
        shape::{Source, Table, find, prepare},
        stages::{finish, pause},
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

/// A question about a text, and what each answer leads to.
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
    /// What it assumes. The notes of its boards say this too.
    pub label: Note,
    /// The text under that assumption, which may raise a further question.
    pub reading: Reading,
}

impl Reading {
    /// Reads a text of up to 64 MiB. The legend overrules guesses, and its symbol for a space or an
    /// empty cell is `" "`.
    pub fn of(text: &str, legend: &[(&str, Role)]) -> Result<Self, TextError> {
        finish(read(text, legend, false))
    }

    /// The same for a caller who must not be held up. Each poll is about one pass over the text.
    pub async fn in_stages(text: &str, legend: &[(&str, Role)]) -> Result<Self, TextError> {
        read(text, legend, false).await
    }

    /// The same for a caller who asks about symbols: one with no role is drawn as a wall.
    pub fn preview(text: &str, legend: &[(&str, Role)]) -> Result<Self, TextError> {
        finish(read(text, legend, true))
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
            Self::Ambiguous(mut ambiguity) => ambiguity.answers.swap_remove(0).reading.settle(),
        }
    }

    /// The board that the first answer to every question gives.
    pub fn likeliest(&self) -> &TextBoard {
        match self {
            Self::Clear(board) => board,
            Self::Ambiguous(ambiguity) => ambiguity.answers[0].reading.likeliest(),
        }
    }

    fn assume(&mut self, label: &Note) {
        match self {
            Self::Clear(board) if board.notes.contains(label) => {}
            Self::Clear(board) => board.notes.push(label.clone()),
            Self::Ambiguous(ambiguity) => {
                for answer in &mut ambiguity.answers {
                    answer.reading.assume(label);
                }
            }
        }
    }

    /// Answers that give the same squares are one answer, and one answer is no question.
    fn ask(question: Question, all: Vec<(Note, Self)>, refusal: Option<TextError>) -> Self {
        let mut answers: Vec<Answer> = Vec::new();
        for (label, reading) in all {
            let is_same = |answer: &Answer| {
                let (one, other) = (answer.reading.likeliest(), reading.likeliest());
                one.board == other.board && one.squares == other.squares
            };
            if !answers.iter().any(is_same) {
                answers.push(Answer { label, reading });
            }
        }
        if answers.len() == 1 {
            return answers.swap_remove(0).reading;
        }
        for Answer { label, reading } in &mut answers {
            reading.assume(label);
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

/// The questions come in this order: the shape, a symbol, and pairs of numbers.
async fn read(text: &str, legend: &[(&str, Role)], will_ask: bool) -> Result<Reading, TextError> {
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
    pause().await;
    let mut table = find(source).await?;
    let doubt = table.doubt.take();
    let first = reader.ask_about_symbol(table).await?;
    let Some(doubt) = doubt else {
        return Ok(first);
    };
    // Another table is no answer if it has several more symbols that nobody can guess.
    let unknown = |reading: &Reading| {
        let symbols = reading.likeliest().symbols().iter();
        symbols.filter(|symbol| symbol.role.is_none()).count()
    };
    let most_unknown = unknown(&first) + 1;
    let mut answers = vec![(doubt.label, first)];
    for (label, table) in doubt.others {
        let other = reader.ask_about_symbol(table).await.ok();
        let alike = other.filter(|other| unknown(other) <= most_unknown);
        answers.extend(alike.map(|other| (label, other)));
    }
    Ok(Reading::ask(doubt.question, answers, doubt.refusal))
}

struct Reader<'a> {
    source: Source<'a>,
    legend: &'a Legend,
    will_ask: bool,
}

impl<'a> Reader<'a> {
    async fn ask_about_symbol(&self, table: Table<'a>) -> Result<Reading, TextError> {
        if table.width == 0 {
            return Err(self.source.error(Code::EmptyBoard, self.source.text));
        }
        pause().await;
        let mut sheet = Sheet::new(self.source, table, self.legend)?;
        pause().await;
        let other_roles = sheet.guess_roles();
        sheet.check_roles(self.source, self.will_ask)?;
        let first = self.ask_about_pairs(&sheet)?;
        let Some(other) = other_roles else {
            return Ok(first);
        };
        let question = Question::Symbol {
            line: self.source.line_of(sheet.firsts[other.symbol]),
            symbol: sheet.symbols[other.symbol].symbol.clone(),
        };
        for (place, role) in other.changes {
            sheet.symbols[place].role = Some(role);
        }
        let readings = [first, self.ask_about_pairs(&sheet)?];
        Ok(Reading::ask(
            question,
            other.labels.into_iter().zip(readings).collect(),
            None,
        ))
    }

    /// Contests give the start and the target as pairs, in either order and from 0 or from 1.
    fn ask_about_pairs(&self, sheet: &Sheet<'a>) -> Result<Reading, TextError> {
        let first = draw(self.source, sheet, None)?;
        if first.runner().is_some() || first.to.is_some() {
            return Ok(Reading::Clear(first));
        }
        let Some((lines, pairs)) = two_pairs(self.source, &sheet.table) else {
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
                let mut board = draw(self.source, sheet, Some([start, target]))?;
                board.notes.retain(
                    |note| !matches!(note, Note::LeftOut { line, .. } if lines.contains(line)),
                );
                answers.push((Note::Ends { transposed, origin }, Reading::Clear(board)));
            }
        }
        answers.insert(0, (Note::NoStart, Reading::Clear(first)));
        Ok(Reading::ask(
            Question::Ends { line: lines[0] },
            answers,
            None,
        ))
    }
}
