//! One board of a review after one turn, for painting. Its cost does not grow with the log.

use super::course::Course;
use crate::{
    Board, Error, Square,
    figure::{Moment, Presence, Row, sample_squares},
    trace::Entry,
};

/// A node's entries up to one of them.
#[derive(Clone, Copy, Debug)]
struct Stay {
    added: u32,
    /// When the last of them leaves.
    left: u32,
    /// The place of the nearest.
    best: u32,
}

#[derive(Debug)]
pub(super) struct Stays {
    by_node: Vec<Vec<Stay>>,
    /// For each entry, the greatest distance so far.
    depths: Vec<u32>,
}

impl Stays {
    pub fn of(course: &Course) -> Self {
        let entries = course.entries();
        let mut by_node = vec![Vec::<Stay>::new(); course.states.len()];
        let mut depths = Vec::new();
        for (place, entry) in (0..).zip(entries).filter(|_| course.map.is_some()) {
            let stays = &mut by_node[entry.node as usize];
            let bests = stays.last().map(|stay| stay.best);
            let best = bests.filter(|&best| entries[best as usize].distance <= entry.distance);
            stays.push(Stay {
                added: entry.added,
                left: stays.last().map_or(0, |stay| stay.left).max(entry.left),
                best: best.unwrap_or(place),
            });
            depths.push(entry.distance.max(depths.last().copied().unwrap_or(0)));
        }
        Self { by_node, depths }
    }
}

/// One sheet after one turn. Its front is whatever waits.
#[derive(Debug)]
pub struct Sheet<'a> {
    pub(super) board: &'a Board,
    pub(super) stays: &'a Stays,
    /// Those added so far.
    pub(super) entries: &'a [Entry],
    pub(super) first_node: u32,
    pub(super) turn: u32,
}

impl Sheet<'_> {
    /// The square at these coordinates, if it is on the board.
    pub fn square(&self, x: i64, y: i64) -> Result<Square, Error> {
        self.board.square("square", x, y)
    }

    fn stay(&self, side: usize, x: i64, y: i64) -> Option<(&Stay, &Entry)> {
        let square = self.square(x, y).ok().filter(|_| side == 0)?;
        let stays = &self.stays.by_node[(self.first_node + self.board.index(square)) as usize];
        let stay = stays[..stays.partition_point(|it| it.added <= self.turn)].last()?;
        Some((stay, &self.entries[stay.best as usize]))
    }
}

impl Moment for Sheet<'_> {
    fn board(&self) -> Option<&Board> {
        Some(self.board)
    }

    fn depth(&self, side: usize) -> u64 {
        let depth = self.stays.depths[..self.entries.len()].last();
        depth.filter(|_| side == 0).map_or(0, |&depth| depth.into())
    }

    fn presence(&self, side: usize, x: i64, y: i64) -> Option<Presence> {
        self.stay(side, x, y).map(|(stay, entry)| Presence {
            distance: entry.distance.into(),
            front: stay.left > self.turn,
        })
    }

    fn parent(&self, side: usize, x: i64, y: i64) -> Option<(i64, i64)> {
        let parent = self.entries.get(self.stay(side, x, y)?.1.parent as usize)?;
        let index = parent.node.checked_sub(self.first_node)?;
        let square = (index < self.board.area()).then(|| self.board.square_at(index))?;
        Some((square.x.into(), square.y.into()))
    }

    fn meetings(&self) -> &[Square] {
        &[]
    }

    fn sample(&self, side: usize, row: Row, samples: &mut [u64]) {
        sample_squares(self, self.board, side, row, samples);
    }
}
