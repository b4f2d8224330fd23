//! A grid that was read, as one line that a test can compare.

use knightwave::{Role, Square, TextBoard};

/// Each role's name in a legend, and its letter in a drawing.
pub const ROLES: [(&str, Role, char); 8] = [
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
pub fn drawn(grid: &TextBoard) -> String {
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
