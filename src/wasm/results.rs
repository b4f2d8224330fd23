//! Values on their way out.

use js_sys::Int32Array;
use knightwave::{Board, Wave};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

pub fn to_js(value: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).unwrap_or_else(JsValue::from)
}

/// A value under its generated TypeScript type.
pub fn typed<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    Ts::new_unchecked(to_js(value))
}

/// Each square's distance, or -1. The table never lies in wasm memory whole.
pub fn distances(board: &Board, wave: &Wave) -> Int32Array {
    let table = Int32Array::new_with_length(board.area());
    wave.distances_in_parts(&mut |first, part| {
        table
            .subarray(first, first + part.len() as u32)
            .copy_from(part);
    });
    table
}
