//! One move from every marked square of a tile at once.

use crate::board::EVERY_ROW;

/// Landing squares in a tile and its neighbours: `[left, same, right][below, same, above]`.
pub(super) type Landings = [[u64; 3]; 3];

#[inline]
pub(super) fn king(bits: u64) -> Landings {
    let beside = sideways(bits, 1);
    let row = [beside[0], beside[1] | bits, beside[2]];
    [0, 1, 2].map(|column| merge(upright(row[column], 1), [0, beside[column], 0]))
}

#[inline]
pub(super) fn leaper(bits: u64, short: u32, long: u32) -> Landings {
    let (near, far) = (sideways(bits, short), sideways(bits, long));
    [0, 1, 2].map(|column| merge(upright(near[column], long), upright(far[column], short)))
}

/// `distance` squares left and right, as they fall in the left, same and right tile.
#[inline]
fn sideways(bits: u64, distance: u32) -> [u64; 3] {
    let stays_going_right = (0xff >> distance) * EVERY_ROW;
    let stays_going_left = stays_going_right << distance;
    [
        (bits & !stays_going_left) << (8 - distance),
        (bits & stays_going_left) >> distance | (bits & stays_going_right) << distance,
        (bits & !stays_going_right) >> (8 - distance),
    ]
}

/// `distance` squares down and up, as they fall in the lower, same and upper tile.
#[inline]
fn upright(bits: u64, distance: u32) -> [u64; 3] {
    let shift = 8 * distance;
    // Two shifts, because a distance of 0 would shift by all 64 bits.
    [
        bits << 8 << (56 - shift),
        bits << shift | bits >> shift,
        bits >> 8 >> (56 - shift),
    ]
}

#[inline]
fn merge(a: [u64; 3], b: [u64; 3]) -> [u64; 3] {
    [a[0] | b[0], a[1] | b[1], a[2] | b[2]]
}
