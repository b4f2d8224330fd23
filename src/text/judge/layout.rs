//! Where a text's line breaks show that a number is missing or left over.

use std::iter::Peekable;

use super::format::Format;
use crate::text::{
    error::{Code, TextError},
    place::Place,
    words::Words,
};

/// The ways that people break one case into lines, as the numbers on each.
fn layouts(format: Format) -> &'static [&'static [u32]] {
    match format {
        Format::Rescue => &[&[7], &[3, 2, 2], &[3, 4]],
        Format::Path => &[&[5], &[1, 2, 2], &[1, 4]],
        Format::Infinite => &[&[4], &[2, 2]],
    }
}

#[derive(Clone, Copy)]
struct Line {
    number: u32,
    words: u32,
    has_text: bool,
}

fn next_line(words: &mut Peekable<Words>) -> Option<Line> {
    let mut line = Line {
        number: words.peek()?.place.line,
        words: 0,
        has_text: false,
    };
    while let Some(word) = words.next_if(|word| word.place.line == line.number) {
        line.words += 1;
        line.has_text |= word.number().is_none();
    }
    Some(line)
}

/// More faults than any text has.
const FAR: u32 = u32::MAX / 2;

/// How some lines compare with a layout.
#[derive(Clone)]
struct Fit {
    layout: &'static [u32],
    lines: u32,
    words: u32,
    /// The fewest lines that must be mended or added, for each line of a case that may come next.
    faults: [u32; 3],
    /// The first that differs, with its place among the lines and the count that it should have.
    first: Option<(Line, u32, u32)>,
}

impl Fit {
    fn new(layout: &'static [u32]) -> Self {
        Self {
            layout,
            lines: 0,
            words: 0,
            faults: [0, FAR, FAR],
            first: None,
        }
    }

    fn add(&mut self, line: Line) {
        let period = self.layout.len();
        if self.first.is_none() {
            let expected = self.layout[self.lines as usize % period];
            self.first = (line.words != expected).then_some((line, self.lines, expected));
        }
        self.lines += 1;
        self.words += line.words;
        let before = self.faults;
        let mut previous = before[period - 1];
        for (place, &wanted) in self.layout.iter().enumerate() {
            let next = if place + 1 == period { 0 } else { place + 1 };
            self.faults[next] = before[place].min(previous + 1) + u32::from(line.words != wanted);
            previous = before[place];
        }
    }

    /// The fewest faults with which the last case is complete.
    fn faults(&self) -> u32 {
        self.faults[0].min(self.faults[self.layout.len() - 1] + 1)
    }

    /// The line to blame, if the others are regular enough to tell.
    fn culprit(&self, case_size: u32, cases: Option<i64>) -> Option<TextError> {
        let (line, place, expected) = self.first?;
        let faults = self.faults();
        let regular = faults * 4 <= self.lines || (faults == 1 && self.lines > 1);
        let excess = cases.map_or(0, |cases| {
            cases
                .saturating_mul(case_size.into())
                .abs_diff(self.words.into())
        });
        // Otherwise it is T that is wrong.
        let explains =
            excess < u64::from(faults * case_size) && !self.words.is_multiple_of(case_size);
        let short = line.words < expected;
        // A word, or an input that just ends, has a better message of its own.
        let cut_off = short && place + 1 == self.lines;
        (regular && explains && !cut_off && !line.has_text).then(|| {
            let code = if short {
                Code::ShortLine
            } else {
                Code::LongLine
            };
            TextError::new(code, Place::line(line.number))
                .found(line.words)
                .expected(expected)
        })
    }
}

/// For a text whose numbers do not add up: the line from which they would be read shifted.
pub(super) fn misfit(words: &Words, format: Format) -> Option<TextError> {
    let case_size = format.fields().len() as u32;
    let mut rest = words.clone().peekable();
    let opening = next_line(&mut rest)?;
    // The cases may start on the first line, or below T.
    let mut below: Vec<_> = layouts(format).iter().copied().map(Fit::new).collect();
    let mut all = below.clone();
    for fit in &mut all {
        fit.add(opening);
    }
    while let Some(line) = next_line(&mut rest) {
        for fit in all.iter_mut().chain(&mut below) {
            fit.add(line);
        }
    }
    let best = |fits: Vec<Fit>| fits.into_iter().min_by_key(Fit::faults);
    if format == Format::Infinite {
        return best(all)?.culprit(case_size, None);
    }
    let promised = words.clone().next()?.number();
    if opening.words == 1
        && let Some(error) = best(below)?.culprit(case_size, Some(promised?))
    {
        return Some(error);
    }
    let is_uncounted = !opening.has_text && best(all)?.faults() == 0;
    is_uncounted.then(|| TextError::new(Code::MissingCount, Place::line(opening.number)))
}
