//! The entries that wait, and which of them goes next.

use std::{cmp::Reverse, collections::BinaryHeap};

/// Which waiting entry a search takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    /// A queue.
    Oldest,
    /// A stack.
    Newest,
    /// Recursion: the newest entry stays until it has no unvisited move, and goes down the first.
    Deepest,
    /// The least cost so far, and of those the oldest.
    Cheapest,
    /// The least cost so far plus estimate, and of those the one that is further along.
    BestEstimate,
}

impl Order {
    /// Whether a node may wait again by a cheaper route, so that only taking it settles it.
    pub(crate) fn weighs_costs(self) -> bool {
        matches!(self, Self::Cheapest | Self::BestEstimate)
    }

    /// Whether the search ends on taking a target, and not on finding one.
    pub(super) fn ends_on_taking(self) -> bool {
        self == Self::Deepest || self.weighs_costs()
    }
}

/// Places in a lane's entries, under their rank: the least goes first.
#[derive(Debug)]
pub(super) struct Frontier {
    order: Order,
    heap: BinaryHeap<Reverse<(u64, u32)>>,
}

impl Frontier {
    pub fn new(order: Order) -> Self {
        let heap = BinaryHeap::new();
        Self { order, heap }
    }

    pub fn add(&mut self, place: u32, cost: u32, estimate: u32) {
        let rank = match self.order {
            Order::Oldest => 0,
            Order::Newest | Order::Deepest => (!place).into(),
            Order::Cheapest => cost.into(),
            Order::BestEstimate => {
                u64::from(cost.saturating_add(estimate)) << 32 | u64::from(estimate)
            }
        };

        self.heap.push(Reverse((rank, place)));
    }

    pub fn peek(&self) -> Option<u32> {
        self.heap.peek().map(|&Reverse((_, place))| place)
    }

    pub fn take(&mut self) -> Option<u32> {
        self.heap.pop().map(|Reverse((_, place))| place)
    }
}
