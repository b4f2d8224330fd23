//! From a distance to a colour.

#![allow(
    clippy::inline_always,
    reason = "the wasm is built for size, and would call these for every pixel"
)]

use std::hint::select_unpredictable;

use super::{
    lens::Lens,
    moment::{Moment, Presence},
};

pub(super) const OPAQUE: u32 = 0xff00_0000;

/// A shade is a level between rings, then the same levels on a ring, then one of the two below.
const LEVELS: usize = 32;
const FRONT: usize = 2 * LEVELS;
const ABSENT: usize = FRONT + 1;
const SHADES: usize = ABSENT + 1;

/// The fraction bits of `levels_per_layer`.
const POINT: u32 = 58;

/// One side's colours: faint at its start, stronger outwards, and full at its front.
#[derive(Clone, Copy)]
pub(super) struct Ramp {
    paper: u32,
    front: u32,
    depth: u64,
    /// Layers from here on count as the front, so that it stays visible from afar.
    front_from: u64,
    levels_per_layer: u64,
    ring: u64,
}

impl Ramp {
    pub fn pair(moment: &dyn Moment, lens: &Lens) -> [Self; 2] {
        let ramp = |side| {
            let depth = moment.depth(side);
            Self {
                paper: lens.paper,
                front: [lens.first, lens.second][side],
                depth,
                front_from: (depth + 1).saturating_sub((lens.ring / 2).max(1)),
                levels_per_layer: ((LEVELS as u64 - 1) << POINT).div_ceil(depth.max(1)),
                ring: lens.ring,
            }
        };
        [ramp(0), ramp(1)]
    }

    pub fn colour_of(&self, presence: Presence) -> u32 {
        self.colour(self.shade(presence.sample(self.depth)))
    }

    #[inline(always)]
    fn shade(&self, distance: u64) -> usize {
        let level = (distance.wrapping_mul(self.levels_per_layer) >> POINT) as usize;
        // No branch, since walls come and go at random.
        select_unpredictable(
            distance < self.front_from,
            level + LEVELS * usize::from(distance & self.ring != 0),
            FRONT + usize::from(distance > self.depth),
        )
    }

    fn colour(&self, shade: usize) -> u32 {
        let (level, on_ring) = (shade % LEVELS, shade / LEVELS);
        let strength = match shade {
            FRONT => 256,
            _ => 28 + 5 * level / 2 + on_ring * 26,
        };
        mix(self.paper, self.front, strength as u32)
    }
}

/// The colour of each pair of shades.
pub(super) struct Blends(Vec<[u8; 4]>);

impl Blends {
    pub fn new(ramps: &[Ramp; 2], paper: u32) -> Self {
        let mut blends = vec![[0; 4]; SHADES * SHADES];
        for (place, blend) in blends.iter_mut().enumerate() {
            let colour = match (place / SHADES, place % SHADES) {
                (ABSENT, ABSENT) => paper,
                (a, ABSENT) => ramps[0].colour(a),
                (ABSENT, b) => ramps[1].colour(b),
                (a, b) => mix(ramps[0].colour(a), ramps[1].colour(b), 128),
            };
            *blend = colour.to_le_bytes();
        }
        Self(blends)
    }

    /// Colours a line from each side's distances.
    pub fn paint(&self, ramps: &[Ramp; 2], distances: [&[u64]; 2], line: &mut [[u8; 4]]) {
        let (blends, [a, b]) = (&self.0[..], *ramps);
        let (first, second) = (&distances[0][..line.len()], &distances[1][..line.len()]);
        let mut place = 0;
        while place < line.len() {
            line[place] = blends[a.shade(first[place]) * SHADES + b.shade(second[place])];
            place += 1;
        }
    }
}

/// From `a` at 0 to `b` at 256.
#[inline(always)]
pub(super) fn mix(a: u32, b: u32, amount: u32) -> u32 {
    const OUTER: u32 = 0x00ff_00ff;
    const GREEN: u32 = 0x0000_ff00;
    let outer = (a & OUTER) * (256 - amount) + (b & OUTER) * amount;
    let green = (a & GREEN) * (256 - amount) + (b & GREEN) * amount;
    OPAQUE | (outer >> 8) & OUTER | (green >> 8) & GREEN
}
