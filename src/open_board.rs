//! Answers for a board without walls, in constant time and for sides of up to 10^9.

use crate::{Piece, Square, infinite::offset_distance};

/// A board that is only a size. Every square passed to it must lie on it.
#[derive(Clone, Copy, Debug)]
pub struct OpenBoard {
    /// The number of columns.
    pub width: u32,
    /// The number of rows.
    pub height: u32,
}

impl OpenBoard {
    /// The longest side.
    pub const MAX_SIDE: u32 = 1_000_000_000;

    /// The fewest knight moves between two squares, if there is a way.
    pub fn knight_distance(self, from: Square, to: Square) -> Option<u32> {
        let Self { width, height } = self;
        let (dx, dy) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
        let (long, short, along, across) = if width >= height {
            (width, height, dx, dy)
        } else {
            (height, width, dy, dx)
        };
        let is_corner = |Square { x, y }| (x == 0 || x == width - 1) && (y == 0 || y == height - 1);
        let is_centre = |square| long == 3 && square == Square::new(1, 1);
        // Both on the middle line of a side of 3, from where every move goes 2 along that line.
        let middle_row = height == 3 && from.y == 1 && to.y == 1;
        let middle_line = middle_row || (width == 3 && from.x == 1 && to.x == 1);
        match (short, dx.max(dy), dx.min(dy)) {
            (_, 0, _) => Some(0),
            (1, ..) => None,
            // Each move goes 2 along and changes sides, so the board falls into four chains.
            (2, ..) => (along % 4 == 2 * across).then_some(along / 2),
            _ if is_centre(from) || is_centre(to) => None,
            (_, 1, 1) if is_corner(from) || is_corner(to) => Some(4),
            (_, 3, 0) if is_corner(from) && is_corner(to) => Some(5),
            (_, 2, 0) if middle_line => Some(4),
            (_, 1, 0) if middle_line && long == 4 && from.x + from.y + to.x + to.y == 5 => Some(5),
            _ => Some(offset_distance(dx.into(), dy.into()) as u32),
        }
    }

    /// The earliest tick at which a king and a knight that never wait can share a square.
    pub fn rescue(self, king: Square, knight: Square) -> Option<u32> {
        if king == knight {
            return Some(0);
        }
        if !self.knight_can_move(knight) {
            return None;
        }
        // Together they close at most 3 a tick along one axis, and 5 along both.
        // Edges and parity delay the meeting by only a few ticks more.
        let (dx, dy) = (king.x.abs_diff(knight.x), king.y.abs_diff(knight.y));
        let mut tick = dx.max(dy).div_ceil(3).max((dx + dy).div_ceil(5));
        while !self.can_meet(king, knight, tick) {
            tick += 1;
        }
        Some(tick)
    }

    fn knight_can_move(self, from: Square) -> bool {
        Piece::KNIGHT.moves().iter().any(|&(dx, dy)| {
            from.x.wrapping_add_signed(dx.into()) < self.width
                && from.y.wrapping_add_signed(dy.into()) < self.height
        })
    }

    /// The king can be anywhere in his box of radius `tick`, except at home on tick 1. The
    /// knight's best squares in that box lie around the point of it that is nearest to him.
    fn can_meet(self, king: Square, knight: Square, tick: u32) -> bool {
        // On a side of 2, the knight's squares of one parity are 4 apart.
        const MARGIN: u32 = 3;
        let candidates = |king: u32, knight: u32, side: u32| {
            let (low, high) = (king.saturating_sub(tick), (king + tick).min(side - 1));
            let nearest = knight.max(low).min(high);
            nearest.saturating_sub(MARGIN).max(low)..(nearest + MARGIN).min(high) + 1
        };
        candidates(king.x, knight.x, self.width).any(|x| {
            candidates(king.y, knight.y, self.height).any(|y| {
                let square = Square::new(x, y);
                // The knight spends spare ticks in pairs, there and back.
                let in_step = |moves: u32| moves <= tick && moves % 2 == tick % 2;
                (tick > 1 || square != king)
                    && self.knight_distance(knight, square).is_some_and(in_step)
            })
        })
    }
}
