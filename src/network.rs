use crate::{
    Algorithm, Board, Error, Method, RouteCount, Trace,
    routes::Layering,
    trace::{Edge, Graph, Node, Strategy},
};

/// An edge of a [`Network`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Link {
    /// Where it begins.
    pub from: Node,
    /// Where it ends, which may be where it begins.
    pub to: Node,
    /// What it costs. Only Dijkstra's algorithm asks.
    pub weight: u32,
    /// Whether it cannot be followed backward.
    pub one_way: bool,
}

impl Link {
    /// One that goes both ways, and costs 1.
    pub fn between(from: Node, to: Node) -> Self {
        Self {
            from,
            to,
            weight: 1,
            one_way: false,
        }
    }
}

/// A graph that is given by its edges. A node's neighbours are tried in the order of those.
///
/// ```
/// use knightwave::{Algorithm, Link, Network};
///
/// let square = [(0, 1), (0, 2), (1, 3), (2, 3)].map(|(from, to)| Link::between(from, to));
/// let network = Network::new(4, square.into())?;
/// assert_eq!(network.search(&[0], &[3], Algorithm::OneWay)?.route(), [0, 1, 3]);
/// assert_eq!(network.route_count(&[0], &[3])?.to_string(), "2");
/// # Ok::<(), knightwave::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Network {
    links: Vec<Link>,
    forward: Neighbours,
}

impl Network {
    /// The most links.
    pub const MAX_LINKS: u32 = 2_000_000;
    /// The most nodes.
    pub const MAX_NODES: u32 = 2 * Self::MAX_LINKS;
    /// The greatest weight.
    pub const MAX_WEIGHT: u32 = 1_000_000;

    /// Its nodes are numbered from 0. A repeated link counts once, with its least weight.
    pub fn new(node_count: u32, links: Vec<Link>) -> Result<Self, Error> {
        Error::check_range("nodes", node_count.into(), 1, Self::MAX_NODES.into())?;
        Error::check_range("edges", links.len() as i64, 0, Self::MAX_LINKS.into())?;
        let (mut last, mut heaviest) = (0, 0);
        for link in links.as_slice() {
            last = last.max(link.from).max(link.to);
            heaviest = heaviest.max(link.weight);
        }
        Error::check_range("node", last.into(), 0, i64::from(node_count) - 1)?;
        Error::check_range("weight", heaviest.into(), 0, Self::MAX_WEIGHT.into())?;
        let forward = Neighbours::of(node_count, &links, false);
        Ok(Self { links, forward })
    }

    /// How many nodes it has.
    pub fn node_count(&self) -> u32 {
        self.forward.spans.len() as u32
    }

    /// The same with every link turned round.
    #[must_use]
    pub fn reversed(&self) -> Self {
        let turned = |&link: &Link| Link {
            from: link.to,
            to: link.from,
            ..link
        };
        Self {
            links: self.links.iter().map(turned).collect(),
            forward: self.backward(),
        }
    }

    /// The nodes that are one move away, each with what that move costs.
    pub fn neighbours(&self, node: Node) -> &[(Node, u32)] {
        self.forward.at(node)
    }

    /// Searches from any of some nodes to the nearest of some others, or with none as far as it can.
    /// A* has nothing to estimate by, and is Dijkstra's algorithm.
    pub fn search(&self, from: &[Node], to: &[Node], algorithm: Algorithm) -> Result<Trace, Error> {
        self.trace(from, to, algorithm.method(to), algorithm.strategy())
    }

    /// The same by any strategy, which may be a mistake.
    pub fn trace(
        &self,
        from: &[Node],
        to: &[Node],
        method: Method,
        strategy: Strategy,
    ) -> Result<Trace, Error> {
        if from.is_empty() {
            return Err(Error::EmptyList { field: "from" });
        }
        self.check("from", from)?;
        self.check("to", to)?;
        let mut is_goal = vec![false; self.node_count() as usize];
        for &goal in to {
            is_goal[goal as usize] = true;
        }
        let backward = (method.growing_sides() > 1).then(|| self.backward());
        let graph = Searched {
            starts: [from, to],
            neighbours: [&self.forward, backward.as_ref().unwrap_or(&self.forward)],
            is_goal,
        };
        let trace = Trace::record(&graph, method, strategy);
        let costs = trace.entries(0, u32::MAX).iter().map(|entry| entry.cost);
        let dearest = costs.max().unwrap_or(0);
        Error::check_range("a route's cost", dearest.into(), 0, i32::MAX.into())?;
        Ok(trace)
    }

    /// The routes with the fewest moves, between all of the nearest pairs.
    pub fn route_count(&self, from: &[Node], to: &[Node]) -> Result<RouteCount, Error> {
        self.check("to", to)?;
        Ok(self.layering(from)?.routes_to(to))
    }

    /// The same to each node, exact up to 2⁵³.
    pub fn route_counts(&self, from: &[Node]) -> Result<Vec<f64>, Error> {
        Ok(self.layering(from)?.routes_to_each())
    }

    fn layering(&self, from: &[Node]) -> Result<Layering<'_>, Error> {
        let (count, most) = (self.node_count().into(), Board::MAX_TRACED_AREA.into());
        Error::check_range("the number of nodes for routeCount", count, 1, most)?;
        let flood = self.search(from, &[], Algorithm::OneWay)?;
        let entries = flood.entries(0, u32::MAX).iter();
        Ok(Layering {
            order: entries.map(|entry| entry.node).collect(),
            distances: flood.distances(0),
            successors: Box::new(|node, visit| {
                self.neighbours(node).iter().for_each(|&(to, _)| visit(to));
            }),
        })
    }

    fn backward(&self) -> Neighbours {
        Neighbours::of(self.node_count(), &self.links, true)
    }

    fn check(&self, field: &'static str, nodes: &[Node]) -> Result<(), Error> {
        let last = nodes.iter().copied().max().unwrap_or(0);
        Error::check_range(field, last.into(), 0, i64::from(self.node_count()) - 1)
    }
}

/// Every node's moves, in one list.
#[derive(Clone, Debug)]
struct Neighbours {
    /// Where each node's begin and end.
    spans: Vec<(u32, u32)>,
    moves: Vec<(Node, u32)>,
}

impl Neighbours {
    fn of(node_count: u32, links: &[Link], reversed: bool) -> Self {
        let mut spans = vec![(0, 0); node_count as usize];
        count_moves(links, reversed, &mut spans);
        let mut total = 0;
        for span in &mut spans {
            let count = span.1;
            *span = (total, total);
            total += count;
        }
        let mut moves = vec![(0, 0); total as usize];
        list_moves(links, reversed, &mut spans, &mut moves);
        let mut places = vec![u32::MAX; spans.len()];
        drop_repeats(&mut spans, &mut moves, &mut places);
        Self { spans, moves }
    }

    fn at(&self, node: Node) -> &[(Node, u32)] {
        let (start, end) = self.spans.get(node as usize).copied().unwrap_or_default();
        &self.moves[start as usize..end as usize]
    }
}

// These take slices, since a build for size would make a call of each index into a `Vec`.

fn count_moves(links: &[Link], reversed: bool, spans: &mut [(u32, u32)]) {
    for link in links {
        spans[link.from as usize].1 += u32::from(!link.one_way || !reversed);
        spans[link.to as usize].1 += u32::from(!link.one_way || reversed);
    }
}

fn list_moves(links: &[Link], reversed: bool, spans: &mut [(u32, u32)], moves: &mut [(Node, u32)]) {
    for link in links {
        if !link.one_way || !reversed {
            let end = &mut spans[link.from as usize].1;
            moves[*end as usize] = (link.to, link.weight);
            *end += 1;
        }
        if !link.one_way || reversed {
            let end = &mut spans[link.to as usize].1;
            moves[*end as usize] = (link.from, link.weight);
            *end += 1;
        }
    }
}

/// `places` has where each node was last listed as a neighbour.
fn drop_repeats(spans: &mut [(u32, u32)], moves: &mut [(Node, u32)], places: &mut [u32]) {
    for (start, end) in spans {
        let mut kept = *start;
        for place in *start..*end {
            let (to, weight) = moves[place as usize];
            let earlier = places[to as usize];
            if earlier < *start || earlier >= kept {
                places[to as usize] = kept;
                moves[kept as usize] = (to, weight);
                kept += 1;
            } else if weight < moves[earlier as usize].1 {
                moves[earlier as usize].1 = weight;
            }
        }
        *end = kept;
    }
}

struct Searched<'a> {
    starts: [&'a [Node]; 2],
    neighbours: [&'a Neighbours; 2],
    is_goal: Vec<bool>,
}

impl Graph for Searched<'_> {
    fn node_count(&self) -> u32 {
        self.is_goal.len() as u32
    }

    fn starts(&self, side: usize) -> Vec<Node> {
        self.starts[side].to_vec()
    }

    fn successors(&self, side: usize, from: Node, edges: &mut Vec<Edge>) {
        let moves = self.neighbours[side].at(from).iter();
        edges.extend(moves.map(|&(to, cost)| Edge {
            to,
            cost,
            open: true,
        }));
    }

    fn is_goal(&self, node: Node) -> bool {
        self.is_goal[node as usize]
    }
}
