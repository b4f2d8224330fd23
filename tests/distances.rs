//! Tables of distances, in the shapes that programs print.
//!
//! `node/diagnose.test.js` tries the common shapes on random boards.

use knightwave::{Board, text::DistanceTable};

/// The numbers in index order, so with the bottom row first.
fn read(text: &str, width: u32, height: u32) -> Result<Vec<Option<i32>>, String> {
    let board = Board::new(width, height).unwrap();
    let table = DistanceTable::read(text, &board).map_err(|error| error.to_string())?;
    let mut rows: Vec<_> = table.rows().collect();
    rows.reverse();
    Ok(rows.concat())
}

#[test]
fn rarer_shapes_and_spellings_give_the_same_numbers() {
    let cells = vec![Some(1), Some(2), Some(3), Some(0), Some(1), None];
    for text in [
        "0 1 -1\n1 2 3",
        "2 3\n0 0\n0 1 .\n1 2 3\n7",
        "Distances:\n```\n0 1 -\n\n1 2 3\n```",
        "[[0. 1. nan]\n [1. 2. 3.]]",
        "0.0e+00 1.0e+00 1e9\n1.0e+00 2.0e+00 0.3e+01",
        "| 0 | 1 | ∞ |\n|---|---|---|\n| 1 | 2 | 3 |",
        "   0  1  2\n0  0  1 -1\n1  1  2  3",
    ] {
        assert_eq!(read(text, 3, 2), Ok(cells.clone()), "{text:?}");
    }
    assert_eq!(read("10\n11", 1, 2), Ok(vec![Some(11), Some(10)]));
    assert_eq!(read("1 2\n0 1", 2, 1), Ok(vec![Some(0), Some(1)]));
}

#[test]
fn a_narrow_table_is_told_from_the_numbers_around_it() {
    for (text, width, numbers) in [
        ("0 1\n1 2\n-1", 2, &[1, 2, 0, 1][..]),
        ("0 1\n-1", 2, &[0, 1]),
        ("2 2\n0 1\n\n1 2\nsteps: 4", 2, &[1, 2, 0, 1]),
        ("2 2\n1 0\n1,2,\n0,1,", 2, &[0, 1, 1, 2]),
        ("start: 0 0\n0 1 2\n1 2 3", 3, &[1, 2, 3, 0, 1, 2]),
        ("| 0 | 1 |\n|---|---|\n| 1 | 2 |\n-1", 2, &[1, 2, 0, 1]),
        ("1 1\n[[2, 1], [1, 0]]", 2, &[1, 0, 2, 1]),
        ("2 1\n1 0\n1,\n0,", 1, &[0, 1]),
        ("10\t\n9\t\nYES\n3", 1, &[9, 10]),
        ("0\n1\n\n7", 1, &[1, 0]),
    ] {
        let height = numbers.len() as u32 / width;
        let cells = numbers.iter().copied().map(Some).collect();
        assert_eq!(read(text, width, height), Ok(cells), "{text:?}");
    }
}
