use super::frontier::Order;

/// The choices that make one loop a queue, a stack, a heap or a mistake.
///
/// Depth-first search, Dijkstra's algorithm and A* suit only a search of one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strategy {
    pub(crate) order: Order,
    /// Whether a round takes all that waits on a side, or one node.
    pub(crate) whole_layers: bool,
    pub(crate) marking: Marking,
    /// Whether a node that was queued again spreads its latest distance, and not its entry's own.
    pub(crate) overwrites: bool,
    /// The search is cut off on having this many entries.
    pub(crate) most_entries: usize,
}

/// When a node comes to count as seen. Only the first is right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Marking {
    Queued,
    /// The same, but a start is only marked when the search comes back to it.
    StartsLeftOut,
    /// So a node may wait many times over.
    Taken,
}

impl Strategy {
    /// Breadth-first: first in, first out, a whole layer at a time.
    pub const QUEUE: Self = Self {
        whole_layers: true,
        ..Self::one_by_one(Order::Oldest)
    };
    /// Recursion.
    pub const DEPTH_FIRST: Self = Self::one_by_one(Order::Deepest);
    /// The cheapest first.
    pub const DIJKSTRA: Self = Self::one_by_one(Order::Cheapest);
    /// The least cost plus estimate first.
    pub const A_STAR: Self = Self::one_by_one(Order::BestEstimate);

    /// A mistake: two sides take one node each in turn, and stop at first contact.
    pub const ALTERNATE: Self = Self::one_by_one(Order::Oldest);
    /// A mistake: last in, first out.
    pub const STACK: Self = Self::one_by_one(Order::Newest);
    /// A mistake: a node is marked when it is taken, and not when it is added.
    pub const LATE_MARK: Self = Self {
        marking: Marking::Taken,
        most_entries: Self::MAX_LATE_ENTRIES,
        ..Self::QUEUE
    };

    /// The entries at which a search that marks late is cut off.
    pub const MAX_LATE_ENTRIES: usize = 100_000;

    pub(crate) const fn one_by_one(order: Order) -> Self {
        Self {
            order,
            whole_layers: false,
            marking: Marking::Queued,
            overwrites: false,
            most_entries: usize::MAX,
        }
    }
}
