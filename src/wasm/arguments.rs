//! Reading what a JavaScript caller passed. Nothing is coerced, and every refusal names its field.

use js_sys::{Array, Object, Reflect, Uint8Array};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::{Fallible, throw};
use crate::{
    Board, Error, Goal, Path, Piece, Rescue, Square,
    figure::search::Search,
    infinite::{MAX_COORDINATE, Point},
    memory::{self, Allocated},
};

#[derive(Serialize, thiserror::Error, Debug)]
#[serde(tag = "code", rename_all = "camelCase")]
enum ArgumentError<'a> {
    #[error("{field} must be {expected}, not {found}")]
    WrongType {
        field: &'a str,
        expected: &'a str,
        found: &'a str,
    },
    #[error("unknown key \"{key}\": a {scene} problem takes {known}")]
    UnknownKey {
        key: &'a str,
        scene: &'a str,
        known: &'a str,
    },
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String)]
    fn stringify(value: &JsValue) -> String;

    /// Unlike `instanceof`, this also recognizes an array from another realm.
    #[wasm_bindgen(js_namespace = ArrayBuffer, js_name = isView)]
    fn is_view(value: &JsValue) -> bool;

    type TextEncoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method)]
    fn encode(this: &TextEncoder, text: &JsValue) -> Uint8Array;
}

/// A string of any length. A `&str` parameter would trap where this reports a lack of memory.
pub(super) fn utf8(text: &JsValue) -> Allocated<Vec<u8>> {
    let encoded = TextEncoder::new().encode(text);
    let mut bytes = memory::filled(0, encoded.length() as usize)?;
    encoded.copy_to(&mut bytes);
    Ok(bytes)
}

fn describe(value: &JsValue) -> String {
    match value.as_string() {
        Some(text) => format!("\"{text}\""),
        None if Array::is_array(value) => {
            format!("a list of {}", value.unchecked_ref::<Array>().length())
        }
        None if value.is_object() || value.is_function() => "an object".into(),
        None if value.is_bigint() => "a BigInt".into(),
        None => stringify(value),
    }
}

pub(super) fn wrong(field: &str, expected: &str, value: &JsValue) -> JsValue {
    throw(&ArgumentError::WrongType {
        field,
        expected,
        found: &describe(value),
    })
}

/// The bytes of a `Uint8Array`, if the value is one.
pub(super) fn bytes(value: &JsValue) -> Option<&Uint8Array> {
    let is_bytes = is_view(value)
        && Reflect::get(value, &"BYTES_PER_ELEMENT".into())
            .ok()?
            .as_f64()? as u32
            == 1;
    is_bytes.then(|| value.unchecked_ref())
}

#[allow(
    clippy::float_cmp,
    reason = "a whole number survives the round trip exactly"
)]
pub(super) fn integer(field: &'static str, value: &JsValue, min: i64, max: i64) -> Fallible<i64> {
    const LARGEST_SAFE: i64 = (1 << 53) - 1;
    match value.as_f64() {
        Some(number) if number as i64 as f64 == number && number.abs() <= LARGEST_SAFE as f64 => {
            Error::check_range(field, number as i64, min, max)?;
            Ok(number as i64)
        }
        _ if max == i64::MAX => Err(wrong(field, "whole numbers", value)),
        _ => Err(wrong(
            field,
            &format!("a whole number from {min} to {max}"),
            value,
        )),
    }
}

pub(super) fn count(field: &'static str, value: &JsValue, min: u32, max: u32) -> Fallible<u32> {
    Ok(integer(field, value, min.into(), max.into())? as u32)
}

fn pair(field: &'static str, value: &JsValue, min: i64, max: i64) -> Fallible<(i64, i64)> {
    match value.dyn_ref::<Array>() {
        Some(pair) if pair.length() == 2 => Ok((
            integer(field, &pair.get(0), min, max)?,
            integer(field, &pair.get(1), min, max)?,
        )),
        _ => Err(wrong(field, "a pair of whole numbers", value)),
    }
}

pub(super) fn square(field: &'static str, value: &JsValue, board: &Board) -> Fallible<Square> {
    let (x, y) = pair(field, value, i64::MIN, i64::MAX)?;
    Ok(board.square(field, x, y)?)
}

pub(super) fn point(field: &'static str, value: &JsValue) -> Fallible<Point> {
    let (x, y) = pair(field, value, -MAX_COORDINATE, MAX_COORDINATE)?;
    Ok(Point::new(x, y)?)
}

/// Which of two words a value is.
pub(super) fn either(field: &str, value: &JsValue, [first, second]: [&str; 2]) -> Fallible<usize> {
    match value.as_string() {
        Some(word) if word == first => Ok(0),
        Some(word) if word == second => Ok(1),
        _ => Err(wrong(field, &format!("\"{first}\" or \"{second}\""), value)),
    }
}

pub(super) fn size(width: &JsValue, height: &JsValue) -> Fallible<(u32, u32)> {
    Ok((
        count("width", width, 1, Board::MAX_SIDE)?,
        count("height", height, 1, Board::MAX_SIDE)?,
    ))
}

fn board(width: &JsValue, height: &JsValue, walls: &JsValue) -> Fallible<Board> {
    let (width, height) = size(width, height)?;
    if let Some(mask) = bytes(walls) {
        return masked_board(width, height, mask);
    }
    let mut board = Board::new(width, height)?;
    if let Some(walls) = walls.dyn_ref::<Array>() {
        for index in 0..walls.length() {
            board.put(square("walls", &walls.get(index), &board)?, true);
        }
    } else if !walls.is_undefined() {
        return Err(wrong("walls", "a list of squares or a Uint8Array", walls));
    }
    Ok(board)
}

/// Reads the mask a band at a time, so that it never lies in wasm memory whole.
fn masked_board(width: u32, height: u32, mask: &Uint8Array) -> Fallible<Board> {
    const BAND_ROWS: u32 = 32;
    let mut board = Board::closed(width, height)?;
    board.check_mask_length(mask.length() as usize)?;
    let mut band = memory::filled(0, (width * BAND_ROWS) as usize)?;
    for bottom in (0..height).step_by(BAND_ROWS as usize) {
        let top = height.min(bottom + BAND_ROWS);
        let band = &mut band[..((top - bottom) * width) as usize];
        mask.subarray(bottom * width, top * width).copy_to(band);
        for (y, row) in (bottom..).zip(band.chunks_exact(width as usize)) {
            board.open_row(y, row);
        }
    }
    Ok(board)
}

pub(super) fn piece(value: &JsValue) -> Fallible<Piece> {
    if Array::is_array(value) {
        let (a, b) = pair("piece", value, 0, 7)?;
        return Ok(Piece::leaper(a as u32, b as u32)?);
    }
    match value.as_string().as_deref() {
        Some("king") => Ok(Piece::KING),
        Some("knight") => Ok(Piece::KNIGHT),
        None if value.is_undefined() => Ok(Piece::KNIGHT),
        _ => Err(wrong(
            "piece",
            "\"knight\", \"king\" or a leaper such as [1, 3]",
            value,
        )),
    }
}

fn check_keys(problem: &Object, scene: &str, known: &str) -> Fallible<()> {
    let keys = Object::keys(problem);
    for index in 0..keys.length() {
        let key = stringify(&keys.get(index));
        if !known
            .as_bytes()
            .split(|&byte| byte == b',')
            .any(|name| name.trim_ascii() == key.as_bytes())
        {
            return Err(throw(&ArgumentError::UnknownKey {
                key: &key,
                scene,
                known,
            }));
        }
    }
    Ok(())
}

/// A search that has not yet advanced. A `ready` board stands in for the problem's size and walls.
pub(super) fn problem(problem: &JsValue, ready: Option<Board>) -> Fallible<Search> {
    if !problem.is_object() || Array::is_array(problem) {
        return Err(wrong("problem", "an object", problem));
    }
    let get = |key: &str| Reflect::get(problem, &key.into());
    let optional = |key: &str| get(key).map(|value| (!value.is_undefined()).then_some(value));
    let rescue = either("scene", &get("scene")?, ["rescue", "path"])? == 0;
    let (scene, known) = if rescue {
        (
            "rescue",
            "scene, width, height, walls, king, knight, deadline",
        )
    } else {
        (
            "path",
            "scene, width, height, walls, from, to, piece, search",
        )
    };
    check_keys(problem.unchecked_ref(), scene, known)?;
    let board = match ready {
        Some(board) => board,
        None => board(&get("width")?, &get("height")?, &get("walls")?)?,
    };
    let square_at = |field: &'static str| square(field, &get(field)?, &board);
    if rescue {
        let (king, knight) = (square_at("king")?, square_at("knight")?);
        let deadline =
            optional("deadline")?.map(|value| count("deadline", &value, 0, Rescue::MAX_DEADLINE));
        return Ok(Search::Rescue(Rescue::start(
            board,
            king,
            knight,
            deadline.transpose()?,
        )?));
    }
    let from = square_at("from")?;
    let search = optional("search")?
        .map(|value| either("search", &value, ["one-way", "two-way"]))
        .transpose()?;
    let goal = match (optional("to")?, search) {
        (None, _) => Goal::Flood,
        (Some(_), Some(0)) => Goal::OneWay(square_at("to")?),
        (Some(_), _) => Goal::TwoWay(square_at("to")?),
    };
    Ok(Search::Path(Path::start(
        board,
        piece(&get("piece")?)?,
        from,
        goal,
    )?))
}
