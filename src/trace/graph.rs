/// A place to search, numbered from 0.
pub type Node = u32;

/// A move that a search looks at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    /// Where it leads.
    pub to: Node,
    /// What it costs. Only Dijkstra's algorithm and A* ask.
    pub cost: u32,
    /// A move that is not open, such as one into a wall, is logged and not made.
    pub open: bool,
}

impl Edge {
    /// An open move that costs 1.
    pub fn to(to: Node) -> Self {
        Self {
            to,
            cost: 1,
            open: true,
        }
    }
}

/// What a [`Trace`](super::Trace) searches.
///
/// ```
/// use knightwave::trace::{Edge, Graph, Node, Strategy};
/// use knightwave::{Method, Trace};
///
/// /// From 1 to 10, by adding one and by doubling.
/// struct Numbers;
///
/// impl Graph for Numbers {
///     fn node_count(&self) -> u32 {
///         11
///     }
///     fn starts(&self, _side: usize) -> Vec<Node> {
///         vec![1]
///     }
///     fn successors(&self, _side: usize, from: Node, edges: &mut Vec<Edge>) {
///         edges.extend([from + 1, from * 2].into_iter().filter(|&to| to <= 10).map(Edge::to));
///     }
///     fn is_goal(&self, node: Node) -> bool {
///         node == 10
///     }
/// }
///
/// let trace = Trace::record(&Numbers, Method::OneWay, Strategy::QUEUE);
/// assert_eq!(trace.route(), [1, 2, 4, 5, 10]);
/// ```
pub trait Graph {
    /// Every node is below this number, which is at most 2³⁰.
    fn node_count(&self) -> u32;

    /// Where a side begins. A repeat counts once.
    fn starts(&self, side: usize) -> Vec<Node>;

    /// Adds a side's moves from a node to an empty list, in the order that they are tried. In a
    /// two-way search, side 1 goes against the edges.
    fn successors(&self, side: usize, from: Node, edges: &mut Vec<Edge>);

    /// Whether a one-way search or an escape ends here.
    fn is_goal(&self, _node: Node) -> bool {
        false
    }

    /// For A*: what it costs at least from here to a goal. No move may lower it by more than it costs.
    fn estimate(&self, _node: Node) -> u32 {
        0
    }

    /// Whether to cut the search off on taking this node at this distance.
    fn cuts_off(&self, _node: Node, _distance: u32) -> bool {
        false
    }
}
