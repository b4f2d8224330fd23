//! Grids as people have them.

mod cases;
mod limits;
mod noise;
mod questions;
mod spellings;
#[path = "../support/mod.rs"]
mod support;

use knightwave::{Role, Square, TextBoard, TextError};
use serde_json::{Value, to_value};

const ROLES: [(&str, Role, char); 8] = [
    ("open", Role::Open, '.'),
    ("wall", Role::Wall, '#'),
    ("start", Role::Start, 'S'),
    ("target", Role::Target, 'T'),
    ("king", Role::King, 'K'),
    ("knight", Role::Knight, 'N'),
    ("fire", Role::Fire, 'F'),
    ("mud", Role::Mud, '~'),
];

/// The rows from the top, joined by `/`, with the letters of `ROLES`.
fn drawn(grid: &TextBoard) -> String {
    let board = &grid.board;
    let letter = |square| {
        let marked = ROLES
            .iter()
            .find(|role| grid.squares(role.1).contains(&square));
        match (board.is_open(square), marked) {
            (true, marked) => marked.map_or('.', |role| role.2),
            (false, None) => '#',
            (false, Some(_)) => panic!("{square} is marked, and a wall"),
        }
    };
    let row = |y| {
        (0..board.width())
            .map(|x| letter(Square::new(x, y)))
            .collect()
    };
    (0..board.height())
        .rev()
        .map(row)
        .collect::<Vec<String>>()
        .join("/")
}

/// As in `raggedRow 2:3`.
fn fault(error: &TextError) -> String {
    let values = to_value(error).unwrap();
    format!(
        "{} {}:{}",
        values["code"].as_str().unwrap(),
        values["line"],
        values["column"]
    )
}

fn legend(given: &Value) -> Vec<(&str, Role)> {
    let role = |name: &Value| ROLES.iter().find(|role| name == role.0).unwrap().1;
    let entries = given.as_object().into_iter().flatten();
    entries
        .map(|(symbol, name)| (symbol.as_str(), role(name)))
        .collect()
}
