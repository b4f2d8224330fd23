//! Values and errors on their way out.

use std::fmt::Display;

use js_sys::{Int32Array, Object, Reflect, Uint32Array};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    Board, Error, Square, TextError, Wave,
    error::OUT_OF_MEMORY,
    memory::{self, OutOfMemory},
};

pub(super) type Fallible<T> = Result<T, JsValue>;

#[wasm_bindgen(typescript_custom_section)]
const FAULT: &str = "/** The `cause` of every error. */
export type Fault = ProblemFault | ArgumentFault | TextFault;";

pub(super) fn to_js(value: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).unwrap_or_else(JsValue::from)
}

/// A value under its generated TypeScript type.
pub(super) fn typed<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    Ts::new_unchecked(to_js(value))
}

/// An `Error` with the English message. Its `cause` holds the code and values for translation.
pub(super) fn throw(fault: &(impl Display + Serialize)) -> JsValue {
    let error = js_sys::Error::new(&fault.to_string());
    error.set_cause(&to_js(fault));
    error.into()
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        match error {
            Error::OutOfMemory => OutOfMemory.into(),
            _ => throw(&error),
        }
    }
}

impl From<TextError> for JsValue {
    fn from(error: TextError) -> Self {
        throw(&error)
    }
}

impl From<OutOfMemory> for JsValue {
    /// Made wholly in JavaScript, since `throw` itself needs a little memory.
    fn from(_: OutOfMemory) -> Self {
        let (error, cause) = (js_sys::Error::new(OUT_OF_MEMORY), Object::new());
        Reflect::set(&cause, &"code".into(), &"outOfMemory".into()).ok();
        error.set_cause(&cause);
        error.into()
    }
}

/// Copies values out through a small buffer, so that a long list is never held twice.
pub(super) fn numbers(length: usize, values: &mut dyn Iterator<Item = u32>) -> Uint32Array {
    let array = Uint32Array::new_with_length(length as u32);
    let mut buffer = [0; 1024];
    for start in (0..length).step_by(buffer.len()) {
        let end = length.min(start + buffer.len());
        let part = &mut buffer[..end - start];
        part.fill_with(|| values.next().unwrap_or(0));
        array.subarray(start as u32, end as u32).copy_from(part);
    }
    array
}

pub(super) fn indices(board: &Board, squares: &[Square]) -> Uint32Array {
    let index = |&square: &Square| board.index(square);
    numbers(squares.len(), &mut squares.iter().map(index))
}

/// Each square's distance, or −1. It is copied out a band at a time, so that it never lies in wasm memory whole.
pub(super) fn distances(board: &Board, wave: Option<&Wave>) -> Fallible<Int32Array> {
    let (table, width) = (Int32Array::new_with_length(board.area()), board.width());
    let mut band = memory::filled(-1, 8 * width as usize)?;
    for bottom in (0..board.height()).step_by(8) {
        let top = board.height().min(bottom + 8);
        let rows = &mut band[..((top - bottom) * width) as usize];
        if let Some(wave) = wave {
            wave.read_band(bottom, rows);
        }
        table.subarray(bottom * width, top * width).copy_from(rows);
    }
    Ok(table)
}
