//! The grids in `tests/data`, and the problems that they pose.

use std::collections::BTreeSet;

use knightwave::{Grid, Piece, Role, Square, Task};
use serde_json::{Value, from_str, from_value, to_value};

use crate::{
    drawn, fault, legend,
    support::{Cell, KNIGHT, Layout, Mover, cells},
};

/// The fewest ticks to a goal, never landing where the fire has come.
fn ticks(
    layout: &Layout,
    mover: Mover,
    from: &[Square],
    fire: &[Square],
    is_goal: impl Fn(&Cell) -> bool,
) -> Option<u32> {
    let (mut runners, mut burnt) = (cells(from), cells(fire));
    (0..layout.width * layout.height).find(|_| {
        let is_there = runners.iter().any(&is_goal);
        burnt.extend(layout.tick(mover, &burnt));
        runners = &layout.tick(mover, &runners) - &burnt;
        is_there
    })
}

#[test]
fn samples_give_their_walls_and_their_answers() {
    let cases: Vec<Value> = from_str(include_str!("../data/grids.json")).unwrap();
    assert!(cases.len() > 10);
    for case in cases {
        let (name, text) = (&case["name"], case["text"].as_str().unwrap());
        let grid = Grid::read(text.as_bytes(), &legend(&case["options"]["legend"])).unwrap();
        let [width, height] = ["width", "height"].map(|side| case[side].as_u64().unwrap() as u32);
        let walls: BTreeSet<Cell> = from_value(case["walls"].clone()).unwrap();
        let layout = Layout {
            width,
            height,
            walls,
        };
        assert_eq!(*grid.board(), layout.board(), "{name}");

        let is_knight = case["options"]["piece"] == "knight";
        let mover = if is_knight {
            KNIGHT
        } else {
            Mover::Leaper(0, 1)
        };
        let on_border = |&(x, y): &Cell| x == 0 || y == 0 || x == width - 1 || y == height - 1;
        let (scene, answer) = match grid.task() {
            Some(Task::Path { from, to, piece }) => {
                assert_eq!(
                    piece,
                    if is_knight {
                        Piece::KING
                    } else {
                        mover.piece()
                    }
                );
                (
                    Some("path"),
                    ticks(&layout, mover, from, &[], |at| cells(to).contains(at)),
                )
            }
            Some(Task::Escape {
                from, fire, to: [], ..
            }) => (
                Some("escape"),
                ticks(&layout, mover, &[from], fire, on_border),
            ),
            _ => (None, None),
        };
        assert_eq!(
            (scene, answer.map(u64::from)),
            (case["scene"].as_str(), case["moves"].as_u64()),
            "{name}"
        );
    }
}

fn outcome(bytes: &[u8], legend: &[(&str, Role)]) -> String {
    match Grid::read(bytes, legend) {
        Ok(grid) => {
            let code = |note| to_value(note).unwrap()["code"].as_str().unwrap().to_owned();
            let codes: Vec<_> = grid.notes().iter().map(code).collect();
            format!("{} ({})", drawn(&grid), codes.join(" "))
        }
        Err(error) => fault(&error),
    }
}

#[test]
fn each_spelling_gives_its_board_and_notes_in_every_encoding() {
    let cases: Vec<Value> = from_str(include_str!("../data/grid-spellings.json")).unwrap();
    assert!(cases.len() > 100);
    let mut wrong = Vec::new();
    for case in cases {
        let field = |name: &str| case[name].as_str();
        let expected = field("error").map_or_else(
            || format!("{} ({})", field("board").unwrap(), field("notes").unwrap()),
            String::from,
        );
        let text = field("text").unwrap();
        let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let utf16 = |order: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(order).collect();
        let files: [Vec<u8>; 4] = [
            text.into(),
            windows.clone().into(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
        ];
        let mut outcomes = files
            .iter()
            .map(|bytes| outcome(bytes, &legend(&case["legend"])));
        if let Some(found) = outcomes.find(|found| *found != expected) {
            wrong.push(format!("{}: {found}, not {expected}", case["name"]));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn roles_make_the_problem() {
    let at = |x| Square::new(x, 0);

    let check = |text: &str, task| assert_eq!(text.parse::<Grid>().unwrap().task(), task, "{text}");
    let path = |from, to, piece| Some(Task::Path { from, to, piece });
    let (first, ends, middle) = ([at(0)], [at(0), at(2)], [at(1)]);
    check("..T", None);
    check("S..", path(&first, &[], Piece::FOUR_NEIGHBOURS));
    check("STS.", path(&ends, &middle, Piece::FOUR_NEIGHBOURS));
    check("KT.", path(&first, &middle, Piece::KING));
    check("NTN.", path(&ends, &middle, Piece::KNIGHT));
    check("N.S", path(&first, &[], Piece::KNIGHT));
    check(
        "NKNF.",
        Some(Task::Rescue {
            king: at(1),
            knight: at(0),
        }),
    );
    let escape = |to, piece| {
        Some(Task::Escape {
            from: at(0),
            fire: &middle,
            to,
            piece,
        })
    };
    let exit = [at(2)];
    check("SFS.", escape(&[], Piece::FOUR_NEIGHBOURS));
    check("NFT.", escape(&exit, Piece::KNIGHT));
}

#[test]
fn notes_and_errors_read_as_sentences() {
    let said = |text: &str| match text.parse::<Grid>() {
        Ok(grid) => grid
            .notes()
            .iter()
            .map(ToString::to_string)
            .collect::<Vec<_>>()
            .join(" "),
        Err(error) => error.to_string(),
    };
    for (text, message) in [
        (
            "Maze\n01\n10",
            "Line 1 is left out: \"Maze\". 1 is taken as a wall and 0 as open.",
        ),
        (
            "@.#\n..*",
            "\"@\" is taken as a start. \"*\" is taken as fire.",
        ),
        ("K.T", "\"K\" is taken as a king, but it may mean a knight."),
        (
            "K.N.N",
            "2 squares hold a knight, but only the first from the top left is used.",
        ),
        (
            "..\n.?",
            "line 2, column 2: \"?\" has no usual meaning in a grid; give it one in the legend",
        ),
        (
            "3 4\n....\n....",
            "line 1, column 1: this line gives the size 3×4, but the grid's rows × columns are 2×4",
        ),
        (
            "0,0,0\n0,0\n0,0,0",
            "line 2, column 4: this row's length is 2, but the board's width is 3",
        ),
    ] {
        assert_eq!(said(text), message);
    }
}

#[test]
fn the_legend_lists_the_symbols_that_occur() {
    let grid = Grid::read(b"A,,x\n2,x,B", &[("2", Role::Mud), ("9", Role::Fire)]).unwrap();
    let expected = [
        ("A", Role::Start),
        (" ", Role::Open),
        ("x", Role::Wall),
        ("2", Role::Mud),
        ("B", Role::Target),
    ];
    assert_eq!(grid.legend().collect::<Vec<_>>(), expected);
}
