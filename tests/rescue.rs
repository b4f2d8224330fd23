//! The rescue against a literal simulation, tick by tick.

mod support;

use std::collections::BTreeSet;

use knightwave::{Never, Outcome, Rescue, Search};
use proptest::prelude::*;
use support::{Cell, KNIGHT, Layout, Mover, cells, layouts, seeded, square};

/// Where a piece can be at each tick, until the sets repeat with period two.
fn simulate(layout: &Layout, gait: Mover, start: Cell) -> Vec<BTreeSet<Cell>> {
    let mut ticks = vec![BTreeSet::from([start])];
    while ticks.len() < 3 || ticks[ticks.len() - 1] != ticks[ticks.len() - 3] {
        ticks.push(layout.tick(gait, &ticks[ticks.len() - 1]));
    }
    ticks
}

fn at(ticks: &[BTreeSet<Cell>], tick: usize) -> &BTreeSet<Cell> {
    ticks.get(tick).unwrap_or_else(|| at(ticks, tick - 2))
}

fn check(
    layout: &Layout,
    starts: [Cell; 2],
    king: &[BTreeSet<Cell>],
    knight: &[BTreeSet<Cell>],
) -> Search {
    let expected = (0..king.len().max(knight.len()))
        .find(|&tick| !at(king, tick).is_disjoint(at(knight, tick)));
    let rescue = solve(layout, starts[0], starts[1]);
    assert_eq!(
        rescue.outcome().moves(),
        expected.map(|tick| tick as u32),
        "{layout:?} {starts:?}"
    );
    if let Outcome::Found { moves, meeting } = rescue.outcome() {
        layout.assert_route(
            Mover::King,
            &rescue.walk(Rescue::KING),
            [starts[0], meeting.into()],
            moves,
        );
        layout.assert_route(
            KNIGHT,
            &rescue.walk(Rescue::KNIGHT),
            [starts[1], meeting.into()],
            moves,
        );
    } else {
        assert_eq!(rescue.outcome(), Outcome::Impossible);
    }
    rescue
}

fn solve(layout: &Layout, king: Cell, knight: Cell) -> Search {
    Rescue::solve(layout.board(), square(king), square(knight), None).unwrap()
}

#[test]
fn every_placement_on_open_boards_up_to_8x8() {
    for (width, height) in Layout::open(8, 8).cells() {
        let layout = Layout::open(width + 1, height + 1);
        let knights: Vec<_> = layout
            .cells()
            .map(|start| (start, simulate(&layout, KNIGHT, start)))
            .collect();
        for king in layout.cells() {
            let king_ticks = simulate(&layout, Mover::King, king);
            for (knight, knight_ticks) in &knights {
                check(&layout, [king, *knight], &king_ticks, knight_ticks);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn random_walls((layout, king, knight) in layouts(22)) {
        let ticks = [simulate(&layout, Mover::King, king), simulate(&layout, KNIGHT, knight)];
        let rescue = check(&layout, [king, knight], &ticks[0], &ticks[1]);
        for tick in [0, 1, 2, 3, 8, 13, 100, 101] {
            prop_assert_eq!(&cells(&rescue.reachable(Rescue::KING, tick)), at(&ticks[0], tick as usize));
            prop_assert_eq!(&cells(&rescue.reachable(Rescue::KNIGHT, tick)), at(&ticks[1], tick as usize));
        }
        for (side, ticks) in ticks.iter().enumerate() {
            let flood = rescue.wave(side).unwrap();
            let mut seen = BTreeSet::new();
            for (moves, size) in flood.layer_sizes().enumerate() {
                let layer = at(ticks, moves) - &seen;
                prop_assert_eq!(size as usize, layer.len());
                prop_assert_eq!(&cells(&flood.layer(moves as u32)), &layer);
                seen.extend(layer);
            }
            let searched = rescue.outcome().moves().unwrap_or(0) as usize;
            prop_assert!((0..=searched).all(|tick| at(ticks, tick).is_subset(&seen)));
        }
    }
}

#[test]
fn touching_is_not_meeting() {
    let later = Layout::drawn(&["...#..", "..###.", "......"]);
    assert_eq!(solve(&later, (5, 1), (0, 0)).outcome().moves(), Some(4));
    let never = Layout::drawn(&[".#..", ".#..", ".#.."]);
    assert_eq!(
        solve(&never, (0, 1), (0, 2)).never(),
        Some(Never::OutOfStep)
    );
}

#[test]
fn neither_piece_may_wait_on_2x3() {
    for knight in [(1, 0), (1, 2)] {
        assert_eq!(
            solve(&Layout::open(2, 3), (0, 0), knight).outcome().moves(),
            Some(2)
        );
    }
}

#[test]
fn each_impossible_rescue_says_why() {
    assert_eq!(
        solve(&Layout::open(3, 3), (0, 0), (1, 1)).never(),
        Some(Never::KnightStuck)
    );
    let cell = Layout::drawn(&["....", "##..", ".#.."]);
    assert_eq!(solve(&cell, (0, 0), (3, 2)).never(), Some(Never::KingStuck));
    let divided = Layout::drawn(&[".##...", ".##...", ".##..."]);
    assert_eq!(solve(&divided, (0, 0), (5, 0)).never(), Some(Never::Apart));
    assert_eq!(
        solve(&Layout::open(1, 1), (0, 0), (0, 0)).outcome().moves(),
        Some(0)
    );
}
