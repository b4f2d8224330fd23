//! One search, reviewed: its findings, and all that is needed to play it.

use std::rc::Rc;

use serde::Serialize;

use super::{
    course::{Course, NEVER},
    finding::{Basis, Finding, Remark},
    ground::MapSymbol,
    recording::{Holder, Log, Recording},
    sheet::{Sheet, Stays},
};
use crate::{
    Board, Square, Trace,
    trace::{Entry, Node},
};

/// What a search was, and what was assumed about it.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(
    feature = "wasm",
    derive(tsify::Tsify),
    tsify(rename = "ReviewSummary")
)]
pub struct Summary {
    /// What held its entries.
    pub holder: Holder,
    /// With its starts.
    pub adds: u32,
    /// Its turns.
    pub takes: u32,
    /// On a board, the square on the first sheet.
    pub target: Option<u32>,
    /// The moves by which it reached the target.
    pub reached_in: Option<u32>,
    /// If its states are squares.
    pub board: Option<BoardSummary>,
    /// Where these come from.
    pub assumed: Assumed,
    /// Whether it equals a plain search of that board, from those starts, by those moves, or else
    /// has a finding to account for the difference.
    pub comparable: bool,
}

/// A search's board, in the crate's x and y.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "the other names say it")]
pub struct BoardSummary {
    pub width: u32,
    pub height: u32,
    /// Those by which labels are the program's own coordinates.
    #[cfg_attr(
        feature = "wasm",
        tsify(type = "\"row-col\" | \"row-col-1\" | \"screen\"")
    )]
    pub axes: &'static str,
    /// Packed.
    pub walls: String,
    /// A label for each value of what a state holds beside its square.
    pub sheets: Vec<String>,
    pub starts: Vec<Square>,
    pub targets: Vec<Square>,
    /// Empty if they are unknown.
    pub moves: Vec<(i32, i32)>,
    pub symbols: Vec<MapSymbol>,
}

/// The basis of each assumption.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "the names say it")]
pub struct Assumed {
    pub board: Basis,
    pub moves: Basis,
    pub walls: Basis,
    pub target: Basis,
}

/// One turn of a reviewed search.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "ReviewTurn"))]
pub struct Step {
    /// What it took. Turn 0 takes nothing.
    pub node: Option<u32>,
    /// The moves that led there.
    pub distance: u32,
    /// What it added.
    pub added: Vec<u32>,
    /// The lines that ran before the next take.
    pub lines: Vec<u32>,
}

/// One search of a [`Run`](super::Run).
///
/// On a board, a node is its sheet times the area, plus its square's index, and states that are off
/// the board come after all sheets. Otherwise nodes are in order of their first add.
#[derive(Debug)]
pub struct Review {
    pub(super) recording: Rc<Recording>,
    pub(super) index: usize,
    pub(super) course: Course,
    pub(super) board: Option<Board>,
    pub(super) summary: Summary,
    pub(super) findings: Vec<Finding>,
    pub(super) remarks: Vec<Remark>,
    pub(super) stays: Stays,
    /// Where each state's name begins.
    pub(super) names: Vec<usize>,
}

impl Review {
    fn log(&self) -> &Log {
        &self.recording.searches[self.index]
    }

    /// What the search was.
    pub fn summary(&self) -> &Summary {
        &self.summary
    }

    /// The earliest first, and one for each cause.
    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }

    /// What may well be meant.
    pub fn remarks(&self) -> &[Remark] {
        &self.remarks
    }

    /// Its entries and its turns.
    pub fn trace(&self) -> &Trace {
        &self.course.trace
    }

    /// A state as the program writes it, or a square that it never added.
    pub fn name(&self, node: Node) -> Option<String> {
        let state = *self.course.states.get(node as usize)?;
        if state != NEVER {
            let rest = self.log().names[self.names[state as usize]..].chars();
            return Some(rest.take_while(|&it| it != '\n').take(60).collect());
        }
        let Some(map) = &self.course.map else {
            return Some(self.log().target.as_ref()?.chars().take(60).collect());
        };
        let (a, b) = map.pair(node % map.cells.len() as u32);
        Some(format!("({a}, {b})"))
    }

    /// The x and y of a state that is off the board.
    pub fn off_board(&self, node: Node) -> Option<(i32, i32)> {
        let map = self.course.map.as_ref()?;
        self.course
            .states
            .get(node as usize)
            .filter(|&&state| state != NEVER)?;
        let pair = self.course.pair(self.log(), node);
        map.index(pair).is_none().then(|| map.point(pair))
    }

    /// What happened in a turn, from 0.
    pub fn turn(&self, turn: u32) -> Option<Step> {
        let taken = self.course.taken(turn);
        let marks = self.log().marks_in(turn, &self.recording.mark_sets).iter();
        let lines = marks.filter(|&&mark| mark > 0 && mark % 4 == 0);
        (turn <= self.course.turns()).then(|| Step {
            node: taken.map(|entry| entry.node),
            distance: taken.map_or(0, |entry| entry.distance),
            added: self
                .course
                .added_in(turn)
                .iter()
                .map(|it| it.node)
                .collect(),
            lines: lines.map(|&mark| mark as u32 / 4).collect(),
        })
    }

    /// What waits after a turn: as a queue or a stack holds it, or as any other holder gives it.
    pub fn queue(&self, turn: u32) -> Vec<&Entry> {
        let waiting = self.course.trace.waiting(0, turn);
        if matches!(self.summary.holder, Holder::Queue | Holder::Stack) {
            return waiting.collect();
        }
        let later = (turn..self.course.turns()).filter_map(|turn| self.course.taken(turn + 1));
        let in_order = later.filter(|entry| entry.added <= turn);
        in_order
            .chain(waiting.filter(|it| it.taken == NEVER))
            .collect()
    }

    /// One of its boards after a turn.
    pub fn sheet(&self, turn: u32, sheet: u32) -> Option<Sheet<'_>> {
        let board = self.board.as_ref()?;
        ((sheet as usize) < self.log().sheets.len()).then(|| Sheet {
            board,
            stays: &self.stays,
            entries: self.course.trace.entries(0, turn),
            first_node: sheet * board.area(),
            turn: turn.min(self.course.turns()),
        })
    }
}
