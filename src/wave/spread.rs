//! One move from every marked square of a tile at once.

use crate::{Offset, tiling::EVERY_ROW};

/// A piece's moves as two shapes, each mirrored both ways: a tall one and a wide one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shapes {
    tall: (u32, u32),
    wide: (u32, u32),
    /// Whether the tall shape also goes straight up and down, as the king does.
    straight: bool,
}

impl Shapes {
    pub const KING: Self = Self {
        tall: (1, 1),
        wide: (1, 0),
        straight: true,
    };
    /// The four neighbours.
    pub const ROOK: Self = Self::leaper(0, 1);
    pub const KNIGHT: Self = Self::leaper(1, 2);

    pub const fn leaper(short: u32, long: u32) -> Self {
        Self {
            tall: (short, long),
            wide: (long, short),
            straight: false,
        }
    }

    /// Landing squares in a tile and its neighbours: `[left, same, right][below, same, above]`.
    #[inline(always)]
    pub fn landings(self, bits: u64) -> [[u64; 3]; 3] {
        let (tall, wide) = (sideways(bits, self.tall.0), sideways(bits, self.wide.0));
        let straight = if self.straight { bits } else { 0 };
        [
            self.column(tall[0], wide[0]),
            self.column(tall[1] | straight, wide[1]),
            self.column(tall[2], wide[2]),
        ]
    }

    #[inline(always)]
    fn column(self, tall: u64, wide: u64) -> [u64; 3] {
        let (a, b) = (upright(tall, self.tall.1), upright(wide, self.wide.1));
        [a[0] | b[0], a[1] | b[1], a[2] | b[2]]
    }
}

/// A move of up to 7 squares right and up.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shift {
    /// In bits.
    turn: u32,
    /// Where it can land in the same, right, upper and upper right tile.
    parts: [u64; 4],
}

impl Shift {
    #[inline(always)]
    pub fn new(right: u32, up: u32) -> Self {
        // The columns and the rows that come round into the next tile.
        let (beside, risen) = (((1 << right) - 1) * EVERY_ROW, (1 << (8 * up)) - 1);
        Self {
            turn: 8 * up + right,
            parts: [
                !beside & !risen,
                beside & !risen,
                !beside & risen,
                beside & risen,
            ],
        }
    }

    /// Where some squares land in those four tiles.
    #[inline(always)]
    pub fn of(&self, bits: u64) -> [u64; 4] {
        let turned = bits.rotate_left(self.turn);
        // A square that leaves its row on the right has come round into the row above.
        let lowered = turned.rotate_right(8);
        [
            turned & self.parts[0],
            lowered & self.parts[1],
            turned & self.parts[2],
            lowered & self.parts[3],
        ]
    }
}

/// For each square of a tile, the bit of the square that lies a step of under 8 from it.
#[inline(always)]
pub(super) fn gathered(tiles: &[u64], tile: usize, stride: usize, (dx, dy): Offset) -> u64 {
    let first = tile - usize::from(dx < 0) - usize::from(dy < 0) * stride;
    let (right, up) = (dx as u32 % 8, dy as u32 % 8);
    let from_same = (0xff >> right << right) * EVERY_ROW;
    let above = first + stride;
    let lower =
        (tiles[first] & from_same) >> right | (tiles[first + 1] & !from_same) << (8 - right);
    let upper =
        (tiles[above] & from_same) >> right | (tiles[above + 1] & !from_same) << (8 - right);
    lower >> (8 * up) | upper << 8 << (56 - 8 * up)
}

/// `distance` squares left and right, as they fall in the left, same and right tile.
#[inline(always)]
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
#[inline(always)]
fn upright(bits: u64, distance: u32) -> [u64; 3] {
    let shift = 8 * distance;
    // Two shifts, because a distance of 0 would shift by all 64 bits.
    [
        bits << 8 << (56 - shift),
        bits << shift | bits >> shift,
        bits >> 8 >> (56 - shift),
    ]
}
