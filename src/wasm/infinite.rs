//! The infinite board.

use wasm_bindgen::prelude::*;

use super::{
    arguments::point,
    results::{Fallible, to_js},
};
use crate::infinite;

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
