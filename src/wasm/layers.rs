//! Listing a search's layers, which a plain figure only paints.

use js_sys::Uint32Array;
use wasm_bindgen::prelude::*;

use super::{
    arguments::count,
    results::{Fallible, indices},
    search::Search,
};

#[wasm_bindgen]
impl Search {
    pub fn layer(
        &self,
        side: usize,
        #[wasm_bindgen(unchecked_param_type = "number")] n: &JsValue,
    ) -> Fallible<Uint32Array> {
        let moves = count("n", n, 0, u32::MAX)?;
        let Some(wave) = self.0.wave(side) else {
            return Ok(Uint32Array::default());
        };
        Ok(wave.list_layer(moves, |square| self.0.board().index(square))?[..].into())
    }

    pub fn reachable(
        &self,
        side: usize,
        #[wasm_bindgen(unchecked_param_type = "number")] n: &JsValue,
    ) -> Fallible<Uint32Array> {
        let squares = self.0.reachable(side, count("n", n, 0, u32::MAX)?)?;
        Ok(indices(self.0.board(), &squares))
    }
}
