//! Characters to numbers.

use crate::text::{
    TextError,
    error::Code,
    scanner::{Scanner, is_blank},
};

fn is_separator(character: char) -> bool {
    is_blank(character)
        || matches!(
            character,
            ',' | ';' | '(' | ')' | '[' | ']' | '{' | '}' | '"' | '`'
        )
}

/// The characters between two separators.
#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub start: Scanner<'a>,
    pub is_number: bool,
    /// Stops growing far past every limit, so that any length of number is safe.
    pub value: i64,
    pub digits: u32,
}

impl<'a> Token<'a> {
    pub fn missing(start: Scanner<'a>) -> Self {
        Self {
            start,
            is_number: false,
            value: 0,
            digits: 0,
        }
    }

    pub fn read(scanner: &mut Scanner<'a>) -> Option<Self> {
        const HUGE: i64 = 100_000_000_000_000_000;
        scanner.skip_while(is_separator);
        let first = scanner.current?;
        let mut token = Self::missing(*scanner);
        if matches!(first, '-' | '+') {
            scanner.advance();
        }
        while let Some(digit @ '0'..='9') = scanner.current {
            token.value = (token.value * 10 + (digit as i64 - '0' as i64)).min(HUGE);
            token.digits += 1;
            scanner.advance();
        }
        if first == '-' {
            token.value = -token.value;
        }
        token.is_number = token.digits > 0 && scanner.current.is_none_or(is_separator);
        scanner.skip_while(|character| !is_separator(character));
        Some(token)
    }

    pub fn text(&self) -> String {
        self.start.excerpt(|character| !is_separator(character))
    }

    pub fn error(&self, code: Code) -> TextError {
        TextError::new(code, self.start.place).found(&self.text())
    }

    /// For the first token of `1,000,000`.
    pub fn grouping_error(&self) -> TextError {
        let number = self
            .start
            .excerpt(|character| character == ',' || !is_separator(character));
        self.error(Code::ThousandsSeparators).found(&number)
    }

    pub fn within(&self, field: &'static str, min: i64, max: i64) -> Result<i64, TextError> {
        if (min..=max).contains(&self.value) {
            return Ok(self.value);
        }
        let (code, limit) = if self.value < min {
            (Code::NumberTooSmall, min)
        } else {
            (Code::NumberTooLarge, max)
        };
        Err(self.error(code).field(field).expected(&limit))
    }
}

/// Moves past lines such as `Sample Input 1`, to the start of the data. A line that opens with a
/// digit, or holds three numbers, is data with a mistake in it and must not vanish.
pub(super) fn skip_titles(start: Scanner) -> Scanner {
    let mut scanner = start;
    let (mut line_start, mut numbers) = (None::<Scanner>, 0);
    while let Some(token) = Token::read(&mut scanner) {
        match line_start {
            Some(opening) if opening.place.line == token.start.place.line => {
                numbers += u32::from(token.is_number);
                if numbers == 3 {
                    return opening;
                }
            }
            _ if token.digits > 0 => return token.start,
            _ => (line_start, numbers) = (Some(token.start), 0),
        }
    }
    // With no data below them, the words are the mistake.
    start
}
