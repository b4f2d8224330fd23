//! Squares and lazy layers, as a Rust user meets them.

mod support;

use std::collections::BTreeSet;

use knightwave::{Board, Layers, Piece, Square};
use proptest::prelude::*;
use support::{cells, layouts, movers, seeded, square};

#[test]
fn a_square_parses_as_people_write_it() {
    for text in ["c6", "C6", " c6\n", "2,5", "2, 5", "(2, 5)", "[2,5]"] {
        assert_eq!(text.parse(), Ok(Square::new(2, 5)), "{text:?}");
    }
    for text in [
        "",
        "c",
        "6",
        "c0",
        "c-1",
        "c+1",
        "é1",
        "aa1",
        "2,",
        "2,-5",
        "(2,5",
        "1,2,3",
        "a4294967297",
    ] {
        let error = text.parse::<Square>().unwrap_err().to_string();
        assert_eq!(error, format!("{text:?} is not a square such as c6 or 2,5"));
    }
}

#[test]
fn a_square_prints_within_a_width() {
    assert_eq!(
        format!("{:>4}|{:5}|", Square::new(25, 0), Square::new(26, 0)),
        "  z1|26,0 |"
    );
}

#[test]
fn layers_refuse_a_start_on_a_wall() {
    let a1 = Square::new(0, 0);
    let layers = Layers::new(Board::with_walls(2, 2, [a1]).unwrap(), Piece::KING, a1);
    assert_eq!(layers.unwrap_err().to_string(), "from (0, 0) is on a wall");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_square_parses_what_it_prints(x in prop_oneof![0..30u32, any::<u32>()], y in prop_oneof![0..30u32, Just(u32::MAX)]) {
        prop_assert_eq!(Square::new(x, y).to_string().parse(), Ok(Square::new(x, y)));
    }

    #[test]
    fn layers_are_those_of_brute_force_in_index_order((layout, from, _) in layouts(24), mover in movers()) {
        let board = layout.board();
        let mut layers = Layers::new(board.clone(), mover.piece(), square(from)).unwrap();
        let (mut seen, mut front) = (BTreeSet::new(), BTreeSet::from([from]));
        while !front.is_empty() {
            let layer = layers.next().unwrap().unwrap();
            prop_assert!(layer.is_sorted_by(|&a, &b| a < b && board.index(a) < board.index(b)));
            prop_assert_eq!(&cells(&layer), &front);
            seen.extend(&front);
            front = &layout.tick(mover, &front) - &seen;
        }
        prop_assert!(layers.next().is_none() && layers.next().is_none());
    }
}
