//! Paths and floods against the `pathfinding` crate.

mod support;

use knightwave::{Board, Error, Goal, Outcome, Path, Piece, Square};
use pathfinding::prelude::{bfs, dijkstra_all};
use proptest::prelude::*;
use support::{Cell, KNIGHT, Layout, Mover, layouts, movers, seeded, square};

fn check_both_searches(layout: &Layout, gait: Mover, from: Cell, to: Cell) -> Option<u32> {
    let peer = bfs(&from, |&at| layout.neighbours(gait, at), |&at| at == to);
    let expected = peer.map(|route| route.len() as u32 - 1);
    for goal in [Goal::OneWay(square(to)), Goal::TwoWay(square(to))] {
        let path = Path::solve(layout.board(), gait.piece(), square(from), goal).unwrap();
        assert_eq!(path.outcome().moves(), expected);
        match expected {
            Some(moves) => layout.assert_route(gait, &path.route(), [from, to], moves),
            None => assert_eq!(path.route(), []),
        }
    }
    expected
}

fn check_flood(layout: &Layout, gait: Mover, from: Cell) {
    let peer = dijkstra_all(&from, |&at| {
        layout.neighbours(gait, at).into_iter().map(|to| (to, 1))
    });
    let path = Path::solve(layout.board(), gait.piece(), square(from), Goal::Flood).unwrap();
    assert_eq!(path.outcome(), Outcome::Flooded);
    for at in layout.cells() {
        let expected = if at == from {
            Some(0)
        } else {
            peer.get(&at).map(|&(_, moves)| moves)
        };
        assert_eq!(
            path.wave(Path::FROM).unwrap().distance(square(at)),
            expected,
            "{at:?}"
        );
    }
    assert_eq!(
        path.wave(Path::FROM).unwrap().layer_sizes().sum::<u32>() as usize,
        peer.len() + 1
    );
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn random_walls_and_pieces((layout, from, to) in layouts(36), gait in movers()) {
        check_both_searches(&layout, gait, from, to);
        check_flood(&layout, gait, from);
    }
}

#[test]
fn a_wave_may_return_to_a_tile_thousands_of_layers_later() {
    let mut layout = Layout::open(700, 13);
    let gap = |y: u32| if y % 4 == 1 { 699 } else { 0 };
    layout.walls = layout
        .cells()
        .filter(|&(x, y)| y % 2 == 1 && x != gap(y))
        .collect();
    for gait in [Mover::King, Mover::Leaper(0, 1)] {
        check_flood(&layout, gait, (0, 0));
        assert!(check_both_searches(&layout, gait, (0, 0), (699, 12)) > Some(4800));
    }
}

#[test]
fn answers_that_similar_tools_get_wrong() {
    let chess = Layout::open(8, 8);
    assert_eq!(check_both_searches(&chess, KNIGHT, (0, 0), (1, 1)), Some(4));
    assert_eq!(check_both_searches(&chess, KNIGHT, (0, 0), (7, 7)), Some(6));
    assert_eq!(check_both_searches(&chess, KNIGHT, (3, 3), (3, 3)), Some(0));
    assert_eq!(
        check_both_searches(&Layout::open(3, 4), Mover::King, (0, 3), (2, 0)),
        Some(3)
    );
}

#[test]
fn a_walled_in_end_stops_a_two_way_search_at_once() {
    let (corner, centre) = (Square::new(0, 0), Square::new(500, 500));
    for (from, to) in [(corner, centre), (centre, corner)] {
        let board = Board::with_walls(1000, 1000, [Square::new(1, 2), Square::new(2, 1)]).unwrap();
        let path = Path::solve(board, Piece::KNIGHT, from, Goal::TwoWay(to)).unwrap();
        assert_eq!(path.outcome(), Outcome::Impossible);
        assert!(
            path.wave(Path::FROM)
                .unwrap()
                .layer_sizes()
                .chain(path.wave(Path::TO).unwrap().layer_sizes())
                .sum::<u32>()
                <= 10
        );
    }
}

#[test]
fn the_longest_side_works_and_one_more_is_refused() {
    assert_eq!(
        check_both_searches(&Layout::open(4096, 2), Mover::King, (0, 0), (4095, 1)),
        Some(4095)
    );
    assert!(matches!(
        Board::new(1, 4097),
        Err(Error::OutOfRange {
            field: "height",
            ..
        })
    ));
}

#[test]
fn moves_run_clockwise_from_straight_up() {
    let moves = |piece: Piece| piece.moves().to_vec();
    assert_eq!(
        moves(Piece::KNIGHT),
        [
            (1, 2),
            (2, 1),
            (2, -1),
            (1, -2),
            (-1, -2),
            (-2, -1),
            (-2, 1),
            (-1, 2)
        ]
    );
    assert_eq!(moves(Piece::KING)[..3], [(0, 1), (1, 1), (1, 0)]);
    assert_eq!(
        moves(Piece::leaper(1, 0).unwrap()),
        [(0, 1), (1, 0), (0, -1), (-1, 0)]
    );
}
