//! `readGrid`.

use js_sys::{Array, Object, Uint8Array};
use knightwave::{
    Algorithm, Piece, Square, TextBoard,
    text::{Problem, Role},
};
use serde::Deserialize;
use serde_wasm_bindgen::preserve;
use wasm_bindgen::prelude::*;

use crate::{
    arguments::{Moves, read},
    drawing::name_of,
    failure::Fallible,
    objects,
    results::to_js,
    text::{Legend, read_text},
};

#[derive(Default, Deserialize)]
#[serde(default)]
struct Options {
    #[serde(with = "preserve")]
    legend: JsValue,
    /// It goes into the problem as it was given.
    #[serde(with = "preserve")]
    piece: JsValue,
}

type Fields<'a> = Vec<(&'a str, JsValue)>;

/// Its result is typed by hand, in `www/types.ts`.
#[wasm_bindgen(js_name = readGrid, unchecked_return_type = "unknown")]
pub fn read_grid(
    #[wasm_bindgen(unchecked_param_type = "unknown")] text: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "unknown")] options: &JsValue,
) -> Fallible<JsValue> {
    let Options { legend, piece } = if options.is_undefined() {
        Options::default()
    } else {
        objects::read("options", options)?
    };
    let legend = Legend::read(&legend)?;
    let mut grid = TextBoard::read(&read_text("text", text)??, &legend.entries())?;
    if !piece.is_undefined() {
        read::<Moves>("piece", &piece)?.piece("piece")?;
        grid.overrule_piece();
    }

    let board: Fields = vec![
        ("width", grid.board.width().into()),
        ("height", grid.board.height().into()),
        ("walls", Uint8Array::from(&grid.board.mask()[..]).into()),
    ];
    let drawn = Role::ALL
        .into_iter()
        .filter(|&role| !grid.squares(role).is_empty());
    let squares = drawn.map(|role| (role.name(), to_js(&grid.squares(role))));
    let symbols = grid.symbols().iter();
    let roles = symbols.map(|each| (each.symbol.as_str(), to_js(&each.role)));
    let notes: Vec<_> = grid.notes().iter().map(ToString::to_string).collect();

    let mut fields = board.clone();
    fields.push(("squares", object(squares.collect())));
    if let Some(problem) = grid.problem() {
        let mut keys = keys_of(problem, &grid, piece);
        keys.splice(1..1, board);
        fields.push(("problem", object(keys)));
    }
    fields.push(("legend", object(roles.collect())));
    fields.push(("notes", to_js(&notes)));
    Ok(object(fields))
}

/// The scene, and then the keys that it adds to a board.
fn keys_of(problem: Problem, grid: &TextBoard, given_piece: JsValue) -> Fields<'static> {
    let one_or_all = |squares: &[Square]| match squares {
        [] => JsValue::UNDEFINED,
        [one] => to_js(one),
        all => to_js(&all),
    };
    let piece = |drawn: &Piece| match name_of(drawn) {
        _ if !given_piece.is_undefined() => given_piece,
        Some(name) => name.into(),
        None => to_js(&(0, 1)),
    };
    match problem {
        Problem::Rescue(rescue) => vec![
            ("scene", "rescue".into()),
            ("king", to_js(&rescue.king)),
            ("knight", to_js(&rescue.knight)),
        ],
        Problem::Escape(escape) => vec![
            ("scene", "escape".into()),
            ("from", to_js(&escape.runner)),
            ("fire", to_js(&escape.fire)),
            ("to", one_or_all(&escape.exits)),
            ("piece", piece(&escape.piece)),
        ],
        Problem::Path(path) => {
            let mud = path.mud.map(|_| grid.squares(Role::Mud));
            let search = (path.algorithm == Algorithm::Dijkstra).then_some("dijkstra");
            vec![
                ("scene", "path".into()),
                ("from", one_or_all(&path.starts)),
                ("to", one_or_all(&path.targets)),
                ("piece", piece(&path.piece)),
                ("mud", to_js(&mud)),
                ("search", to_js(&search)),
            ]
        }
    }
}

/// Without the fields that are undefined. Setting keys one by one would lose a symbol named `__proto__`.
fn object(fields: Fields) -> JsValue {
    let entries = Array::new();
    for (key, value) in fields.iter().filter(|(_, value)| !value.is_undefined()) {
        entries.push(&Array::of2(&(*key).into(), value));
    }
    Object::from_entries(&entries).map_or_else(|error| error, JsValue::from)
}
