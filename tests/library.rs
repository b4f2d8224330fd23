//! Squares, pieces, limits and lazy layers, as a Rust user meets them.

mod support;

use knightwave::{Algorithm, Board, Error, Layers, Mud, Path, Piece, Square};
use proptest::prelude::*;
use support::{cells, layouts, rules, seeded, square};

#[test]
fn a_square_parses_as_people_write_it() {
    for text in ["c6", "C6", " c6\n", "2,5", "2, 5", "(2, 5)", "[2,5]"] {
        assert_eq!(text.parse(), Ok(Square::new(2, 5)), "{text:?}");
    }
    let bad_names = ["", "c", "c0", "c-1", "c+1", "é1", "aa1", "a4294967297"];
    let bad_pairs = ["6", "2,", "2,-5", "(2,5", "1,2,3"];
    for text in bad_names.into_iter().chain(bad_pairs) {
        let error = text.parse::<Square>().unwrap_err().to_string();
        assert_eq!(error, format!("{text:?} is not a square such as c6 or 2,5"));
    }
}

#[test]
fn a_square_prints_within_a_width() {
    assert_eq!(format!("{:>4}", Square::new(25, 0)), "  z1");
    assert_eq!(format!("{:5}", Square::new(26, 0)), "26,0 ");
}

#[test]
fn moves_run_clockwise_from_straight_up() {
    let (rightwards, leftwards) = Piece::KNIGHT.moves().split_at(4);
    assert_eq!(rightwards, [(1, 2), (2, 1), (2, -1), (1, -2)]);
    assert_eq!(leftwards, [(-1, -2), (-2, -1), (-2, 1), (-1, 2)]);
    assert_eq!(Piece::KING.moves()[..3], [(0, 1), (1, 1), (1, 0)]);
    let straight = Piece::leaper(1, 0).unwrap();
    assert_eq!(straight.moves(), [(0, 1), (1, 0), (0, -1), (-1, 0)]);
}

#[test]
fn listed_moves_keep_their_order_and_a_repeat_counts_once() {
    let piece = Piece::new(&[(1, 0), (0, -4095), (1, 0)]).unwrap();
    assert_eq!(piece.moves(), [(1, 0), (0, -4095)]);
    let many: Vec<_> = (1..=257).map(|dx| (dx, 0)).collect();
    assert_eq!(Piece::new(&many), Err(Error::TooManyMoves));
    assert!(Piece::new(&[&many[..256], &many[..9]].concat()).is_ok());
}

#[test]
fn a_refusal_names_the_value_and_its_limit() {
    let a1 = Square::new(0, 0);
    let board = Board::new(301, 300).unwrap();
    let walled = Board::with_walls(2, 2, [a1]).unwrap();
    let a_star = Path::new(board.clone(), Piece::HORSE, &[a1]).by(Algorithm::AStar);
    for (error, message) in [
        (
            Board::new(1, 4097).unwrap_err(),
            "height must be from 1 to 4096, not 4097",
        ),
        (
            Piece::leaper(1, 4096).unwrap_err(),
            "piece must be from 0 to 4095, not 4096",
        ),
        (
            Piece::new(&[(4096, 0)]).unwrap_err(),
            "moves must be from -4095 to 4095, not 4096",
        ),
        (
            Mud::new(&board, &[], 100).unwrap_err(),
            "mudCost must be from 2 to 99, not 100",
        ),
        (
            a_star.search().unwrap_err(),
            "a-star takes at most 90,000 squares, and this board is 301×300",
        ),
        (
            Layers::new(walled, Piece::KING, a1).unwrap_err(),
            "from (0, 0) is on a wall",
        ),
    ] {
        assert_eq!(error.to_string(), message);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_square_parses_what_it_prints(
        x in prop_oneof![0..30u32, any::<u32>()],
        y in prop_oneof![0..30u32, Just(u32::MAX)],
    ) {
        prop_assert_eq!(Square::new(x, y).to_string().parse(), Ok(Square::new(x, y)));
    }

    #[test]
    fn layers_are_those_of_brute_force_in_index_order(
        (layout, from, _) in layouts(24),
        rule in rules(),
    ) {
        let board = layout.board();
        let mut layers = Layers::new(board.clone(), rule.piece(), square(from)).unwrap();
        for expected in layout.layers(&rule, &[from]) {
            let layer = layers.next().unwrap().unwrap();
            prop_assert!(layer.is_sorted_by(|&a, &b| a < b && board.index(a) < board.index(b)));
            prop_assert_eq!(cells(&layer), expected);
        }
        prop_assert!(layers.next().is_none());
        prop_assert!(layers.next().is_none());
    }
}
