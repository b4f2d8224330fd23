//! A recorded search, whose nodes are a board's squares.

use js_sys::Uint32Array;
use knightwave::{
    Algorithm, Board, Counts, Outcome, Path, Query, Square,
    figure::{AfterTurn, Lens, SquareState},
    trace::{Entry, Precedence, Strategy, Verdict, WaitingLayer},
};
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    arguments::{count, read_as},
    board::Mud,
    failure::Fallible,
    paint::{self, Field, Tiles},
    problem::ALGORITHMS,
    results::typed,
    search::Search,
};

#[wasm_bindgen]
pub struct Trace {
    pub(crate) board: Board,
    pub(crate) log: knightwave::Trace,
    pub(crate) outcome: Outcome,
}

/// Those that a trace can make.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Mistake {
    Alternate,
    Stack,
    LateMark,
}

pub fn strategy_of(mistake: Ts<Mistake>) -> Fallible<Strategy> {
    Ok(
        match read_as("mistake", "a known one", &mistake.js_value())? {
            Mistake::Alternate => Strategy::ALTERNATE,
            Mistake::Stack => Strategy::STACK,
            Mistake::LateMark => Strategy::LATE_MARK,
        },
    )
}

/// One square taken from a queue.
#[derive(Serialize, Tsify)]
pub struct Turn {
    #[tsify(type = "0 | 1")]
    side: usize,
    square: Square,
    /// The moves it took to get there or, in a search that weighs costs, its cost.
    distance: u32,
    /// Its moves that stay on the board, in their order.
    moves: Vec<(Square, Verdict)>,
}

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

/// A side's entries in the order that they were added. What never came to pass is 2^32 - 1.
#[derive(Serialize, Tsify)]
pub struct Entries {
    #[serde(with = "preserve")]
    indices: Uint32Array,
    #[serde(with = "preserve")]
    moves: Uint32Array,
    #[serde(with = "preserve")]
    costs: Uint32Array,
    /// Places in these lists.
    #[serde(with = "preserve")]
    parents: Uint32Array,
    /// The turns on which each joined the frontier, was taken, and left it.
    #[serde(with = "preserve")]
    added: Uint32Array,
    #[serde(with = "preserve")]
    taken: Uint32Array,
    #[serde(with = "preserve")]
    left: Uint32Array,
}

#[derive(Serialize, Tsify)]
#[serde(transparent)]
pub struct WaitingLayers(Vec<WaitingLayer>);

#[derive(Serialize, Tsify)]
pub struct Sizes {
    added: usize,
    waiting: usize,
}

fn column(entries: &[&Entry], value: fn(&Entry) -> u32) -> Uint32Array {
    let values: Vec<_> = entries.iter().map(|entry| value(entry)).collect();
    values[..].into()
}

pub fn queue_of(waiting: &[&Entry]) -> Ts<Queue> {
    typed(&Queue {
        indices: column(waiting, |entry| entry.node),
        distances: column(waiting, |entry| entry.cost),
        estimates: column(waiting, |entry| entry.estimate),
    })
}

pub fn entries_of(log: &knightwave::Trace, side: usize) -> Ts<Entries> {
    let all: Vec<_> = log.entries(side, log.turns()).iter().collect();
    typed(&Entries {
        indices: column(&all, |entry| entry.node),
        moves: column(&all, |entry| entry.distance),
        costs: column(&all, |entry| entry.cost),
        parents: column(&all, |entry| entry.parent),
        added: column(&all, |entry| entry.added),
        taken: column(&all, |entry| entry.taken),
        left: column(&all, |entry| entry.left),
    })
}

#[wasm_bindgen]
impl Search {
    /// The same search, square by square.
    pub fn trace(&self) -> Fallible<Trace> {
        Ok(Trace::of(self.0.query(), self.0.trace()?))
    }

    /// The same with a mistake.
    pub fn mistaken(&self, mistake: Ts<Mistake>) -> Fallible<Trace> {
        let query = self.0.query();
        Ok(Trace::of(query, query.trace(strategy_of(mistake)?)?))
    }

    /// The same path by another algorithm. With `flood`, it has no target.
    pub fn contrast(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] name: &JsValue,
        mud: &Mud,
        flood: bool,
    ) -> Fallible<Trace> {
        let algorithm: Algorithm = read_as("search", ALGORITHMS, name)?;
        let [from, to] = self.0.query().sides();
        let query = Path::new(self.0.board().clone(), from.piece.clone(), &from.starts)
            .to(if flood { &[] } else { &to.starts })
            .by(algorithm)
            .through(mud.0.clone())
            .query()?;
        Ok(Trace::of(&query, query.trace(query.strategy())?))
    }
}

#[wasm_bindgen]
impl Trace {
    pub fn turns(&self) -> u32 {
        self.log.turns()
    }

    pub fn outcome(&self) -> Ts<Outcome> {
        typed(&self.outcome)
    }

    pub fn overflowed(&self) -> bool {
        self.log.was_cut_off()
    }

    /// A side's square after each move, by the parents.
    pub fn route(&self, side: usize) -> Vec<u32> {
        self.log.walk(side)
    }

    /// From the meeting square to a side's start.
    #[wasm_bindgen(js_name = wayBack)]
    pub fn way_back(&self, side: usize) -> Vec<u32> {
        self.log.way_back(side).collect()
    }

    /// As far as they are settled.
    pub fn distances(&self, side: usize) -> Vec<i32> {
        self.log.distances(side)
    }

    pub fn parents(&self, side: usize) -> Vec<i32> {
        self.log.parents(side)
    }

    #[wasm_bindgen(js_name = roundEnds)]
    pub fn round_ends(&self) -> Vec<u32> {
        self.log.round_ends().to_vec()
    }

    #[wasm_bindgen(js_name = roundOf)]
    pub fn round_of(&self, turn: u32) -> u32 {
        self.log.round_of(turn)
    }

    pub fn turn(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] n: &JsValue,
    ) -> Fallible<Option<Ts<Turn>>> {
        let square = |node| self.board.square_at(node);
        let turn = self.log.turn(count("n", n, 1, self.log.turns())?);
        Ok(turn.map(|turn| {
            let moves = turn.moves.into_iter();
            typed(&Turn {
                side: turn.side,
                square: square(turn.node),
                distance: turn.distance,
                moves: moves.map(|(to, verdict)| (square(to), verdict)).collect(),
            })
        }))
    }

    /// A side's queue after turn `n`.
    pub fn queue(
        &self,
        side: usize,
        #[wasm_bindgen(unchecked_param_type = "number")] n: &JsValue,
    ) -> Fallible<Ts<Queue>> {
        let turn = count("n", n, 0, self.log.turns())?;
        Ok(queue_of(&self.log.queue(side, turn)))
    }

    pub fn entries(&self, side: usize) -> Ts<Entries> {
        entries_of(&self.log, side)
    }

    /// The entries that a side has had by the end of a turn, and how many of them wait.
    pub fn sizes(&self, side: usize, turn: u32) -> Ts<Sizes> {
        typed(&Sizes {
            added: self.log.entries(side, turn).len(),
            waiting: self.log.waiting(side, turn).count(),
        })
    }

    pub fn counts(&self, turn: u32) -> Ts<Counts> {
        typed(&self.log.counts(turn))
    }

    #[wasm_bindgen(js_name = waitingLayers)]
    pub fn waiting_layers(&self, side: usize, turn: u32) -> Ts<WaitingLayers> {
        typed(&WaitingLayers(self.log.waiting_layers(side, turn)))
    }

    pub fn precedence(&self, turn: u32) -> Option<Ts<Precedence>> {
        self.log.precedence(turn).as_ref().map(typed)
    }

    /// The turn that first took a square from a side's queue, if that was by this one.
    #[wasm_bindgen(js_name = takenAt)]
    pub fn taken_at(&self, turn: u32, side: usize, x: i32, y: i32) -> Fallible<Option<u32>> {
        let index = self.board.index(self.square(x, y)?);
        let best = |parity| self.log.stays(side, index, parity, Entry::NEVER).next();
        let first = (0..2).filter_map(best).map(|entry| entry.taken).min();
        Ok(first.filter(|&taken| taken <= turn.min(self.log.turns())))
    }

    pub fn tiles(&self, turn: u32, exact: bool, lens: Ts<Lens>) -> Fallible<Ts<Tiles>> {
        paint::tiles(&self.after(turn, exact), lens)
    }

    pub fn field(&self, turn: u32, exact: bool, lens: Ts<Lens>) -> Fallible<Field> {
        paint::field(&self.after(turn, exact), lens)
    }

    #[wasm_bindgen(js_name = stateAt)]
    pub fn state_at(&self, turn: u32, exact: bool, x: i32, y: i32) -> Fallible<Ts<SquareState>> {
        let state = SquareState::at(&self.after(turn, exact), self.square(x, y)?);
        Ok(typed(&state))
    }

    /// From a square to a side's start, as that is known after a turn. Empty if it is not reached.
    pub fn ancestry(
        &self,
        turn: u32,
        exact: bool,
        side: usize,
        x: i32,
        y: i32,
    ) -> Fallible<Vec<u32>> {
        let index = self.board.index(self.square(x, y)?);
        Ok(self.after(turn, exact).ancestry(side, index).collect())
    }

    /// For each of some squares by index, its parent's after a turn, or else its own.
    #[wasm_bindgen(js_name = parentsOf)]
    pub fn parents_of(&self, turn: u32, exact: bool, side: usize, of: &[u32]) -> Vec<u32> {
        let moment = self.after(turn, exact);
        let parent = |&index| moment.ancestry(side, index).nth(1).unwrap_or(index);
        of.iter().map(parent).collect()
    }
}

impl Trace {
    pub fn of(query: &Query, log: knightwave::Trace) -> Self {
        Self {
            board: query.board().clone(),
            outcome: query.outcome_of(&log),
            log,
        }
    }

    fn after(&self, turn: u32, exact: bool) -> AfterTurn<'_> {
        AfterTurn::new(&self.board, &self.log, turn, exact)
    }

    fn square(&self, x: i32, y: i32) -> Fallible<Square> {
        Ok(self.board.square("square", x.into(), y.into())?)
    }
}
