//! A caller's problem becomes a query.

use js_sys::{Array, Object};
use wasm_bindgen::prelude::*;

use super::{
    arguments::{ArgumentError, count, get, piece, square, squares, stringify, wrong},
    results::{Fallible, throw},
};
use crate::{
    Algorithm, Board, Error, MoveSet, Piece, Square,
    query::{MAX_DEADLINE, Query},
};

type Reader = fn(&JsValue, Board) -> Fallible<Query>;

/// Each scene's name, its keys, and how they are read.
const SCENES: &[(&str, &str, Reader)] = &[
    (
        "rescue",
        "scene, width, height, walls, king, knight, deadline",
        rescue,
    ),
    (
        "path",
        if cfg!(feature = "wasm-solvers") {
            "scene, width, height, walls, from, to, piece, search, mud, mudCost"
        } else {
            "scene, width, height, walls, from, to, piece, search"
        },
        path,
    ),
    #[cfg(any(feature = "wasm-extended", feature = "wasm-solvers"))]
    (
        "escape",
        "scene, width, height, walls, from, fire, to, piece, firePiece",
        escape,
    ),
];

pub(super) fn optional(object: &JsValue, key: &str) -> Fallible<Option<JsValue>> {
    Ok(Some(get(object, key)?).filter(|value| !value.is_undefined()))
}

/// The board is asked for once the keys are known to be right.
pub(super) fn query(problem: &JsValue, board: impl FnOnce() -> Fallible<Board>) -> Fallible<Query> {
    if !problem.is_object() || Array::is_array(problem) {
        return Err(wrong("problem", "an object", problem));
    }
    let given = get(problem, "scene")?;
    let name = given.as_string().unwrap_or_default();
    let Some(&(scene, known, read)) = SCENES.iter().find(|scene| scene.0 == name) else {
        return Err(wrong("scene", "\"rescue\", \"path\" or \"escape\"", &given));
    };
    let keys = Object::keys(problem.unchecked_ref::<Object>());
    for index in 0..keys.length() {
        let key = &stringify(&keys.get(index));
        let mut names = known.as_bytes().split(|&byte| byte == b',');
        if !names.any(|name| name.trim_ascii() == key.as_bytes()) {
            return Err(throw(&ArgumentError::UnknownKey { key, scene, known }));
        }
    }
    read(problem, board()?)
}

fn rescue(problem: &JsValue, board: Board) -> Fallible<Query> {
    let king = square("king", &get(problem, "king")?, &board)?;
    let knight = square("knight", &get(problem, "knight")?, &board)?;
    let deadline = optional(problem, "deadline")?
        .map(|value| count("deadline", &value, 0, MAX_DEADLINE))
        .transpose()?;
    Ok(Query::rescue(board, king, knight, deadline)?)
}

/// Leaving `to` out means something, so an empty list is more likely a slip.
fn targets(problem: &JsValue, board: &Board) -> Fallible<Vec<Square>> {
    let Some(value) = optional(problem, "to")? else {
        return Ok(Vec::new());
    };
    let targets = squares("to", &value, board)?;
    if targets.is_empty() {
        return Err(Error::EmptyList { field: "to" }.into());
    }
    Ok(targets)
}

fn moves(problem: &JsValue, key: &'static str, default: MoveSet) -> Fallible<MoveSet> {
    optional(problem, key)?.map_or(Ok(default), |value| piece(key, &value))
}

fn path(problem: &JsValue, board: Board) -> Fallible<Query> {
    let from = squares("from", &get(problem, "from")?, &board)?;
    let two_way = match optional(problem, "search")? {
        Some(search) if search != "two-way" => {
            // A figure has read its own attribute.
            if cfg!(feature = "wasm-solvers") && search != "one-way" {
                algorithm(&search)?;
            }
            false
        }
        _ => true,
    };
    let to = targets(problem, &board)?;
    let moves = moves(problem, "piece", MoveSet::of(Piece::KNIGHT)?)?;
    Ok(Query::path(board, moves, &from, &to, two_way)?)
}

pub(super) fn algorithm(search: &JsValue) -> Fallible<Algorithm> {
    const KNOWN: &str = r#""one-way", "two-way", "depth-first", "dijkstra" or "a-star""#;
    let named = Algorithm::ALL
        .into_iter()
        .find(|each| search == each.name());
    named.ok_or_else(|| wrong("search", KNOWN, search))
}

fn escape(problem: &JsValue, board: Board) -> Fallible<Query> {
    let from = square("from", &get(problem, "from")?, &board)?;
    let fire = squares("fire", &get(problem, "fire")?, &board)?;
    let exits = targets(problem, &board)?;
    let runs = moves(problem, "piece", MoveSet::leaper(0, 1)?)?;
    let spreads = moves(problem, "firePiece", runs.try_clone()?)?;
    Ok(Query::escape(
        board,
        (from, runs),
        (&fire, spreads),
        &exits,
    )?)
}
