//! A graph whose nodes TypeScript has numbered, since a million names are slow to bring across.

use knightwave::{Algorithm, Board, Link, Outcome, trace::Strategy};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{
    arguments::read_as,
    failure::Fallible,
    problem::ALGORITHMS,
    trace::{Mistake, Trace, strategy_of},
};

#[wasm_bindgen]
pub struct Network(knightwave::Network);

#[wasm_bindgen]
impl Network {
    /// Four numbers make a link: from, to, its weight, and 1 if it goes one way.
    #[wasm_bindgen(constructor)]
    pub fn new(node_count: u32, links: &[u32]) -> Fallible<Network> {
        let link = |&[from, to, weight, one_way]: &[u32; 4]| Link {
            from,
            to,
            weight,
            one_way: one_way == 1,
        };
        let links = links.as_chunks().0.iter().map(link).collect();
        Ok(Self(knightwave::Network::new(node_count, links)?))
    }

    pub fn reversed(&self) -> Network {
        Self(self.0.reversed())
    }

    /// What a move costs, if there is one.
    pub fn weight(&self, from: u32, to: u32) -> Option<u32> {
        let mut moves = self.0.neighbours(from).iter();
        moves.find(|(end, _)| *end == to).map(|&(_, weight)| weight)
    }

    /// In the trace a node is the square with its index, on a board that is as wide as it may be.
    pub fn trace(
        &self,
        from: &[u32],
        to: &[u32],
        #[wasm_bindgen(unchecked_param_type = "string")] search: &JsValue,
        mistake: Option<Ts<Mistake>>,
    ) -> Fallible<Trace> {
        let algorithm: Algorithm = read_as("search", ALGORITHMS, search)?;
        let strategy: Strategy = mistake.map_or(Ok(algorithm.strategy()), strategy_of)?;
        let log = self.0.trace(from, to, algorithm.method(to), strategy)?;
        let count = self.0.node_count();
        let board = Board::new(count.min(Board::MAX_SIDE), count.div_ceil(Board::MAX_SIDE))?;
        let outcome = match log.moves().zip(log.meeting()) {
            Some((moves, node)) => Outcome::Found {
                moves,
                meeting: board.square_at(node),
            },
            None if to.is_empty() => Outcome::Flooded,
            None => Outcome::Impossible,
        };
        Ok(Trace {
            board,
            log,
            outcome,
        })
    }

    /// In base 2^32, the lowest digit first.
    #[wasm_bindgen(js_name = routeCount)]
    pub fn route_count(&self, from: &[u32], to: &[u32]) -> Fallible<Vec<u32>> {
        Ok(self.0.route_count(from, to)?.digits())
    }

    #[wasm_bindgen(js_name = routeCounts)]
    pub fn route_counts(&self, from: &[u32]) -> Fallible<Vec<f64>> {
        Ok(self.0.route_counts(from)?)
    }
}
