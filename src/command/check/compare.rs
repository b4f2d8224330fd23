//! Compares output token by token.

use knightwave::Format;

use super::input::Input;

/// The first token that differs.
#[derive(Debug)]
pub struct Difference {
    /// The index of the case that it belongs to.
    pub case: usize,
    /// `None` past the last answer.
    pub expected: Option<String>,
    /// `None` if the output ends first.
    pub actual: Option<Vec<u8>>,
    /// It is part of `Case #i:`.
    pub in_label: bool,
    /// Every answer is right and in its place, so only labels are wrong.
    pub answers_agree: bool,
    /// The outputs are the same but for where the spaces are.
    pub only_spacing: bool,
}

pub fn first_difference(input: &Input, output: &[u8]) -> Option<Difference> {
    let expected = input.expected();
    let expected: Vec<_> = expected.split_whitespace().collect();
    let actual: Vec<_> = output
        .split(u8::is_ascii_whitespace)
        .filter(|token| !token.is_empty())
        .collect();
    let differs = |&index: &usize| {
        expected.get(index).map(|token| token.as_bytes()) != actual.get(index).copied()
    };
    let per_case = if input.format == Format::Rescue { 3 } else { 1 };
    let is_label = |index| index < expected.len() && index % per_case < per_case - 1;
    let mut differences = (0..expected.len().max(actual.len())).filter(differs);
    let index = differences.next()?;
    Some(Difference {
        case: (index / per_case).min(input.cases.len() - 1),
        expected: expected.get(index).map(ToString::to_string),
        actual: actual.get(index).map(|token| token.to_vec()),
        in_label: is_label(index),
        answers_agree: is_label(index) && differences.all(is_label),
        only_spacing: expected.concat().as_bytes() == actual.concat(),
    })
}
