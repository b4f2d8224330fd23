use super::{
    moment::{Moment, Presence, Row},
    outward::{Point, outward},
};
use crate::{Board, Piece, Square, infinite::offset_distance};

/// A knight's wave on the infinite board.
#[derive(Debug)]
pub struct Plane {
    /// Whose colour it has.
    pub side: usize,
    /// Where it starts.
    pub centre: (i64, i64),
    /// How many moves it has made.
    pub depth: u64,
}

impl Moment for Plane {
    fn board(&self) -> Option<&Board> {
        None
    }

    fn depth(&self, side: usize) -> u64 {
        if side == self.side { self.depth } else { 0 }
    }

    fn presence(&self, side: usize, x: i64, y: i64) -> Option<Presence> {
        let distance = offset_distance(x.abs_diff(self.centre.0), y.abs_diff(self.centre.1));
        Presence::within(distance, self.depth).filter(|_| side == self.side)
    }

    fn parent(&self, side: usize, x: i64, y: i64) -> Option<Point> {
        let behind = |&(dx, dy): &(i16, i16)| (x - i64::from(dx), y - i64::from(dy));
        let is_older =
            |&(x, y): &Point| self.presence(side, x, y).is_some_and(|found| !found.front);
        let parents: Vec<_> = Piece::KNIGHT
            .moves()
            .iter()
            .map(behind)
            .filter(is_older)
            .collect();
        outward(&parents, (x, y), self.centre)
    }

    fn meetings(&self) -> &[Square] {
        &[]
    }

    fn sample(&self, side: usize, row: Row, samples: &mut [u64]) {
        let Self { centre, depth, .. } = *self;
        let (mut dx, dy) = (row.start.0 - centre.0, row.start.1.abs_diff(centre.1));
        // A move covers at most 2 along an axis and 3 in all, so the wave is an octagon.
        if side != self.side || dy > 2 * depth {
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
