//! Values on their way out.

use js_sys::Int32Array;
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

/// Copies each part of a table to its place in `table`, so that it never lies in wasm memory whole.
pub fn filling(table: &Int32Array) -> impl FnMut(u32, &[i32]) {
    |first, part| {
        let place = table.subarray(first, first + part.len() as u32);
        place.copy_from(part);
    }
}
