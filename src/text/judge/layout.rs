//! Where a text's line breaks show that a number is missing or left over.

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

fn lines(words: Words) -> impl Iterator<Item = Line> + Clone {
    let mut words = words.peekable();
    std::iter::from_fn(move || {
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
    })
}

/// How some lines compare with a layout.
struct Fit {
    lines: u32,
    words: u32,
    /// The fewest lines that must be mended or added.
    faults: u32,
    /// The first that differs, with its place among the lines and the count that it should have.
    first: Option<(Line, u32, u32)>,
}

impl Fit {
    fn of(lines: impl Iterator<Item = Line>, layout: &[u32]) -> Self {
        const FAR: u32 = u32::MAX / 2;
        let period = layout.len();
        let mut count = 0;
        let mut words = 0;
        let mut first = None;
        // The fewest faults so far, for each line of a case that may come next.
        let mut faults = [0, FAR, FAR];
        for line in lines {
            let expected = layout[count as usize % period];
            if line.words != expected {
                first.get_or_insert((line, count, expected));
            }
            count += 1;
            words += line.words;
            let before = std::mem::replace(&mut faults, [FAR; 3]);
            for (place, &wanted) in layout.iter().enumerate() {
                let reached = before[place].min(before[(place + period - 1) % period] + 1);
                faults[(place + 1) % period] = reached + u32::from(line.words != wanted);
            }
        }
        Self {
            lines: count,
            words,
            faults: faults[0].min(faults[period - 1] + 1),
            first,
        }
    }

    fn best(lines: &(impl Iterator<Item = Line> + Clone), format: Format) -> Option<Self> {
        let fits = layouts(format).iter();
        fits.map(|layout| Self::of(lines.clone(), layout))
            .min_by_key(|fit| fit.faults)
    }

    /// The line to blame, if the others are regular enough to tell.
    fn culprit(&self, case_size: u32, cases: Option<i64>) -> Option<TextError> {
        let (line, place, expected) = self.first?;
        let regular = self.faults * 4 <= self.lines || (self.faults == 1 && self.lines > 1);
        let excess = cases.map_or(0, |cases| {
            cases
                .saturating_mul(case_size.into())
                .abs_diff(self.words.into())
        });
        // Otherwise it is T that is wrong.
        let explains =
            excess < u64::from(self.faults * case_size) && !self.words.is_multiple_of(case_size);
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
    let all = lines(words.clone());
    if format == Format::Infinite {
        return Fit::best(&all, format)?.culprit(case_size, None);
    }
    let mut cases = all.clone();
    let opening = cases.next().filter(|line| !line.has_text)?;
    if opening.words == 1 {
        let promised = words.clone().next()?.number()?;
        if let Some(error) = Fit::best(&cases, format)?.culprit(case_size, Some(promised)) {
            return Some(error);
        }
    }
    let uncounted = Fit::best(&all, format)?.faults == 0;
    uncounted.then(|| TextError::new(Code::MissingCount, Place::line(opening.number)))
}
