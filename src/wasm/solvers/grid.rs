//! `readGrid`.

use js_sys::{Array, Object, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;

use crate::{
    Board, Grid, Piece, Role, Square, Task, memory,
    wasm::{
        arguments,
        legend::{Legend, keys},
        results::{Fallible, to_js},
    },
};

/// Its result is typed by hand, in `www/types.ts`.
#[wasm_bindgen(js_name = readGrid, unchecked_return_type = "unknown")]
pub fn read_grid(
    #[wasm_bindgen(unchecked_param_type = "unknown")] text: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "unknown")] options: &JsValue,
) -> Fallible<JsValue> {
    let [legend, piece] = read_options(options)?;
    let mut grid = Legend::new(&legend)?.read(&arguments::text(text)??, false)?;
    if !piece.is_undefined() {
        grid.overrule_piece();
    }
    let board = grid.board();
    let size = [
        ("width", board.width().into()),
        ("height", board.height().into()),
        ("walls", mask(board)?.into()),
    ];
    // A list is made once, since it may hold millions of squares.
    let lists = Role::ALL.map(|role| to_js(&grid.squares(role)));
    let mut squares = Vec::new();
    for (role, list) in Role::ALL.into_iter().zip(&lists) {
        if !grid.squares(role).is_empty() {
            squares.push((role.name(), list.clone()));
        }
    }
    let mut fields = size.to_vec();
    fields.push(("squares", object(&squares)?));
    if let Some(task) = grid.task() {
        let mut problem = problem(task, &grid, &lists, piece);
        problem.splice(1..1, size);
        fields.push(("problem", object(&problem)?));
    }
    let legend: Vec<_> = grid
        .legend()
        .map(|(symbol, role)| (symbol, role.name().into()))
        .collect();
    let notes = Array::new();
    for note in grid.notes() {
        notes.push(&note.to_string().into());
    }
    fields.extend([("legend", object(&legend)?), ("notes", notes.into())]);
    object(&fields)
}

/// The legend and the piece, either of which may be undefined.
fn read_options(options: &JsValue) -> Fallible<[JsValue; 2]> {
    let (keys, mut values) = (keys("options", options)?, [JsValue::UNDEFINED; 2]);
    for key in (0..keys.length()).map(|index| keys.get(index)) {
        let place = arguments::either("a key of options", &key, ["legend", "piece"])?;
        values[place] = Reflect::get(options, &key)?;
    }
    if !values[1].is_undefined() {
        arguments::piece("piece", &values[1])?;
    }
    Ok(values)
}

/// The scene, and then the keys that it adds to a board.
fn problem(
    task: Task,
    grid: &Grid,
    lists: &[JsValue],
    given_piece: JsValue,
) -> Vec<(&'static str, JsValue)> {
    let one_or_all = |squares: &[Square]| {
        let has_them = |role: &Role| squares.len() > 1 && grid.squares(*role) == squares;
        match Role::ALL.into_iter().find(has_them) {
            Some(role) => lists[role as usize].clone(),
            None => to_js(&squares[0]),
        }
    };
    let (mut fields, to, piece) = match task {
        Task::Rescue { king, knight } => {
            return vec![
                ("scene", "rescue".into()),
                ("king", to_js(&king)),
                ("knight", to_js(&knight)),
            ];
        }
        Task::Path { from, to, piece } => {
            let mut fields = vec![("scene", "path".into()), ("from", one_or_all(from))];
            if !grid.squares(Role::Mud).is_empty() {
                fields.push(("mud", lists[Role::Mud as usize].clone()));
            }
            (fields, to, piece)
        }
        Task::Escape {
            from, to, piece, ..
        } => {
            let fire = lists[Role::Fire as usize].clone();
            (
                vec![
                    ("scene", "escape".into()),
                    ("from", to_js(&from)),
                    ("fire", fire),
                ],
                to,
                piece,
            )
        }
    };
    if !to.is_empty() {
        fields.push(("to", one_or_all(to)));
    }
    let piece = match piece {
        _ if !given_piece.is_undefined() => given_piece,
        Piece::KING => "king".into(),
        Piece::KNIGHT => "knight".into(),
        _ => to_js(&(0_u32, 1_u32)),
    };
    fields.push(("piece", piece));
    fields
}

/// Written a row at a time, so that it never lies in wasm memory whole.
fn mask(board: &Board) -> Fallible<Uint8Array> {
    let (mask, width) = (Uint8Array::new_with_length(board.area()), board.width());
    let mut row = memory::filled(0, width as usize)?;
    for y in 0..board.height() {
        for (x, wall) in (0..).zip(&mut row) {
            *wall = u8::from(!board.is_open(Square::new(x, y)));
        }
        mask.subarray(y * width, (y + 1) * width).copy_from(&row);
    }
    Ok(mask)
}

/// Setting keys one by one would lose a symbol named `__proto__`.
fn object(fields: &[(&str, JsValue)]) -> Fallible<JsValue> {
    let entries = Array::new();
    for (key, value) in fields {
        entries.push(&Array::of2(&(*key).into(), value));
    }
    Ok(Object::from_entries(&entries)?.into())
}
