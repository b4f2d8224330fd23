//! A moment and a window become colours, at a cost set by the window and not by the board.
//!
//! A colour is `0xAABBGGRR`, which is how a canvas lays out a pixel.

use super::look::{Mark, Moment};
use crate::{Error, Square, memory};

/// The theme's colours.
#[derive(Clone, Copy, Debug)]
pub struct Palette {
    /// An empty square.
    pub paper: u32,
    /// A wall.
    pub wall: u32,
    /// A meeting square.
    pub meeting: u32,
    /// Each side's front.
    pub sides: [u32; 2],
}

/// The part of the board to paint.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    /// The bottom left square, a multiple of `stride`.
    pub corner: (i64, i64),
    /// Samples across.
    pub columns: usize,
    /// Samples up.
    pub rows: usize,
    /// Squares from one sample to the next, a power of two.
    pub stride: i64,
    /// Layers in one ring of the field, a power of two; or 0 for no rings.
    pub ring: u64,
}

/// The values that [`tiles`] writes for a square: its kind, then each side's distance and colour.
pub const TILE_FIELDS: usize = 5;
const OPEN: f64 = 0.0;
const WALL: f64 = 1.0;
const MEETING: f64 = 2.0;

const SHADES: usize = 32;

/// One side's colours: faint at its start, stronger outwards, and full at its front.
struct Ramp {
    /// Between rings, and on them.
    shades: [[u32; SHADES]; 2],
    front: u32,
    /// Layers from here on count as the front, so that it stays visible from afar.
    front_from: u64,
    shades_per_layer: f32,
    ring: u64,
}

impl Ramp {
    fn new(colour: u32, paper: u32, depth: u64, ring: u64) -> Self {
        let mut shades = [[0; SHADES]; 2];
        for (on_ring, shades) in shades.iter_mut().enumerate() {
            for (level, shade) in shades.iter_mut().enumerate() {
                let strength = 30 + level + level * level / 14 + on_ring * 26;
                *shade = mix(paper, colour, strength as u32);
            }
        }
        let shades_per_layer = (SHADES - 1) as f32 / depth.max(1) as f32;
        Self {
            shades,
            front: colour,
            front_from: (depth + 1).saturating_sub(ring / 2),
            shades_per_layer,
            ring,
        }
    }

    #[inline]
    fn colour(&self, mark: Mark) -> u32 {
        if mark.front || mark.distance >= self.front_from {
            return self.front;
        }
        let level = (mark.distance as i64 as f32 * self.shades_per_layer) as usize;
        self.shades[usize::from(mark.distance & self.ring != 0)][level % SHADES]
    }
}

fn ramps(moment: &dyn Moment, window: &Window, palette: &Palette) -> [Ramp; 2] {
    let depths = moment.depths();
    [0, 1].map(|side| {
        Ramp::new(
            palette.sides[side],
            palette.paper,
            depths[side],
            window.ring,
        )
    })
}

/// From `a` at 0 to `b` at 256.
#[inline]
fn mix(a: u32, b: u32, amount: u32) -> u32 {
    let blend = |mask: u32| (((a & mask) * (256 - amount) + (b & mask) * amount) >> 8) & mask;
    0xff00_0000 | blend(0x00ff_00ff) | blend(0x0000_ff00)
}

/// Every square of a window, top row first, for the page to draw as numbered tiles.
/// A side that is absent has the distance −1.
pub fn tiles(moment: &dyn Moment, window: &Window, palette: &Palette) -> Result<Vec<f64>, Error> {
    let ramps = ramps(moment, window, palette);
    let mut values = memory::with_room(window.columns * window.rows * TILE_FIELDS)?;
    for y in (window.corner.1..window.corner.1 + window.rows as i64).rev() {
        for x in window.corner.0..window.corner.0 + window.columns as i64 {
            let mut tile = [WALL, -1.0, 0.0, -1.0, 0.0];
            if moment
                .board()
                .is_none_or(|board| board.is_open(Square::new(x as u32, y as u32)))
            {
                let look = moment.look(x, y);
                tile[0] = if look.meeting { MEETING } else { OPEN };
                for (side, mark) in look.marks.into_iter().enumerate() {
                    if let Some(mark) = mark {
                        tile[1 + 2 * side] = mark.distance as f64;
                        tile[2 + 2 * side] = ramps[side].colour(mark).into();
                    }
                }
            }
            values.extend_from_slice(&tile);
        }
    }
    Ok(values)
}

/// One RGBA pixel per sample, top row first.
///
/// When samples skip squares, each looks at a 2×2 block: its walls darken the pixel, and any of
/// its open squares may colour it. Mazes and the knight's chequered wave would flicker otherwise.
pub fn field(
    moment: &impl Moment,
    window: &Window,
    palette: &Palette,
    pixels: &mut Vec<u8>,
) -> Result<(), Error> {
    let ramps = ramps(moment, window, palette);
    let block: &[(i64, i64)] = if window.stride == 1 {
        &[(0, 0)]
    } else {
        &[(0, 0), (1, 0), (0, 1), (1, 1)]
    };
    let board = moment.board();
    pixels.clear();
    pixels
        .try_reserve_exact(window.columns * window.rows * 4)
        .map_err(|_| Error::OutOfMemory)?;
    for row in (0..window.rows as i64).rev() {
        for column in 0..window.columns as i64 {
            let (left, bottom) = (
                window.corner.0 + column * window.stride,
                window.corner.1 + row * window.stride,
            );
            let (mut walls, mut marks, mut meeting) = (0, [None; 2], false);
            for &(dx, dy) in block {
                let (x, y) = (left + dx, bottom + dy);
                let square = Square::new(x as u32, y as u32);
                if board.is_none_or(|board| board.is_open(square)) {
                    let look = moment.look(x, y);
                    marks = [marks[0].or(look.marks[0]), marks[1].or(look.marks[1])];
                    meeting |= look.meeting;
                } else if board.is_some_and(|board| board.tiling.contains(square)) {
                    walls += 1;
                }
            }
            let colour = match marks {
                _ if meeting => palette.meeting,
                [Some(a), Some(b)] => mix(ramps[0].colour(a), ramps[1].colour(b), 128),
                [Some(a), None] => ramps[0].colour(a),
                [None, Some(b)] => ramps[1].colour(b),
                [None, None] => palette.paper,
            };
            let wall_share = if walls == block.len() {
                256
            } else {
                walls as u32 * 40
            };
            pixels.extend_from_slice(&mix(colour, palette.wall, wall_share).to_le_bytes());
        }
    }
    Ok(())
}
