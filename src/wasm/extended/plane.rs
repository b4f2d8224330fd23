//! The infinite board, as the figure shows it.

use js_sys::Uint8ClampedArray;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{
    figure::moment::Plane,
    infinite::Journey,
    wasm::{
        arguments::point,
        figure::paint::{self, Lens, Tiles},
        results::{Fallible, typed},
    },
};

/// The route as the classic method finds it: its greedy jumps, and the small search's moves.
#[wasm_bindgen]
pub fn journey(
    #[wasm_bindgen(unchecked_param_type = "Square")] from: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Square")] to: &JsValue,
) -> Fallible<Ts<Journey>> {
    let journey = Journey::plan(point("from", from)?, point("to", to)?)?;
    Ok(typed(&journey))
}

/// One side's wave around a square, with the other side absent.
fn wave(side: usize, x: f64, y: f64, depth: f64) -> Plane {
    let own = |own: usize| (own == side).then_some(((x as i64, y as i64), depth as u64));
    Plane([own(0), own(1)])
}

#[wasm_bindgen(js_name = planeTiles)]
pub fn plane_tiles(side: usize, x: f64, y: f64, depth: f64, lens: &Lens) -> Fallible<Ts<Tiles>> {
    paint::tiles(&wave(side, x, y, depth), lens)
}

#[wasm_bindgen(js_name = planeField)]
pub fn plane_field(
    side: usize,
    x: f64,
    y: f64,
    depth: f64,
    lens: &Lens,
    pixels: &Uint8ClampedArray,
) -> Fallible<()> {
    paint::field(&wave(side, x, y, depth), lens, pixels)
}
