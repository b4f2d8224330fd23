//! The choices that make one loop a queue, a stack, a heap or a mistake.

use super::{bounds::Bounds, frontier::Order};
use crate::Square;

/// How a path search picks its next square. Only the first is right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", wasm_bindgen::prelude::wasm_bindgen)]
pub enum Discipline {
    /// First in, first out, a whole layer at a time.
    Queue,
    /// A mistake: the two ends take one square each in turn, and stop at first contact.
    Alternate,
    /// A mistake: last in, first out.
    Stack,
}

/// When a square comes to count as seen. Only the first is right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Marking {
    Queued,
    /// The same, but a start is only marked when the search comes back to it.
    StartsLeftOut,
    /// So a square may wait many times over.
    Taken,
    /// The same, but those further entries are passed over when their turn comes.
    TakenOnce,
}

/// How to run a recorded search.
#[derive(Clone, Copy)]
pub struct Strategy<'a> {
    /// Which waiting square is taken. Only the oldest and the newest suit a search of two sides.
    pub order: Order,
    /// Whether a round takes all that waits on a side, or one square.
    pub whole_layers: bool,
    pub(crate) marking: Marking,
    /// Whether a square that was queued again spreads its latest distance, and not its entry's own.
    pub(crate) overwrites: bool,
    pub(crate) bounds: Bounds,
    /// It is stopped on having this many entries.
    pub(crate) most_entries: usize,
    /// It is stopped on taking a square at a distance that this refuses.
    pub(crate) expects: &'a dyn Fn(Square, u32) -> bool,
    /// What landing on a square costs, from 1.
    pub cost: &'a dyn Fn(Square) -> u32,
}

impl<'a> Strategy<'a> {
    /// The entries at which a search that marks late is stopped.
    pub const MAX_LATE_ENTRIES: usize = 100_000;

    /// One square a round.
    pub fn one_by_one(order: Order, cost: &'a dyn Fn(Square) -> u32) -> Self {
        Self {
            order,
            whole_layers: false,
            marking: Marking::Queued,
            overwrites: false,
            bounds: Bounds::Kept,
            most_entries: usize::MAX,
            expects: &|_, _| true,
            cost,
        }
    }

    /// The textbook queue, but for its late marks.
    pub fn late_mark() -> Self {
        Self {
            marking: Marking::Taken,
            most_entries: Self::MAX_LATE_ENTRIES,
            ..Discipline::Queue.into()
        }
    }
}

impl From<Discipline> for Strategy<'_> {
    fn from(discipline: Discipline) -> Self {
        let order = match discipline {
            Discipline::Queue | Discipline::Alternate => Order::Oldest,
            Discipline::Stack => Order::Newest,
        };
        Self {
            whole_layers: discipline == Discipline::Queue,
            ..Self::one_by_one(order, &|_| 1)
        }
    }
}
