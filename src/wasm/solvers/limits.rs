//! The crate's limits. The build writes them out as constants, for code that runs before the wasm.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{Board, MoveSet, Rescue, infinite, text, wasm::results::typed};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
#[allow(clippy::struct_field_names, reason = "each becomes a constant")]
pub struct Limits {
    max_side: u32,
    max_coordinate: i64,
    max_deadline: u32,
    max_leap: u32,
    max_text_bytes: usize,
}

#[wasm_bindgen]
pub fn limits() -> Ts<Limits> {
    typed(&Limits {
        max_side: Board::MAX_SIDE,
        max_coordinate: infinite::MAX_COORDINATE,
        max_deadline: Rescue::MAX_DEADLINE,
        max_leap: MoveSet::MAX_REACH,
        max_text_bytes: text::MAX_BYTES,
    })
}
