//! Walls as URL-safe text, in the `runs:` and `bits:` forms that `docs/formats.md` specifies.

use super::rows;
use crate::{Board, Error};

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
/// In a run's length, the digit flag that says another digit follows.
const MORE: u8 = 32;

/// The shorter of the two forms, or nothing for a board with no walls.
pub fn pack(board: &Board) -> String {
    if board.open_count() == board.area() {
        return String::new();
    }
    let bits_length = board.area().div_ceil(6) as usize;

    let mut digits = Vec::with_capacity(bits_length + 64);
    let mut form = "runs:";
    write_runs(board, &mut digits, bits_length);
    if digits.len() > bits_length {
        form = "bits:";
        digits.clear();
        write_bits(board, &mut digits);
    }
    digits.extend_from_slice(&check_digits(board, &digits));
    for digit in &mut digits {
        *digit = DIGITS[usize::from(*digit % 64)];
    }
    form.to_owned() + str::from_utf8(&digits).unwrap_or_default()
}

/// Replaces a board's walls with packed ones.
pub fn unpack(board: &mut Board, text: &str) -> Result<(), Error> {
    let (form, text) = text.as_bytes().split_at_checked(5).unwrap_or_default();
    let mut values = [u8::MAX; 256];
    for (value, &digit) in DIGITS.iter().enumerate() {
        values[usize::from(digit)] = value as u8;
    }
    let mut digits = text.to_vec();
    let mut whole = true;
    for digit in &mut digits {
        *digit = values[usize::from(*digit)];
        whole &= *digit != u8::MAX;
    }
    whole = whole
        && digits.split_last_chunk().is_some_and(|(body, check)| {
            *check == check_digits(board, body)
                && match form {
                    b"runs:" => read_runs(board, body),
                    b"bits:" => read_bits(board, body),
                    _ => false,
                }
        });
    let (width, height) = (board.width(), board.height());
    whole
        .then_some(())
        .ok_or(Error::DamagedWalls { width, height })
}

fn check_digits(board: &Board, digits: &[u8]) -> [u8; 2] {
    // Eight digits fit beside the sum so far, and a division is the slow part.
    let mut sum = u64::from(board.width());
    for some in digits.chunks(8) {
        for &digit in some {
            sum = sum * 64 + u64::from(digit);
        }
        sum %= 4093;
    }
    [(sum / 64 % 64) as u8, (sum % 64) as u8]
}

/// Alternate runs of squares that match, and differ from, the square below. It stops past `limit` digits.
fn write_runs(board: &Board, digits: &mut Vec<u8>, limit: usize) {
    let (mut differing, mut index, mut run_start) = (0, 0, 0);
    rows::read(board, |count, walls, below| {
        let differences = walls ^ below;
        let mut changes = (differences ^ (differences << 1 | differing)) & rows::ones(count);
        while changes != 0 && digits.len() <= limit {
            let run_end = index + changes.trailing_zeros();
            write_length(digits, run_end - run_start);
            run_start = run_end;
            changes &= changes - 1;
        }
        differing = differences >> (count - 1);
        index += count;
        digits.len() <= limit
    });
    write_length(digits, index - run_start);
}

fn write_length(digits: &mut Vec<u8>, mut length: u32) {
    while length >= MORE.into() {
        digits.push(length as u8 % MORE + MORE);
        length /= u32::from(MORE);
    }
    digits.push(length as u8);
}

fn read_length(digits: &mut &[u8]) -> Option<u32> {
    let mut length = 0;
    for place in 0..5 {
        let digit = *digits.split_off_first()?;
        length |= u32::from(digit % MORE) << (5 * place);
        if digit < MORE {
            return Some(length);
        }
    }
    None
}

fn read_runs(board: &mut Board, mut digits: &[u8]) -> bool {
    let (mut whole, mut differing, mut left) = (true, true, 0);
    rows::write(board, |count, mut walls| {
        let mut done = 0;
        while whole && done < count {
            if left == 0 {
                let length = read_length(&mut digits);
                (whole, differing, left) = (length.is_some(), !differing, length.unwrap_or(0));
            }
            let taken = left.min(count - done);
            walls ^= (u32::from(differing) * rows::ones(taken)) << done;
            (done, left) = (done + taken, left - taken);
        }
        walls
    });
    while whole && !digits.is_empty() {
        whole = read_length(&mut digits) == Some(0);
    }
    whole && left == 0
}

fn write_bits(board: &Board, digits: &mut Vec<u8>) {
    let (mut waiting, mut held) = (0, 0);
    rows::read(board, |count, walls, _| {
        waiting |= walls << held;
        held += count;
        while held >= 6 {
            digits.push(waiting as u8 % 64);
            (waiting, held) = (waiting >> 6, held - 6);
        }
        true
    });
    if held > 0 {
        digits.push(waiting as u8);
    }
}

fn read_bits(board: &mut Board, digits: &[u8]) -> bool {
    let whole = digits.len() == board.area().div_ceil(6) as usize;
    let (mut waiting, mut held, mut place) = (0, 0, 0);
    if whole {
        rows::write(board, |count, _| {
            while held < count {
                waiting |= u32::from(digits[place]) << held;
                (place, held) = (place + 1, held + 6);
            }
            let walls = waiting & rows::ones(count);
            (waiting, held) = (waiting >> count, held - count);
            walls
        });
    }
    whole
}
