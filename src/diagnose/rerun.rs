//! A faulty program, as a recorded search and the way that it prints.

use super::{evidence::Evidence, slip::Slip};
use crate::{
    Discipline, Error, MoveSet, Square, Trace,
    memory::{self, Allocated},
    query::Query,
    trace::{Bounds, Marking, Order, Strategy, record},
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
    pub moves: MoveSet,
    pub starts: Vec<Square>,
    pub ignores_walls: bool,
    pub order: Order,
    pub marking: Marking,
    pub overwrites: bool,
    pub bounds: Bounds,
    pub most_entries: usize,
    pub layout: Layout,
    pub unvisited: Unvisited,
}

impl Suspect {
    /// The right search, for the caller to put the slip in.
    pub fn new(evidence: &Evidence, slip: Slip) -> Allocated<Self> {
        Ok(Self {
            slip,
            moves: evidence.moves().try_clone()?,
            starts: memory::copied(evidence.starts())?,
            ignores_walls: false,
            order: Order::Oldest,
            marking: Marking::Queued,
            overwrites: false,
            bounds: Bounds::Kept,
            most_entries: usize::MAX,
            layout: Layout::Rows,
            unvisited: Unvisited::Nothing,
        })
    }

    /// It is cut off at the first square that is taken at a distance which it does not expect.
    pub fn record(
        &self,
        evidence: &Evidence,
        expects: &dyn Fn(Square, u32) -> bool,
    ) -> Result<Trace, Error> {
        let mut board = evidence.board().try_clone()?;
        if self.ignores_walls {
            board.put_block((0, 0), (board.width(), board.height()), false);
        }
        if self.unvisited == Unvisited::ZeroOnStarts {
            evidence
                .starts()
                .iter()
                .for_each(|&start| board.put(start, true));
        }
        // A program does not mind starting on a wall.
        self.starts
            .iter()
            .for_each(|&start| board.put(start, false));
        let query = Query::path(board, self.moves.try_clone()?, &self.starts, &[], false)?;
        let strategy = Strategy {
            order: self.order,
            whole_layers: false,
            marking: self.marking,
            overwrites: self.overwrites,
            bounds: self.bounds,
            most_entries: self.most_entries,
            expects,
            ..Discipline::Queue.into()
        };
        record(&query, strategy)
    }

    /// Whether it prints the very table. A run ends at the first square that shows otherwise.
    pub fn reproduces(&self, evidence: &Evidence) -> Result<bool, Error> {
        let board = evidence.board();
        let fits = match self.layout {
            Layout::Columns => evidence.printed.has_turned_size_of(board),
            Layout::Rows | Layout::UpsideDown => evidence.printed.has_size_of(board),
        };
        if !fits {
            return Ok(false);
        }
        let may_change =
            |square| self.marking == Marking::StartsLeftOut && evidence.expected(square) == Some(0);
        let expects =
            |square, moves| self.agrees(evidence, square, moves as i32) || may_change(square);
        let trace = self.record(evidence, &expects)?;
        // One that was cut off at the limit for late marks has not printed anything.
        if trace.overflowed && !matches!(self.slip, Slip::StoppedEarly { .. }) {
            return Ok(false);
        }
        let mut found = evidence.squares().zip(trace.distances()?);
        Ok(found.all(|(square, moves)| self.agrees(evidence, square, moves)))
    }

    /// Whether the table has what this program prints for a square's moves, or for its −1.
    fn agrees(&self, evidence: &Evidence, square: Square, moves: i32) -> bool {
        let (board, printed) = (evidence.board(), &evidence.printed);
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
