//! The textbook queue against the flood, and against brute force.

mod support;

use std::collections::{BTreeSet, VecDeque};

use knightwave::{
    Goal, Outcome, Path, Rescue, Search,
    figure::Luck,
    trace::{Strategy, Verdict},
};
use proptest::prelude::*;
use support::{Cell, KNIGHT, Layout, Mover, cells, layouts, movers, routed, seeded, square};

/// Replays the turns on a real queue, and checks the recorded queues and the flood's layers.
fn check(search: &Search, side: usize) {
    let (trace, flood) = (search.trace().unwrap(), search.wave(side).unwrap());
    let at = |node| search.board().square_at(node);
    let start = search.query().sides()[side].starts[0];
    let mut queue = VecDeque::from([(start, 0)]);
    let mut layers = vec![cells(&[start])];
    let mut seen = layers[0].clone();
    for number in 1..=trace.turns() {
        let turn = trace.turn(number).unwrap();
        if turn.side == side {
            assert_eq!(queue.pop_front(), Some((at(turn.node), turn.distance)));
            for (to, _) in turn
                .moves
                .into_iter()
                .filter(|&(_, verdict)| verdict == Verdict::New)
            {
                let to = at(to);
                queue.push_back((to, turn.distance + 1));
                if seen.insert(to.into()) {
                    layers.resize(turn.distance as usize + 2, BTreeSet::new());
                    layers[turn.distance as usize + 1].insert(to.into());
                }
            }
        }
        let waiting = trace.queue(side, number).into_iter();
        assert!(
            waiting
                .map(|entry| (at(entry.node), entry.distance))
                .eq(queue.iter().copied())
        );
    }
    let flooded = (0..flood.layer_sizes().count()).map(|moves| cells(&flood.layer(moves as u32)));
    assert_eq!(layers, flooded.collect::<Vec<_>>());
}

/// Where a piece can be after exactly this many moves.
fn standing(layout: &Layout, gait: Mover, start: Cell, moves: u32) -> BTreeSet<Cell> {
    (0..moves).fold(BTreeSet::from([start]), |now, _| layout.tick(gait, &now))
}

fn distance(layout: &Layout, gait: Mover, from: Cell, to: Cell) -> Option<u32> {
    let (mut seen, mut front) = (BTreeSet::new(), BTreeSet::from([from]));
    let mut moves = 0;
    while !front.contains(&to) {
        seen.extend(&front);
        front = &layout.tick(gait, &front) - &seen;
        moves += 1;
        front.first()?;
    }
    Some(moves)
}

fn path(layout: &Layout, gait: Mover, from: Cell, goal: Goal) -> Search {
    Path::solve(layout.board(), gait.piece(), square(from), goal).unwrap()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_traced_rescue_equals_the_flood((layout, king, knight) in layouts(14)) {
        let rescue = Rescue::solve(layout.board(), square(king), square(knight), None).unwrap();
        check(&rescue, Rescue::KING);
        check(&rescue, Rescue::KNIGHT);
    }

    #[test]
    fn a_traced_path_equals_the_flood((layout, from, to) in layouts(14), gait in movers()) {
        for goal in [Goal::OneWay(square(to)), Goal::TwoWay(square(to)), Goal::Flood] {
            let path = path(&layout, gait, from, goal);
            check(&path, Path::FROM);
            if path.wave(Path::TO).is_some() {
                check(&path, Path::TO);
            }
        }
    }

    /// A query has no waves, so its answer is its own.
    #[test]
    fn a_recorded_rescue_finds_the_first_meeting((layout, king, knight) in layouts(8), deadline in 0..6u32) {
        let query = Rescue { board: layout.board(), king: square(king), knight: square(knight), deadline: Some(deadline) }.query().unwrap();
        let shared = |tick| &standing(&layout, Mover::King, king, tick) & &standing(&layout, KNIGHT, knight, tick);
        match query.outcome_of(&query.trace(Strategy::QUEUE).unwrap()) {
            outcome @ (Outcome::Found { moves, meeting } | Outcome::Late { moves, meeting }) => {
                prop_assert!(shared(moves).contains(&meeting.into()));
                prop_assert!((0..moves).all(|tick| shared(tick).is_empty()));
                prop_assert_eq!(matches!(outcome, Outcome::Late { .. }), moves > deadline);
            }
            outcome => prop_assert!(outcome == Outcome::Impossible && shared(128).is_empty() && shared(129).is_empty()),
        }
    }

    #[test]
    fn a_recorded_path_joins_on_a_shortest_route((layout, from, to) in layouts(14), gait in movers(), two_way: bool) {
        let goal = if two_way { Goal::TwoWay(square(to)) } else { Goal::OneWay(square(to)) };
        let query = path(&layout, gait, from, goal).query().clone();
        let outcome = query.outcome_of(&query.trace(Strategy::QUEUE).unwrap());
        prop_assert_eq!(outcome.moves(), distance(&layout, gait, from, to));
        if let Outcome::Found { moves, meeting } = outcome {
            let halves = [from, to].map(|end| distance(&layout, gait, end, meeting.into()).unwrap());
            prop_assert!(halves[0] + halves[1] == moves && (two_way || halves[1] == 0));
        }
    }

    /// It takes the flood's square only if it found that one itself.
    #[test]
    fn a_trace_and_its_flood_point_at_one_square((layout, a, b) in layouts(14), gait in movers()) {
        let rescue = Rescue::solve(layout.board(), square(a), square(b), None).unwrap();
        prop_assert_eq!(rescue.query().outcome_of(&rescue.trace().unwrap()), rescue.outcome());
        for goal in [Goal::OneWay(square(b)), Goal::TwoWay(square(b)), Goal::Flood] {
            let path = path(&layout, gait, a, goal);
            prop_assert_eq!(path.query().outcome_of(&path.trace().unwrap()), path.outcome());
        }
    }

    #[test]
    fn a_mistake_still_finds_a_legal_route((layout, from, to) in layouts(14), gait in movers()) {
        for (strategy, goal) in [(Strategy::ALTERNATE, Goal::TwoWay(square(to))), (Strategy::STACK, Goal::OneWay(square(to)))] {
            let path = path(&layout, gait, from, goal);
            let trace = path.query().trace(strategy).unwrap();
            prop_assert_eq!(trace.moves().is_some(), path.outcome().moves().is_some());
            if let Some(moves) = trace.moves() {
                layout.assert_route(gait, &routed(&path, &trace), [from, to], moves);
            }
        }
    }

    #[test]
    fn alternating_happens_to_be_right_for_every_leaper((layout, from, to) in layouts(14), gait in movers()) {
        let search = path(&layout, gait, from, Goal::TwoWay(square(to)));
        let safe = matches!(Luck::of(search.query()).unwrap(), Luck::Colour | Luck::Parity);
        prop_assert_eq!(safe, matches!(gait, Mover::Leaper(..)));
        prop_assert!(!safe || search.query().trace(Strategy::ALTERNATE).unwrap().moves() == search.outcome().moves());
    }

    #[test]
    fn a_trace_counts_as_the_waves_do_when_a_round_ends((layout, a, b) in layouts(14), gait in movers()) {
        let rescue = Rescue::solve(layout.board(), square(a), square(b), None).unwrap();
        let paths = [Goal::Flood, Goal::OneWay(square(b)), Goal::TwoWay(square(b))].map(|goal| path(&layout, gait, a, goal));
        for (kind, search) in std::iter::once(rescue).chain(paths).enumerate() {
            let trace = search.trace().unwrap();
            prop_assert_eq!(trace.round_ends().len() as u32, search.rounds() + 1);
            for (round, &turn) in (0..).zip(trace.round_ends()) {
                let (traced, waved) = (trace.counts(turn), search.counts(round));
                prop_assert_eq!(trace.round_of(turn), round);
                prop_assert_eq!(traced.sides, waved.sides);
                prop_assert!(kind == 0 || traced.visited == waved.visited);
            }
        }
    }
}
