//! A recorded trace.

use js_sys::{Float64Array, Uint32Array};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::{Fallible, arguments, canvas, indices, to_js};
use crate::{Trace, figure::look::AfterTurn, memory};

#[wasm_bindgen]
pub struct Steps(pub(super) Trace);

#[wasm_bindgen]
impl Steps {
    pub fn turns(&self) -> u32 {
        self.0.turns()
    }

    pub fn outcome(&self) -> JsValue {
        to_js(&self.0.outcome())
    }

    #[wasm_bindgen(js_name = roundEnds)]
    pub fn round_ends(&self) -> Uint32Array {
        self.0.round_ends().into()
    }

    pub fn turn(&self, n: &JsValue) -> Fallible<JsValue> {
        Ok(to_js(&self.0.turn(arguments::count(
            "n",
            n,
            1,
            self.0.turns(),
        )?)))
    }

    /// A side's queue after turn `n`, as an index and a distance for each entry.
    pub fn queue(&self, side: usize, n: &JsValue) -> Fallible<Uint32Array> {
        let turn = arguments::count("n", n, 0, self.0.turns())?;
        let mut values = Vec::new();
        for entry in self.0.waiting(side, turn) {
            memory::push(&mut values, self.0.board.index(entry.square))?;
            memory::push(&mut values, entry.distance)?;
        }
        Ok(values.as_slice().into())
    }

    pub fn route(&self) -> Fallible<Uint32Array> {
        let room = memory::with_room(self.0.outcome().moves().unwrap_or(0) as usize + 1)?;
        Ok(indices(&self.0.board, &self.0.route_in(room)))
    }

    pub fn show(
        &self,
        turn: u32,
        exact: bool,
        lens: &[f64],
        field: Option<CanvasRenderingContext2d>,
    ) -> Fallible<Option<Float64Array>> {
        canvas::show(&AfterTurn::new(&self.0, turn, exact), lens, field)
    }
}
