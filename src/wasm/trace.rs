//! A recorded search.

use js_sys::Uint32Array;
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{
    arguments::count,
    results::{Fallible, numbers, typed},
    search::Search,
};
use crate::{Discipline, Turn, trace::retrace};

#[wasm_bindgen]
pub struct Trace(pub(super) crate::Trace);

/// The entries that wait, oldest first.
#[derive(Serialize, Tsify)]
pub struct Queue {
    #[serde(with = "preserve")]
    indices: Uint32Array,
    #[serde(with = "preserve")]
    distances: Uint32Array,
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
        let (board, waiting) = (&self.0.query.board, || self.0.waiting(side, turn));
        let length = waiting().count();
        Ok(typed(&Queue {
            indices: numbers(
                length,
                &mut waiting().map(|entry| board.index(entry.square)),
            ),
            distances: numbers(length, &mut waiting().map(|entry| entry.distance)),
        }))
    }
}
