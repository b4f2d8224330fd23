//! What only `solve` asks of a search: sides by name, and whole tables.

use js_sys::{Int32Array, Uint32Array};
use wasm_bindgen::prelude::*;

use super::ground;
use crate::{
    memory,
    query::{Method, Query},
    search,
    wasm::{
        arguments::{either, wrong},
        results::{Fallible, distances, numbers},
        search::Search,
    },
};

/// A wave takes its pages a few at a time, and the memory would grow by 64 kB at a time with them.
/// V8 counts each growth as a new buffer of the whole size, and soon collects all garbage at each.
fn grow_memory_for(query: &Query) {
    const BYTES_A_SQUARE: usize = 2;
    let room = memory::with_room::<u8>(query.board.area() as usize * BYTES_A_SQUARE);
    // If there is not that much, the search may still fit.
    drop(std::hint::black_box(room));
}

/// Every layer's indices, one layer after the other.
#[wasm_bindgen]
pub struct Layers(Vec<u32>);

#[wasm_bindgen]
impl Layers {
    pub fn slice(&self, start: usize, end: usize) -> Uint32Array {
        self.0[start..end].into()
    }
}

#[wasm_bindgen]
impl Search {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "object")] problem: &JsValue,
    ) -> Fallible<Search> {
        let query = ground::query(problem)?;
        grow_memory_for(&query);
        Ok(Self(search::Search::new(query)?))
    }

    /// What its route costs, if the problem has mud. Without a route, this only checks the mud.
    pub fn cost(
        &self,
        #[wasm_bindgen(unchecked_param_type = "object")] problem: &JsValue,
    ) -> Fallible<Option<u32>> {
        let Some(mud) = ground::mud(problem)? else {
            return Ok(None);
        };
        let route = self.0.route(0)?;
        Ok((!route.is_empty()).then(|| mud.cost_of(&route)))
    }

    pub fn parents(&self, side: usize) -> Fallible<Int32Array> {
        Ok(self.0.parents(side)?[..].into())
    }

    /// In base 2³², the lowest digit first.
    #[wasm_bindgen(js_name = routeCount)]
    pub fn route_count(&self) -> Fallible<Uint32Array> {
        match self.0.query.method {
            Method::OneWay | Method::TwoWay => Ok(self.0.route_count()?.digits()[..].into()),
            Method::Flood => Err(wrong("to", "given for routeCount()", &JsValue::UNDEFINED)),
            _ => Err(self.wrong_scene("\"path\" for routeCount()")),
        }
    }

    fn wrong_scene(&self, expected: &str) -> JsValue {
        let scene = match self.0.query.method {
            Method::Lockstep => "rescue",
            Method::Escape => "escape",
            _ => "path",
        };
        wrong("scene", expected, &scene.into())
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
            _ => Err(self.wrong_scene("\"rescue\" for reachable()")),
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

    pub fn layers(&self, side: usize) -> Fallible<Layers> {
        let width = self.0.board().width();
        let sorted = self
            .0
            .wave(side)
            .map(|wave| wave.sort_by_layer(|square| square.y * width + square.x));
        Ok(Layers(sorted.transpose()?.unwrap_or_default()))
    }

    #[wasm_bindgen(js_name = layerSizes)]
    pub fn layer_sizes(&self, side: usize) -> Uint32Array {
        self.0.wave(side).map_or_else(Uint32Array::default, |wave| {
            numbers(wave.layer_sizes().count(), &mut wave.layer_sizes())
        })
    }
}
