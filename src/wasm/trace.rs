//! A recorded search.

use js_sys::{Int32Array, Uint32Array};
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{
    arguments::count,
    results::{Fallible, indices, numbers, typed},
    search::Search,
};
use crate::{
    Discipline, Outcome, Turn,
    trace::{Entry, retrace},
};

#[wasm_bindgen]
pub struct Trace(pub(super) crate::Trace);

/// The entries that wait, oldest first or, in a heap, the next to go first.
#[derive(Serialize, Tsify)]
pub struct Queue {
    #[serde(with = "preserve")]
    indices: Uint32Array,
    #[serde(with = "preserve")]
    distances: Uint32Array,
    /// What A* adds to each.
    #[serde(with = "preserve")]
    estimates: Uint32Array,
}

#[wasm_bindgen]
impl Search {
    /// The same search, square by square.
    pub fn trace(&self, discipline: Discipline) -> Fallible<Trace> {
        Ok(Trace(retrace(&self.0, discipline)?))
    }
}

#[wasm_bindgen]
impl Trace {
    pub fn turns(&self) -> u32 {
        self.0.turns()
    }

    pub fn outcome(&self) -> Ts<Outcome> {
        typed(&self.0.outcome())
    }

    /// A side's square after each move, by the parents.
    pub fn route(&self, side: usize) -> Fallible<Uint32Array> {
        Ok(indices(&self.0.query.board, &self.0.walk(side)?))
    }

    /// Side 0's, as far as they are settled.
    pub fn distances(&self) -> Fallible<Int32Array> {
        Ok(self.0.distances()?[..].into())
    }

    #[wasm_bindgen(js_name = roundEnds)]
    pub fn round_ends(&self) -> Uint32Array {
        self.0.round_ends().into()
    }

    pub fn turn(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] n: &JsValue,
    ) -> Fallible<Option<Ts<Turn>>> {
        let turn = self.0.turn(count("n", n, 1, self.0.turns())?);
        Ok(turn.as_ref().map(typed))
    }

    /// A side's queue after turn `n`.
    pub fn queue(
        &self,
        side: usize,
        #[wasm_bindgen(unchecked_param_type = "number")] n: &JsValue,
    ) -> Fallible<Ts<Queue>> {
        let turn = count("n", n, 0, self.0.turns())?;
        let (board, waiting) = (&self.0.query.board, self.0.frontier(side, turn)?);
        let column = |value: &dyn Fn(&Entry) -> u32| {
            numbers(waiting.len(), &mut waiting.iter().map(|entry| value(entry)))
        };
        Ok(typed(&Queue {
            indices: column(&|entry| board.index(entry.square)),
            distances: column(&|entry| entry.cost),
            estimates: column(&|entry| entry.estimate),
        }))
    }
}
