//! Boards drawn in text, and Moving AI maps.

mod support;

use knightwave::{Board, Error, Square, TextBoard, TextError, text::MAX_BYTES, text::Pieces};
use proptest::prelude::*;
use support::{Layout, layouts, seeded, square};

const DRAWING: &str = "...#..\n..###K\nN.....\n";
const MAP: &str = "type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n";

/// The king, the knight, the start and the target.
type Places = [Option<Square>; 4];

fn read(text: &str) -> Result<(Board, Places), TextError> {
    let read: TextBoard = text.parse()?;
    Ok((read.board, [read.king, read.knight, read.from, read.to]))
}

fn write(board: &Board, places: &Places) -> Result<String, Error> {
    let [king, knight, from, to] = places.each_ref().map(Option::as_slice);
    TextBoard::write(
        board,
        Pieces {
            king,
            knight,
            from,
            to,
            fire: &[],
        },
    )
}

fn redrawn(text: impl AsRef<str>) -> String {
    match read(text.as_ref()) {
        Ok((board, places)) => write(&board, &places).unwrap(),
        Err(error) => error.to_string(),
    }
}

#[test]
fn the_top_row_comes_first() {
    let (board, pieces) = read("S.#K\nN#.T").unwrap();
    assert_eq!(board, Layout::drawn(&["..#.", ".#.."]).board());
    assert_eq!(
        pieces,
        [(3, 1), (0, 0), (0, 1), (3, 0)].map(|at| Some(square(at)))
    );
    assert_eq!(read(".").unwrap().1, [None; 4]);
}

#[test]
fn spelling_makes_no_difference() {
    for text in [
        "\n \n    ...#..\n    ..###K\n    N.....\n  \n\n",
        ". . . # . .\n.\t.\t#\t#\t#\tk\nn . . . . .",
        "\u{feff}...#..\r\n..###K\r\nN.....\r\n\u{1a}",
        "...#..\r..###K\rN.....\r",
        "...#..\r\r\n..###K\r\r\nN.....\r\r\n",
        "...#..\u{2028}..###K\u{85}N.....",
        "\u{a0}...#..\u{200b}\n\u{3000}．．＃＃＃Ｋ\nN.....",
    ] {
        assert_eq!(redrawn(text), DRAWING, "{text:?}");
    }
}

#[test]
fn a_map_has_its_own_legend() {
    let swapped = MAP.replace("height 2\nwidth 4", "Width 4\r\nHeight 2");
    for text in [MAP, &swapped] {
        assert_eq!(redrawn(text), "...#\n###.\n");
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
            "..\n..##",
            "line 2, column 3: this row's length is 4, but the board's width is 2",
        ),
    ] {
        assert_eq!(redrawn(text), message);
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
        assert_eq!(redrawn(MAP.replace(good, bad)), message);
    }
}

#[test]
fn the_limits_are_exact() {
    let too_large = "a board has at most 4096 squares a side";
    assert_eq!(read(&"#".repeat(4096)).unwrap().0.width(), 4096);
    assert_eq!(read(&"#\n".repeat(4096)).unwrap().0.height(), 4096);
    assert_eq!(
        redrawn("#".repeat(4097)),
        format!("line 1, column 4097: {too_large}")
    );
    assert_eq!(
        redrawn("#\n".repeat(4097)),
        format!("line 4097, column 1: {too_large}")
    );
    assert_eq!(
        redrawn("\0".repeat(MAX_BYTES + 1)),
        "line 1: the text is over the limit of 64 MiB"
    );
}

#[test]
fn writing_never_loses_a_piece_or_a_wall() {
    let board = Layout::drawn(&[".#"]).board();
    let at = |x| Some(Square::new(x, 0));
    let refusal = |pieces| write(&board, &pieces).unwrap_err().to_string();
    assert_eq!(
        refusal([at(0), at(0), None, None]),
        "king and knight share a square, which text cannot show"
    );
    assert_eq!(
        refusal([None, None, at(1), None]),
        "from (1, 0) is on a wall"
    );
    assert_eq!(
        refusal([None, None, None, at(2)]),
        "to (2, 0) is off the 2×1 board"
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_written_board_reads_back((layout, a, b) in layouts(20)) {
        let pieces = [None, Some(square(a)), None, (a != b).then_some(square(b))];
        let text = write(&layout.board(), &pieces).unwrap();
        prop_assert_eq!(read(&text).unwrap(), (layout.board(), pieces));
    }
}

#[test]
fn any_number_of_squares_may_hold_one_kind() {
    let squares = [0, 1, 2, 3].map(|x| Square::new(x, 0));
    let pieces = Pieces {
        from: &squares[..2],
        fire: &squares[2..],
        ..Pieces::default()
    };
    let text = TextBoard::write(&Board::new(5, 1).unwrap(), pieces).unwrap();
    assert_eq!(text, "SSFF.\n");
    assert_eq!(text.parse::<TextBoard>().unwrap().from, Some(squares[0]));
}
