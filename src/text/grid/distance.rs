//! One cell of a table of distances.

use crate::printed::Printed;

const UNREACHED: [&str; 13] = [
    "#", ".", "-", "x", "inf", "+inf", "infinity", "∞", "none", "null", "nil", "nan", "-1",
];

/// What a cell says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Distance(pub Option<i32>);

impl Distance {
    pub fn of(cell: &str) -> Option<Self> {
        if UNREACHED.iter().any(|word| cell.eq_ignore_ascii_case(word)) {
            return Some(Self(None));
        }
        let (sign, digits) = match cell.strip_prefix('-') {
            Some(digits) => (-1, digits),
            None => (1, cell.strip_prefix('+').unwrap_or(cell)),
        };
        Some(Self(Printed::cell(sign * magnitude(digits)?)))
    }
}

/// A whole number, also as `12.0` or `1.2e+01`, up to [`Printed::UNREACHED`]. The standard
/// library's reader of floats would add 10 kB to the wasm.
fn magnitude(text: &str) -> Option<i32> {
    let (mantissa, power) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let power: u16 = power.parse().ok().filter(|_| !whole.is_empty())?;
    let mut digits = whole.chars().chain(fraction.chars());
    let mut number = 0_u64;
    for _ in 0..whole.len() + usize::from(power.min(20)) {
        let digit = digits.next().unwrap_or('0').to_digit(10)?;
        number = (number * 10 + u64::from(digit)).min(Printed::UNREACHED as u64);
    }
    let is_huge = number == Printed::UNREACHED as u64;
    digits
        .all(|digit| digit == '0' || is_huge && digit.is_ascii_digit())
        .then_some(number as i32)
}
