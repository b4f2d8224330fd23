//! The formula, the classic method and a plain search must all agree.

mod support;

use knightwave::infinite::{MAX_COORDINATE, Point, knight_distance, knight_route};
use pathfinding::prelude::dijkstra_all;
use proptest::prelude::*;
use support::{KNIGHT, Layout, seeded};

/// The formula's answer, after checking that the classic method's route is legal and as long.
fn distance(from: (i64, i64), to: (i64, i64)) -> u64 {
    let start = Point::new(from.0, from.1).unwrap();
    let target = Point::new(to.0, to.1).unwrap();
    let mut at = from;
    let mut moves = 0;
    for leg in knight_route(start, target).unwrap() {
        assert!(leg.times > 0, "{leg:?}");
        assert_eq!((leg.step.0 * leg.step.1).abs(), 2, "{leg:?}");
        at.0 += i64::from(leg.step.0) * leg.times;
        at.1 += i64::from(leg.step.1) * leg.times;
        moves += leg.times as u64;
    }
    assert_eq!(at, to);
    assert_eq!(moves, knight_distance(start, target));
    moves
}

#[test]
fn every_offset_within_60_matches_a_search() {
    let layout = Layout::open(141, 141);
    let peer = dijkstra_all(&(70, 70), |&at| {
        layout.successors(&KNIGHT, at).into_iter().map(|to| (to, 1))
    });
    for (&(x, y), &(_, moves)) in &peer {
        if x.abs_diff(70).max(y.abs_diff(70)) <= 60 {
            assert_eq!(distance((70, 70), (x.into(), y.into())), moves);
        }
    }
}

#[test]
fn distances_are_exact_from_zero_to_the_limit() {
    assert_eq!(distance((0, 0), (0, 0)), 0);
    assert_eq!(distance((-(1 << 31), 0), ((1 << 31) - 1, 0)), 2_147_483_649);
    assert!(Point::new(0, MAX_COORDINATE + 1).is_err());
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn far_points_agree(
        x in -MAX_COORDINATE..=MAX_COORDINATE,
        y in -MAX_COORDINATE..=MAX_COORDINATE,
        nudge in -20..20i64,
    ) {
        // The axis, the knight's own line and the diagonal are where the greedy jumps change.
        for to in [(y, x), (x, nudge), (x, x / 2 + nudge), (x / 2, x / 2 + nudge)] {
            prop_assert_eq!(distance((0, 0), to), distance(to, (0, 0)));
        }
    }
}
