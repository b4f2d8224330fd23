//! `Diagnosis` from Rust. Its accuracy is measured against real programs in `node/diagnose.test.js`.

use knightwave::{Board, Cause, Diagnosis, DiagnosisError, MoveSet, NearestPath, Square, Targets};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

fn written(table: &[i32], width: u32) -> String {
    let row = |cells: &[i32]| {
        cells
            .iter()
            .map(i32::to_string)
            .collect::<Vec<_>>()
            .join(" ")
    };
    table
        .chunks(width as usize)
        .rev()
        .map(row)
        .collect::<Vec<_>>()
        .join("\n")
}

fn flood(board: &Board, moves: &MoveSet, start: Square) -> Vec<i32> {
    let path = NearestPath::solve(board.clone(), moves.clone(), &[start], Targets::OneWay(&[]));
    path.unwrap().forward().distances().unwrap()
}

#[test]
fn a_horse_that_jumps_its_leg_is_a_knight() {
    let board = Board::with_walls(4, 4, [Square::new(0, 1)]).unwrap();
    let start = Square::new(0, 0);
    let table = written(&flood(&board, &MoveSet::leaper(1, 2).unwrap(), start), 4);
    let found = Diagnosis::of(board, MoveSet::horse().unwrap(), &[start], &[], &table).unwrap();
    let wrong = found.first_wrong().unwrap();
    assert!(wrong.got.unwrap() < wrong.expected.unwrap_or(i32::MAX));
    let piece = found
        .causes()
        .iter()
        .find(|cause| cause.kind() == "wrong-piece")
        .unwrap();
    assert!(piece.is_sure() && piece.to_string().starts_with("You move as a chess knight"));
}

proptest! {
    #![proptest_config(Config { cases: 300, rng_seed: RngSeed::Fixed(15), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_move_left_out_of_any_set_is_found(
        (width, height) in (1..9_u32, 1..9_u32),
        offsets in prop::collection::btree_set((-3..=3_i16, -3..=3_i16).prop_filter("moves", |&step| step != (0, 0)), 2..10),
        at in (0..8_u32, 0..8_u32),
    ) {
        let (board, start) = (Board::new(width, height).unwrap(), Square::new(at.0 % width, at.1 % height));
        let offsets: Vec<_> = offsets.into_iter().collect();
        let (all, fewer) = (MoveSet::new(&offsets).unwrap(), MoveSet::new(&offsets[1..]).unwrap());
        let (right, table) = (flood(&board, &all, start), flood(&board, &fewer, start));
        let found = Diagnosis::of(board, all, &[start], &[], &written(&table, width)).unwrap();
        let is_named = |cause: &Cause| cause.kind() == "missing-move" && cause.is_sure();
        prop_assert_eq!(found.is_right(), table == right);
        prop_assert_eq!(found.causes().iter().any(is_named), table != right);
    }

    #[test]
    fn any_numbers_get_a_verdict(table in prop::collection::vec(prop_oneof![-2..6, any::<i32>()], 12), wall in 1..12_u32) {
        let board = Board::with_walls(4, 3, [Square::new(wall % 4, wall / 4)]).unwrap();
        let moves = MoveSet::leaper(0, 1).unwrap();
        let found = Diagnosis::of(board, moves, &[Square::new(0, 0)], &[], &written(&table, 4)).unwrap();
        prop_assert_eq!(found.is_right(), found.first_wrong().is_none());
    }

    #[test]
    fn any_text_gets_a_verdict_or_a_line(text in "[-0-9 ,.#x|e\\[\\]{}\"\n\té]{0,60}", width in 1..4_u32, height in 1..4_u32) {
        let (board, moves) = (Board::new(width, height).unwrap(), MoveSet::leaper(0, 1).unwrap());
        match Diagnosis::of(board, moves, &[Square::new(0, 0)], &[], &text) {
            Err(DiagnosisError::Table(error)) => prop_assert!(error.line() > 0),
            other => prop_assert!(other.is_ok()),
        }
    }
}
