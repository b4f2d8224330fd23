//! One side of a trace: everything that ever waited, and when.

use crate::{
    Board, Square,
    memory::{self, Allocated},
    wave::NEVER,
};

/// One stay in the frontier. Its turn numbers let any moment be read without a replay.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry {
    pub square: Square,
    pub distance: u32,
    /// The same as its distance, unless the search weighs costs.
    pub cost: u32,
    /// What A* adds to that.
    pub estimate: u32,
    /// The place of the entry that it was reached from, or `NEVER`.
    pub parent: u32,
    pub added: u32,
    /// The turn that took it, or `NEVER`.
    pub taken: u32,
    /// The same, or the turn that found a cheaper way to its square, or that backed out of it.
    pub left: u32,
    /// The place of another entry for its visit, or `NEVER`.
    pub other: u32,
    /// Under [`Bounds::Negative`](super::Bounds): whether its row and its column are negative.
    pub negative: [bool; 2],
}

#[derive(Debug)]
pub(crate) struct Lane {
    /// In the order they were added.
    pub entries: Vec<Entry>,
    /// How many have not left.
    pub(super) waiting: usize,
    width: u32,
    /// 1, or 2 where even and odd arrivals are different visits.
    visits_per_square: u32,
    /// For each visit of each square, the place of its best entry.
    seen: Vec<u32>,
}

impl Lane {
    pub(super) fn new(board: &Board, parity: bool) -> Allocated<Self> {
        let visits_per_square = 1 + u32::from(parity);
        let visits = (board.area() * visits_per_square) as usize;
        Ok(Self {
            entries: memory::with_room(visits)?,
            waiting: 0,
            width: board.width(),
            visits_per_square,
            seen: memory::filled(NEVER, visits)?,
        })
    }

    /// Adds an entry in place of any earlier one for its visit, and gives its place.
    pub(super) fn add(&mut self, mut entry: Entry) -> Allocated<u32> {
        let place = self.entries.len() as u32;
        let visit = self.visit(entry.square, entry.distance);
        entry.other = std::mem::replace(&mut self.seen[visit], place);
        self.remove(entry.other, entry.added);
        self.push(entry)
    }

    /// Adds an entry beside the one at `original`, which stays its square's best.
    pub(super) fn add_copy(&mut self, mut entry: Entry, original: usize) -> Allocated<u32> {
        let place = self.entries.len() as u32;
        entry.other = std::mem::replace(&mut self.entries[original].other, place);
        self.push(entry)
    }

    fn push(&mut self, entry: Entry) -> Allocated<u32> {
        self.waiting += 1;
        memory::push(&mut self.entries, entry)?;
        Ok(self.entries.len() as u32 - 1)
    }

    /// Ends an entry's wait, unless that has ended already.
    pub(super) fn remove(&mut self, place: u32, turn: u32) -> Option<Entry> {
        let entry = self.entries.get_mut(place as usize);
        let entry = entry.filter(|entry| entry.left == NEVER)?;
        entry.left = turn;
        self.waiting -= 1;
        Some(*entry)
    }

    fn visit(&self, Square { x, y }: Square, moves: u32) -> usize {
        ((y * self.width + x) * self.visits_per_square + moves % self.visits_per_square) as usize
    }

    pub(super) fn place_of(&self, square: Square, moves: u32) -> Option<usize> {
        let place = self.seen[self.visit(square, moves)];
        (place != NEVER).then_some(place as usize)
    }

    /// The entry for a square; with parity, the one that is even or odd like `moves`.
    pub fn find(&self, square: Square, moves: u32) -> Option<&Entry> {
        self.entries.get(self.place_of(square, moves)?)
    }

    /// The newest of the copies of the entry at `original`, or else that entry.
    pub(super) fn latest(&self, original: usize) -> &Entry {
        let entry = &self.entries[original];
        self.entries.get(entry.other as usize).unwrap_or(entry)
    }

    /// Whether that entry or a copy was taken. A queue takes the oldest first, a stack the newest.
    pub(super) fn was_taken(&self, original: usize) -> bool {
        self.entries[original].taken != NEVER || self.latest(original).taken != NEVER
    }

    /// Every entry for that visit that was added by the end of a turn, the best first.
    pub fn stays(&self, square: Square, moves: u32, turn: u32) -> impl Iterator<Item = &Entry> {
        let next = |entry: &&Entry| self.entries.get(entry.other as usize);
        std::iter::successors(self.find(square, moves), next).filter(move |stay| stay.added <= turn)
    }

    /// The entries added by the end of a turn.
    pub fn added_by(&self, turn: u32) -> &[Entry] {
        &self.entries[..self.entries.partition_point(|entry| entry.added <= turn)]
    }

    /// The entry that an entry was reached from.
    pub fn parent(&self, entry: &Entry) -> Option<&Entry> {
        self.entries.get(entry.parent as usize)
    }
}
