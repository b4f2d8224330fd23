//! `readGrid`.

use js_sys::{Array, Object, Uint8Array};
use wasm_bindgen::prelude::*;

use crate::{arguments, drawing::Legend, failure::Fallible, results::to_js, text};
use knightwave::{Grid, Piece, Role, Square, Task};

/// Its result is typed by hand, in `www/types.ts`.
#[wasm_bindgen(js_name = readGrid, unchecked_return_type = "unknown")]
pub fn read_grid(
    #[wasm_bindgen(unchecked_param_type = "unknown")] text: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "unknown")] options: &JsValue,
) -> Fallible<JsValue> {
    let [legend, piece] = read_options(options)?;
    let mut grid = Legend::new(&legend)?.read(&text::read("text", text)??.into_bytes(), false)?;
    if !piece.is_undefined() {
        grid.overrule_piece();
    }
    let board = grid.board();
    let size = [
        ("width", board.width().into()),
        ("height", board.height().into()),
        ("walls", Uint8Array::from(&board.mask()[..]).into()),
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
    let mut values = [JsValue::UNDEFINED; 2];
    if !options.is_undefined() {
        for k in crate::objects::keys("options", options)? { let v = crate::objects::get(options, &k.as_str().into());
            values[usize::from(k == "piece")] = v;
        }
    }
    if !values[1].is_undefined() {
        arguments::read::<arguments::Moves>("piece", &values[1])?.piece("piece")?;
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
        _ if piece == Piece::KING => "king".into(),
        _ if piece == Piece::KNIGHT => "knight".into(),
        _ => to_js(&(0_u32, 1_u32)),
    };
    fields.push(("piece", piece));
    fields
}

/// Setting keys one by one would lose a symbol named `__proto__`.
fn object(fields: &[(&str, JsValue)]) -> Fallible<JsValue> {
    let entries = Array::new();
    for (key, value) in fields {
        entries.push(&Array::of2(&(*key).into(), value));
    }
    Ok(Object::from_entries(&entries).unwrap().into())
}
