//! Paths and floods, with any moves and many ends, against brute force and the `pathfinding` crate.
//!
//! The brute force for parents, counts, costs and depth-first search is in
//! `node/solve-contrasts.test.js`.

mod support;

use knightwave::{
    Algorithm, Board, Goal, Mud, Outcome, Path, Piece, Search, Square, Survey, figure::LayerCheck,
    trace,
};
use pathfinding::prelude::{astar_bag, bfs, dijkstra_all};
use proptest::prelude::*;
use support::{
    Cell, Distances, FOUR_NEIGHBOURS, KING, Layout, Rule, cells, layouts, open_cells, rules,
    seeded, square, squares, traced_route,
};

#[derive(Clone, Debug)]
struct Problem {
    layout: Layout,
    rule: Rule,
    starts: Vec<Cell>,
    targets: Vec<Cell>,
}

impl Problem {
    fn path(&self, algorithm: Algorithm) -> Path {
        let starts = squares(&self.starts);
        Path::new(self.layout.board(), self.rule.piece(), &starts)
            .to(&squares(&self.targets))
            .by(algorithm)
    }

    fn flood(&self) -> Search {
        self.path(Algorithm::OneWay).to(&[]).search().unwrap()
    }

    /// Each square's least cost by `pathfinding`, given the price of landing on a square.
    fn least_costs(&self, price: impl Fn(Cell) -> u32) -> Distances {
        // `None` is a source from which every start is free.
        let onward = |&at: &Option<Cell>| -> Vec<_> {
            let Some(from) = at else {
                return self.starts.iter().map(|&start| (Some(start), 0)).collect();
            };
            let successors = self.layout.successors(&self.rule, from);
            successors.iter().map(|&to| (Some(to), price(to))).collect()
        };
        dijkstra_all(&None, onward)
            .into_iter()
            .map(|(at, (_, cost))| (at.unwrap(), cost))
            .collect()
    }

    fn nearest_target(&self, costs: &Distances) -> Option<u32> {
        let reached = self.targets.iter().filter_map(|at| costs.get(at));
        reached.min().copied()
    }

    #[track_caller]
    fn assert_route(&self, route: &[Square], moves: Option<u32>) {
        self.layout
            .assert_route(&self.rule, route, &self.starts, &self.targets, moves);
    }

    fn check_flood(&self) {
        let search = self.flood();
        let wave = search.wave(Path::FROM).unwrap();
        assert_eq!(search.outcome(), Outcome::Flooded);

        let distances = self.least_costs(|_| 1);
        let table = wave.distances();
        for (index, at) in self.layout.cells().enumerate() {
            let expected = distances.get(&at).copied();
            assert_eq!(wave.distance(square(at)), expected, "{at:?}");
            assert_eq!(table[index], expected.map_or(-1, |moves| moves as i32));
        }

        let layers = self.layout.layers(&self.rule, &self.starts);
        let sizes = layers.iter().map(|layer| layer.len() as u32);
        assert!(wave.layer_sizes().eq(sizes));
        for moves in 0..=search.rounds() {
            let layer = layers.get(moves as usize).cloned().unwrap_or_default();
            let fresh = search.counts(moves).sides[Path::FROM].fresh;
            assert_eq!(fresh as usize, layer.len());
            assert_eq!(cells(&wave.layer(moves)), layer);
        }
    }

    /// Checks the waves and the traces of both breadth-first searches, and gives the fewest moves.
    fn check_searches(&self) -> Option<u32> {
        let moves = self.nearest_target(&self.least_costs(|_| 1));
        for algorithm in [Algorithm::OneWay, Algorithm::TwoWay] {
            let search = self.path(algorithm).search().unwrap();
            let has_two_waves = search.wave(Path::TO).is_some();
            assert_eq!(has_two_waves, algorithm == Algorithm::TwoWay);
            assert_eq!(search.outcome().moves(), moves);
            self.assert_route(&search.route(), moves);

            // A search's trace may take the waves' meeting square. A query's chooses its own.
            for trace in [search.trace(), search.query().trace(trace::Strategy::QUEUE)] {
                let trace = trace.unwrap();
                assert_eq!(trace.moves(), moves);
                self.assert_route(&traced_route(&search, &trace), moves);
            }
        }
        moves
    }

    /// Checks the reason why a square is, or is not, in the layer after `round`.
    fn check_reason(&self, reason: &LayerCheck, distances: &Distances, round: u32, at: Cell) {
        let distance = distances.get(&at).copied();
        let is_further = distance.is_none_or(|moves| moves > round + 1);
        match *reason {
            LayerCheck::Wall => assert!(!self.layout.is_open(at)),
            LayerCheck::Already { distance: earlier } => {
                assert_eq!(distance, Some(earlier as u32));
                assert!(earlier <= round.into());
            }
            LayerCheck::Reached { parent } => {
                let legal = self.layout.successors(&self.rule, parent.into());
                assert!(legal.contains(&at));
                assert_eq!(distances[&parent.into()], round);
                assert_eq!(distance, Some(round + 1));
            }
            LayerCheck::WrongColour => {
                assert!(is_further);
                for (&(x, y), moves) in distances {
                    assert_eq!((x + y + moves) % 2, (at.0 + at.1 + round) % 2);
                }
            }
            LayerCheck::Hobbled { parent, leg } => {
                assert!(is_further);
                assert_eq!(distances[&parent.into()], round);
                assert!(self.layout.walls.contains(&leg.into()));
                assert_eq!(leg.x.abs_diff(parent.x) + leg.y.abs_diff(parent.y), 1);
                assert_eq!((leg.x.abs_diff(at.0), leg.y.abs_diff(at.1)), (1, 1));
            }
            LayerCheck::Burning => panic!("a path has no fire"),
            LayerCheck::TooFar => assert!(is_further),
        }
    }
}

fn problems(longest: u32) -> impl Strategy<Value = Problem> {
    let parts = layouts(longest).prop_flat_map(|(layout, ..)| {
        let starts = open_cells(&layout, 1..4);
        let targets = open_cells(&layout, 1..4);
        (Just(layout), rules(), starts, targets)
    });
    parts.prop_map(|(layout, rule, starts, targets)| Problem {
        layout,
        rule,
        starts,
        targets,
    })
}

proptest! {
    #![proptest_config(seeded(800))]

    #[test]
    fn a_flood_has_every_distance_and_layer(problem in problems(36)) {
        problem.check_flood();
    }

    #[test]
    fn both_searches_join_the_nearest_pair(problem in problems(36)) {
        problem.check_searches();
    }

    #[test]
    fn the_targets_side_counts_the_moves_that_lead_to_a_target(problem in problems(14)) {
        let search = problem.path(Algorithm::TwoWay).search().unwrap();
        let wave = search.wave(Path::TO).unwrap();
        let depth = wave.layer_sizes().count() as u32;
        let mut survey = Survey::new(&search).unwrap();
        while !survey.advance(5) {}
        for at in problem.layout.cells() {
            let onward = |&from: &Cell| problem.layout.successors(&problem.rule, from);
            let moves = bfs(&at, onward, |to| problem.targets.contains(to))
                .filter(|_| problem.layout.is_open(at))
                .map(|route| route.len() as u32 - 1);
            prop_assert_eq!(survey.report(square(at)).arrivals[Path::TO].first, moves);
            prop_assert_eq!(wave.distance(square(at)), moves.filter(|&moves| moves < depth));
        }
    }

    #[test]
    fn a_layer_check_gives_a_true_reason(problem in problems(20), round in 0..4u32) {
        let search = problem.flood();
        let distances = problem.least_costs(|_| 1);
        let round = round.min(search.rounds() - 1);
        for at in problem.layout.cells() {
            let reason = LayerCheck::of(&search, Path::FROM, round, false, square(at));
            problem.check_reason(&reason, &distances, round, at);
        }
    }

    #[test]
    fn dijkstra_and_a_star_find_the_least_costs(problem in problems(20), mud_cost in 2..20u32) {
        let price = |(x, y): Cell| if (x * 7 + y * 3) % 5 < 2 { mud_cost } else { 1 };
        let muddy: Vec<_> = problem.layout.cells().filter(|&at| price(at) > 1).collect();
        let mud = Mud::new(&problem.layout.board(), &squares(&muddy), mud_cost).unwrap();
        let costs = problem.least_costs(price);
        let cheapest = problem.nearest_target(&costs);
        for algorithm in [Algorithm::Dijkstra, Algorithm::AStar] {
            let search = problem.path(algorithm).through(mud.clone()).search().unwrap();
            problem.assert_route(&search.route(), search.outcome().moves());
            prop_assert_eq!(search.cost(), cheapest);
            for (at, given) in problem.layout.cells().zip(search.distances(Path::FROM)) {
                // A search that reaches a target may leave other squares without a cost.
                if given != -1 || cheapest.is_none() {
                    prop_assert_eq!(given, costs.get(&at).map_or(-1, |&cost| cost as i32));
                }
            }
        }
    }

    #[test]
    fn shortest_routes_are_counted((layout, from, to) in layouts(7), rule in rules()) {
        let onward = |&at: &Cell| layout.successors(&rule, at).into_iter().map(|to| (to, 1));
        let routes = astar_bag(&from, onward, |_| 0, |&at| at == to);
        let expected = routes.map_or(0, |(routes, _)| routes.count() as u128);
        let goal = Goal::OneWay(square(to));
        let search = Path::solve(layout.board(), rule.piece(), square(from), goal).unwrap();
        prop_assert_eq!(search.route_count().unwrap().to_u128(), Some(expected));
    }
}

#[test]
fn a_wave_may_return_to_a_tile_thousands_of_layers_later() {
    let gap = |y: u32| if y % 4 == 1 { 699 } else { 0 };
    for rule in [KING, FOUR_NEIGHBOURS] {
        let serpentine = Problem {
            layout: Layout::new(700, 13, |&(x, y)| y % 2 == 1 && x != gap(y)),
            rule,
            starts: vec![(0, 0)],
            targets: vec![(699, 12)],
        };
        serpentine.check_flood();
        assert!(serpentine.check_searches() > Some(4800));
    }
}

#[test]
fn a_walled_in_end_stops_a_two_way_search_at_once() {
    let corner = Square::new(0, 0);
    let centre = Square::new(500, 500);
    for (from, to) in [(corner, centre), (centre, corner)] {
        let board = Board::with_walls(1000, 1000, squares(&[(1, 2), (2, 1)])).unwrap();
        let search = Path::solve(board, Piece::KNIGHT, from, Goal::TwoWay(to)).unwrap();
        assert_eq!(search.outcome(), Outcome::Impossible);
        assert!(search.counts(search.rounds()).visited <= 10);
    }
}

#[test]
fn a_king_crosses_the_longest_side() {
    let problem = Problem {
        layout: Layout::open(4096, 2),
        rule: KING,
        starts: vec![(0, 0)],
        targets: vec![(4095, 1)],
    };
    assert_eq!(problem.check_searches(), Some(4095));
}

#[test]
fn the_longest_leap_crosses_the_largest_board() {
    let board = Board::new(4096, 4096).unwrap();
    let piece = Piece::leaper(1, 4095).unwrap();
    let from = Square::new(0, 0);
    let to = Square::new(4095, 1);
    let search = Path::solve(board, piece, from, Goal::TwoWay(to)).unwrap();
    assert_eq!(search.route(), [from, to]);
}
