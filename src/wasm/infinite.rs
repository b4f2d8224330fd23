//! The infinite board.

use js_sys::Float64Array;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::{Fallible, arguments::point, canvas, to_js};
use crate::{
    figure::look::Plane,
    infinite::{self, Journey},
};

#[wasm_bindgen(js_name = knightDistance)]
pub fn knight_distance(from: &JsValue, to: &JsValue) -> Fallible<f64> {
    Ok(infinite::knight_distance(point("from", from)?, point("to", to)?) as f64)
}

#[wasm_bindgen(js_name = knightRoute)]
pub fn knight_route(from: &JsValue, to: &JsValue) -> Fallible<JsValue> {
    Ok(to_js(&infinite::knight_route(
        point("from", from)?,
        point("to", to)?,
    )?))
}

/// The route as the classic method finds it: its greedy jumps, and the small search's moves.
#[wasm_bindgen]
pub fn journey(from: &JsValue, to: &JsValue) -> Fallible<JsValue> {
    Ok(to_js(&Journey::plan(
        point("from", from)?,
        point("to", to)?,
    )?))
}

/// `waves` is x, y and depth for each of two sides. A negative depth hides that side.
#[wasm_bindgen(js_name = showPlane)]
pub fn show_plane(
    waves: &[f64],
    lens: &[f64],
    field: Option<CanvasRenderingContext2d>,
) -> Fallible<Option<Float64Array>> {
    let wave = |side: usize| {
        let &[x, y, depth] = waves.as_chunks().0.get(side)?;
        (depth >= 0.0).then_some(((x as i64, y as i64), depth as u64))
    };
    canvas::show(&Plane([wave(0), wave(1)]), lens, field)
}
