//! The constant-time answers, held equal to the flood. `rescue.rs` has the brute force.

mod support;

use knightwave::{
    Board, Goal, Path, Piece, Rescue, Square,
    infinite::{Point, knight_distance},
    open_board::OpenBoard,
};
use proptest::prelude::*;
use support::{Cell, Layout, seeded, square};

fn assert_distances_from(width: u32, height: u32, from: Cell) {
    let board = Board::new(width, height).unwrap();
    let flooded = Path::solve(board, Piece::KNIGHT, square(from), Goal::Flood).unwrap();
    for to in Layout::open(width, height).cells() {
        assert_eq!(
            OpenBoard { width, height }.knight_distance(square(from), square(to)),
            flooded.wave(Path::FROM).unwrap().distance(square(to)),
            "{width}×{height}, {from:?} to {to:?}"
        );
    }
}

fn assert_rescue(width: u32, height: u32, king: Cell, knight: Cell) {
    let board = Board::new(width, height).unwrap();
    let searched = Rescue::solve(board, square(king), square(knight), None).unwrap();
    assert_eq!(
        OpenBoard { width, height }.rescue(square(king), square(knight)),
        searched.outcome().moves(),
        "{width}×{height}, king {king:?}, knight {knight:?}"
    );
}

#[test]
fn every_pair_up_to_12_by_12_agrees_with_the_flood() {
    for (width, height) in Layout::open(12, 12).cells().map(|(x, y)| (x + 1, y + 1)) {
        let layout = Layout::open(width, height);
        for a in layout.cells() {
            assert_distances_from(width, height, a);
            for b in layout.cells() {
                assert_rescue(width, height, a, b);
            }
        }
    }
}

#[test]
fn the_largest_boards_do_not_overflow() {
    const SIDE: u32 = OpenBoard::MAX_SIDE;
    let board = |height| OpenBoard {
        width: SIDE,
        height,
    };
    let origin = Square::new(0, 0);
    let far = Square::new(SIDE - 1, SIDE - 1);
    let [near_point, far_point] = [0, i64::from(SIDE) - 1].map(|at| Point::new(at, at).unwrap());
    assert_eq!(
        board(SIDE).knight_distance(origin, far).map(u64::from),
        Some(knight_distance(near_point, far_point))
    );
    // They close 5 a tick over 2 × 999,999,999, and 3 a tick over 999,999,999.
    assert_eq!(board(SIDE).rescue(origin, far), Some(400_000_000));
    assert_eq!(
        board(2).rescue(origin, Square::new(SIDE - 1, 0)),
        Some(333_333_333)
    );
    assert_eq!(board(1).rescue(origin, Square::new(SIDE - 1, 0)), None);
}

/// Half of the coordinates lie near an edge, where the exceptions are.
fn coordinate(side: u32) -> impl Strategy<Value = u32> {
    let near = 0..side.min(4);
    prop_oneof![2 => 0..side, 1 => near.clone(), 1 => near.prop_map(move |gap| side - 1 - gap)]
}

/// A size and two squares. Most boards are long and narrow, and the rest are large.
fn placements() -> impl Strategy<Value = (Cell, Cell, Cell)> {
    let sizes = prop_oneof![
        5 => (1..7u32, 13..1500u32),
        5 => (13..1500u32, 1..7u32),
        1 => (13..600u32, 13..600u32),
    ];
    sizes.prop_flat_map(|(width, height)| {
        let cell = || (coordinate(width), coordinate(height));
        (Just((width, height)), cell(), cell())
    })
}

proptest! {
    #![proptest_config(seeded(1650))]

    #[test]
    fn narrow_and_large_boards_agree_with_the_flood(((width, height), a, b) in placements()) {
        assert_distances_from(width, height, a);
        assert_rescue(width, height, a, b);
    }
}
