//! The textbook queue against the flood.

mod support;

use std::collections::{BTreeSet, VecDeque};

use knightwave::{Discipline, Flood, Goal, Path, Rescue, Trace, Verdict};
use proptest::prelude::*;
use support::{Cell, KNIGHT, Layout, Mover, cells, layouts, movers, seeded, square};

/// Replays the turns on a real queue, and checks the recorded queues and the flood's layers.
fn check(trace: &Trace, side: usize, flood: &Flood) {
    let mut queue = VecDeque::from([(flood.start(), 0)]);
    let mut layers = vec![cells(&[flood.start()])];
    let mut seen = layers[0].clone();
    for number in 1..=trace.turns() {
        let turn = trace.turn(number).unwrap();
        if turn.side == side {
            assert_eq!(queue.pop_front(), Some((turn.square, turn.distance)));
            for (to, _) in turn
                .moves
                .into_iter()
                .filter(|&(_, verdict)| verdict == Verdict::New)
            {
                queue.push_back((to, turn.distance + 1));
                if seen.insert(to.into()) {
                    layers.resize(turn.distance as usize + 2, BTreeSet::new());
                    layers[turn.distance as usize + 1].insert(to.into());
                }
            }
        }
        assert_eq!(queue, trace.queue(side, number));
    }
    let flooded =
        (0..flood.layer_sizes().count()).map(|moves| cells(flood.layer(moves as u32).unwrap()));
    assert_eq!(layers, flooded.collect::<Vec<_>>());
}

fn path(layout: &Layout, gait: Mover, from: Cell, goal: Goal) -> Path {
    Path::solve(layout.board(), gait.piece(), square(from), goal).unwrap()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_traced_rescue_equals_the_flood((layout, king, knight) in layouts(14)) {
        let rescue = Rescue::solve(layout.board(), square(king), square(knight), None).unwrap();
        let trace = Trace::of_rescue(&rescue).unwrap();
        prop_assert_eq!(trace.outcome(), rescue.outcome());
        check(&trace, 0, rescue.king());
        check(&trace, 1, rescue.knight());
    }

    #[test]
    fn a_traced_path_equals_the_flood((layout, from, to) in layouts(14), gait in movers()) {
        for goal in [Goal::OneWay(square(to)), Goal::TwoWay(square(to)), Goal::Flood] {
            let path = path(&layout, gait, from, goal);
            let trace = Trace::of_path(&path, Discipline::Queue).unwrap();
            prop_assert_eq!(trace.outcome(), path.outcome());
            check(&trace, 0, path.forward());
            if let Some(backward) = path.backward() {
                check(&trace, 1, backward);
            }
        }
    }

    #[test]
    fn a_mistake_still_finds_a_legal_route((layout, from, to) in layouts(14), gait in movers()) {
        for (discipline, goal) in [(Discipline::Alternate, Goal::TwoWay(square(to))), (Discipline::Stack, Goal::OneWay(square(to)))] {
            let path = path(&layout, gait, from, goal);
            let trace = Trace::of_path(&path, discipline).unwrap();
            prop_assert_eq!(trace.outcome().moves().is_some(), path.outcome().moves().is_some());
            if let Some(moves) = trace.outcome().moves() {
                layout.assert_route(gait, &trace.route(), [from, to], moves);
            }
        }
    }

    #[test]
    fn alternating_happens_to_be_right_for_the_knight((layout, from, to) in layouts(14)) {
        let path = path(&layout, KNIGHT, from, Goal::TwoWay(square(to)));
        prop_assert_eq!(Trace::of_path(&path, Discipline::Alternate).unwrap().outcome().moves(), path.outcome().moves());
    }
}
