//! Tables of distances, in the shapes that programs print.

use knightwave::{Board, text::DistanceTable};

fn read(text: &str, width: u32, height: u32) -> Result<Vec<Option<i32>>, String> {
    let table = DistanceTable::read(text, &Board::new(width, height).unwrap());
    table
        .map(|table| {
            table
                .rows()
                .collect::<Vec<_>>()
                .into_iter()
                .rev()
                .flatten()
                .copied()
                .collect()
        })
        .map_err(|error| error.to_string())
}

#[test]
fn every_shape_and_spelling_gives_the_same_numbers() {
    let cells = vec![Some(1), Some(2), Some(3), Some(0), Some(1), None];
    for text in [
        "0 1 -1\n1 2 3",
        "  0   1 inf\n  1   2   3\n",
        "01#\n123",
        "0,1,None,\n1,2,3,",
        "0\t1\tx\r\n1\t2\t3",
        "2 3\n0 0\n0 1 .\n1 2 3\n7",
        "Distances:\n```\n0 1 -\n\n1 2 3\n```",
        "dist = [[0, 1, 999999999], [1, 2, 3]]",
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

#[test]
fn a_bad_table_is_refused_at_its_line() {
    for (text, message) in [
        (
            "0 1 2\n1 2\n2 3 4",
            "line 2, column 4: this row's length is 2, but the table's width is 3",
        ),
        (
            "0 1\n1 2 3\n2 3 4",
            "line 1, column 4: this row's length is 2, but the table's width is 3",
        ),
        (
            "0 1 2\n1 two 3\n2 3 4",
            "line 2, column 3: expected a distance, or -1 for none, not \"two\"",
        ),
        (
            "0 1 2\n1 2 3\n2 3 4.5",
            "line 3, column 5: expected a distance, or -1 for none, not \"4.5\"",
        ),
        (
            "0 1 2\n1 2 3\n2 3 4\n3 4 5",
            "line 1: the table's rows × columns are 4×3, but the board's are 3×3",
        ),
        (
            "012\n12\n234",
            "line 2, column 3: this row's length is 2, but the table's width is 3",
        ),
        (
            "012\n123",
            "line 1: the table's rows × columns are 2×3, but the board's are 3×3",
        ),
        (
            "Segmentation fault",
            "line 1, column 1: the text holds no table of numbers",
        ),
    ] {
        assert_eq!(read(text, 3, 3), Err(message.into()));
    }
}

#[test]
fn a_table_printed_by_columns_is_read_and_said_to_misfit() {
    let board = Board::new(3, 2).unwrap();
    let table = DistanceTable::read("0 1\n1 2\n2 3", &board).unwrap();
    assert_eq!(
        table.misfit(&board).unwrap().to_string(),
        "line 1: the table's rows × columns are 3×2, but the board's are 2×3"
    );
}
