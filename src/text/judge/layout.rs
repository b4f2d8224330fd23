//! Where a text's line breaks show that a number is missing or left over.

use super::numbers::Token;
use crate::text::{
    Format, TextError,
    error::Code,
    scanner::{Place, Scanner},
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
    tokens: u32,
    has_word: bool,
}

fn lines(mut scanner: Scanner) -> impl Iterator<Item = Line> + Clone {
    let mut next = Token::read(&mut scanner);
    std::iter::from_fn(move || {
        let mut line = Line {
            number: next?.start.place.line,
            tokens: 0,
            has_word: false,
        };
        while let Some(token) = next.filter(|token| token.start.place.line == line.number) {
            line.tokens += 1;
            line.has_word |= !token.is_number;
            next = Token::read(&mut scanner);
        }
        Some(line)
    })
}

/// How some lines compare with a layout.
struct Fit {
    lines: u32,
    tokens: u32,
    /// The fewest lines that must be mended or added.
    faults: u32,
    /// The first that differs, with its place among the lines and the count that it should have.
    first: Option<(Line, u32, u32)>,
}

impl Fit {
    fn of(lines: impl Iterator<Item = Line>, layout: &[u32]) -> Self {
        const FAR: u32 = u32::MAX / 2;
        let period = layout.len();
        let (mut count, mut tokens, mut first) = (0, 0, None);
        // The fewest faults so far, for each line of a case that may come next.
        let mut faults = [0, FAR, FAR];
        for line in lines {
            let expected = layout[count as usize % period];
            if line.tokens != expected {
                first.get_or_insert((line, count, expected));
            }
            (count, tokens) = (count + 1, tokens + line.tokens);
            let before = std::mem::replace(&mut faults, [FAR; 3]);
            for (place, &wanted) in layout.iter().enumerate() {
                let reached = before[place].min(before[(place + period - 1) % period] + 1);
                faults[(place + 1) % period] = reached + u32::from(line.tokens != wanted);
            }
        }
        Self {
            lines: count,
            tokens,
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
            i64::from(self.tokens) - cases * i64::from(case_size)
        });
        // Otherwise it is T that is wrong.
        let explains = excess.unsigned_abs() < u64::from(self.faults * case_size)
            && !self.tokens.is_multiple_of(case_size);
        let short = line.tokens < expected;
        // A word, or an input that just ends, has a better message of its own.
        let cut_off = short && place + 1 == self.lines;
        (regular && explains && !cut_off && !line.has_word).then(|| {
            let code = if short {
                Code::ShortLine
            } else {
                Code::LongLine
            };
            TextError::new(code, Place::line(line.number))
                .found(&line.tokens)
                .expected(&expected)
        })
    }
}

/// For a text whose numbers do not add up: the line from which they would be read shifted.
pub(super) fn misfit(scanner: Scanner, format: Format) -> Option<TextError> {
    let case_size = format.fields().len() as u32;
    let all = lines(scanner);
    if format == Format::Infinite {
        return Fit::best(&all, format)?.culprit(case_size, None);
    }
    let mut cases = all.clone();
    let opening = cases.next().filter(|line| !line.has_word)?;
    if opening.tokens == 1 {
        let promised = Token::read(&mut { scanner })?.value;
        if let Some(error) = Fit::best(&cases, format)?.culprit(case_size, Some(promised)) {
            return Some(error);
        }
    }
    let uncounted = Fit::best(&all, format)?.faults == 0;
    uncounted.then(|| TextError::new(Code::MissingCount, Place::line(opening.number)))
}
