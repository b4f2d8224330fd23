//! The one loop of every recorded search. It shares no search code with the waves.

use super::{
    frontier::{Frontier, Order},
    lane::{Entry, Lane},
    log::{Take, Trace, Verdict},
};
use crate::{
    Board, Error, Square,
    memory::{self, Allocated},
    query::{Method, Query},
    search::Search,
    wave::NEVER,
};

/// How a path search picks its next square. Only the first is right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", wasm_bindgen::prelude::wasm_bindgen)]
pub enum Discipline {
    /// First in, first out, a whole layer at a time.
    Queue,
    /// A mistake: the two ends take one square each in turn, and stop at first contact.
    Alternate,
    /// A mistake: last in, first out.
    Stack,
}

/// How to run a recorded search.
#[derive(Clone, Copy)]
pub struct Strategy<'a> {
    /// Which waiting square is taken. The orders that weigh costs search from side 0 alone.
    pub order: Order,
    /// Whether a round takes all that waits on a side, or one square.
    pub whole_layers: bool,
    /// What landing on a square costs, from 1.
    pub cost: &'a dyn Fn(Square) -> u32,
}

impl From<Discipline> for Strategy<'_> {
    fn from(discipline: Discipline) -> Self {
        Self {
            order: match discipline {
                Discipline::Queue | Discipline::Alternate => Order::Oldest,
                Discipline::Stack => Order::Newest,
            },
            whole_layers: discipline == Discipline::Queue,
            cost: &|_| 1,
        }
    }
}

/// Records a search that waves have answered. Of equally good meeting squares, a right one
/// reports theirs, so that both views point at the same square.
pub fn retrace(search: &Search, discipline: Discipline) -> Result<Trace, Error> {
    let mut trace = record(&search.query, discipline.into())?;
    if discipline == Discipline::Queue
        && let Some((_, chosen)) = search.outcome().joined()
        && let Some(place) = trace.meetings.iter().position(|&own| own == chosen)
    {
        trace.meetings.swap(0, place);
    }
    Ok(trace)
}

/// Answers a query one square at a time, and logs every take, add and skip.
pub fn record(query: &Query, strategy: Strategy) -> Result<Trace, Error> {
    let mut recorder = Recorder::new(query, strategy)?;
    let mut known = [0; 2];
    loop {
        let Recorder { trace, .. } = &mut recorder;
        memory::push(&mut trace.round_ends, trace.takes.len() as u32)?;
        if !recorder.is_stuck() {
            recorder.gather_meetings(known)?;
        }
        if recorder.has_ended() {
            return Ok(recorder.trace);
        }
        for (known, lane) in known.iter_mut().zip(&recorder.trace.lanes) {
            *known = lane.entries.len();
        }
        for &side in recorder.next_sides() {
            let waiting = recorder.trace.lanes[side].waiting;
            for _ in 0..if strategy.whole_layers { waiting } else { 1 } {
                recorder.take(side)?;
            }
        }
    }
}

struct Recorder<'a> {
    query: &'a Query,
    strategy: Strategy<'a>,
    targets: Option<Board>,
    frontiers: [Frontier; 2],
    trace: Trace,
}

impl<'a> Recorder<'a> {
    fn new(query: &'a Query, strategy: Strategy<'a>) -> Result<Self, Error> {
        let board = &query.board;
        if board.area() > Trace::MAX_SQUARES {
            let (width, height) = (board.width(), board.height());
            return Err(Error::TooLargeToTrace { width, height });
        }
        let mut recorder = Self {
            query,
            strategy,
            targets: query.target_mask()?,
            frontiers: [Frontier::new(strategy.order), Frontier::new(strategy.order)],
            trace: Trace::new(query.try_clone()?),
        };
        for side in 0..query.method.growing_sides() {
            let lane = Lane::new(board, query.method.keeps_parity())?;
            memory::push(&mut recorder.trace.lanes, lane)?;
            for &start in &query.sides[side].starts {
                recorder.offer(side, start, None)?;
            }
        }
        Ok(recorder)
    }

    fn next_sides(&self) -> &'static [usize] {
        // The shorter goes next; in a tie, the one that has had fewer layers.
        let claim = |lane: &Lane| (lane.waiting, lane.entries.last().map(|last| last.distance));
        let side = match self.trace.lanes.as_slice() {
            _ if self.query.method == Method::Lockstep => return &[0, 1],
            _ if self.query.method == Method::Escape => return &[1, 0],
            [first, second] if self.strategy.whole_layers => (claim(second) < claim(first)).into(),
            lanes => self.trace.takes.len() % lanes.len(),
        };
        if side == 0 { &[0] } else { &[1] }
    }

    fn take(&mut self, side: usize) -> Allocated<()> {
        let turn = self.trace.turns() + 1;
        let (place, entry) = loop {
            let Some(place) = self.frontiers[side].take() else {
                return Ok(());
            };
            if let Some(entry) = self.trace.lanes[side].remove(place, turn) {
                break (place, entry);
            }
        };
        let take = Take {
            side: side as u8,
            place,
            first_verdict: self.trace.verdicts.len() as u32,
        };
        memory::push(&mut self.trace.takes, take)?;
        let Query { board, sides, .. } = self.query;
        for (square, legal) in sides[side].moves.tries(board, entry.square) {
            let verdict = if legal && !self.burns(side, square) {
                self.offer(side, square, Some((place, entry)))?
            } else {
                Verdict::Blocked
            };
            memory::push(&mut self.trace.verdicts, verdict)?;
        }
        Ok(())
    }

    /// Whether the fire keeps the runner off a square that is new to it.
    fn burns(&self, side: usize, square: Square) -> bool {
        let is_runner = self.query.method == Method::Escape && side == 0;
        let reached = |side: usize| self.trace.lanes[side].find(square, 0).is_some();
        is_runner && reached(1) && !reached(0)
    }

    /// Adds a square to the frontier, unless it has been reached as well or better.
    fn offer(
        &mut self,
        side: usize,
        square: Square,
        parent: Option<(u32, Entry)>,
    ) -> Allocated<Verdict> {
        let Strategy { order, cost, .. } = self.strategy;
        let (parent, distance, cost) = parent.map_or((NEVER, 0, 0), |(place, from)| {
            (place, from.distance + 1, from.cost + cost(square))
        });
        let added = self.trace.turns();
        let lane = &mut self.trace.lanes[side];
        let as_good = |earlier: &Entry| !order.weighs_costs() || earlier.cost <= cost;
        if lane.find(square, distance).is_some_and(as_good) {
            return Ok(Verdict::Seen);
        }
        let place = lane.add(Entry {
            square,
            distance,
            cost,
            parent,
            added,
            left: NEVER,
        })?;
        let estimate = match order {
            Order::BestEstimate => self.estimate(square),
            _ => 0,
        };
        self.frontiers[side].add(place, cost, estimate)?;
        Ok(Verdict::New)
    }

    /// The moves that the nearest target needs at least. One move changes it by at most 1.
    fn estimate(&self, square: Square) -> u32 {
        let targets = &self.query.sides[1];
        let (one, both) = targets.moves.reach();
        let least = |target: &Square| {
            let (x, y) = (square.x.abs_diff(target.x), square.y.abs_diff(target.y));
            x.max(y).div_ceil(one).max((x + y).div_ceil(both))
        };
        targets.starts.iter().map(least).min().unwrap_or(0)
    }

    /// Notes which of the entries after each side's `known` ones end the search.
    fn gather_meetings(&mut self, known: [usize; 2]) -> Allocated<()> {
        let Trace {
            lanes,
            takes,
            meetings,
            ..
        } = &mut self.trace;
        for (side, lane) in lanes.iter().enumerate() {
            let candidates = match takes.last() {
                _ if !self.strategy.order.weighs_costs() => &lane.entries[known[side]..],
                Some(take) => &lane.entries[take.place as usize..][..1],
                None => &[],
            };
            for &Entry {
                square, distance, ..
            } in candidates
            {
                let meets = match (&self.targets, lanes.get(1 - side)) {
                    (Some(mask), _) => side == 0 && mask.is_open(square),
                    // A square that is new to both sides counts for the first.
                    (None, other) => other
                        .and_then(|other| other.place_of(square, distance))
                        .is_some_and(|place| side == 0 || place < known[0]),
                };
                if meets {
                    memory::push(meetings, square)?;
                }
            }
        }
        Ok(())
    }

    /// Whether a piece that may not wait had no first move, or a runner started in the fire.
    fn is_stuck(&self) -> bool {
        let had_none = |lane: &Lane| lane.waiting == 0 && lane.entries.len() == 1;
        match self.query.method {
            Method::Lockstep => self.trace.lanes.iter().any(had_none),
            _ => self.trace.round_ends.len() == 1 && self.query.starts_on_fire(),
        }
    }

    fn has_ended(&self) -> bool {
        let mut dry = self.trace.lanes.iter().map(|lane| lane.waiting == 0);
        !self.trace.meetings.is_empty()
            || self.is_stuck()
            || match self.query.method {
                Method::Lockstep => dry.all(|dry| dry),
                Method::Escape => dry.next() == Some(true),
                Method::Flood | Method::OneWay | Method::TwoWay => dry.any(|dry| dry),
            }
    }
}
