//! A moment and a lens become colours, at a cost set by the lens and not by the board.

use std::hint::select_unpredictable;

use super::{
    lens::Lens,
    moment::{Moment, Row},
    ramp::{Blends, OPAQUE, Ramp, mix},
};
use crate::{Board, Square};

/// What a square is, whoever has reached it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", wasm_bindgen::prelude::wasm_bindgen)]
#[allow(missing_docs)]
pub enum TileKind {
    Open,
    Wall,
    Meeting,
}

/// The squares of a lens, top row first.
#[derive(Debug)]
pub struct Tiles {
    /// Each square's [`TileKind`].
    pub kinds: Vec<u8>,
    /// For each square, side 0's and then side 1's distance, or −1 where it is absent.
    pub distances: Vec<f64>,
    /// Their colours, in the same order.
    pub colours: Vec<u32>,
    /// In the same order, the x and the y of the move by which a square of the front came, or zeros.
    pub moves: Vec<i32>,
}

/// Every square of a lens, for the page to draw as numbered tiles.
pub fn tiles(moment: &dyn Moment, lens: &Lens) -> Tiles {
    let (ramps, area) = (Ramp::pair(moment, lens), lens.columns * lens.rows);
    let mut tiles = Tiles {
        kinds: vec![TileKind::Wall as u8; area],
        distances: vec![-1.0; 2 * area],
        colours: vec![0; 2 * area],
        moves: vec![0; 4 * area],
    };
    for place in 0..area {
        let x = lens.left + (place % lens.columns) as i64;
        let y = lens.bottom + (lens.rows - 1 - place / lens.columns) as i64;
        let is_open = |board: &Board| board.square("", x, y).is_ok_and(|at| board.is_open(at));
        if !moment.board().is_none_or(is_open) {
            continue;
        }
        tiles.kinds[place] = TileKind::Open as u8;
        for (side, ramp) in ramps.iter().enumerate() {
            if let Some(presence) = moment.presence(side, x, y) {
                tiles.distances[2 * place + side] = presence.distance as f64;
                tiles.colours[2 * place + side] = ramp.colour_of(presence);
                if presence.front
                    && let Some(parent) = moment.parent(side, x, y)
                {
                    let at = 2 * (2 * place + side);
                    tiles.moves[at] = (x - parent.0) as i32;
                    tiles.moves[at + 1] = (y - parent.1) as i32;
                }
            }
        }
    }
    for &square in moment.meetings() {
        if let Some(place) = lens.place(square, 1) {
            tiles.kinds[place] = TileKind::Meeting as u8;
        }
    }
    tiles
}

/// One RGBA pixel per sample, top row first.
///
/// When samples skip squares, each stands for a block of up to 8×8: its walls darken the pixel, and
/// any of its squares may colour it. Mazes and the knight's chequered wave would flicker otherwise.
pub fn field(moment: &dyn Moment, lens: &Lens) -> Vec<u8> {
    let ramps = Ramp::pair(moment, lens);
    let (paper, wall) = (lens.paper | OPAQUE, lens.wall | OPAQUE);
    let blends = Blends::new(&ramps, paper);
    let mut pixels = vec![[0; 4]; lens.columns * lens.rows];
    let (board, stride) = (moment.board(), lens.stride);
    let span = Span::new(lens, board);
    let mut first = vec![0; span.length];
    let mut second = vec![0; span.length];
    let mut line = vec![[0; 4]; span.length];
    for row in 0..lens.rows {
        let y = lens.bottom + (lens.rows - 1 - row) as i64 * stride;
        let out = &mut pixels[row * lens.columns..][..lens.columns];
        let on_board = board.is_none_or(|board| (0..board.height().into()).contains(&y));
        if !on_board || span.shown < lens.columns {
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
        if let Some(place) = lens.place(square, stride) {
            pixels[place] = (lens.meeting | OPAQUE).to_le_bytes();
        }
    }
    pixels.into_flattened()
}

/// The columns to sample: the lens's, cut to the board and then widened to whole tiles.
struct Span {
    left: i64,
    length: usize,
    /// Samples left of the lens, and samples in it.
    hidden: usize,
    shown: usize,
    /// The lens's columns left of the board.
    margin: usize,
}

impl Span {
    fn new(lens: &Lens, board: Option<&Board>) -> Self {
        let count =
            |from: i64, to: i64| ((to - from).max(0) as u64).div_ceil(lens.stride as u64) as usize;
        let mut left = lens.left;
        let mut right = left + lens.columns as i64 * lens.stride;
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
            margin: count(lens.left, left),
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
