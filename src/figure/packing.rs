//! Walls as URL-safe text, in the `runs:` and `bits:` forms that `docs/formats.md` specifies.

use crate::{Board, Error, Square, memory};

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
/// In a run's length, the digit flag that says another digit follows.
const MORE: u8 = 32;

/// The shorter of the two forms, or nothing for a board with no walls.
pub fn pack(board: &Board) -> Result<String, Error> {
    if board.open_count() == board.area() {
        return Ok(String::new());
    }
    let bits_length = board.area().div_ceil(6) as usize;
    let (form, mut digits) = match runs(board, bits_length)? {
        Some(digits) => (b"runs:", digits),
        None => (b"bits:", bits(board, bits_length)?),
    };
    for digit in check_digits(board, &digits) {
        memory::push(&mut digits, digit)?;
    }
    let mut text = String::new();
    text.try_reserve_exact(form.len() + digits.len())
        .map_err(|_| Error::OutOfMemory)?;
    text.extend(
        form.iter()
            .copied()
            .chain(digits.iter().map(|&digit| DIGITS[usize::from(digit)]))
            .map(char::from),
    );
    Ok(text)
}

/// Replaces a board's walls with packed ones.
pub fn unpack(board: &mut Board, text: &str) -> Result<(), Error> {
    let damaged = Error::DamagedWalls {
        width: board.width(),
        height: board.height(),
    };
    let (form, text) = text.as_bytes().split_at_checked(5).ok_or(damaged.clone())?;
    let mut values = [u8::MAX; 256];
    for (value, &digit) in DIGITS.iter().enumerate() {
        values[usize::from(digit)] = value as u8;
    }
    let mut digits = memory::copied(text)?;
    for digit in &mut digits {
        *digit = values[usize::from(*digit)];
    }
    let whole = !digits.contains(&u8::MAX)
        && digits.split_last_chunk().is_some_and(|(body, check)| {
            *check == check_digits(board, body)
                && match form {
                    b"runs:" => read_runs(board, body),
                    b"bits:" => read_bits(board, body),
                    _ => false,
                }
        });
    if whole { Ok(()) } else { Err(damaged) }
}

fn check_digits(board: &Board, digits: &[u8]) -> [u8; 2] {
    let sum = digits.iter().fold(board.width(), |sum, &digit| {
        (sum * 64 + u32::from(digit)) % 4093
    });
    [(sum / 64 % 64) as u8, (sum % 64) as u8]
}

fn wall_below(board: &Board, Square { x, y }: Square) -> bool {
    y > 0 && !board.is_open(Square::new(x, y - 1))
}

/// Alternate runs of squares that match, and differ from, the square below. `None` past `limit` digits.
fn runs(board: &Board, limit: usize) -> Result<Option<Vec<u8>>, Error> {
    let mut digits = Vec::new();
    let (mut differing, mut length) = (false, 0);
    for square in board.tiling.squares() {
        if (board.is_open(square) == wall_below(board, square)) != differing {
            write_length(&mut digits, length)?;
            if digits.len() > limit {
                return Ok(None);
            }
            (differing, length) = (!differing, 0);
        }
        length += 1;
    }
    write_length(&mut digits, length)?;
    Ok((digits.len() <= limit).then_some(digits))
}

fn write_length(digits: &mut Vec<u8>, mut length: u32) -> memory::Allocated<()> {
    while length >= MORE.into() {
        memory::push(digits, length as u8 % MORE + MORE)?;
        length /= u32::from(MORE);
    }
    memory::push(digits, length as u8)
}

fn read_runs(board: &mut Board, digits: &[u8]) -> bool {
    let mut squares = board.tiling.squares();
    let (mut differing, mut length, mut shift) = (false, 0, 0);
    for &digit in digits {
        if shift > 20 {
            return false;
        }
        length |= u32::from(digit % MORE) << shift;
        shift += 5;
        if digit < MORE {
            for _ in 0..length {
                let Some(square) = squares.next() else {
                    return false;
                };
                board.put(square, wall_below(board, square) != differing);
            }
            (differing, length, shift) = (!differing, 0, 0);
        }
    }
    shift == 0 && squares.next().is_none()
}

fn bits(board: &Board, length: usize) -> Result<Vec<u8>, Error> {
    let mut digits = memory::filled(0, length)?;
    for (index, square) in board.tiling.squares().enumerate() {
        digits[index / 6] |= u8::from(!board.is_open(square)) << (index % 6);
    }
    Ok(digits)
}

fn read_bits(board: &mut Board, digits: &[u8]) -> bool {
    let whole = digits.len() == board.area().div_ceil(6) as usize;
    if whole {
        for (index, square) in board.tiling.squares().enumerate() {
            board.put(square, digits[index / 6] >> (index % 6) & 1 == 1);
        }
    }
    whole
}
