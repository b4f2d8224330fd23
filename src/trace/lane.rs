//! One side of a trace: everything that ever waited, and when.

use super::graph::Node;

const NEVER: u32 = Entry::NEVER;

/// One stay in a queue. Its turn numbers let any moment be read without a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// What waits.
    pub node: Node,
    /// The moves that led here.
    pub distance: u32,
    /// The same as its distance, unless the search weighs costs.
    pub cost: u32,
    /// What A* adds to that.
    pub estimate: u32,
    /// The place of the entry that it was reached from, among its side's.
    pub parent: u32,
    /// The turn that added it.
    pub added: u32,
    /// The turn that took it.
    pub taken: u32,
    /// The same, or the turn that found a cheaper way to its node, or that backed out of it.
    pub left: u32,
    /// The place of another entry for the same visit.
    pub(super) other: u32,
}

impl Entry {
    /// A start's parent, and the turn of what never happened.
    pub const NEVER: u32 = u32::MAX;
}

#[derive(Clone, Debug)]
pub(super) struct Lane {
    /// In the order they were added.
    pub entries: Vec<Entry>,
    /// How many have not left.
    pub waiting: usize,
    /// 1, or 2 where even and odd arrivals are different visits.
    visits_per_node: u32,
    /// For each visit of each node, the place of its best entry.
    seen: Vec<u32>,
}

impl Lane {
    pub fn new(node_count: u32, parity: bool) -> Self {
        let visits_per_node = 1 + u32::from(parity);
        let visits = (node_count * visits_per_node) as usize;
        Self {
            entries: Vec::with_capacity(visits),
            waiting: 0,
            visits_per_node,
            seen: vec![NEVER; visits],
        }
    }

    pub fn node_count(&self) -> usize {
        self.seen.len() / self.visits_per_node as usize
    }

    /// Adds an entry in place of any earlier one for its visit, and gives its place.
    pub fn add(&mut self, mut entry: Entry) -> u32 {
        let place = self.entries.len() as u32;
        let visit = self.visit(entry.node, entry.distance);
        entry.other = std::mem::replace(&mut self.seen[visit], place);
        self.remove(entry.other, entry.added);
        self.push(entry)
    }

    /// Adds an entry beside the one at `original`, which stays its node's best.
    pub fn add_copy(&mut self, mut entry: Entry, original: usize) -> u32 {
        let place = self.entries.len() as u32;
        entry.other = std::mem::replace(&mut self.entries[original].other, place);
        self.push(entry)
    }

    fn push(&mut self, entry: Entry) -> u32 {
        self.waiting += 1;
        self.entries.push(entry);
        self.entries.len() as u32 - 1
    }

    /// Ends an entry's wait, unless that has ended already.
    pub fn remove(&mut self, place: u32, turn: u32) -> Option<Entry> {
        let entry = self.entries.get_mut(place as usize);
        let entry = entry.filter(|entry| entry.left == NEVER)?;
        entry.left = turn;
        self.waiting -= 1;
        Some(*entry)
    }

    #[inline(always)]
    fn visit(&self, node: Node, moves: u32) -> usize {
        (node * self.visits_per_node + (moves & (self.visits_per_node - 1))) as usize
    }

    #[inline(always)]
    pub fn place_of(&self, node: Node, moves: u32) -> Option<usize> {
        let place = *self.seen.get(self.visit(node, moves))?;
        (place != NEVER).then_some(place as usize)
    }

    /// The entry for a node; with parity, the one that is even or odd like `moves`.
    pub fn find(&self, node: Node, moves: u32) -> Option<&Entry> {
        self.entries.get(self.place_of(node, moves)?)
    }

    #[inline(always)]
    pub fn has_reached(&self, node: Node) -> bool {
        self.place_of(node, 0).is_some()
    }

    /// The newest of the copies of the entry at `original`, or else that entry.
    pub fn latest(&self, original: usize) -> &Entry {
        let entry = &self.entries[original];
        self.entries.get(entry.other as usize).unwrap_or(entry)
    }

    /// Whether that entry or a copy was taken. A queue takes the oldest first, a stack the newest.
    pub fn was_taken(&self, original: usize) -> bool {
        self.entries[original].taken != NEVER || self.latest(original).taken != NEVER
    }
}
