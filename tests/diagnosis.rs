//! `Diagnosis` from Rust. Its accuracy is measured against real programs in `node/diagnose.test.js`.

mod support;

use knightwave::{Board, Cause, Diagnosis, Goal, Path, Piece, Square, diagnose::DiagnosisError};
use proptest::{
    collection::{btree_set, vec},
    prelude::*,
};
use support::seeded;

const A1: Square = Square::new(0, 0);

/// A table by index, as a program prints it.
fn written(table: &[i32], width: u32) -> String {
    let numbers: Vec<_> = table.iter().map(i32::to_string).collect();
    let rows: Vec<_> = numbers
        .rchunks(width as usize)
        .map(|row| row.join(" "))
        .collect();
    rows.join("\n")
}

fn flood(board: &Board, moves: &Piece, start: Square) -> Vec<i32> {
    let search = Path::solve(board.clone(), moves.clone(), start, Goal::Flood);
    search.unwrap().distances(Path::FROM)
}

fn diagnose(
    board: Board,
    piece: Piece,
    start: Square,
    table: &str,
) -> Result<Diagnosis, DiagnosisError> {
    Diagnosis::of(&Path::new(board, piece, &[start]).query()?, table)
}

#[test]
fn a_horse_that_jumps_its_leg_is_a_knight() {
    let board = Board::with_walls(4, 4, [Square::new(0, 1)]).unwrap();
    let table = written(&flood(&board, &Piece::KNIGHT, A1), 4);
    let found = diagnose(board, Piece::HORSE, A1, &table).unwrap();
    let wrong = found.first_wrong().unwrap();
    assert!(found.got(wrong).unwrap() < found.expected(wrong).unwrap_or(i32::MAX));
    let piece = found
        .causes()
        .find(|cause| cause.kind() == "wrong-piece")
        .unwrap();
    assert!(piece.is_sure() && piece.to_string().contains("moves as a chess knight"));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_move_left_out_of_any_set_is_found(
        (width, height) in (1..9_u32, 1..9_u32),
        (x, y) in (0..8_u32, 0..8_u32),
        offsets in btree_set((-3..=3_i16, -3..=3_i16), 3..10),
    ) {
        let board = Board::new(width, height).unwrap();
        let start = Square::new(x % width, y % height);
        let offsets: Vec<_> = offsets.into_iter().filter(|&step| step != (0, 0)).collect();
        let piece = Piece::new(&offsets).unwrap();
        let right = flood(&board, &piece, start);
        let table = flood(&board, &Piece::new(&offsets[1..]).unwrap(), start);
        let found = diagnose(board, piece, start, &written(&table, width)).unwrap();
        let is_named = |cause: Cause| cause.kind() == "missing-move" && cause.is_sure();
        prop_assert_eq!(found.is_right(), table == right);
        prop_assert_eq!(found.causes().any(is_named), table != right);
    }

    #[test]
    fn any_numbers_get_a_verdict(
        table in vec(prop_oneof![-2..6, any::<i32>()], 12),
        wall in 1..12_u32,
    ) {
        let board = Board::with_walls(4, 3, [Square::new(wall % 4, wall / 4)]).unwrap();
        let found = diagnose(board, Piece::FOUR_NEIGHBOURS, A1, &written(&table, 4)).unwrap();
        prop_assert_eq!(found.is_right(), found.first_wrong().is_none());
    }

    #[test]
    fn any_text_gets_a_verdict_or_a_line(
        text in "[-0-9 ,.#x|e\\[\\]{}\"\n\té]{0,60}",
        (width, height) in (1..4_u32, 1..4_u32),
    ) {
        let board = Board::new(width, height).unwrap();
        match diagnose(board, Piece::FOUR_NEIGHBOURS, A1, &text) {
            Err(DiagnosisError::Table(error)) => prop_assert!(error.line() > 0),
            other => prop_assert!(other.is_ok()),
        }
    }
}
