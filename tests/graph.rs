//! Graphs that are no boards, against brute force and the `pathfinding` crate.

mod support;

use knightwave::{Algorithm, Error, Link, Network, trace::Node};
use pathfinding::prelude::{bfs, bfs_reach, dfs_reach, dijkstra};
use proptest::prelude::*;
use support::seeded;

const NODES: u32 = 9;
const START: Node = 0;
const GOAL: Node = NODES - 1;

/// Loops, repeats and lone nodes occur.
#[derive(Debug)]
struct Links(Vec<Link>);

impl Links {
    fn network(&self) -> Network {
        Network::new(NODES, self.0.clone()).unwrap()
    }

    fn priced(&self, from: Node) -> Vec<(Node, u32)> {
        let onward = |link: &Link| match (link.from == from, link.to == from) {
            (true, _) => Some((link.to, link.weight)),
            (_, true) if !link.one_way => Some((link.from, link.weight)),
            _ => None,
        };
        self.0.iter().filter_map(onward).collect()
    }

    fn onward(&self, from: Node) -> Vec<Node> {
        self.priced(from).into_iter().map(|(to, _)| to).collect()
    }

    fn joins(&self, route: &[Node]) -> bool {
        let is_move = |pair: &[Node]| self.onward(pair[0]).contains(&pair[1]);
        route.first() == Some(&START)
            && route.last() == Some(&GOAL)
            && route.windows(2).all(is_move)
    }

    /// Every route that visits no node twice.
    fn all_routes(&self, so_far: &[Node]) -> Vec<Vec<Node>> {
        let here = so_far[so_far.len() - 1];
        if here == GOAL {
            return vec![so_far.to_vec()];
        }
        (0..NODES)
            .filter(|next| !so_far.contains(next) && self.onward(here).contains(next))
            .flat_map(|next| self.all_routes(&[so_far, &[next]].concat()))
            .collect()
    }
}

fn graphs() -> impl Strategy<Value = Links> {
    let link = (0..NODES, 0..NODES, 0..20_u32, any::<bool>());
    let link = link.prop_map(|(from, to, weight, one_way)| Link {
        from,
        to,
        weight,
        one_way,
    });
    prop::collection::vec(link, 0..20).prop_map(Links)
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_queue_finds_the_fewest_moves_from_one_end_or_both(graph in graphs()) {
        let peer = bfs(&START, |&from| graph.onward(from), |&node| node == GOAL);
        let shortest = graph.all_routes(&[START]).iter().map(Vec::len).min();
        prop_assert_eq!(peer.as_ref().map(Vec::len), shortest);
        for algorithm in [Algorithm::OneWay, Algorithm::TwoWay] {
            let route = graph.network().search(&[START], &[GOAL], algorithm).unwrap().route();
            prop_assert_eq!(route.len(), shortest.unwrap_or(0));
            prop_assert_eq!(graph.joins(&route), peer.is_some());
        }
    }

    #[test]
    fn shortest_routes_are_counted_from_either_end(graph in graphs()) {
        let lengths: Vec<_> = graph.all_routes(&[START]).iter().map(Vec::len).collect();
        let count = lengths.iter().filter(|&length| Some(length) == lengths.iter().min()).count();
        let network = graph.network();
        let forward = network.route_count(&[START], &[GOAL]).unwrap();
        prop_assert_eq!(forward.to_u128(), Some(count as u128));
        let backward = network.reversed().route_counts(&[GOAL]).unwrap();
        prop_assert_eq!(backward[START as usize] as usize, count);
    }

    #[test]
    fn dijkstra_finds_the_least_cost(graph in graphs()) {
        let peer = dijkstra(&START, |&from| graph.priced(from), |&node| node == GOAL);
        let trace = graph.network().search(&[START], &[GOAL], Algorithm::Dijkstra).unwrap();
        let least = peer.as_ref().map_or(-1, |&(_, cost)| cost as i32);
        prop_assert_eq!(trace.distances(0)[GOAL as usize], least);
        prop_assert_eq!(graph.joins(&trace.route()), peer.is_some());
    }

    #[test]
    fn neighbours_are_tried_in_the_order_written(graph in graphs()) {
        let taken = |algorithm| {
            let trace = graph.network().search(&[START], &[], algorithm).unwrap();
            (1..=trace.turns()).map(|turn| trace.turn(turn).unwrap().node).collect::<Vec<_>>()
        };
        let onward = |&from: &Node| graph.onward(from);
        prop_assert_eq!(taken(Algorithm::OneWay), bfs_reach(START, onward).collect::<Vec<_>>());
        prop_assert_eq!(taken(Algorithm::DepthFirst), dfs_reach(START, onward).collect::<Vec<_>>());
    }
}

#[test]
fn depth_first_search_looks_at_a_hubs_edges_once() {
    let spokes = (1..=300_000).map(|leaf| Link::between(0, leaf)).collect();
    let star = Network::new(300_001, spokes).unwrap();
    let trace = star.search(&[0], &[], Algorithm::DepthFirst).unwrap();
    assert_eq!(trace.turns(), 300_001);
}

#[test]
fn a_bad_node_or_weight_or_an_overflowing_cost_is_refused_by_name() {
    let field = |error| match error {
        Error::OutOfRange { field, .. } | Error::EmptyList { field } => field,
        other => panic!("{other}"),
    };
    let weighing = |from, weight| Link {
        weight,
        ..Link::between(from, from + 1)
    };
    assert_eq!(
        field(Network::new(1, vec![weighing(0, 1)]).unwrap_err()),
        "node"
    );
    let heavy = weighing(0, Network::MAX_WEIGHT + 1);
    assert_eq!(field(Network::new(2, vec![heavy]).unwrap_err()), "weight");

    let chain = (0..5000).map(|from| weighing(from, Network::MAX_WEIGHT));
    let chain = Network::new(5001, chain.collect()).unwrap();
    let refusal = |from, to, algorithm| field(chain.search(from, to, algorithm).unwrap_err());
    assert_eq!(refusal(&[], &[], Algorithm::OneWay), "from");
    assert_eq!(refusal(&[0], &[5001], Algorithm::OneWay), "to");
    assert_eq!(refusal(&[0], &[], Algorithm::Dijkstra), "a route's cost");
}
