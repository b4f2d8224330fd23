//! One search on a bounded board.

use js_sys::{Float64Array, Uint32Array};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::{Fallible, arguments, canvas, grid::Grid, indices, numbers, steps::Steps, to_js};
use crate::{
    Discipline, Flood, Square, Trace,
    figure::{look::Round, search::Search, survey::Survey},
};

#[wasm_bindgen]
pub struct Run {
    search: Search,
    survey: Option<Survey>,
}

impl Run {
    fn side(&self, side: &JsValue) -> Fallible<usize> {
        let rescue = matches!(self.search, Search::Rescue(_));
        arguments::either(
            "side",
            side,
            if rescue {
                ["king", "knight"]
            } else {
                ["from", "to"]
            },
        )
    }

    fn flood(&self, side: &JsValue) -> Fallible<Option<&Flood>> {
        Ok(self.search.floods()[self.side(side)?])
    }

    fn indices(&self, squares: &[Square]) -> Uint32Array {
        indices(self.search.board(), squares)
    }
}

fn moves(n: &JsValue) -> Fallible<u32> {
    arguments::count("n", n, 0, u32::MAX)
}

#[wasm_bindgen]
impl Run {
    #[wasm_bindgen(constructor)]
    pub fn new(problem: &JsValue) -> Fallible<Run> {
        Ok(Self {
            search: arguments::problem(problem, None)?,
            survey: None,
        })
    }

    /// The same on a copy of a grid.
    pub fn on(grid: &Grid, problem: &JsValue) -> Fallible<Run> {
        Ok(Self {
            search: arguments::problem(problem, Some(grid.0.try_clone()?))?,
            survey: None,
        })
    }

    /// Searches about `budget` more tiles, and says whether the search has ended.
    pub fn advance(&mut self, budget: usize) -> Fallible<bool> {
        Ok(self.search.advance(budget)?)
    }

    pub fn outcome(&self) -> JsValue {
        to_js(&self.search.outcome())
    }

    pub fn summary(&self) -> JsValue {
        to_js(&self.search.summary())
    }

    pub fn tallies(&self, round: u32) -> JsValue {
        to_js(&(self.search.tally(0, round), self.search.tally(1, round)))
    }

    #[wasm_bindgen(js_name = layerSizes)]
    pub fn layer_sizes(&self, side: &JsValue) -> Fallible<Uint32Array> {
        Ok(match self.flood(side)? {
            Some(flood) => numbers(flood.layer_sizes().count(), &mut |moves| {
                flood.layer_size(moves as u32)
            }),
            None => self.indices(&[]),
        })
    }

    pub fn layer(&self, side: &JsValue, n: &JsValue) -> Fallible<Uint32Array> {
        let (flood, moves) = (self.flood(side)?, moves(n)?);
        Ok(self.indices(flood.map_or(Ok(&[][..]), |flood| flood.layer(moves))?))
    }

    pub fn reachable(&self, side: &JsValue, n: &JsValue) -> Fallible<Uint32Array> {
        match &self.search {
            Search::Rescue(rescue) => {
                Ok(self.indices(&rescue.reachable(self.side(side)?, moves(n)?)?))
            }
            Search::Path(_) => Err(arguments::wrong(
                "scene",
                "\"rescue\" for reachable()",
                &"path".into(),
            )),
        }
    }

    pub fn route(&self, side: &JsValue) -> Fallible<Uint32Array> {
        let route = match &self.search {
            Search::Rescue(rescue) => rescue.route(self.side(side)?)?,
            Search::Path(path) if side.is_undefined() => path.route()?,
            Search::Path(_) => {
                return Err(arguments::wrong(
                    "side",
                    "left out for a path's route",
                    side,
                ));
            }
        };
        Ok(self.indices(&route))
    }

    /// The search square by square: 0 rightly, 1 alternating single squares, 2 with a stack.
    pub fn trace(&self, mistake: u8) -> Fallible<Steps> {
        let discipline = match mistake {
            1 => Discipline::Alternate,
            2 => Discipline::Stack,
            _ => Discipline::Queue,
        };
        Ok(Steps(match &self.search {
            Search::Rescue(rescue) => Trace::of_rescue(rescue)?,
            Search::Path(path) => Trace::of_path(path, discipline)?,
        }))
    }

    /// The facts about a square, or `undefined` while the whole board is still being flooded.
    pub fn report(&mut self, square: &JsValue, budget: usize) -> Fallible<JsValue> {
        let square = arguments::square("square", square, self.search.board())?;
        // Taken out, so that a survey that ran out of memory halfway is dropped.
        let mut survey = self
            .survey
            .take()
            .map_or_else(|| Survey::new(&self.search), Ok)?;
        let report = survey.advance(budget)?.then(|| survey.report(square));
        self.survey = Some(survey);
        Ok(to_js(&report))
    }

    /// A side's shortest route to a square that has been reported on.
    #[wasm_bindgen(js_name = routeTo)]
    pub fn route_to(&self, side: usize, square: &JsValue) -> Fallible<Uint32Array> {
        let square = arguments::square("square", square, self.search.board())?;
        Ok(self.indices(
            &self
                .survey
                .as_ref()
                .map_or(Ok(Vec::new()), |survey| survey.route(side, square))?,
        ))
    }

    pub fn show(
        &self,
        round: u32,
        exact: bool,
        lens: &[f64],
        field: Option<CanvasRenderingContext2d>,
    ) -> Fallible<Option<Float64Array>> {
        canvas::show(&Round::new(&self.search, round, exact), lens, field)
    }
}
