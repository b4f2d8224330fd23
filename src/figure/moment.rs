//! The state of each square at one step, whatever kind of search it belongs to.

use std::ops::Range;

use serde::Serialize;

use crate::{
    Board, Square, Trace,
    infinite::offset_distance,
    search::Search,
    tiling::corner_block,
    wave::{NEVER, Strip, Wave},
};

/// One side's presence on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Presence {
    /// The number shown.
    pub distance: u64,
    /// Whether the square is in the newest layer, or waiting in the queue.
    pub front: bool,
}

impl Presence {
    /// The distance that colours it. A queue's front spans two layers, and may have left the deepest.
    pub(super) fn sample(self, depth: u64) -> u64 {
        if self.front {
            depth
        } else {
            self.distance.min(depth.saturating_sub(1))
        }
    }

    fn within(distance: u64, depth: u64) -> Option<Self> {
        let front = distance == depth;
        (distance <= depth).then_some(Self { distance, front })
    }
}

/// One row of samples. On a bounded board it spans whole tiles, and lies within them.
#[derive(Clone, Copy, Debug)]
pub struct Row {
    /// The first sample's square.
    pub start: (i64, i64),
    /// Squares from one sample to the next, a power of two.
    pub stride: i64,
}

impl Row {
    pub(super) fn strip(self, board: &Board) -> Strip {
        let start = Square::new(self.start.0 as u32, self.start.1 as u32);
        let (first_tile, bit) = board.tiling.locate(start);
        let side = self.stride.min(8) as u32;
        Strip {
            first_tile,
            tile_step: (self.stride / 8).clamp(1, Board::MAX_SIDE.into()) as usize,
            bit,
            side,
            block: corner_block(side, side),
        }
    }
}

/// A search frozen at one step.
pub trait Moment {
    /// The board, unless it is infinite.
    fn board(&self) -> Option<&Board>;
    /// How far a side has spread.
    fn depth(&self, side: usize) -> u64;
    /// A side's presence on an open square.
    fn presence(&self, side: usize, x: i64, y: i64) -> Option<Presence>;
    /// The squares where the two sides meet, once they have.
    fn meetings(&self) -> &[Square];
    /// Lowers each sample to the side's distance there. Its depth stands for the front, and
    /// anything larger for absence.
    fn sample(&self, side: usize, row: Row, samples: &mut [u64]);
}

/// What a square of a bounded board shows.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct SquareState {
    /// Each side's presence.
    pub presences: [Option<Presence>; 2],
    /// Whether the sides meet here.
    pub meeting: bool,
}

impl SquareState {
    /// The square must be on the board.
    pub fn at(moment: &dyn Moment, square: Square) -> Self {
        let presence = |side| moment.presence(side, square.x.into(), square.y.into());
        Self {
            presences: [presence(0), presence(1)],
            meeting: moment.meetings().contains(&square),
        }
    }
}

/// A search after a whole round.
#[derive(Debug)]
pub struct Round<'a> {
    board: &'a Board,
    waves: [Option<&'a Wave>; 2],
    depths: [u32; 2],
    /// Whether to show where each piece can be now, and not where it has been.
    exact: bool,
    meetings: &'a [Square],
}

impl<'a> Round<'a> {
    /// Only a lockstep search has an `exact` view.
    pub fn new(search: &'a Search, round: u32, exact: bool) -> Self {
        let ended = round >= search.rounds();
        Self {
            board: search.board(),
            waves: [search.wave(0), search.wave(1)],
            depths: search.depths(round),
            exact: exact && search.query.method.keeps_parity(),
            meetings: if ended { search.meetings() } else { &[] },
        }
    }
}

impl Moment for Round<'_> {
    fn board(&self) -> Option<&Board> {
        Some(self.board)
    }

    fn depth(&self, side: usize) -> u64 {
        self.depths[side].into()
    }

    fn presence(&self, side: usize, x: i64, y: i64) -> Option<Presence> {
        let (wave, depth) = (self.waves[side]?, self.depths[side]);
        let square = Square::new(x as u32, y as u32);
        let distance = match self.exact {
            true if wave.can_stand(square, depth) => wave.arrival(square, depth),
            true => NEVER,
            false => wave.distance(square)?,
        };
        Presence::within(distance.into(), depth.into())
    }

    fn meetings(&self) -> &[Square] {
        self.meetings
    }

    fn sample(&self, side: usize, row: Row, samples: &mut [u64]) {
        if let Some(wave) = self.waves[side] {
            let strip = row.strip(self.board);
            wave.sample(self.board, &strip, self.depths[side], self.exact, samples);
        }
    }
}

/// A trace after one turn. Its front is whatever waits in the queue.
#[derive(Debug)]
pub struct AfterTurn<'a> {
    trace: &'a Trace,
    turn: u32,
    exact: bool,
    depths: [u32; 2],
    meeting: Option<Square>,
}

impl<'a> AfterTurn<'a> {
    /// The `exact` view shows each side's arrivals of the same parity as its newest.
    pub fn new(trace: &'a Trace, turn: u32, exact: bool) -> Self {
        let mut depths = [0; 2];
        for (depth, lane) in depths.iter_mut().zip(&trace.lanes) {
            for entry in lane.added_by(turn) {
                *depth = entry.cost.max(*depth);
            }
        }
        let joined = trace.outcome().joined().filter(|_| turn >= trace.turns());
        Self {
            trace,
            turn,
            exact,
            depths,
            meeting: joined.map(|(_, meeting)| meeting),
        }
    }

    /// The way back from a square to a side's start, by the entry whose number the square shows.
    pub fn ancestry(&self, side: usize, square: Square) -> impl Iterator<Item = Square> {
        let lane = self.trace.lanes.get(side);
        let best = |moves| lane?.stays(square, moves, self.turn).next();
        let shown = self
            .parities(side)
            .filter_map(best)
            .min_by_key(|entry| entry.cost);
        std::iter::successors(shown, move |entry| lane?.parent(entry)).map(|entry| entry.square)
    }

    /// Numbers of moves with the parities that are shown.
    fn parities(&self, side: usize) -> Range<u32> {
        self.depths[side]..self.depths[side] + 2 - u32::from(self.exact)
    }
}

impl Moment for AfterTurn<'_> {
    fn board(&self) -> Option<&Board> {
        Some(&self.trace.query.board)
    }

    fn depth(&self, side: usize) -> u64 {
        self.depths[side].into()
    }

    fn presence(&self, side: usize, x: i64, y: i64) -> Option<Presence> {
        let square = Square::new(x as u32, y as u32);
        let lane = self.trace.lanes.get(side)?;
        let mut presence: Option<Presence> = None;
        for moves in self.parities(side) {
            for entry in lane.stays(square, moves, self.turn) {
                let other = presence.unwrap_or(Presence {
                    distance: u64::MAX,
                    front: false,
                });
                let distance = other.distance.min(entry.cost.into());
                presence = Some(Presence {
                    distance,
                    front: other.front || entry.left > self.turn,
                });
            }
        }
        presence
    }

    fn meetings(&self) -> &[Square] {
        self.meeting.as_slice()
    }

    fn sample(&self, side: usize, row: Row, samples: &mut [u64]) {
        sample_squares(self, &self.trace.query.board, side, row, samples);
    }
}

/// [`Moment::sample`] for a small board, which is read square by square, 2×2 to a sample at most.
pub(super) fn sample_squares(
    moment: &impl Moment,
    board: &Board,
    side: usize,
    row: Row,
    samples: &mut [u64],
) {
    let ((mut left, bottom), depth) = (row.start, moment.depth(side));
    for sample in samples {
        for corner in 0..if row.stride == 1 { 1 } else { 4 } {
            let (x, y) = (left + corner % 2, bottom + corner / 2);
            if board.is_open(Square::new(x as u32, y as u32))
                && let Some(presence) = moment.presence(side, x, y)
            {
                *sample = presence.sample(depth);
                break;
            }
        }
        left += row.stride;
    }
}

/// Up to two knights' waves on the infinite board, each as its centre and its depth.
#[derive(Debug)]
pub struct Plane(pub [Option<((i64, i64), u64)>; 2]);

impl Moment for Plane {
    fn board(&self) -> Option<&Board> {
        None
    }

    fn depth(&self, side: usize) -> u64 {
        self.0[side].map_or(0, |(_, depth)| depth)
    }

    fn presence(&self, side: usize, x: i64, y: i64) -> Option<Presence> {
        let (centre, depth) = self.0[side]?;
        Presence::within(
            offset_distance(x.abs_diff(centre.0), y.abs_diff(centre.1)),
            depth,
        )
    }

    fn meetings(&self) -> &[Square] {
        &[]
    }

    fn sample(&self, side: usize, row: Row, samples: &mut [u64]) {
        let Some((centre, depth)) = self.0[side] else {
            return;
        };
        let (mut dx, dy) = (row.start.0 - centre.0, row.start.1.abs_diff(centre.1));
        // A move covers at most 2 along an axis and 3 in all, so the wave is an octagon.
        if dy > 2 * depth {
            return;
        }
        let reach = (2 * depth).min(3 * depth - dy);
        for sample in samples {
            if dx.unsigned_abs() <= reach {
                *sample = offset_distance(dx.unsigned_abs(), dy);
            }
            dx += row.stride;
        }
    }
}
