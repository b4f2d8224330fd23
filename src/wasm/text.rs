//! Text boards and judge input.

use js_sys::{JsString, Object, Reflect};
use wasm_bindgen::prelude::*;

use super::{Fallible, arguments, grid::Grid, throw, to_js};
use crate::{
    memory,
    text::{self, TextError, board},
};

impl From<TextError> for JsValue {
    fn from(error: TextError) -> Self {
        throw(&error)
    }
}

/// A string or a file's bytes. One that is too long is refused before it is copied in.
fn bytes_of(value: &JsValue) -> Fallible<Vec<u8>> {
    if let Some(file) = arguments::bytes(value) {
        text::check_length(file.length().into())?;
        let mut bytes = memory::filled(0, file.length() as usize)?;
        file.copy_to(&mut bytes);
        return Ok(bytes);
    }
    if let Some(string) = value.dyn_ref::<JsString>() {
        text::check_length(string.length().into())?;
    }
    match value.as_string() {
        Some(string) => Ok(string.into_bytes()),
        None => Err(arguments::wrong("text", "a string or a Uint8Array", value)),
    }
}

#[wasm_bindgen(
    js_name = readBoard,
    unchecked_return_type = "{ grid: Grid } & { [piece in 'king' | 'knight' | 'from' | 'to']?: [number, number] }"
)]
pub fn read_board(
    #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] input: &JsValue,
) -> Fallible<Object> {
    let (board, pieces) = board::read(&bytes_of(input)?)?;
    let result = Object::new();
    Reflect::set(&result, &"grid".into(), &Grid(board).into())?;
    for (name, piece) in board::NAMES.iter().zip(&pieces) {
        if let Some(square) = piece {
            Reflect::set(&result, &(*name).into(), &to_js(square))?;
        }
    }
    Ok(result)
}

#[wasm_bindgen(js_name = writeBoard)]
pub fn write_board(
    grid: &Grid,
    king: &JsValue,
    knight: &JsValue,
    from: &JsValue,
    to: &JsValue,
) -> Fallible<String> {
    let mut pieces = [None; 4];
    for (index, value) in [king, knight, from, to].iter().enumerate() {
        if !value.is_undefined() {
            pieces[index] = Some(arguments::square(board::NAMES[index], value, &grid.0)?);
        }
    }
    Ok(board::write(&grid.0, &pieces)?)
}
