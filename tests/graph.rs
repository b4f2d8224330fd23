//! The trace on graphs that are no boards, against the `pathfinding` crate.

mod support;

use knightwave::{
    Method, Trace,
    trace::{Edge, Graph, Node, Strategy},
};
use pathfinding::prelude::{bfs, dfs_reach, dijkstra};
use proptest::{prelude::*, strategy::Strategy as _};
use support::seeded;

const NODES: u32 = 12;
const START: Node = 0;
const GOAL: Node = NODES - 1;

/// Each is from, to and a cost. Loops and repeats occur.
#[derive(Debug)]
struct Arrows(Vec<(Node, Node, u32)>);

impl Arrows {
    fn priced(&self, from: Node) -> impl Iterator<Item = (Node, u32)> {
        let own = self.0.iter().filter(move |arrow| arrow.0 == from);
        own.map(|&(_, to, cost)| (to, cost))
    }

    fn onward(&self, from: Node) -> Vec<Node> {
        self.priced(from).map(|(to, _)| to).collect()
    }

    fn joins(&self, route: &[Node]) -> bool {
        let is_arrow = |pair: &[Node]| self.onward(pair[0]).contains(&pair[1]);
        route.first() == Some(&START)
            && route.last() == Some(&GOAL)
            && route.windows(2).all(is_arrow)
    }
}

impl Graph for Arrows {
    fn node_count(&self) -> u32 {
        NODES
    }

    fn starts(&self, side: usize) -> Vec<Node> {
        vec![[START, GOAL][side]]
    }

    fn successors(&self, side: usize, node: Node, edges: &mut Vec<Edge>) {
        for &(from, to, cost) in &self.0 {
            let (from, to) = if side == 0 { (from, to) } else { (to, from) };
            if from == node {
                edges.push(Edge {
                    cost,
                    ..Edge::to(to)
                });
            }
        }
    }

    fn is_goal(&self, node: Node) -> bool {
        node == GOAL
    }
}

fn graphs() -> impl proptest::strategy::Strategy<Value = Arrows> {
    prop::collection::vec((0..NODES, 0..NODES, 1..20_u32), 0..40).prop_map(Arrows)
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_queue_finds_the_fewest_moves_from_one_end_or_both(graph in graphs()) {
        let peer = bfs(&START, |&from| graph.onward(from), |&node| node == GOAL);
        for method in [Method::OneWay, Method::TwoWay] {
            let trace = Trace::record(&graph, method, Strategy::QUEUE);
            prop_assert_eq!(trace.route().len(), peer.as_ref().map_or(0, Vec::len));
            prop_assert_eq!(graph.joins(&trace.route()), peer.is_some());
        }
    }

    #[test]
    fn dijkstra_finds_the_least_cost(graph in graphs()) {
        let peer = dijkstra(&START, |&from| graph.priced(from), |&node| node == GOAL);
        let trace = Trace::record(&graph, Method::OneWay, Strategy::DIJKSTRA);
        let least = peer.as_ref().map_or(-1, |&(_, cost)| cost as i32);
        prop_assert_eq!(trace.distances()[GOAL as usize], least);
        prop_assert_eq!(graph.joins(&trace.route()), peer.is_some());
    }

    #[test]
    fn depth_first_search_enters_nodes_in_the_order_of_recursion(graph in graphs()) {
        let trace = Trace::record(&graph, Method::Flood, Strategy::DEPTH_FIRST);
        let entered = (1..=trace.turns()).map(|turn| trace.turn(turn).unwrap().node);
        let peer = dfs_reach(START, |&from| graph.onward(from));
        prop_assert_eq!(entered.collect::<Vec<_>>(), peer.collect::<Vec<_>>());
    }
}
