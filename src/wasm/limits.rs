//! The crate's limits. The build writes them out as constants, for code that runs before the wasm.

use knightwave::{Board, Mud, Network, Piece, Rescue, infinite, text, trace::Strategy};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::results::typed;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub struct Limits {
    max_side: u32,
    max_coordinate: i64,
    max_deadline: u32,
    max_leap: u32,
    max_text_bytes: usize,
    max_small_area: u32,
    max_late_entries: usize,
    min_mud_cost: u32,
    usual_mud_cost: u32,
    max_mud_cost: u32,
    max_edges: u32,
    max_weight: u32,
}

#[wasm_bindgen]
pub fn limits() -> Ts<Limits> {
    typed(&Limits {
        max_side: Board::MAX_SIDE,
        max_coordinate: infinite::MAX_COORDINATE,
        max_deadline: Rescue::MAX_DEADLINE,
        max_leap: Piece::MAX_REACH,
        max_text_bytes: text::MAX_BYTES,
        max_small_area: Board::MAX_TRACED_AREA,
        max_late_entries: Strategy::MAX_LATE_ENTRIES,
        min_mud_cost: Mud::MIN_COST,
        usual_mud_cost: Mud::USUAL_COST,
        max_mud_cost: Mud::MAX_COST,
        max_edges: Network::MAX_LINKS,
        max_weight: Network::MAX_WEIGHT,
    })
}
