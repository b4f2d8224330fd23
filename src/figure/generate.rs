//! Seeded walls. Saved links name only the seed, so these results must never change.

use crate::{Board, Error, Square, memory};

/// A 64-bit linear congruential generator with Knuth's constants, of which the high half is used.
struct Dice(u64);

impl Dice {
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
    for square in board.tiling.squares() {
        board.put(square, dice.roll(100) < percent);
    }
}

/// Replaces the board with a maze: a random depth-first tree over the squares with even coordinates.
pub fn maze(board: &mut Board, seed: u32) -> Result<(), Error> {
    let mut dice = Dice(seed.into());
    board.open.fill(0);
    let mut trail = vec![Square::new(0, 0)];
    while let Some(&room) = trail.last() {
        board.put(room, false);
        let mut unvisited = [room; 4];
        let mut count = 0;
        for step in [(0, 2), (2, 0), (0, -2), (-2, 0)] {
            if let Some(next) = board
                .tiling
                .step(room, step)
                .filter(|&next| !board.is_open(next))
            {
                unvisited[count] = next;
                count += 1;
            }
        }
        if count == 0 {
            trail.pop();
        } else {
            let next = unvisited[dice.roll(count as u32) as usize];
            board.put(
                Square::new(room.x.midpoint(next.x), room.y.midpoint(next.y)),
                false,
            );
            memory::push(&mut trail, next)?;
        }
    }
    Ok(())
}
