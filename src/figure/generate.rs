//! Seeded walls. Saved links name only the seed, so these results must never change.

use super::rows;
use crate::{Board, Square};

/// A 64-bit linear congruential generator with Knuth's constants, of which the high half is used.
struct Dice(u64);

impl Dice {
    #[inline]
    fn roll(&mut self, faces: u32) -> u32 {
        self.0 = self
            .0
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1_442_695_040_888_963_407);
        (((self.0 >> 32) * u64::from(faces)) >> 32) as u32
    }
}

/// Makes each square a wall with the given chance.
pub fn scatter(board: &mut Board, percent: u32, seed: u32) {
    let mut dice = Dice(seed.into());
    rows::write(board, |count, _| {
        let mut walls = 0;
        for place in 0..count {
            walls |= u32::from(dice.roll(100) < percent) << place;
        }
        walls
    });
}

/// Replaces the board with a maze: a random depth-first tree over the squares with even coordinates.
pub fn maze(board: &mut Board, seed: u32) {
    const STEPS: [(i32, i32); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
    // A room holds the step that leads back from it, or one of these.
    const UNVISITED: u8 = 4;
    const NO_WAY_BACK: u8 = 5;
    let (across, up) = (
        board.width().div_ceil(2) as usize,
        board.height().div_ceil(2) as usize,
    );
    // A margin of rooms that count as visited keeps the walk on the board.
    let stride = across + 1;
    let mut rooms = vec![NO_WAY_BACK; stride * (up + 2)];
    for row in 0..up {
        rooms[(row + 1) * stride..][..across].fill(UNVISITED);
    }
    let (mut dice, mut room, mut square) = (Dice(seed.into()), stride, Square::new(0, 0));
    rooms[room] = NO_WAY_BACK;
    board.open.fill(0);
    board.put(square, false);
    loop {
        let around = [room + stride, room + 1, room - stride, room - 1];
        let (mut unvisited, mut count) = ([0; 4], 0);
        for step in 0..4 {
            unvisited[count] = step;
            count += usize::from(rooms[around[usize::from(step)]] == UNVISITED);
        }
        let step = match count {
            0 => rooms[room],
            _ => unvisited[dice.roll(count as u32) as usize],
        };
        let Some(&(dx, dy)) = STEPS.get(usize::from(step)) else {
            return;
        };
        room = around[usize::from(step)];
        for _ in 0..2 {
            square = Square::new(
                square.x.wrapping_add_signed(dx),
                square.y.wrapping_add_signed(dy),
            );
            if count > 0 {
                board.put(square, false);
                rooms[room] = (step + 2) % 4;
            }
        }
    }
}
