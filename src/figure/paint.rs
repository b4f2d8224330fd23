//! A moment and a window become colours, at a cost set by the window and not by the board.
//!
//! A colour is `0xAABBGGRR`, which is how a canvas lays out a pixel. A palette's alpha is ignored.

use std::hint::select_unpredictable;

use super::{
    look::{Moment, Row},
    ramp::{Blends, OPAQUE, Ramp, mix},
};
use crate::{
    Board, Error, Square,
    memory::{self, Allocated, OutOfMemory},
};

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

impl Window {
    fn area(&self) -> Allocated<usize> {
        self.columns.checked_mul(self.rows).ok_or(OutOfMemory)
    }

    /// The sample that a square falls in, counted from the top left.
    fn place(&self, square: Square, stride: i64) -> Option<usize> {
        let shift = stride.trailing_zeros();
        let column = ((i64::from(square.x) - self.corner.0) >> shift) as u64;
        let row = ((i64::from(square.y) - self.corner.1) >> shift) as u64;
        (column < self.columns as u64 && row < self.rows as u64)
            .then(|| (self.rows - 1 - row as usize) * self.columns + column as usize)
    }
}

/// The values that [`tiles`] writes for a square: its kind, then each side's distance and colour.
pub const TILE_FIELDS: usize = 5;
const OPEN: f64 = 0.0;
const WALL: f64 = 1.0;
const MEETING: f64 = 2.0;

/// Every square of a window, top row first, for the page to draw as numbered tiles.
/// A side that is absent has the distance −1.
pub fn tiles(moment: &dyn Moment, window: &Window, palette: &Palette) -> Result<Vec<f64>, Error> {
    let ramps = Ramp::pair(moment, window, palette);
    let mut values = memory::filled(0.0, window.area()?.saturating_mul(TILE_FIELDS))?;
    let (tiles, _) = values.as_chunks_mut::<TILE_FIELDS>();
    for (place, tile) in tiles.iter_mut().enumerate() {
        let x = window.corner.0 + (place % window.columns) as i64;
        let y = window.corner.1 + (window.rows - 1 - place / window.columns) as i64;
        let open = moment
            .board()
            .is_none_or(|board| board.square("", x, y).is_ok_and(|at| board.is_open(at)));
        *tile = [if open { OPEN } else { WALL }, -1.0, 0.0, -1.0, 0.0];
        for (side, ramp) in ramps.iter().enumerate() {
            if open && let Some(mark) = moment.mark(side, x, y) {
                tile[1 + 2 * side] = mark.distance as f64;
                tile[2 + 2 * side] = ramp.colour_of(mark).into();
            }
        }
    }
    for &square in moment.meetings() {
        if let Some(place) = window.place(square, 1) {
            tiles[place][0] = MEETING;
        }
    }
    Ok(values)
}

/// One RGBA pixel per sample, top row first.
///
/// When samples skip squares, each stands for a block of up to 8×8: its walls darken the pixel, and
/// any of its squares may colour it. Mazes and the knight's chequered wave would flicker otherwise.
pub fn field<'a>(
    moment: &dyn Moment,
    window: &Window,
    palette: &Palette,
    pixels: &'a mut Vec<[u8; 4]>,
) -> Result<&'a [u8], Error> {
    let ramps = Ramp::pair(moment, window, palette);
    let (paper, wall) = (palette.paper | OPAQUE, palette.wall | OPAQUE);
    let blends = Blends::new(&ramps, paper)?;
    memory::pad(pixels, [0; 4], window.area()?)?;
    let pixels = &mut pixels[..window.area()?];
    let (board, stride) = (moment.board(), window.stride);
    let span = Span::new(window, board);
    let mut first = memory::filled(0, span.length)?;
    let mut second = memory::filled(0, span.length)?;
    let mut line = memory::filled([0; 4], span.length)?;
    for row in 0..window.rows {
        let y = window.corner.1 + (window.rows - 1 - row) as i64 * stride;
        let out = &mut pixels[row * window.columns..][..window.columns];
        let on_board = board.is_none_or(|board| (0..board.height().into()).contains(&y));
        if !on_board || span.shown < window.columns {
            out.fill(paper.to_le_bytes());
        }
        if on_board && span.shown > 0 {
            let row = Row {
                start: (span.left, y),
                stride,
            };
            for (side, samples) in [&mut first, &mut second].into_iter().enumerate() {
                samples.fill(u64::MAX);
                moment.sample(side, row, samples);
            }
            blends.paint(&ramps, [&first, &second], &mut line);
            if let Some(board) = board {
                darken(board, row, wall, &mut line);
            }
            out[span.margin..][..span.shown].copy_from_slice(&line[span.hidden..][..span.shown]);
        }
    }
    for &square in moment.meetings() {
        if let Some(place) = window.place(square, stride) {
            pixels[place] = (palette.meeting | OPAQUE).to_le_bytes();
        }
    }
    Ok(pixels.as_flattened())
}

/// The columns to sample: the window's, cut to the board and then widened to whole tiles.
struct Span {
    left: i64,
    length: usize,
    /// Samples left of the window, and samples in it.
    hidden: usize,
    shown: usize,
    /// The window's columns left of the board.
    margin: usize,
}

impl Span {
    fn new(window: &Window, board: Option<&Board>) -> Self {
        let count = |from: i64, to: i64| {
            ((to - from).max(0) as u64).div_ceil(window.stride as u64) as usize
        };
        let mut left = window.corner.0;
        let mut right = left + window.columns as i64 * window.stride;
        let (mut first, mut last) = (left, right);
        if let Some(board) = board {
            (left, right) = (left.max(0), right.min(board.width().into()));
            (first, last) = (left & !7, (right + 7) & !7);
        }
        Self {
            left: first,
            length: count(first, last),
            hidden: count(first, left),
            shown: count(left, right),
            margin: count(window.corner.0, left),
        }
    }
}

/// Mixes each block's share of walls into its pixel.
fn darken(board: &Board, row: Row, wall: u32, line: &mut [[u8; 4]]) {
    let strip = row.strip(board);
    let area_log = 2 * strip.side.trailing_zeros();
    let mut square = Square::new(row.start.0 as u32, row.start.1 as u32);
    let (mut tile, mut rest) = (strip.first_tile, line);
    while let Some((pixels, later)) = rest.split_at_mut_checked(8 / strip.side as usize) {
        let mut walls = !board.open[tile];
        if square.x + 8 > board.tiling.width || square.y + 8 > board.tiling.height {
            walls &= board.tiling.inside(square);
        }
        walls >>= strip.bit;
        if walls == 0 {
            // Nothing to darken.
        } else if strip.side == 1 {
            for pixel in pixels {
                *pixel = select_unpredictable(walls & 1 == 1, wall, u32::from_le_bytes(*pixel))
                    .to_le_bytes();
                walls >>= 1;
            }
        } else {
            for pixel in pixels {
                // Up to 160 in proportion, and all 256 for a solid block.
                let count = (walls & strip.block).count_ones();
                let share = ((count * 160) >> area_log) + (count >> area_log) * 96;
                *pixel = mix(u32::from_le_bytes(*pixel), wall, share).to_le_bytes();
                walls >>= strip.side;
            }
        }
        square.x += 8 * strip.tile_step as u32;
        (tile, rest) = (tile + strip.tile_step, later);
    }
}
