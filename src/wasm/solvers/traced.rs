//! What only `solve` asks of a trace, which is all that a search has that is not breadth-first.

use js_sys::Int32Array;
use wasm_bindgen::prelude::*;

use super::ground;
use crate::wasm::{
    arguments::{either, get},
    problem::algorithm,
    results::Fallible,
    trace::Trace,
};

#[wasm_bindgen]
impl Trace {
    pub fn solve(
        #[wasm_bindgen(unchecked_param_type = "object")] problem: &JsValue,
    ) -> Fallible<Trace> {
        let (query, mud) = (ground::query(problem)?, ground::mud(problem)?);
        let algorithm = algorithm(&get(problem, "search")?)?;
        Ok(Self(algorithm.record(&query, mud.as_ref())?))
    }

    /// What its route costs, if it has one and the problem has mud.
    pub fn cost(
        &self,
        #[wasm_bindgen(unchecked_param_type = "object")] problem: &JsValue,
    ) -> Fallible<Option<u32>> {
        let route = self.0.walk(0)?;
        let mud = ground::mud(problem)?.filter(|_| !route.is_empty());
        Ok(mud.map(|mud| mud.cost_of(&route)))
    }

    /// The side that a caller names.
    pub fn side(
        &self,
        #[wasm_bindgen(unchecked_param_type = "unknown")] name: &JsValue,
    ) -> Fallible<usize> {
        either(
            "side",
            name,
            self.0.query.sides.each_ref().map(|side| side.name),
        )
    }

    #[wasm_bindgen(js_name = sideName)]
    pub fn side_name(&self, side: usize) -> String {
        self.0.query.sides[side].name.into()
    }

    pub fn parents(&self) -> Fallible<Int32Array> {
        Ok(self.0.parents()?[..].into())
    }
}
