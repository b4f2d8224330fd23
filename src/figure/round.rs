use super::{
    moment::{Moment, Presence, Row},
    outward::{Point, outward},
};
use crate::{Board, Search, Square, Wave, wave::NEVER};

/// A search after a whole round.
#[derive(Debug)]
pub struct Round<'a> {
    board: &'a Board,
    waves: [Option<&'a Wave>; 2],
    depths: [u32; 2],
    /// Each side's first.
    starts: [Option<Square>; 2],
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
            starts: search
                .query()
                .sides()
                .each_ref()
                .map(|side| side.starts.first().copied()),
            exact: exact && search.query().method.keeps_parity(),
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

    fn parent(&self, side: usize, x: i64, y: i64) -> Option<Point> {
        let wave = self.waves[side]?;
        let before = self.depths[side].checked_sub(1)?;
        let was_there = |&square: &Square| {
            if self.exact {
                wave.can_stand(square, before)
            } else {
                wave.distance(square) == Some(before)
            }
        };
        let point = |square: Square| (square.x.into(), square.y.into());
        let parents = wave.predecessors(self.board, Square::new(x as u32, y as u32));
        let parents: Vec<_> = parents.filter(was_there).map(point).collect();
        outward(&parents, (x, y), self.starts[side].map_or((x, y), point))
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
