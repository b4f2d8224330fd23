//! The text that is searched, and the cells that are expected in it.

use std::borrow::Cow;

use super::{cut::has_any, margin::margins};
use crate::text::{
    error::{Code, TextError},
    limit::check_length,
    place::{Place, excerpt, line_of, offset},
    plain::{check_text, plain},
    role::Role,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Unknown,
    /// A guess. Two symbols with one such role seldom belong to one grid.
    Usual(Role),
    Given(Role),
}

impl Meaning {
    pub fn role(self) -> Option<Role> {
        match self {
            Self::Unknown => None,
            Self::Usual(role) | Self::Given(role) => Some(role),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub text: &'a str,
    /// The cells that the caller expects, which tell a row from a title or a line of sizes.
    pub meaning: &'a dyn Fn(&str) -> Meaning,
    /// Where the caller knows it, no line of numbers is taken for a size.
    pub width: Option<usize>,
}

impl Source<'_> {
    pub fn knows(self, cell: &str) -> bool {
        (self.meaning)(cell) != Meaning::Unknown
    }

    pub fn line_of(self, part: &str) -> u32 {
        line_of(self.text, part)
    }

    pub fn error(self, code: Code, part: &str) -> TextError {
        TextError::new(code, Place::of(self.text, part))
    }

    /// An error that quotes the part.
    pub fn refuse(self, code: Code, part: &str) -> TextError {
        self.error(code, part).found(excerpt(part))
    }
}

/// Stands for Markdown's quote marks, so that columns stay as they were. It counts as white space,
/// and no plain text has it.
pub const QUOTE_MARK: char = '\r';

fn without_margins(text: Cow<'_, str>) -> Cow<'_, str> {
    let margins = margins(&text);
    if margins.is_empty() {
        return text;
    }
    let mut blanked = text.to_string();
    for margin in margins {
        let start = offset(&text, margin);
        blanked.replace_range(start..start + margin.len(), &" ".repeat(margin.len()));
    }
    blanked.into()
}

/// The text in its plain spelling, with its quote marks and its rows' labels blanked out.
pub fn prepare(text: &str, is_mark_a_cell: bool) -> Result<Cow<'_, str>, TextError> {
    check_length(text.len() as u64)?;
    check_text(text)?;
    let text = without_margins(plain(text.into()));
    if !has_any(&text, ">") {
        return Ok(text);
    }
    // A `>` may be a cell too, so a space must follow it unless every line starts with one.
    let is_marked = |line: &str| {
        line.trim_start()
            .chars()
            .next()
            .is_none_or(|first| first == '>')
    };
    let is_all_quoted = text.lines().all(is_marked) && !is_mark_a_cell;
    let mut unquoted = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        let rest = line.trim_start_matches([' ', '>']);
        let marks = &line[..line.len() - rest.len()];
        if is_all_quoted || marks.ends_with(' ') || rest.trim().is_empty() {
            let length = marks.rfind('>').map_or(0, |last| marks.len().min(last + 2));
            unquoted.extend(std::iter::repeat_n(QUOTE_MARK, length));
            unquoted.push_str(&marks[length..]);
        } else {
            unquoted.push_str(marks);
        }
        unquoted.push_str(rest);
    }
    Ok(unquoted.into())
}
