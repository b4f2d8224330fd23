//! One search on a bounded board, as far as every wasm file reads it. A side is 0 or 1.

use js_sys::Uint32Array;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::results::{Fallible, indices, typed};
use crate::{Outcome, search};

#[wasm_bindgen]
pub struct Search(pub(super) search::Search);

#[wasm_bindgen]
impl Search {
    /// Searches about `budget` more tiles, and says whether the search has ended.
    pub fn advance(&mut self, budget: usize) -> Fallible<bool> {
        Ok(self.0.advance(budget)?)
    }

    pub fn outcome(&self) -> Ts<Outcome> {
        typed(&self.0.outcome())
    }

    pub fn route(&self, side: usize) -> Fallible<Uint32Array> {
        Ok(indices(self.0.board(), &self.0.route(side)?))
    }
}
