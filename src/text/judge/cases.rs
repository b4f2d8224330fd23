//! Reading a contest file from its first number to its last.

use std::borrow::Cow;

use super::{
    case::{Case, MOST_NUMBERS, Number},
    census::Census,
    format::Format,
    layout::misfit,
};
use crate::text::{
    error::{Code, TextError},
    limit::check_length,
    place::{Place, excerpt, offset},
    plain::{check_text, plain},
    words::{Words, words},
};

/// The cases of a contest file, answered one at a time.
///
/// An invalid case is still a [`Case`], which prints as `error`. An `Err` is the last item: the
/// text cannot be read beyond it.
///
/// ```
/// use knightwave::{Format, Judge};
///
/// let mut output = String::new();
/// for case in Judge::new(Format::Infinite, "1 2 7 9\n0 0 1 0\n") {
///     output += &case?.to_string();
/// }
/// assert_eq!(output, "5\n3\n");
/// # Ok::<(), knightwave::TextError>(())
/// ```
#[derive(Debug)]
pub struct Judge<'a> {
    text: Cow<'a, str>,
    state: Option<Result<Progress, TextError>>,
}

impl<'a> Judge<'a> {
    /// Takes a text of up to 64 MiB, borrowed or owned.
    pub fn new(format: Format, input: impl Into<Cow<'a, str>>) -> Self {
        let input = input.into();
        if let Err(error) = check_length(input.len() as u64) {
            return error.into();
        }
        let text = plain(input);
        let progress = Progress::start(format, &text);
        let state = Some(progress.map_err(|error| check_text(&text).err().unwrap_or(error)));
        Self { text, state }
    }
}

/// A judge whose only item is the error, for a text that was refused before it was loaded.
impl From<TextError> for Judge<'_> {
    fn from(error: TextError) -> Self {
        Self {
            text: Cow::default(),
            state: Some(Err(error)),
        }
    }
}

impl Iterator for Judge<'_> {
    type Item = Result<Case, TextError>;

    fn next(&mut self) -> Option<Self::Item> {
        let Some(Ok(progress)) = &mut self.state else {
            return self.state.take()?.err().map(Err);
        };
        let item = match progress.next_case(&self.text) {
            // Whatever can be answered is text, whatever else it holds.
            Err(error) if progress.answered == 0 => {
                Err(check_text(&self.text).err().unwrap_or(error))
            }
            item => item,
        };
        if !matches!(item, Ok(Some(_))) {
            self.state = None;
        }
        item.transpose()
    }
}

#[derive(Debug)]
struct Progress {
    format: Format,
    /// Where the latest number ends.
    offset: usize,
    place: Place,
    /// T, where the format has one.
    promised: Option<u32>,
    answered: u32,
    /// Where the first number with thousands separators starts.
    grouped: Option<Place>,
    /// The line from which the numbers would be shifted.
    misfit: Option<TextError>,
    /// Another format that has room for exactly the numbers in the text.
    lookalike: Option<&'static str>,
}

impl Progress {
    fn start(format: Format, text: &str) -> Result<Self, TextError> {
        let data = below_titles(text);
        let census = Census::of(data.clone());
        let mut progress = Self {
            format,
            offset: offset(text, data.rest),
            place: data.place,
            promised: None,
            answered: 0,
            grouped: census.grouped_number(format),
            misfit: None,
            lookalike: census.lookalike(format).map(Format::name),
        };
        if progress.grouped.is_none() {
            census.check_layout(format, data.place.line)?;
            if !census.fits(format) {
                progress.misfit = misfit(&data, format);
            }
        }
        if format != Format::Infinite {
            let count = progress.number(text, "T")?;
            progress.promised = Some(count.within("T", 0, 1_000_000_000)? as u32);
        }
        Ok(progress)
    }

    fn words<'a>(&self, text: &'a str) -> Words<'a> {
        Words {
            rest: &text[self.offset..],
            place: self.place,
        }
    }

    fn next_case(&mut self, text: &str) -> Result<Option<Case>, TextError> {
        let is_finished = self.promised == Some(self.answered);
        let may_end = is_finished || self.promised.is_none() && self.answered > 0;
        match may_end.then(|| self.words(text).next()) {
            Some(None) => return Ok(None),
            Some(Some(extra)) if is_finished => {
                let error = extra.error(Code::TooManyNumbers).expected(self.answered);
                return Err(error.lookalike(self.lookalike));
            }
            _ => {}
        }
        let case = self.answered + 1;
        let fields = self.format.fields();
        let mut read = |field| self.number(text, field).map_err(|error| error.case(case));
        let mut numbers = [read(fields[0])?; MOST_NUMBERS];
        for (number, field) in numbers.iter_mut().zip(fields).skip(1) {
            *number = read(field)?;
        }
        self.answered = case;
        Ok(Some(Case::answer(self.format, case, &numbers)))
    }

    fn number<'a>(&mut self, text: &'a str, field: &'static str) -> Result<Number<'a>, TextError> {
        let mut words = self.words(text);
        let Some(word) = words.next() else {
            let place = Place::line(self.place.line);
            let error = match self.promised {
                Some(count) => TextError::new(Code::TooFewNumbers, place).expected(count),
                None => TextError::new(Code::MissingNumber, place),
            };
            return Err(error.field(field).lookalike(self.lookalike));
        };
        self.offset = offset(text, words.rest);
        self.place = words.place;
        let Some(value) = word.number() else {
            return Err(word.error(Code::NotWhole).field(field));
        };
        if self.grouped == Some(word.place) {
            let is_part = |character| matches!(character, '0'..='9' | ',' | '+' | '-');
            let rest = &text[offset(text, word.text)..];
            let groups = rest.split(|character| !is_part(character)).next();
            let error = word.error(Code::ThousandsSeparators);
            return Err(error.found(excerpt(groups.unwrap_or(rest))));
        }
        match self.misfit.take_if(|error| error.line() == word.place.line) {
            Some(error) => Err(error),
            None => Ok(Number { value, word }),
        }
    }
}

/// The words below lines such as `Sample Input 1`. A line that opens with a digit, or holds three
/// numbers, is data with a mistake in it and must not vanish.
fn below_titles(text: &str) -> Words<'_> {
    let is_data = |line: &str| {
        let opening = words(line).next().map_or("", |word| word.text);
        let digits = opening.strip_prefix(['+', '-']).unwrap_or(opening);
        let mut numbers = words(line).filter_map(|word| word.number());
        digits.starts_with(|first: char| first.is_ascii_digit()) || numbers.nth(2).is_some()
    };
    // With no data below them, the titles are the mistake.
    let first = text.lines().find(|line| is_data(line)).unwrap_or(text);
    Words {
        rest: &text[offset(text, first)..],
        place: Place::of(text, first),
    }
}
