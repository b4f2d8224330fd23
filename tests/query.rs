//! Any moves, many starts and many targets: the waves and the recorded search against brute force.

mod support;

use std::collections::{BTreeMap, BTreeSet};

use knightwave::{
    Algorithm, Error, Goal, Mud, Path, Piece, Search, Square, Survey, figure::LayerCheck,
};
use pathfinding::prelude::dijkstra;
use proptest::prelude::*;
use support::{
    Cell, Layout, cells, layouts, routed,
    rule::{Rule, picked, picks, rules},
    seeded, square, squares,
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
        Path::new(
            self.layout.board(),
            self.rule.piece(),
            &squares(&self.starts),
        )
        .to(&squares(&self.targets))
        .by(algorithm)
    }

    fn flood(&self) -> Search {
        self.path(Algorithm::OneWay).to(&[]).search().unwrap()
    }

    fn allows(&self, from: Cell, to: Cell) -> bool {
        self.rule.allows(&self.layout, from, to)
    }

    fn successors(&self, from: Cell) -> impl Iterator<Item = Cell> {
        self.layout.cells().filter(move |&to| self.allows(from, to))
    }

    /// Layer by layer, from the starts or, against the moves, from the targets.
    fn distances(&self, backward: bool) -> BTreeMap<Cell, u32> {
        let first = if backward {
            &self.targets
        } else {
            &self.starts
        };
        let mut front: BTreeSet<_> = first.iter().copied().collect();
        let mut known = BTreeMap::new();
        for moves in 0.. {
            if front.is_empty() {
                break;
            }
            known.extend(front.iter().map(|&at| (at, moves)));
            let joins = |at, to| {
                if backward {
                    self.allows(to, at)
                } else {
                    self.allows(at, to)
                }
            };
            let unknown = |to: &Cell| !known.contains_key(to) && !self.layout.walls.contains(to);
            let unknown = self.layout.cells().filter(unknown);
            front = unknown
                .filter(|&to| front.iter().any(|&at| joins(at, to)))
                .collect();
        }
        known
    }

    fn fewest_moves(&self) -> Option<u32> {
        let distances = self.distances(false);
        self.targets
            .iter()
            .filter_map(|at| distances.get(at).copied())
            .min()
    }

    fn assert_route(&self, route: &[Square], moves: Option<u32>) {
        assert_eq!(route.len() as u32, moves.map_or(0, |moves| moves + 1));
        if let (Some(&first), Some(&last)) = (route.first(), route.last()) {
            assert!(self.starts.contains(&first.into()) && self.targets.contains(&last.into()));
        }
        for pair in route.windows(2) {
            assert!(self.allows(pair[0].into(), pair[1].into()), "{pair:?}");
        }
    }
}

fn problems() -> impl Strategy<Value = Problem> {
    let parts = (layouts(20), rules(), picks(1..4), picks(1..4));
    parts.prop_map(|((layout, ..), rule, starts, targets)| Problem {
        starts: picked(&layout, &starts),
        targets: picked(&layout, &targets),
        layout,
        rule,
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_flood_has_every_distance_and_layer(problem in problems()) {
        let (truth, search) = (problem.distances(false), problem.flood());
        let wave = search.wave(0).unwrap();
        for at in problem.layout.cells() {
            prop_assert_eq!(wave.distance(square(at)), truth.get(&at).copied());
        }
        let table = problem.layout.cells().map(|at| truth.get(&at).map_or(-1, |&moves| moves as i32));
        prop_assert_eq!(wave.distances(), table.collect::<Vec<_>>());
        for moves in 0..=search.rounds() {
            let layer: BTreeSet<_> = truth.keys().copied().filter(|at| truth[at] == moves).collect();
            prop_assert_eq!(search.counts(moves).sides[0].fresh as usize, layer.len());
            prop_assert_eq!(cells(&wave.layer(moves)), layer);
        }
    }

    #[test]
    fn both_searches_join_the_nearest_pair(problem in problems(), two_way: bool) {
        let moves = problem.fewest_moves();
        let search = problem.path(if two_way { Algorithm::TwoWay } else { Algorithm::OneWay }).search().unwrap();
        let trace = search.trace().unwrap();
        prop_assert_eq!(search.wave(Path::TO).is_some(), two_way);
        prop_assert_eq!([search.outcome().moves(), trace.moves()], [moves; 2]);
        problem.assert_route(&search.route(), moves);
        problem.assert_route(&routed(&search, &trace), moves);
    }

    #[test]
    fn the_targets_side_follows_the_moves_in_reverse(problem in problems()) {
        let mut survey = Survey::new(&problem.path(Algorithm::TwoWay).search().unwrap()).unwrap();
        while !survey.advance(5) {}
        let truth = problem.distances(true);
        for at in problem.layout.cells() {
            prop_assert_eq!(survey.report(square(at)).arrivals[1].first, truth.get(&at).copied());
        }
    }

    #[test]
    fn a_layer_check_gives_a_true_reason(problem in problems(), round in 0..4u32) {
        let (truth, search) = (problem.distances(false), problem.flood());
        let round = round.min(search.rounds() - 1);
        for at in problem.layout.cells() {
            let distance = truth.get(&at).copied();
            let further = distance.is_none_or(|moves| moves > round + 1);
            let holds = match LayerCheck::of(&search, 0, round, false, square(at)) {
                LayerCheck::Wall => problem.layout.walls.contains(&at),
                LayerCheck::Already { distance: earlier } => distance == Some(earlier as u32) && earlier <= round.into(),
                LayerCheck::Reached { parent } => distance == Some(round + 1) && truth[&parent.into()] == round && problem.allows(parent.into(), at),
                LayerCheck::WrongColour => further && truth.iter().all(|(to, moves)| (to.0 + to.1 + moves + at.0 + at.1 + round) % 2 == 0),
                LayerCheck::Hobbled { parent, leg } => further && truth[&parent.into()] == round && problem.layout.walls.contains(&leg.into())
                    && parent.x.abs_diff(leg.x) + parent.y.abs_diff(leg.y) == 1 && (leg.x.abs_diff(at.0), leg.y.abs_diff(at.1)) == (1, 1),
                LayerCheck::Burning => false,
                LayerCheck::TooFar => further,
            };
            prop_assert!(holds, "{at:?}");
        }
    }

    #[test]
    fn the_orders_that_weigh_costs_find_a_cheapest_route(problem in problems(), mud in 2..9u32) {
        let cost = |at: Square| if (at.x * 7 + at.y * 3) % 5 < 2 { mud } else { 1 };
        let cheapest = problem.starts.iter().filter_map(|start| {
            let next = |&at: &Cell| problem.successors(at).map(|to| (to, cost(square(to))));
            dijkstra(start, next, |at| problem.targets.contains(at)).map(|(_, total)| total)
        }).min();
        let muddy: Vec<_> = problem.layout.cells().map(square).filter(|&at| cost(at) > 1).collect();
        let mud = Mud::new(&problem.layout.board(), &muddy, mud).unwrap();
        let turns = [Algorithm::Dijkstra, Algorithm::AStar].map(|algorithm| {
            let search = problem.path(algorithm).through(mud.clone()).search().unwrap();
            let route = search.route();
            problem.assert_route(&route, search.outcome().moves());
            assert_eq!(route.get(1..).map(|rest| rest.iter().copied().map(cost).sum()), cheapest);
            search.trace().unwrap().turns()
        });
        prop_assert!(cheapest.is_some() || turns[0] == turns[1]);
    }
}

#[test]
fn an_estimate_leads_straight_to_the_target() {
    let problem = Problem {
        layout: Layout::open(20, 20),
        rule: Rule::Leaper(0, 1),
        starts: vec![(2, 3)],
        targets: vec![(15, 11)],
    };
    let search = problem.path(Algorithm::AStar).search().unwrap();
    let trace = search.trace().unwrap();
    assert_eq!((trace.moves(), trace.turns()), (Some(21), 22));
}

#[test]
fn a_move_set_is_checked_and_keeps_its_order() {
    let moves = Piece::new(&[(1, 0), (0, -4095), (1, 0)]).unwrap();
    assert_eq!(moves.moves(), [(1, 0), (0, -4095)]);
    assert_eq!(Piece::new(&[(0, 0)]), Err(Error::MotionlessMove));
    let refusal = |offsets: &[_]| Piece::new(offsets).unwrap_err().to_string();
    assert_eq!(refusal(&[]), "moves cannot be an empty list");
    assert_eq!(
        refusal(&[(4096, 0)]),
        "moves must be from -4095 to 4095, not 4096"
    );
    let many: Vec<_> = (1..=257).map(|dx| (dx, 0)).collect();
    assert_eq!(Piece::new(&many), Err(Error::TooManyMoves));
    assert!(Piece::new(&[&many[..256], &many[..9]].concat()).is_ok());
}

#[test]
fn the_longest_leap_crosses_the_largest_board() {
    let (board, far) = (Layout::open(4096, 4096).board(), Square::new(4095, 1));
    let piece = Piece::leaper(1, 4095).unwrap();
    let path = Path::solve(board, piece, Square::new(0, 0), Goal::TwoWay(far)).unwrap();
    assert_eq!(path.route(), [Square::new(0, 0), far]);
    assert!(Piece::leaper(1, 4096).is_err());
}
