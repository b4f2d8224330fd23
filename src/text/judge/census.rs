//! A first pass over the numbers, for the mistakes that only the whole text shows.

use super::format::Format;
use crate::text::{
    error::{Code, TextError},
    place::Place,
    words::Words,
};

/// The numbers of a text under one reading of its commas.
#[derive(Clone, Copy, Default)]
struct Tally {
    first: i64,
    count: u32,
    /// How many are on the latest line.
    on_line: u32,
}

impl Tally {
    fn add(&mut self, value: i64) {
        if self.count == 0 {
            self.first = value;
        }
        self.count += 1;
        self.on_line += 1;
    }

    /// Whether the first number counts the cases that follow it.
    fn counts_cases_of(self, numbers: usize) -> bool {
        self.count > 1 && self.first.saturating_mul(numbers as i64) == i64::from(self.count - 1)
    }

    fn fits(self, format: Format) -> bool {
        match format {
            Format::Infinite => self.count.is_multiple_of(4),
            _ => self.counts_cases_of(format.fields().len()),
        }
    }
}

#[derive(Default)]
pub struct Census {
    /// With every comma a separator.
    split: Tally,
    /// With `1,234` one number.
    joined: Tally,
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
    /// Reads up to the first word that is not a number.
    pub fn of(mut words: Words) -> Self {
        let mut census = Self::default();
        let mut previous: Option<Place> = None;
        let mut after_previous = "";
        while let Some(word) = words.next()
            && let Some(value) = word.number()
        {
            if previous.is_some_and(|previous| previous.line != word.place.line) {
                census.end_line();
            }
            census.split.add(value);
            let gap = after_previous
                .len()
                .wrapping_sub(word.text.len() + words.rest.len());
            let follows_comma = gap == 1 && after_previous.starts_with(',');
            if follows_comma
                && matches!(word.text.as_bytes(), [b'0', _, _, ..] | [b'1'..=b'9', _, _])
            {
                census.grouped = census.grouped.or(previous);
                census.zero_led_group |= word.text.starts_with('0');
                if census.joined.count == 1 {
                    let thousands = census.joined.first.saturating_mul(1000);
                    census.joined.first = thousands.saturating_add(value);
                }
            } else {
                census.joined.add(value);
            }
            previous = Some(word.place);
            after_previous = words.rest;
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
        self.split.on_line = 0;
        self.joined.on_line = 0;
    }

    /// Whether there are as many numbers as the format takes.
    pub fn fits(&self, format: Format) -> bool {
        self.split.fits(format)
    }

    /// Where reading must stop because commas turn out to separate thousands.
    pub fn grouped_number(&self, format: Format) -> Option<Place> {
        let by_count = !self.fits(format) && self.joined.fits(format);
        let by_line = format == Format::Infinite && self.four_when_joined;
        self.grouped
            .filter(|_| self.zero_led_group || by_count || by_line)
    }

    /// A format with a T that the numbers fit, where the line breaks give no better clue.
    pub fn lookalike(&self, format: Format) -> Option<Format> {
        [Format::Rescue, Format::Path]
            .into_iter()
            .find(|&other| other != format && self.fits(other))
            .filter(|_| self.lines == 1 || self.lines == self.split.count as usize)
    }

    /// Refuses a text that is plainly in another format, since every answer would be wrong.
    pub fn check_layout(&self, format: Format, line: u32) -> Result<(), TextError> {
        // One file in four fits the infinite format by chance.
        if format != Format::Infinite && self.fits(format) {
            return Ok(());
        }
        let refusal = |code| TextError::new(code, Place::line(line));
        let other = match self.layout {
            [1, 4, _] if self.split.counts_cases_of(4) => return Err(refusal(Code::NeedlessCount)),
            [1, 3 | 7, _] => Format::Rescue,
            [1, 1, 2 | 4] | [1, 5, _] => Format::Path,
            [4, ..] => Format::Infinite,
            _ => format,
        };
        if other != format && self.fits(other) {
            let error = refusal(Code::OtherFormat).field(format.name());
            return Err(error.lookalike(Some(other.name())));
        }
        Ok(())
    }
}
