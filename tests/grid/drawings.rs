//! Boards drawn in text, and Moving AI maps.

use knightwave::{Board, Square, TextBoard, text::Pieces};
use proptest::prelude::*;

use crate::{
    drawn,
    support::{Layout, layouts, seeded, square, squares},
};

const MAP: &str = "type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n";

/// The board as `drawn` gives it, or the error's message.
fn read(text: &str) -> String {
    match text.parse() {
        Ok(grid) => drawn(&grid),
        Err(error) => error.to_string(),
    }
}

#[test]
fn the_top_row_comes_first() {
    let grid: TextBoard = "S.#K\nN#ST".parse().unwrap();
    assert_eq!(grid.board, Layout::drawn(&["..#.", ".#.."]).board());
    assert_eq!(grid.king, Some(square((3, 1))));
    assert_eq!(grid.knight, Some(square((0, 0))));
    assert_eq!(grid.from, Some(square((0, 1))));
    assert_eq!(grid.to, Some(square((3, 0))));
}

#[test]
fn blanks_line_ends_and_wide_letters_make_no_difference() {
    for text in [
        "\n \n    ...#..\n    ..###K\n    N.....\n  \n\n",
        ". . . # . .\n.\t.\t#\t#\t#\tk\nn . . . . .",
        "\u{feff}...#..\r\n..###K\r\nN.....\r\n\u{1a}",
        "...#..\r..###K\rN.....\r",
        "...#..\r\r\n..###K\r\r\nN.....\r\r\n",
        "...#..\u{2028}..###K\u{85}N.....",
        "\u{a0}...#..\u{200b}\n\u{3000}．．＃＃＃Ｋ\nN.....",
    ] {
        assert_eq!(read(text), "...#../..###K/N.....", "{text:?}");
    }
}

#[test]
fn a_map_has_its_own_legend() {
    let swapped = MAP.replace("height 2\nwidth 4", "Width 4\r\nHeight 2");
    for text in [MAP, &swapped] {
        assert_eq!(read(text), "...#/###.");
    }
}

#[test]
fn a_bad_drawing_names_its_line_and_column() {
    for (text, message) in [
        ("", "line 1, column 1: the text holds no board"),
        (" \n\n", "line 1, column 1: the text holds no board"),
        (
            "\n ..\n .q",
            "line 3, column 3: \"q\" has no usual meaning in a grid; give it one in the legend",
        ),
        (
            "..\n马.",
            "line 2, column 1: \"马\" has no usual meaning in a grid; give it one in the legend",
        ),
        (
            ".\x1b",
            "line 1, column 2: \"\u{fffd}\" has no usual meaning in a grid; give it one in the legend",
        ),
        (
            "...\n..\n...",
            "line 2, column 3: this row's length is 2, but the board's width is 3",
        ),
        (
            "0,0,0\n0,0\n0,0,0",
            "line 2, column 4: this row's length is 2, but the board's width is 3",
        ),
        (
            "3 4\n....\n....",
            "line 1, column 1: this line gives the size 3×4, but the grid's rows × columns are 2×4",
        ),
        (
            "..\n..##",
            "line 2, column 3: this row's length is 4, but the board's width is 2",
        ),
    ] {
        assert_eq!(read(text), message);
    }
}

#[test]
fn a_bad_map_names_its_line_and_column() {
    for (good, bad, message) in [
        (
            "octile",
            "hex",
            "line 1, column 6: expected \"octile\" in the map's header, not \"hex\"",
        ),
        (
            "2",
            "2.5",
            "line 2, column 8: expected \"1…4096\" in the map's header, not \"2.5\"",
        ),
        (
            "4",
            "0",
            "line 3, column 7: expected \"1…4096\" in the map's header, not \"0\"",
        ),
        (
            "4",
            "99999999999",
            "line 3, column 7: a board has at most 4096 squares a side",
        ),
        (
            "map\n",
            "",
            "line 4, column 1: expected \"map\" in the map's header, not \".GS@\"",
        ),
        (
            "2",
            "3",
            "line 6, column 5: the header's height is 3, but the map's is 2",
        ),
        (
            "2",
            "1",
            "line 6, column 1: the header's height is 1, but the map's is 2",
        ),
        (
            "4",
            "5",
            "line 5, column 5: this row's length is 4, but the board's width is 5",
        ),
        (
            "W",
            "K",
            "line 6, column 3: \"K\" is not one of a map's . G S @ O T W",
        ),
    ] {
        assert_eq!(read(&MAP.replace(good, bad)), message);
    }
}

#[test]
fn writing_never_loses_a_piece_or_a_wall() {
    let board = Layout::drawn(&[".#"]).board();
    let at = |x| [Square::new(x, 0)];
    let refusal = |king: &[_], knight: &[_]| {
        let pieces = Pieces {
            king,
            knight,
            ..Pieces::default()
        };
        TextBoard::write(&board, pieces).unwrap_err().to_string()
    };
    assert_eq!(
        refusal(&at(0), &at(0)),
        "king and knight share a square, which text cannot show"
    );
    assert_eq!(refusal(&at(1), &[]), "king (1, 0) is on a wall");
    assert_eq!(refusal(&[], &at(2)), "knight (2, 0) is off the 2×1 board");
}

#[test]
fn each_kind_of_piece_is_written_on_all_of_its_squares() {
    let pieces = Pieces {
        king: &squares(&[(0, 1)]),
        knight: &squares(&[(1, 1)]),
        to: &squares(&[(2, 1)]),
        from: &squares(&[(0, 0), (1, 0)]),
        fire: &squares(&[(2, 0), (3, 0)]),
    };
    let text = TextBoard::write(&Board::new(4, 2).unwrap(), pieces).unwrap();
    assert_eq!(text, "KNT.\nSSFF\n");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_written_board_reads_back((layout, knight, _) in layouts(20), has_knight: bool) {
        let knight = has_knight.then_some(square(knight));
        let pieces = Pieces { knight: knight.as_slice(), ..Pieces::default() };
        let grid: TextBoard = TextBoard::write(&layout.board(), pieces).unwrap().parse().unwrap();
        prop_assert_eq!(grid.board, layout.board());
        prop_assert_eq!([grid.king, grid.knight, grid.from, grid.to], [None, knight, None, None]);
    }
}
