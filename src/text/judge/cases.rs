use std::borrow::Cow;

use super::{
    case::Case,
    census::Census,
    layout::misfit,
    numbers::{Token, skip_titles},
};
use crate::text::{
    Format, TextError, check_length,
    error::Code,
    scanner::{Bookmark, Place, Scanner},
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
/// for case in Judge::new(Format::Infinite, "1 2 7 9\n0 0 1 0\n".as_bytes()) {
///     output += &case?.to_string();
/// }
/// assert_eq!(output, "5\n3\n");
/// # Ok::<(), knightwave::TextError>(())
/// ```
#[derive(Debug)]
pub struct Judge<'a> {
    text: Cow<'a, [u8]>,
    state: Option<Result<Progress, TextError>>,
}

impl<'a> Judge<'a> {
    /// Takes UTF-8 or UTF-16 of up to 64 MiB, borrowed or owned.
    pub fn new(format: Format, input: impl Into<Cow<'a, [u8]>>) -> Self {
        let text = input.into();
        let state = Some(Progress::start(format, &text).map_err(|error| error.or_not_text(&text)));
        Self { text, state }
    }

    pub fn refused(error: TextError) -> Self {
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
        let unread = progress.answered == 0;
        let item = match progress.next_case(&self.text) {
            Err(error) if unread => Some(Err(error.or_not_text(&self.text))),
            result => result.transpose(),
        };
        if !matches!(item, Some(Ok(_))) {
            self.state = None;
        }
        item
    }
}

#[derive(Debug)]
struct Progress {
    format: Format,
    bookmark: Bookmark,
    /// T, where the format has one.
    promised: Option<u32>,
    answered: u32,
    /// The line of the latest number.
    line: u32,
    /// Where the first number with thousands separators starts.
    grouped: Option<Place>,
    /// The line from which the numbers would be shifted.
    misfit: Option<TextError>,
    /// Another format that has room for exactly the numbers in the text.
    lookalike: Option<Format>,
}

impl Progress {
    fn start(format: Format, text: &[u8]) -> Result<Self, TextError> {
        check_length(text.len() as u64)?;
        let mut scanner = skip_titles(Scanner::new(text));
        let census = Census::of(scanner);
        let mut progress = Self {
            format,
            bookmark: scanner.bookmark(),
            promised: None,
            answered: 0,
            line: scanner.place.line,
            grouped: census.grouped_number(format),
            misfit: None,
            lookalike: census.lookalike(format),
        };
        if progress.grouped.is_none() {
            census.check_layout(format, progress.line)?;
            if !census.fits(format) {
                progress.misfit = misfit(scanner, format);
            }
        }
        if format != Format::Infinite {
            let count = progress.number(&mut scanner, "T")?;
            progress.promised = Some(count.within("T", 0, 1_000_000_000)? as u32);
            progress.bookmark = scanner.bookmark();
        }
        Ok(progress)
    }

    fn next_case(&mut self, text: &[u8]) -> Result<Option<Case>, TextError> {
        let mut scanner = Scanner::resume(text, self.bookmark);
        let mut ahead = scanner;
        let first = Token::read(&mut ahead);
        let finished = self.promised == Some(self.answered);
        let first = match first {
            None if finished || (self.promised.is_none() && self.answered > 0) => return Ok(None),
            Some(extra) if finished => {
                let error = extra.error(Code::TooManyNumbers).expected(&self.answered);
                return Err(error.lookalike(self.lookalike));
            }
            first => first.unwrap_or(Token::missing(scanner)),
        };
        self.answered += 1;
        let mut tokens = [first; Case::MOST_NUMBERS];
        for (token, field) in tokens.iter_mut().zip(self.format.fields()) {
            *token = self
                .number(&mut scanner, field)
                .map_err(|error| error.case(self.answered))?;
        }
        self.bookmark = scanner.bookmark();
        Ok(Some(Case::answer(self.format, self.answered, &tokens)))
    }

    fn number<'a>(
        &mut self,
        scanner: &mut Scanner<'a>,
        field: &'static str,
    ) -> Result<Token<'a>, TextError> {
        let Some(token) = Token::read(scanner) else {
            let error = match self.promised {
                Some(count) => {
                    TextError::new(Code::TooFewNumbers, Place::line(self.line)).expected(&count)
                }
                None => TextError::new(Code::MissingNumber, Place::line(self.line)),
            };
            return Err(error.field(field).lookalike(self.lookalike));
        };
        self.line = token.start.place.line;
        if !token.is_number {
            return Err(token.error(Code::NotWhole).field(field));
        }
        if Some(token.start.place) == self.grouped {
            return Err(token.grouping_error());
        }
        match self.misfit.take_if(|error| error.line() == self.line) {
            Some(error) => Err(error),
            None => Ok(token),
        }
    }
}
