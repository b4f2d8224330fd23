//! The grids in `tests/data`, and what a grid says besides its board.
//!
//! `node/read-grid.test.js` checks which problem the roles make.

use knightwave::{Algorithm, Piece, Role, TextBoard, text::Problem};
use serde_json::{Value, from_str, from_value, to_value};

use crate::{drawn, fault, legend, notes};

fn outcome(text: &str, legend: &[(&str, Role)]) -> String {
    match TextBoard::read(text, legend) {
        Ok(grid) => {
            let code = |note| to_value(note).unwrap()["code"].as_str().unwrap().to_owned();
            let codes: Vec<_> = grid.notes().iter().map(code).collect();
            format!("{} ({})", drawn(&grid), codes.join(" "))
        }
        Err(error) => fault(&error),
    }
}

#[test]
fn each_spelling_gives_its_board_and_notes_with_any_line_end() {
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
        let mut outcomes = [text, &windows]
            .into_iter()
            .map(|text| outcome(text, &legend(&case["legend"])));
        if let Some(found) = outcomes.find(|found| *found != expected) {
            wrong.push(format!("{}: {found}, not {expected}", case["name"]));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn fire_spreads_as_the_runner_moves() {
    let grid: TextBoard = "NFT.".parse().unwrap();
    let Some(Problem::Escape(escape)) = grid.problem() else {
        panic!("no escape")
    };
    assert_eq!(escape.fire_piece, Piece::KNIGHT);
}

#[test]
fn a_path_through_mud_takes_the_cheapest_way() {
    let read = TextBoard::read("S~T\n...", &[("~", Role::Mud)]).unwrap();
    let Some(Problem::Path(path)) = read.problem() else {
        panic!("no path")
    };
    assert_eq!(path.algorithm, Algorithm::Dijkstra);
    assert_eq!(path.search().unwrap().cost(), Some(4));
}

#[test]
fn notes_read_as_sentences() {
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
    ] {
        assert_eq!(notes(&text.parse().unwrap()).join(" "), message);
    }
}

#[test]
fn the_symbols_that_occur_are_listed() {
    let grid = TextBoard::read("A,,x\n2,x,B", &[("2", Role::Mud), ("9", Role::Fire)]).unwrap();
    let found = grid
        .symbols()
        .iter()
        .map(|found| (&*found.symbol, found.role.unwrap(), found.count));
    let expected = [
        ("A", Role::Start, 1),
        (" ", Role::Open, 1),
        ("x", Role::Wall, 2),
        ("2", Role::Mud, 1),
        ("B", Role::Target, 1),
    ];
    assert_eq!(found.collect::<Vec<_>>(), expected);
}

/// The file holds what version 0.1.0 made of generated texts, and whether they were plain.
#[test]
fn saved_texts_open_as_before() {
    let cases: Vec<Value> = from_str(include_str!("../data/saved-grids.json")).unwrap();
    assert!(cases.len() > 300);
    for case in cases {
        let text = case["text"].as_str().unwrap();
        let grid = TextBoard::read(text, &legend(&case["legend"])).expect(text);
        assert_eq!(drawn(&grid), case["board"], "{text:?}");
        assert_eq!(grid.is_plain(), case["plain"] == true, "{text:?}");
    }
}

#[test]
fn the_texts_of_saved_figures_are_plain_and_keep_their_walls() {
    let figures: Vec<Value> = from_str(include_str!("../data/released/figures.json")).unwrap();
    let mut compared = 0;
    for figure in figures.iter().filter(|figure| figure["text"].is_string()) {
        let grid: TextBoard = figure["text"].as_str().unwrap().parse().unwrap();
        assert!(grid.is_plain(), "{figure}");
        let attributes = &figure["attributes"];
        let is_overruled = attributes["walls"].is_string() || attributes["board"].is_string();
        if !is_overruled && let Ok(rows) = from_value::<Vec<String>>(figure["board"].clone()) {
            let walls = |letters: &str| letters.replace(['K', 'N', 'S', 'T'], ".");
            assert_eq!(walls(&drawn(&grid)), walls(&rows.join("/")), "{figure}");
            compared += 1;
        }
    }
    assert!(compared > 15);
}
