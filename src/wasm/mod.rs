//! The boundary with JavaScript, and the only place that names `JsValue`.
//!
//! Arguments that come from a package's user arrive as `JsValue` and are checked in `arguments`,
//! because a numeric parameter would silently coerce them. Plain numbers come only from our own
//! TypeScript.

#![allow(
    clippy::needless_pass_by_value,
    reason = "wasm-bindgen passes optional values by value"
)]

mod arguments;
mod canvas;
mod grid;
mod infinite;
mod run;
mod steps;
mod text;

use std::fmt::Display;

use js_sys::{Object, Reflect, Uint32Array};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::{Board, Error, Square, error::OUT_OF_MEMORY, memory::OutOfMemory};

/// A third of the default allocator's size, and like it, merges freed blocks.
#[cfg(all(target_family = "wasm", not(target_feature = "atomics")))]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

type Fallible<T> = Result<T, JsValue>;

fn to_js(value: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).unwrap_or_else(JsValue::from)
}

/// An `Error` with the English message. Its `cause` holds the code and values for translation.
fn throw(fault: &(impl Display + Serialize)) -> JsValue {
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
fn numbers(length: usize, value_at: &mut dyn FnMut(usize) -> u32) -> Uint32Array {
    let array = Uint32Array::new_with_length(length as u32);
    let mut buffer = [0; 1024];
    for start in (0..length).step_by(buffer.len()) {
        let end = length.min(start + buffer.len());
        for (slot, index) in buffer.iter_mut().zip(start..end) {
            *slot = value_at(index);
        }
        array
            .subarray(start as u32, end as u32)
            .copy_from(&buffer[..end - start]);
    }
    array
}

fn indices(board: &Board, squares: &[Square]) -> Uint32Array {
    numbers(squares.len(), &mut |place| board.index(squares[place]))
}
