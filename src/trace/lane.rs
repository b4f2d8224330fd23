//! One side of a trace: its queue, and everything that was ever in it.

use crate::{
    Board, Piece, Square,
    flood::NEVER,
    memory::{self, Allocated},
};

/// One stay in the queue. The two turn numbers let any moment be read without a replay.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry {
    pub square: Square,
    pub distance: u32,
    pub parent: u32,
    pub added: u32,
    pub taken: u32,
}

#[derive(Debug)]
pub(crate) struct Lane {
    pub piece: Piece,
    /// In the order they were added.
    pub entries: Vec<Entry>,
    /// Whether even and odd arrivals count as different visits.
    parity: bool,
    /// For each visit of each square, its place in `entries`.
    seen: Vec<u32>,
    /// Places in `entries`. Those from `head` on are waiting.
    queue: Vec<u32>,
    head: usize,
}

impl Lane {
    pub fn new(board: &Board, piece: Piece, start: Square, parity: bool) -> Allocated<Self> {
        let visits = board.area() as usize * (1 + usize::from(parity));
        let mut lane = Self {
            piece,
            entries: memory::with_room(visits)?,
            parity,
            seen: memory::filled(NEVER, visits)?,
            queue: Vec::new(),
            head: 0,
        };
        lane.add(
            board,
            Entry {
                square: start,
                distance: 0,
                parent: NEVER,
                added: 0,
                taken: NEVER,
            },
        )?;
        Ok(lane)
    }

    pub(super) fn waiting(&self) -> usize {
        self.queue.len() - self.head
    }

    /// Takes the oldest waiting entry, or the `newest`.
    pub(super) fn take(&mut self, newest: bool) -> Option<u32> {
        let oldest = *self.queue.get(self.head)?;
        if newest {
            return self.queue.pop();
        }
        self.head += 1;
        Some(oldest)
    }

    /// Queues every unseen square one move from an entry that has just been taken.
    pub(super) fn expand(&mut self, board: &Board, place: u32, turn: u32) -> Allocated<()> {
        let from = &mut self.entries[place as usize];
        from.taken = turn;
        let distance = from.distance + 1;
        for square in board.moves(self.piece, from.square) {
            if self.find(board, square, distance).is_none() {
                self.add(
                    board,
                    Entry {
                        square,
                        distance,
                        parent: place,
                        added: turn,
                        taken: NEVER,
                    },
                )?;
            }
        }
        Ok(())
    }

    fn add(&mut self, board: &Board, entry: Entry) -> Allocated<()> {
        let place = self.entries.len() as u32;
        let visit = self.visit(board, entry.square, entry.distance);
        self.seen[visit] = place;
        memory::push(&mut self.queue, place)?;
        memory::push(&mut self.entries, entry)
    }

    fn visit(&self, board: &Board, square: Square, moves: u32) -> usize {
        let index = board.index(square);
        (if self.parity {
            index * 2 + moves % 2
        } else {
            index
        }) as usize
    }

    /// The entry for a square; with parity, the one that is even or odd like `moves`.
    pub fn find(&self, board: &Board, square: Square, moves: u32) -> Option<&Entry> {
        self.entries
            .get(self.seen[self.visit(board, square, moves)] as usize)
    }

    /// The entries added by the end of a turn.
    pub fn added_by(&self, turn: u32) -> &[Entry] {
        &self.entries[..self.entries.partition_point(|entry| entry.added <= turn)]
    }

    /// The entry that an entry was reached from.
    pub(super) fn parent(&self, entry: &Entry) -> Option<&Entry> {
        self.entries.get(entry.parent as usize)
    }
}
