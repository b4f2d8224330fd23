//! The infinite board.

use knightwave::{
    figure::{Lens, Plane},
    infinite::{self, Journey, MAX_COORDINATE, Point},
};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{
    arguments::{Pair, read},
    failure::Fallible,
    paint::{self, Field, Tiles},
    results::{to_js, typed},
};

fn point(field: &'static str, value: &JsValue) -> Fallible<Point> {
    let Pair(x, y) = read::<Pair>(field, value)?.within(field, -MAX_COORDINATE, MAX_COORDINATE)?;
    Ok(Point::new(x, y)?)
}

#[wasm_bindgen(js_name = knightDistance)]
pub fn knight_distance(
    #[wasm_bindgen(unchecked_param_type = "Square")] from: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Square")] to: &JsValue,
) -> Fallible<f64> {
    Ok(infinite::knight_distance(point("from", from)?, point("to", to)?) as f64)
}

#[wasm_bindgen(js_name = knightRoute, unchecked_return_type = "Leg[]")]
pub fn knight_route(
    #[wasm_bindgen(unchecked_param_type = "Square")] from: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Square")] to: &JsValue,
) -> Fallible<JsValue> {
    let legs = infinite::knight_route(point("from", from)?, point("to", to)?)?;
    Ok(to_js(&legs))
}

/// The route as the classic method finds it: its greedy jumps, and the small search's moves.
#[wasm_bindgen]
pub fn journey(
    #[wasm_bindgen(unchecked_param_type = "Square")] from: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Square")] to: &JsValue,
) -> Fallible<Ts<Journey>> {
    let journey = Journey::plan(point("from", from)?, point("to", to)?)?;
    Ok(typed(&journey))
}

fn wave(side: usize, x: f64, y: f64, depth: f64) -> Plane {
    Plane {
        side,
        centre: (x as i64, y as i64),
        depth: depth as u64,
    }
}

#[wasm_bindgen(js_name = planeTiles)]
pub fn plane_tiles(side: usize, x: f64, y: f64, depth: f64, lens: Ts<Lens>) -> Fallible<Ts<Tiles>> {
    paint::tiles(&wave(side, x, y, depth), lens)
}

#[wasm_bindgen(js_name = planeField)]
pub fn plane_field(side: usize, x: f64, y: f64, depth: f64, lens: Ts<Lens>) -> Fallible<Field> {
    paint::field(&wave(side, x, y, depth), lens)
}
