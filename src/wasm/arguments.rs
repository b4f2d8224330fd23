//! Reading what a JavaScript caller passed. Nothing is coerced, and every refusal names its field.

use js_sys::{Array, JsString, Object, Reflect, Uint8Array};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::results::{Fallible, throw};
use crate::{
    Board, Error, MoveSet, Piece, Square, TextError,
    infinite::{MAX_COORDINATE, Point},
    memory::{self, Allocated},
    moves::ANY_MOVES,
    text::check_length,
};

#[derive(Serialize, Tsify, thiserror::Error, Debug)]
#[serde(tag = "code", rename_all = "camelCase")]
#[tsify(rename = "ArgumentFault")]
pub(super) enum ArgumentError<'a> {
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
    pub(super) fn stringify(value: &JsValue) -> String;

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

pub(super) fn text(value: &JsValue) -> Fallible<Result<Vec<u8>, TextError>> {
    text_in("text", value)
}

/// A string or a file's bytes. The inner error refuses a long one before it is copied in.
pub(super) fn text_in(field: &str, value: &JsValue) -> Fallible<Result<Vec<u8>, TextError>> {
    let file = bytes(value);
    let length = match (file, value.dyn_ref::<JsString>()) {
        (Some(file), _) => file.length(),
        (_, Some(string)) => string.length(),
        _ => return Err(wrong(field, "a string or a Uint8Array", value)),
    };
    if let Err(error) = check_length(length.into()) {
        return Ok(Err(error));
    }
    let Some(file) = file else {
        return Ok(Ok(utf8(value)?));
    };
    let mut bytes = memory::filled(0, length as usize)?;
    file.copy_to(&mut bytes);
    Ok(Ok(bytes))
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

/// One square, or a list of them.
pub(super) fn squares(
    field: &'static str,
    value: &JsValue,
    board: &Board,
) -> Fallible<Vec<Square>> {
    let mut squares = Vec::new();
    match value.dyn_ref::<Array>() {
        Some(list) if list.length() == 0 || Array::is_array(&list.get(0)) => {
            for index in 0..list.length() {
                memory::push(&mut squares, square(field, &list.get(index), board)?)?;
            }
        }
        _ => memory::push(&mut squares, square(field, value, board)?)?,
    }
    Ok(squares)
}

pub(super) fn get(object: &JsValue, key: &str) -> Fallible<JsValue> {
    Reflect::get(object, &key.into())
}

pub(super) fn piece(field: &'static str, value: &JsValue) -> Fallible<MoveSet> {
    let reach = i64::from(MoveSet::MAX_REACH);
    if Array::is_array(value) {
        let (a, b) = pair(field, value, 0, reach)?;
        return Ok(MoveSet::leaper(a as u32, b as u32)?);
    }
    if ANY_MOVES
        && value.is_object()
        && Object::keys(value.unchecked_ref::<Object>()).length() == 1
        && let Some(list) = get(value, "moves")?.dyn_ref::<Array>()
    {
        let mut offsets = Vec::new();
        for index in 0..list.length() {
            let (dx, dy) = pair("moves", &list.get(index), -reach, reach)?;
            memory::push(&mut offsets, (dx as i16, dy as i16))?;
        }
        return Ok(MoveSet::new(&offsets)?);
    }
    Ok(match value.as_string().as_deref() {
        Some("king") => MoveSet::of(Piece::KING),
        Some("knight") => MoveSet::of(Piece::KNIGHT),
        Some("horse") if ANY_MOVES => MoveSet::horse(),
        _ => {
            let known = "\"knight\", \"king\", \"horse\", a leaper such as [1, 3], or { moves }";
            return Err(wrong(field, known, value));
        }
    }?)
}
