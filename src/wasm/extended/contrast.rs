//! The searches that a figure sets against breadth-first search, and the mud that they weigh.

use wasm_bindgen::prelude::*;

use crate::{
    Square,
    trace::{Strategy, record},
    wasm::{
        arguments::count, figure::board::Board, problem::algorithm, results::Fallible,
        search::Search, trace::Trace,
    },
};

#[wasm_bindgen]
pub struct Mud(crate::Mud);

#[wasm_bindgen]
impl Mud {
    /// The muddy squares are the walls of `patches`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        patches: &Board,
        #[wasm_bindgen(unchecked_param_type = "number")] cost: &JsValue,
    ) -> Fallible<Mud> {
        let cost = count("mud-cost", cost, crate::Mud::MIN_COST, crate::Mud::MAX_COST)?;
        Ok(Self(crate::Mud::of_walls(patches.0.try_clone()?, cost)?))
    }

    #[wasm_bindgen(js_name = costAt)]
    pub fn cost_at(&self, x: u32, y: u32) -> u32 {
        self.0.cost_at(Square::new(x, y))
    }
}

#[wasm_bindgen]
impl Search {
    /// The same path by another algorithm. With `flood`, it has no target.
    pub fn contrast(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] name: &JsValue,
        mud: &Mud,
        flood: bool,
    ) -> Fallible<Trace> {
        let query = self.0.query.one_way(!flood)?;
        Ok(Trace(algorithm(name)?.record(&query, Some(&mud.0))?))
    }

    #[wasm_bindgen(js_name = markingLate)]
    pub fn marking_late(&self) -> Fallible<Trace> {
        Ok(Trace(record(&self.0.query, Strategy::late_mark())?))
    }
}
