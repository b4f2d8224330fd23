//! The crate's parents, route counts and other searches, against recursion and `pathfinding`.

mod support;

use std::collections::BTreeMap;

use knightwave::{Algorithm, Board, Error, Mud, Path, Piece, Square};
use pathfinding::prelude::{astar_bag, dijkstra_all};
use proptest::prelude::*;
use support::{
    Cell, Layout, layouts,
    rule::{Rule, rules},
    seeded, square,
};

/// The legal moves from a square, in their order.
fn onward(layout: &Layout, rule: &Rule, from: Cell) -> Vec<Cell> {
    let landing = |&(dx, dy): &(i16, i16)| {
        Some((
            from.0.checked_add_signed(dx.into())?,
            from.1.checked_add_signed(dy.into())?,
        ))
    };
    let is_legal = |&to: &Cell| layout.cells().any(|at| at == to) && rule.allows(layout, from, to);
    rule.piece()
        .moves()
        .iter()
        .filter_map(landing)
        .filter(is_legal)
        .collect()
}

fn enter(layout: &Layout, rule: &Rule, here: Cell, order: &mut Vec<Cell>) {
    order.push(here);
    for there in onward(layout, rule, here) {
        if !order.contains(&there) {
            enter(layout, rule, there, order);
        }
    }
}

fn is_muddy((x, y): Cell) -> bool {
    (x * 7 + y * 3) % 5 < 2
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn depth_first_search_is_recursion((layout, from, _) in layouts(10), rule in rules()) {
        let mut order = Vec::new();
        enter(&layout, &rule, from, &mut order);
        let search = Path::new(layout.board(), rule.piece(), &[square(from)]).by(Algorithm::DepthFirst).search().unwrap();
        let trace = search.trace().unwrap();
        let entered = (1..=trace.turns()).map(|turn| Cell::from(search.board().square_at(trace.turn(turn).unwrap().node)));
        prop_assert_eq!(entered.collect::<Vec<_>>(), order);
    }

    #[test]
    fn every_cost_that_is_given_is_the_least((layout, from, to) in layouts(10), rule in rules(), cost in 2..20u32) {
        let board = layout.board();
        let muddy: Vec<_> = layout.cells().filter(|&at| is_muddy(at)).map(square).collect();
        let mud = Mud::new(&board, &muddy, cost).unwrap();
        let priced = |&at: &Cell| onward(&layout, &rule, at).into_iter().map(|to| (to, if is_muddy(to) { cost } else { 1 }));
        let mut least: BTreeMap<_, _> = dijkstra_all(&from, priced).into_iter().map(|(at, (_, total))| (at, total)).collect();
        least.insert(from, 0);
        for algorithm in [Algorithm::Dijkstra, Algorithm::AStar] {
            let path = Path::new(layout.board(), rule.piece(), &[square(from)]).to(&[square(to)]).by(algorithm).through(mud.clone()).search().unwrap();
            let (route, distances) = (path.route(), path.distances(Path::FROM));
            prop_assert_eq!(route.last().map(|_| mud.cost_of(&route)), least.get(&to).copied());
            prop_assert_eq!(path.cost(), least.get(&to).copied());
            for at in layout.cells() {
                let given = distances[board.index(square(at)) as usize];
                prop_assert!(given == -1 || given as u32 == least[&at]);
            }
        }
    }

    #[test]
    fn routes_are_counted_and_parents_lead_back((layout, from, to) in layouts(7), rule in rules()) {
        let (board, targets) = (layout.board(), [square(to)]);
        let path = Path::new(layout.board(), rule.piece(), &[square(from)]).to(&targets).by(Algorithm::OneWay).search().unwrap();
        let steps = |&at: &Cell| onward(&layout, &rule, at).into_iter().map(|to| (to, 1));
        let listed = astar_bag(&from, steps, |_| 0, |&at| at == to).map_or(0, |(routes, _)| routes.count());
        prop_assert_eq!(path.route_count().unwrap().to_u128(), Some(listed as u128));
        let parents = path.parents(Path::FROM);
        let up = |&index: &i32| Some(parents[index as usize]).filter(|&parent| parent >= 0);
        let way = std::iter::successors(Some(board.index(square(to)) as i32), up);
        prop_assert_eq!(way.count() as u32 - 1, path.outcome().moves().unwrap_or(0));
    }
}

#[test]
fn limits_are_named() {
    let (board, corner) = (Board::new(301, 300).unwrap(), [Square::new(0, 0)]);
    let refusal = |error: Error| error.to_string();
    assert_eq!(
        Mud::new(&board, &[], 100).map_err(refusal).unwrap_err(),
        "mudCost must be from 2 to 99, not 100"
    );
    let path = Path::new(board, Piece::HORSE, &corner)
        .by(Algorithm::AStar)
        .search();
    assert_eq!(
        path.map_err(refusal).unwrap_err(),
        "a-star takes at most 90,000 squares, and this board is 301×300"
    );
}
