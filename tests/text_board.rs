//! Boards drawn in text, and Moving AI maps.

mod support;

use knightwave::{Board, Square, TextBoard, TextError, text::MAX_BYTES};
use proptest::prelude::*;
use support::{Layout, layouts, seeded, square};

const DRAWING: &str = "...#..\n..###K\nN.....\n";
const MAP: &str = "type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n";

/// The king, the knight, the start and the target.
type Pieces = [Option<Square>; 4];

fn read(bytes: &[u8]) -> Result<(Board, Pieces), TextError> {
    let read = TextBoard::read(bytes)?;
    Ok((read.board, [read.king, read.knight, read.from, read.to]))
}

fn write(board: &Board, pieces: &Pieces) -> Result<String, TextError> {
    let mut drawing = TextBoard::from(board.clone());
    [drawing.king, drawing.knight, drawing.from, drawing.to] = *pieces;
    drawing.write()
}

fn redrawn(bytes: impl AsRef<[u8]>) -> String {
    match read(bytes.as_ref()) {
        Ok((board, pieces)) => write(&board, &pieces).unwrap(),
        Err(error) => error.to_string(),
    }
}

#[test]
fn the_top_row_comes_first() {
    let (board, pieces) = read(b"S.#K\nN#.T").unwrap();
    assert_eq!(board, Layout::drawn(&["..#.", ".#.."]).board());
    assert_eq!(
        pieces,
        [(3, 1), (0, 0), (0, 1), (3, 0)].map(|at| Some(square(at)))
    );
    assert_eq!(read(b".").unwrap().1, [None; 4]);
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
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = text.encode_utf16().flat_map(order).collect();
            assert_eq!(redrawn(bytes), DRAWING, "{text:?} in UTF-16");
        }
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
            "\n ..\n .x",
            "line 3, column 3: \"x\" is not one of . # K N S T",
        ),
        (
            "..\n马.",
            "line 2, column 1: \"马\" is not one of . # K N S T",
        ),
        (
            ".\x1b",
            "line 1, column 2: \"\u{fffd}\" is not one of . # K N S T",
        ),
        (
            "...\n..\n...",
            "line 2, column 3: this row's length is 2, but the board's width is 3",
        ),
        (
            "..\n. . # #",
            "line 2, column 5: this row's length is 4, but the board's width is 2",
        ),
        (
            "..\n\n..",
            "line 2, column 1: this row's length is 0, but the board's width is 2",
        ),
        (
            "\n.K\nk.",
            "line 3, column 1: a second k; the first is on line 2",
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
            "line 7, column 1: the header's height is 3, but the map's is 2",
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
    assert_eq!(read(&[b'#'; 4096]).unwrap().0.width(), 4096);
    assert_eq!(read(&b"#\n".repeat(4096)).unwrap().0.height(), 4096);
    assert_eq!(
        redrawn([b'#'; 4097]),
        format!("line 1, column 4097: {too_large}")
    );
    assert_eq!(
        redrawn("#\n".repeat(4097)),
        format!("line 4097, column 1: {too_large}")
    );
    assert_eq!(
        redrawn(vec![0; MAX_BYTES + 1]),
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
        "from is not on an open square"
    );
    assert_eq!(
        refusal([None, None, None, at(2)]),
        "to is not on an open square"
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_written_board_reads_back((layout, a, b) in layouts(20)) {
        let pieces = [None, Some(square(a)), None, (a != b).then_some(square(b))];
        let text = write(&layout.board(), &pieces).unwrap();
        prop_assert_eq!(read(text.as_bytes()).unwrap(), (layout.board(), pieces));
    }
}
