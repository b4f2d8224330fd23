//! A first pass over the numbers, for the mistakes that only the whole text shows.

use super::numbers::Token;
use crate::text::{
    Format, TextError,
    error::Code,
    scanner::{Place, Scanner},
};

/// The numbers of a text under one reading of its commas.
#[derive(Clone, Copy, Default)]
struct Reading {
    first: i64,
    count: u32,
    /// How many are on the latest line.
    on_line: u32,
}

impl Reading {
    fn add(&mut self, value: i64) {
        if self.count == 0 {
            self.first = value;
        }
        self.count += 1;
        self.on_line += 1;
    }

    /// Whether the first number counts the cases that follow it.
    fn counts_cases_of(self, numbers: usize) -> bool {
        self.count > 1 && self.first * numbers as i64 + 1 == self.count.into()
    }

    fn fits(self, format: Format) -> bool {
        match format {
            Format::Infinite => self.count.is_multiple_of(4),
            _ => self.counts_cases_of(format.fields().len()),
        }
    }
}

#[derive(Default)]
pub(super) struct Census {
    /// With every comma a separator.
    split: Reading,
    /// With `1,234` one number.
    joined: Reading,
    /// The first number that could be written in groups.
    grouped: Option<Place>,
    /// Some group is like `,050`, which no list of numbers has.
    zero_led_group: bool,
    /// Some line is one case of the infinite format only when joined.
    four_when_joined: bool,
    /// How many numbers the first three lines hold.
    layout: [u32; 3],
    lines: usize,
}

impl Census {
    /// Reads up to the first token that is not a number.
    pub fn of(mut scanner: Scanner) -> Self {
        let mut census = Self::default();
        let mut line = scanner.place.line;
        // Where the previous number starts, and where a group that continues it would.
        let mut open_group = None;
        while let Some(token) = Token::read(&mut scanner).filter(|token| token.is_number) {
            let place = token.start.place;
            if place.line != line {
                census.end_line();
                line = place.line;
            }
            census.split.add(token.value);
            let zero_led = token.digits >= 3 && token.start.current == Some('0');
            let is_group = zero_led || (token.digits == 3 && token.start.current >= Some('1'));
            match open_group {
                Some((start, next)) if is_group && next == place => {
                    census.grouped.get_or_insert(start);
                    census.zero_led_group |= zero_led;
                    if census.joined.count == 1 && census.joined.first.abs() < 1 << 32 {
                        census.joined.first = census.joined.first * 1000 + token.value;
                    }
                }
                _ => census.joined.add(token.value),
            }
            let column = scanner.place.column + 1;
            open_group = (scanner.current == Some(',')).then_some((place, Place { line, column }));
        }
        census.end_line();
        census
    }

    fn end_line(&mut self) {
        self.four_when_joined |= self.joined.on_line == 4 && self.split.on_line > 4;
        if let Some(count) = self.layout.get_mut(self.lines) {
            *count = self.split.on_line;
        }
        self.lines += 1;
        (self.split.on_line, self.joined.on_line) = (0, 0);
    }

    /// Whether there are as many numbers as the format takes.
    pub fn fits(&self, format: Format) -> bool {
        self.split.fits(format)
    }

    /// Where reading must stop because commas turn out to separate thousands.
    pub fn grouped_number(&self, format: Format) -> Option<Place> {
        let by_count = !self.split.fits(format) && self.joined.fits(format);
        let by_line = format == Format::Infinite && self.four_when_joined;
        self.grouped
            .filter(|_| self.zero_led_group || by_count || by_line)
    }

    /// The format that the lines are broken for.
    fn laid_out_as(&self) -> Option<Format> {
        match self.layout {
            [1, 3 | 7, _] => Some(Format::Rescue),
            [1, 1, 2 | 4] | [1, 5, _] => Some(Format::Path),
            [4, ..] => Some(Format::Infinite),
            _ => None,
        }
    }

    /// A format with a T that the numbers fit, where the line breaks give no better clue.
    pub fn lookalike(&self, format: Format) -> Option<Format> {
        [Format::Rescue, Format::Path]
            .into_iter()
            .find(|&other| other != format && self.split.fits(other))
            .filter(|_| self.lines == 1 || self.lines == self.split.count as usize)
    }

    /// Refuses a text that is plainly in another format, since every answer would be wrong.
    pub fn check_layout(&self, format: Format, line: u32) -> Result<(), TextError> {
        let refusal = |code| TextError::new(code, Place::line(line));
        // One file in four fits the infinite format by chance.
        let fits = format != Format::Infinite && self.split.fits(format);
        match self.laid_out_as() {
            Some(other) if other != format && !fits && self.split.fits(other) => {
                Err(refusal(Code::OtherFormat)
                    .field(format.name())
                    .lookalike(Some(other)))
            }
            _ if matches!(self.layout, [1, 4, _]) && !fits && self.split.counts_cases_of(4) => {
                Err(refusal(Code::NeedlessCount))
            }
            _ => Ok(()),
        }
    }
}
