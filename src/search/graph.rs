//! A query as a graph whose nodes are its squares' indices, so that it can be traced.

use super::estimate::Estimate;
use crate::{
    Board, Error, Outcome, Query, Trace,
    trace::{Edge, Graph, Node, Strategy},
};

impl Query {
    /// Records a search of it square by square, rightly or with a mistake. The board may have at
    /// most [`Board::MAX_TRACED_AREA`] squares.
    pub fn trace(&self, strategy: Strategy) -> Result<Trace, Error> {
        let board = &self.board;
        if board.area() > Board::MAX_TRACED_AREA {
            let (width, height) = (board.width(), board.height());
            return Err(Error::TooLargeToTrace { width, height });
        }
        let graph = Squares {
            query: self,
            goals: self.goals(),
            estimate: Estimate::of(self, strategy),
        };
        Ok(Trace::record(&graph, self.method, strategy))
    }

    /// What one of its traces concluded. After a mistake, that may be wrong.
    pub fn outcome_of(&self, trace: &Trace) -> Outcome {
        let meeting = trace.meeting().map(|node| self.board.square_at(node));
        self.outcome(trace.moves().zip(meeting))
    }
}

struct Squares<'a> {
    query: &'a Query,
    goals: Option<Board>,
    estimate: Option<Estimate>,
}

impl Graph for Squares<'_> {
    fn node_count(&self) -> u32 {
        self.query.board.area()
    }

    fn starts(&self, side: usize) -> Vec<Node> {
        self.query.board.indices(&self.query.sides[side].starts)
    }

    fn successors(&self, side: usize, from: Node, edges: &mut Vec<Edge>) {
        let Query { board, mud, .. } = self.query;
        let piece = &self.query.sides[side].piece;
        let from = board.square_at(from);
        for &offset in piece.moves() {
            if let Some(to) = board.tiling.step(from, offset) {
                edges.push(Edge {
                    to: board.index(to),
                    cost: mud.as_ref().map_or(1, |mud| mud.cost_at(to)),
                    open: piece.is_legal(board, from, offset, to),
                });
            }
        }
    }

    fn is_goal(&self, node: Node) -> bool {
        let goals = self.goals.as_ref();
        goals.is_some_and(|goals| goals.is_open(goals.square_at(node)))
    }

    fn estimate(&self, node: Node) -> u32 {
        let square = self.query.board.square_at(node);
        self.estimate.as_ref().map_or(0, |least| least.at(square))
    }
}
