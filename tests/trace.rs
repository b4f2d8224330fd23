//! The textbook queue against the waves, and its deliberate mistakes.

mod support;

use std::collections::VecDeque;

use knightwave::{
    Goal, Method, Path, Rescue, Search,
    figure::Luck,
    trace::{Strategy, Verdict},
};
use proptest::prelude::*;
use support::{
    Cell, Cells, Layout, Rule, cells, layouts, rules, seeded, square, symmetric_rules, traced_route,
};

fn path(layout: &Layout, rule: &Rule, from: Cell, goal: Goal) -> Search {
    Path::solve(layout.board(), rule.piece(), square(from), goal).unwrap()
}

fn rescue_and_paths(layout: &Layout, rule: &Rule, a: Cell, b: Cell) -> [Search; 4] {
    [
        Rescue::solve(layout.board(), square(a), square(b), None).unwrap(),
        path(layout, rule, a, Goal::OneWay(square(b))),
        path(layout, rule, a, Goal::TwoWay(square(b))),
        path(layout, rule, a, Goal::Flood),
    ]
}

/// Replays a side's turns on a real queue, checks each recorded queue, and gives the layers.
fn replay(search: &Search, side: usize) -> Vec<Cells> {
    let trace = search.trace().unwrap();
    let at = |node| search.board().square_at(node);
    let start = search.query().sides()[side].starts[0];
    let mut queue = VecDeque::from([(start, 0)]);
    let mut layers = vec![cells(&[start])];
    let mut seen = cells(&[start]);
    for number in 1..=trace.turns() {
        let turn = trace.turn(number).unwrap();
        if turn.side == side {
            assert_eq!(queue.pop_front(), Some((at(turn.node), turn.distance)));
            let distance = turn.distance + 1;
            for &(node, _) in turn.moves.iter().filter(|tried| tried.1 == Verdict::New) {
                queue.push_back((at(node), distance));
                if seen.insert(at(node).into()) {
                    layers.resize(distance as usize + 1, Cells::new());
                    layers[distance as usize].insert(at(node).into());
                }
            }
        }
        let recorded = trace.queue(side, number).into_iter();
        let recorded = recorded.map(|entry| (at(entry.node), entry.distance));
        assert_eq!(queue, recorded.collect::<Vec<_>>());
    }
    layers
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_trace_is_a_queue_that_makes_the_waves_layers(
        (layout, a, b) in layouts(14),
        rule in rules(),
    ) {
        for search in rescue_and_paths(&layout, &rule, a, b) {
            for side in [0, 1] {
                let Some(wave) = search.wave(side) else { continue };
                let depth = wave.layer_sizes().count() as u32;
                let layers: Vec<_> = (0..depth).map(|moves| cells(&wave.layer(moves))).collect();
                prop_assert_eq!(replay(&search, side), layers);
            }
        }
    }

    #[test]
    fn a_trace_has_the_waves_outcome_and_their_counts_after_each_round(
        (layout, a, b) in layouts(14),
        rule in rules(),
    ) {
        for search in rescue_and_paths(&layout, &rule, a, b) {
            let trace = search.trace().unwrap();
            prop_assert_eq!(search.query().outcome_of(&trace), search.outcome());
            prop_assert_eq!(trace.round_ends().len() as u32, search.rounds() + 1);
            for (round, &turn) in (0..).zip(trace.round_ends()) {
                prop_assert_eq!(trace.round_of(turn), round);
                prop_assert_eq!(trace.counts(turn).sides, search.counts(round).sides);
                if search.query().method() != Method::Lockstep {
                    prop_assert_eq!(trace.counts(turn).visited, search.counts(round).visited);
                }
            }
        }
    }

    #[test]
    fn a_mistake_still_finds_a_legal_route((layout, from, to) in layouts(14), rule in rules()) {
        for (mistake, goal) in [
            (Strategy::ALTERNATE, Goal::TwoWay(square(to))),
            (Strategy::STACK, Goal::OneWay(square(to))),
        ] {
            let search = path(&layout, &rule, from, goal);
            let trace = search.query().trace(mistake).unwrap();
            prop_assert_eq!(trace.moves().is_some(), search.outcome().moves().is_some());
            let route = traced_route(&search, &trace);
            layout.assert_route(&rule, &route, &[from], &[to], trace.moves());
        }
    }

    #[test]
    fn alternating_happens_to_be_right_for_every_leaper(
        (layout, from, to) in layouts(14),
        rule in symmetric_rules(),
    ) {
        let search = path(&layout, &rule, from, Goal::TwoWay(square(to)));
        let is_safe = matches!(Luck::of(search.query()).unwrap(), Luck::Colour | Luck::Parity);
        prop_assert_eq!(is_safe, matches!(rule, Rule::Leaper(..)));
        if is_safe {
            let trace = search.query().trace(Strategy::ALTERNATE).unwrap();
            prop_assert_eq!(trace.moves(), search.outcome().moves());
        }
    }
}
