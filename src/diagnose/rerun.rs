//! A faulty program, as a recorded search and the way that it prints.

use std::cell::Cell;

use super::{
    bounds::{Bounds, Signs},
    evidence::Evidence,
    slip::Slip,
};
use crate::{
    Method, Piece, Query, Side, Square, Trace,
    trace::{Edge, Graph, Marking, Node, Order, Strategy},
};

/// Where a square's number goes in the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layout {
    Rows,
    Columns,
    UpsideDown,
}

/// What is printed for a square that the search never queued.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unvisited {
    Nothing,
    Zero,
    /// The starts have their 0 even so, and are therefore never entered.
    ZeroOnStarts,
}

#[derive(Debug)]
pub(super) struct Suspect {
    pub slip: Slip,
    pub piece: Piece,
    pub starts: Vec<Square>,
    pub ignores_walls: bool,
    pub strategy: Strategy,
    pub bounds: Bounds,
    pub layout: Layout,
    pub unvisited: Unvisited,
}

impl Suspect {
    /// The right search, for the caller to put the slip in.
    pub fn new(evidence: &Evidence, slip: Slip) -> Self {
        Self {
            slip,
            piece: evidence.piece.clone(),
            starts: evidence.starts.clone(),
            ignores_walls: false,
            strategy: Strategy::one_by_one(Order::Oldest),
            bounds: Bounds::Kept,
            layout: Layout::Rows,
            unvisited: Unvisited::Nothing,
        }
    }

    /// The flood that this program takes its problem for.
    pub fn query(&self, evidence: &Evidence) -> Query {
        let mut board = if self.ignores_walls {
            evidence.board.without_walls()
        } else {
            evidence.board.clone()
        };
        if self.unvisited == Unvisited::ZeroOnStarts {
            for &start in &evidence.starts {
                board.put(start, true);
            }
        }
        // A program does not mind starting on a wall.
        for &start in &self.starts {
            board.put(start, false);
        }
        let from = Side::new("from", self.starts.clone(), self.piece.clone());
        let to = Side::new("to", Vec::new(), self.piece.reversed());
        Query::new(board, [from, to], Method::Flood).expect("the starts were just opened")
    }

    /// It is cut off at the first square that is taken at a distance which it does not expect.
    pub fn record(&self, query: &Query, expects: &dyn Fn(Square, u32) -> bool) -> Trace {
        let mut signs = vec![Cell::new(None); query.board.area() as usize];
        for &start in &self.starts {
            signs[query.board.index(start) as usize] = Cell::new(Some([false; 2]));
        }
        let run = Run {
            query,
            bounds: self.bounds,
            signs,
            expects,
        };
        Trace::record(&run, Method::Flood, self.strategy)
    }

    /// Whether it prints the very table. A run ends at the first square that shows otherwise.
    pub fn reproduces(&self, evidence: &Evidence) -> bool {
        let board = &evidence.board;
        let fits = match self.layout {
            Layout::Columns => evidence.printed.has_turned_size_of(board),
            Layout::Rows | Layout::UpsideDown => evidence.printed.has_size_of(board),
        };
        if !fits {
            return false;
        }
        if self.slip == Slip::StoppedEarly {
            return evidence.stops_short();
        }
        let may_change = |square| {
            self.strategy.marking == Marking::StartsLeftOut && evidence.expected(square) == Some(0)
        };
        let expects =
            |square, moves| self.agrees(evidence, square, moves as i32) || may_change(square);
        let trace = self.record(&self.query(evidence), &expects);
        if trace.was_cut_off() {
            return false;
        }
        let mut found = evidence.squares().zip(trace.distances(0));
        found.all(|(square, moves)| self.agrees(evidence, square, moves))
    }

    /// Whether the table has what this program prints for a square's moves, or for its −1.
    fn agrees(&self, evidence: &Evidence, square: Square, moves: i32) -> bool {
        let (board, printed) = (&evidence.board, &evidence.printed);
        let row = board.height() - 1 - square.y;
        let got = match self.layout {
            Layout::Rows => printed.at(row, square.x),
            Layout::Columns => printed.at(square.x, row),
            Layout::UpsideDown => printed.at(square.y, square.x),
        };
        let own = match self.unvisited {
            _ if moves >= 0 => Some(moves + i32::from(self.slip == Slip::OffByOne)),
            Unvisited::Nothing => None,
            Unvisited::Zero => Some(0),
            Unvisited::ZeroOnStarts => evidence.expected(square).filter(|&moves| moves == 0),
        };
        if board.is_open(square) {
            return got == own;
        }
        let is_hidden = self.layout == Layout::Rows && !evidence.numbers_walls;
        is_hidden || got.unwrap_or(0) == own.unwrap_or(0)
    }
}

/// The board as a program with these bounds moves on it.
struct Run<'a> {
    query: &'a Query,
    bounds: Bounds,
    /// For each square, how its coordinates were written when a move first came to it.
    signs: Vec<Cell<Option<Signs>>>,
    expects: &'a dyn Fn(Square, u32) -> bool,
}

impl Graph for Run<'_> {
    fn node_count(&self) -> u32 {
        self.query.board.area()
    }

    fn starts(&self, side: usize) -> Vec<Node> {
        self.query.board.indices(&self.query.sides[side].starts)
    }

    fn successors(&self, side: usize, from: Node, edges: &mut Vec<Edge>) {
        let board = &self.query.board;
        let piece = &self.query.sides[side].piece;
        let signs = self.signs[from as usize].get().unwrap_or_default();
        let from = board.square_at(from);
        for &offset in piece.moves() {
            let Some((square, signs)) = self.bounds.landing(board, from, signs, offset) else {
                continue;
            };
            let to = board.index(square);
            let open =
                piece.is_legal(board, from, offset, square) && !self.bounds.shuns(board, square);
            if open && self.signs[to as usize].get().is_none() {
                self.signs[to as usize].set(Some(signs));
            }
            edges.push(Edge { to, cost: 1, open });
        }
    }

    fn cuts_off(&self, node: Node, distance: u32) -> bool {
        !(self.expects)(self.query.board.square_at(node), distance)
    }
}
