//! A caller's problem becomes a query.

use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;

use super::{
    arguments::{self, ArgumentError, count, either, square, stringify, wrong},
    results::{Fallible, throw},
};
use crate::{
    Board,
    moves::MoveSet,
    query::{MAX_DEADLINE, Query},
};

type Reader = fn(&JsValue, Board) -> Fallible<Query>;

/// Each scene's name, its keys, and how they are read.
const SCENES: [(&str, &str, Reader); 2] = [
    (
        "rescue",
        "scene, width, height, walls, king, knight, deadline",
        rescue,
    ),
    (
        "path",
        "scene, width, height, walls, from, to, piece, search",
        path,
    ),
];

pub(super) fn get(object: &JsValue, key: &str) -> Fallible<JsValue> {
    Reflect::get(object, &key.into())
}

pub(super) fn optional(object: &JsValue, key: &str) -> Fallible<Option<JsValue>> {
    Ok(Some(get(object, key)?).filter(|value| !value.is_undefined()))
}

/// The board is asked for once the keys are known to be right.
pub(super) fn query(problem: &JsValue, board: impl FnOnce() -> Fallible<Board>) -> Fallible<Query> {
    if !problem.is_object() || Array::is_array(problem) {
        return Err(wrong("problem", "an object", problem));
    }
    let names = [SCENES[0].0, SCENES[1].0];
    let (scene, known, read) = SCENES[either("scene", &get(problem, "scene")?, names)?];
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

fn path(problem: &JsValue, board: Board) -> Fallible<Query> {
    let from = square("from", &get(problem, "from")?, &board)?;
    let search = optional(problem, "search")?
        .map(|value| either("search", &value, ["one-way", "two-way"]))
        .transpose()?;
    let to = optional(problem, "to")?
        .map(|value| square("to", &value, &board))
        .transpose()?;
    let moves = MoveSet::of(arguments::piece(&get(problem, "piece")?)?)?;
    let two_way = search != Some(0);
    Ok(Query::path(board, moves, &[from], to.as_slice(), two_way)?)
}
