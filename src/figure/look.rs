//! The state of each square at one step, whatever kind of search it belongs to.

use super::search::Search;
use crate::{Board, Flood, Square, Trace, flood::NEVER, infinite::offset_distance};

/// One side's presence on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    /// The number shown.
    pub distance: u64,
    /// Whether the square is in the newest layer, or waiting in the queue.
    pub front: bool,
}

/// What an open square shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    /// Each side's presence.
    pub marks: [Option<Mark>; 2],
    /// Whether the two sides meet here.
    pub meeting: bool,
}

/// A search frozen at one step.
pub trait Moment {
    /// The board, unless it is infinite.
    fn board(&self) -> Option<&Board>;
    /// How far each side has spread.
    fn depths(&self) -> [u64; 2];
    /// The look of an open square.
    fn look(&self, x: i64, y: i64) -> Look;
}

/// A flood search after a whole round.
#[derive(Debug)]
pub struct Round<'a> {
    board: &'a Board,
    floods: [Option<&'a Flood>; 2],
    depths: [u32; 2],
    /// Whether to show where each piece can be now, and not where it has been.
    exact: bool,
    rescue: bool,
    met: Option<Square>,
}

impl<'a> Round<'a> {
    /// Only a rescue has an `exact` view.
    pub fn new(search: &'a Search, round: u32, exact: bool) -> Self {
        let rescue = matches!(search, Search::Rescue(_));
        let met = search
            .outcome()
            .joined()
            .filter(|_| round >= search.rounds())
            .map(|(_, meeting)| meeting);
        let (board, floods, depths) = (search.board(), search.floods(), search.depths(round));
        Self {
            board,
            floods,
            depths,
            exact: exact && rescue,
            rescue,
            met,
        }
    }

    #[inline]
    fn mark(&self, side: usize, square: Square) -> Option<Mark> {
        let (flood, depth) = (self.floods[side]?, self.depths[side]);
        let distance = match (self.exact, self.rescue) {
            (true, _) if flood.can_stand(square, depth) => flood.arrival(square, depth),
            (true, _) => NEVER,
            (false, true) => flood.arrival(square, 0).min(flood.arrival(square, 1)),
            (false, false) => flood.arrival(square, 0),
        };
        (distance <= depth).then_some(Mark {
            distance: distance.into(),
            front: distance == depth,
        })
    }
}

impl Moment for Round<'_> {
    fn board(&self) -> Option<&Board> {
        Some(self.board)
    }

    fn depths(&self) -> [u64; 2] {
        self.depths.map(u64::from)
    }

    #[inline]
    fn look(&self, x: i64, y: i64) -> Look {
        let square = Square::new(x as u32, y as u32);
        let marks = [self.mark(0, square), self.mark(1, square)];
        let meeting = self.met.is_some_and(|met| match (self.floods, marks) {
            ([Some(a), Some(b)], [Some(_), Some(_)]) => {
                !self.rescue
                    || a.can_stand(square, self.depths[0]) && b.can_stand(square, self.depths[1])
            }
            _ => square == met,
        });
        Look { marks, meeting }
    }
}

/// A trace after one turn. Its front is whatever waits in the queue.
#[derive(Debug)]
pub struct AfterTurn<'a> {
    trace: &'a Trace,
    turn: u32,
    exact: bool,
    depths: [u32; 2],
}

impl<'a> AfterTurn<'a> {
    /// The `exact` view shows each side's arrivals of the same parity as its newest.
    pub fn new(trace: &'a Trace, turn: u32, exact: bool) -> Self {
        let deepest = |side: usize| {
            trace
                .lanes
                .get(side)?
                .added_by(turn)
                .iter()
                .map(|entry| entry.distance)
                .max()
        };
        Self {
            trace,
            turn,
            exact,
            depths: [0, 1].map(|side| deepest(side).unwrap_or(0)),
        }
    }

    fn mark(&self, side: usize, square: Square) -> Option<Mark> {
        let lane = self.trace.lanes.get(side)?;
        let mut mark: Option<Mark> = None;
        for moves in self.depths[side]..=self.depths[side] + u32::from(!self.exact) {
            if let Some(entry) = lane
                .find(&self.trace.board, square, moves)
                .filter(|entry| entry.added <= self.turn)
            {
                let other = mark.unwrap_or(Mark {
                    distance: u64::MAX,
                    front: false,
                });
                let distance = other.distance.min(entry.distance.into());
                mark = Some(Mark {
                    distance,
                    front: other.front || entry.taken > self.turn,
                });
            }
        }
        mark
    }
}

impl Moment for AfterTurn<'_> {
    fn board(&self) -> Option<&Board> {
        Some(&self.trace.board)
    }

    fn depths(&self) -> [u64; 2] {
        self.depths.map(u64::from)
    }

    fn look(&self, x: i64, y: i64) -> Look {
        let square = Square::new(x as u32, y as u32);
        let met = self
            .trace
            .outcome()
            .joined()
            .filter(|_| self.turn >= self.trace.turns());
        let meeting = met.is_some_and(|(_, meeting)| meeting == square);
        Look {
            marks: [self.mark(0, square), self.mark(1, square)],
            meeting,
        }
    }
}

/// Up to two knights' waves on the infinite board, each as its centre and its depth.
#[derive(Debug)]
pub struct Plane(pub [Option<((i64, i64), u64)>; 2]);

impl Moment for Plane {
    fn board(&self) -> Option<&Board> {
        None
    }

    fn depths(&self) -> [u64; 2] {
        self.0.map(|wave| wave.map_or(0, |(_, depth)| depth))
    }

    #[inline]
    fn look(&self, x: i64, y: i64) -> Look {
        let mark = |side: usize| {
            let (centre, depth) = self.0[side]?;
            let distance = offset_distance(x.abs_diff(centre.0), y.abs_diff(centre.1));
            (distance <= depth).then_some(Mark {
                distance,
                front: distance == depth,
            })
        };
        Look {
            marks: [mark(0), mark(1)],
            meeting: false,
        }
    }
}
