//! What only `solve` asks of a search: a board from plain values, and sides by name.

use js_sys::{Array, Int32Array, Uint8Array, Uint32Array};
use wasm_bindgen::prelude::*;

use crate::{
    Board, memory,
    query::Method,
    search,
    wasm::{
        arguments::{bytes, either, get, size, square, wrong},
        problem,
        results::{Fallible, distances, numbers},
        search::Search,
    },
};

#[wasm_bindgen]
impl Search {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "object")] problem: &JsValue,
    ) -> Fallible<Search> {
        let part = |key| get(problem, key);
        let query = problem::query(problem, || {
            board(&part("width")?, &part("height")?, &part("walls")?)
        })?;
        Ok(Self(search::Search::new(query)?))
    }

    #[wasm_bindgen(js_name = sideName)]
    pub fn side_name(&self, side: usize) -> String {
        self.0.query.sides[side].name.into()
    }

    /// The side that a caller names.
    pub fn side(
        &self,
        #[wasm_bindgen(unchecked_param_type = "unknown")] name: &JsValue,
    ) -> Fallible<usize> {
        let [first, second] = &self.0.query.sides;
        either("side", name, [first.name, second.name])
    }

    /// The side that a caller names for `reachable`.
    #[wasm_bindgen(js_name = standingSide)]
    pub fn standing_side(
        &self,
        #[wasm_bindgen(unchecked_param_type = "unknown")] name: &JsValue,
    ) -> Fallible<usize> {
        match self.0.query.method {
            Method::Lockstep => self.side(name),
            method => {
                let scene = if method == Method::Escape {
                    "escape"
                } else {
                    "path"
                };
                Err(wrong("scene", "\"rescue\" for reachable()", &scene.into()))
            }
        }
    }

    /// The side that a caller names for `route`, or leaves out where only one walks.
    #[wasm_bindgen(js_name = walkingSide)]
    pub fn walking_side(
        &self,
        #[wasm_bindgen(unchecked_param_type = "unknown")] name: &JsValue,
    ) -> Fallible<usize> {
        match self.0.query.method {
            Method::Lockstep => self.side(name),
            _ if name.is_undefined() => Ok(0),
            Method::Escape if name == "from" => Ok(0),
            Method::Escape => Err(wrong(
                "side",
                "left out or \"from\" for an escape's route",
                name,
            )),
            _ => Err(wrong("side", "left out for a path's route", name)),
        }
    }

    pub fn distances(&self, side: usize) -> Fallible<Int32Array> {
        distances(self.0.board(), self.0.wave(side))
    }

    #[wasm_bindgen(js_name = layerSizes)]
    pub fn layer_sizes(&self, side: usize) -> Uint32Array {
        self.0.wave(side).map_or_else(Uint32Array::default, |wave| {
            numbers(wave.layer_sizes().count(), &mut wave.layer_sizes())
        })
    }
}

fn board(width: &JsValue, height: &JsValue, walls: &JsValue) -> Fallible<Board> {
    let (width, height) = size(width, height)?;
    if let Some(mask) = bytes(walls) {
        return masked_board(width, height, mask);
    }
    let mut board = Board::new(width, height)?;
    if let Some(walls) = walls.dyn_ref::<Array>() {
        for index in 0..walls.length() {
            board.put(square("walls", &walls.get(index), &board)?, true);
        }
    } else if !walls.is_undefined() {
        return Err(wrong("walls", "a list of squares or a Uint8Array", walls));
    }
    Ok(board)
}

/// Reads the mask a band at a time, so that it never lies in wasm memory whole.
fn masked_board(width: u32, height: u32, mask: &Uint8Array) -> Fallible<Board> {
    const BAND_ROWS: u32 = 32;
    let mut board = Board::closed(width, height)?;
    board.check_mask_length(mask.length() as usize)?;
    let mut band = memory::filled(0, (width * BAND_ROWS) as usize)?;
    for bottom in (0..height).step_by(BAND_ROWS as usize) {
        let top = height.min(bottom + BAND_ROWS);
        let band = &mut band[..((top - bottom) * width) as usize];
        mask.subarray(bottom * width, top * width).copy_to(band);
        for (y, row) in (bottom..).zip(band.chunks_exact(width as usize)) {
            board.open_row(y, row);
        }
    }
    Ok(board)
}
