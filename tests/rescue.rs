//! The rescue against a literal simulation, tick by tick.

mod support;

use knightwave::{Never, Outcome, Rescue, Search, open_board::OpenBoard, trace::Strategy};
use proptest::prelude::*;
use support::{Cell, Cells, KING, KNIGHT, Layout, Rule, cells, layouts, seeded, square};

/// Where one piece can be at each tick.
struct Walker {
    rule: Rule,
    start: Cell,
    /// Up to where the sets repeat with period two.
    ticks: Vec<Cells>,
}

impl Walker {
    fn new(layout: &Layout, rule: Rule, start: Cell) -> Self {
        let mut ticks = vec![Cells::from([start])];
        while ticks.len() < 3 || ticks[ticks.len() - 1] != ticks[ticks.len() - 3] {
            ticks.push(layout.tick(&rule, &ticks[ticks.len() - 1]));
        }
        Self { rule, start, ticks }
    }

    fn at(&self, tick: u32) -> &Cells {
        let known = self.ticks.get(tick as usize);
        known.unwrap_or_else(|| self.at(tick - 2))
    }
}

fn solve(layout: &Layout, king: Cell, knight: Cell) -> Search {
    Rescue::solve(layout.board(), square(king), square(knight), None).unwrap()
}

fn first_meeting(king: &Walker, knight: &Walker) -> Option<u32> {
    let ticks = king.ticks.len().max(knight.ticks.len()) as u32;
    (0..ticks).find(|&tick| !king.at(tick).is_disjoint(knight.at(tick)))
}

/// Solves a rescue, and checks its outcome and both walks.
fn check(layout: &Layout, king: &Walker, knight: &Walker) -> Search {
    let search = solve(layout, king.start, knight.start);
    let expected = first_meeting(king, knight);
    let label = (layout, king.start, knight.start);
    assert_eq!(search.outcome().moves(), expected, "{label:?}");
    if let Outcome::Found { meeting, .. } = search.outcome() {
        for (side, Walker { rule, start, .. }) in [king, knight].into_iter().enumerate() {
            let walk = search.walk(side);
            layout.assert_route(rule, &walk, &[*start], &[meeting.into()], expected);
        }
    } else {
        assert_eq!(search.outcome(), Outcome::Impossible);
    }
    search
}

#[test]
fn the_search_and_the_formula_are_right_on_every_open_board_up_to_8x8() {
    for (width, height) in Layout::open(8, 8).cells().map(|(x, y)| (x + 1, y + 1)) {
        let layout = Layout::open(width, height);
        let walkers = |rule: Rule| -> Vec<_> {
            let walker = |start| Walker::new(&layout, rule.clone(), start);
            layout.cells().map(walker).collect()
        };
        let knights = walkers(KNIGHT);
        for king in &walkers(KING) {
            for knight in &knights {
                check(&layout, king, knight);
                assert_eq!(
                    OpenBoard { width, height }.rescue(square(king.start), square(knight.start)),
                    first_meeting(king, knight)
                );
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_waves_are_right_among_random_walls((layout, a, b) in layouts(22)) {
        let king = Walker::new(&layout, KING, a);
        let knight = Walker::new(&layout, KNIGHT, b);
        let search = check(&layout, &king, &knight);
        for (side, walker) in [king, knight].iter().enumerate() {
            for tick in [0, 1, 2, 3, 8, 13, 100, 101] {
                prop_assert_eq!(&cells(&search.reachable(side, tick)), walker.at(tick));
            }
            let wave = search.wave(side).unwrap();
            let mut seen = Cells::new();
            for (moves, size) in (0..).zip(wave.layer_sizes()) {
                let layer = walker.at(moves) - &seen;
                prop_assert_eq!(size as usize, layer.len());
                prop_assert_eq!(&cells(&wave.layer(moves)), &layer);
                seen.extend(layer);
            }
            for tick in 0..=search.outcome().moves().unwrap_or(0) {
                prop_assert!(walker.at(tick).is_subset(&seen));
            }
        }
    }

    #[test]
    fn a_trace_finds_the_first_meeting_without_the_waves(
        (layout, a, b) in layouts(8),
        deadline in 0..6u32,
    ) {
        let king = Walker::new(&layout, KING, a);
        let knight = Walker::new(&layout, KNIGHT, b);
        let search = Rescue::solve(layout.board(), square(a), square(b), Some(deadline)).unwrap();
        let query = search.query();
        let outcome = query.outcome_of(&query.trace(Strategy::QUEUE).unwrap());
        prop_assert_eq!(outcome.moves(), first_meeting(&king, &knight));
        if let Outcome::Found { moves, meeting } | Outcome::Late { moves, meeting } = outcome {
            prop_assert!((king.at(moves) & knight.at(moves)).contains(&meeting.into()));
            prop_assert_eq!(matches!(outcome, Outcome::Late { .. }), moves > deadline);
        }
    }
}

#[test]
fn the_pieces_may_meet_later_than_their_waves_touch() {
    let layout = Layout::drawn(&["...#..", "..###.", "......"]);
    assert_eq!(solve(&layout, (5, 1), (0, 0)).outcome().moves(), Some(4));
}

#[test]
fn each_impossible_rescue_says_why() {
    for (rows, king, knight, why) in [
        (["...", "...", "..."], (0, 0), (1, 1), Never::KnightStuck),
        (["....", "##..", ".#.."], (0, 0), (3, 2), Never::KingStuck),
        ([".##...", ".##...", ".##..."], (0, 0), (5, 0), Never::Apart),
        ([".#..", ".#..", ".#.."], (0, 1), (0, 2), Never::OutOfStep),
    ] {
        let search = solve(&Layout::drawn(&rows), king, knight);
        assert_eq!(search.never(), Some(why));
    }
}
