//! The one loop of every recorded search. It shares no search code with the waves.

use super::{
    bounds::Try,
    estimate::Estimate,
    frontier::{Frontier, Order},
    lane::{Entry, Lane},
    log::{Take, Trace, Verdict},
    strategy::{Discipline, Marking, Strategy},
};
use crate::{
    Board, Error, Square,
    memory::{self, Allocated},
    query::{Method, Query},
    search::Search,
    wave::NEVER,
};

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
        if strategy.order == Order::Deepest && recorder.trace.meetings.is_empty() {
            recorder.back_up();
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
                if recorder.trace.overflowed {
                    let Recorder { mut trace, .. } = recorder;
                    memory::push(&mut trace.round_ends, trace.takes.len() as u32)?;
                    return Ok(trace);
                }
            }
        }
    }
}

struct Recorder<'a> {
    query: &'a Query,
    strategy: Strategy<'a>,
    targets: Option<Board>,
    estimate: Option<Estimate>,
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
            estimate: match strategy.order {
                Order::BestEstimate => Estimate::of(query)?,
                _ => None,
            },
            frontiers: [Frontier::new(strategy.order), Frontier::new(strategy.order)],
            trace: Trace::new(query.try_clone()?, strategy.order, strategy.bounds),
        };
        for side in 0..query.method.growing_sides() {
            let lane = Lane::new(board, query.method.keeps_parity())?;
            memory::push(&mut recorder.trace.lanes, lane)?;
            recorder.offer_starts(side)?;
        }
        recorder.trace.overflowed = recorder.trace.lanes[0].entries.len() >= strategy.most_entries;
        Ok(recorder)
    }

    fn offer_starts(&mut self, side: usize) -> Allocated<()> {
        let Query { board, sides, .. } = self.query;
        let (mut unlisted, mut starts) = (board.try_clone()?, memory::copied(&sides[side].starts)?);
        starts.retain(|&start| {
            let is_new = unlisted.is_open(start);
            unlisted.put(start, true);
            is_new
        });
        // Recursion begins with the first, which must therefore lie on top.
        if self.strategy.order == Order::Deepest {
            starts.reverse();
        }
        for start in starts {
            self.offer(side, (start, [false; 2]), None, 0)?;
        }
        Ok(())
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
        let (order, turn) = (self.strategy.order, self.trace.turns() + 1);
        let next = match order {
            Order::Deepest => self.go_down(turn)?,
            _ => self.next_waiting(side, turn),
        };
        let Some(place) = next else {
            return Ok(());
        };
        let entry = &mut self.trace.lanes[side].entries[place as usize];
        entry.taken = turn;
        let entry @ Entry { square: from, .. } = *entry;
        let take = Take {
            side: side as u8,
            place,
            first_verdict: self.trace.verdicts.len() as u32,
        };
        memory::push(&mut self.trace.takes, take)?;
        if order.ends_on_taking() && self.targets.as_ref().is_some_and(|mask| mask.is_open(from)) {
            return Ok(());
        }
        if !(self.strategy.expects)(from, self.spreading(side, place).distance) {
            self.trace.overflowed = true;
            return Ok(());
        }
        let Query { board, sides, .. } = self.query;
        for Try {
            square,
            legal,
            negative,
        } in self.strategy.bounds.tries(&sides[side].moves, board, entry)
        {
            let verdict = match order {
                _ if !legal || self.burns(side, square) => Verdict::Blocked,
                Order::Deepest if self.is_unvisited(square) => Verdict::New,
                Order::Deepest => Verdict::Seen,
                _ => self.offer(side, (square, negative), Some(place), turn)?,
            };
            memory::push(&mut self.trace.verdicts, verdict)?;
            if self.trace.lanes[side].entries.len() >= self.strategy.most_entries {
                self.trace.overflowed = true;
                break;
            }
        }
        Ok(())
    }

    /// Passes over the entries that a cheaper one has replaced, and perhaps over copies.
    fn next_waiting(&mut self, side: usize, turn: u32) -> Option<u32> {
        let (frontier, lane) = (&mut self.frontiers[side], &mut self.trace.lanes[side]);
        let skips_copies = self.strategy.marking == Marking::TakenOnce;
        std::iter::from_fn(|| frontier.take()).find(|&place| {
            let Some(entry) = lane.remove(place, turn) else {
                return false;
            };
            let was_taken = |original| lane.was_taken(original);
            !(skips_copies && lane.place_of(entry.square, 0).is_some_and(was_taken))
        })
    }

    /// The entry whose distance and cost the moves from the one at `place` build on.
    fn spreading(&self, side: usize, place: u32) -> &Entry {
        let lane = &self.trace.lanes[side];
        let entry = &lane.entries[place as usize];
        let original = self
            .strategy
            .overwrites
            .then(|| lane.place_of(entry.square, 0));
        original
            .flatten()
            .map_or(entry, |original| lane.latest(original))
    }

    fn is_unvisited(&self, square: Square) -> bool {
        self.trace.lanes[0].find(square, 0).is_none()
    }

    /// Depth-first: the top of the stack, and its first unvisited move if it has been entered.
    fn top(&self) -> Option<(u32, &Entry, Option<Square>)> {
        let place = self.frontiers[0].peek()?;
        let entry = &self.trace.lanes[0].entries[place as usize];
        let Query { board, sides, .. } = self.query;
        let mut moves = sides[0].moves.successors(board, entry.square);
        let onward = moves.find(|&to| entry.taken != NEVER && self.is_unvisited(to));
        Some((place, entry, onward))
    }

    /// Depth-first: the entry of the next square to enter, which may be a start.
    fn go_down(&mut self, turn: u32) -> Allocated<Option<u32>> {
        if let Some((place, _, Some(square))) = self.top() {
            self.offer(0, (square, [false; 2]), Some(place), turn)?;
        }
        Ok(self.frontiers[0].peek())
    }

    /// Depth-first: leaves every dead end. That shows in the next turn, which goes on from there.
    fn back_up(&mut self) {
        while let Some((place, entry, None)) = self.top()
            && entry.taken != NEVER
        {
            let turn = self.trace.turns() + 1;
            self.frontiers[0].take();
            self.trace.lanes[0].remove(place, turn);
        }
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
        (square, negative): (Square, [bool; 2]),
        parent: Option<u32>,
        turn: u32,
    ) -> Allocated<Verdict> {
        let Strategy { order, marking, .. } = self.strategy;
        let from = parent.map(|place| self.spreading(side, place));
        let distance = from.map_or(0, |from| from.distance + 1);
        let cost = from.map_or(0, |from| from.cost + (self.strategy.cost)(square));
        let lane = &mut self.trace.lanes[side];
        let earlier = lane.place_of(square, distance);
        let stands = |place: usize| match marking {
            Marking::Queued => !order.weighs_costs() || lane.entries[place].cost <= cost,
            Marking::StartsLeftOut => lane.latest(place).parent != NEVER,
            Marking::Taken | Marking::TakenOnce => lane.was_taken(place),
        };
        if earlier.is_some_and(stands) {
            return Ok(Verdict::Seen);
        }
        let entry = Entry {
            square,
            distance,
            cost,
            estimate: self.estimate.as_ref().map_or(0, |least| least.at(square)),
            parent: parent.unwrap_or(NEVER),
            added: turn,
            taken: NEVER,
            left: NEVER,
            other: NEVER,
            negative,
        };
        let place = match earlier {
            Some(original) if marking != Marking::Queued => lane.add_copy(entry, original)?,
            _ => lane.add(entry)?,
        };
        self.frontiers[side].add(place, cost, entry.estimate)?;
        Ok(Verdict::New)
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
                _ if !self.strategy.order.ends_on_taking() => &lane.entries[known[side]..],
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
            || self.trace.overflowed
            || self.is_stuck()
            || match self.query.method {
                Method::Lockstep => dry.all(|dry| dry),
                Method::Escape => dry.next() == Some(true),
                Method::Flood | Method::OneWay | Method::TwoWay => dry.any(|dry| dry),
            }
    }
}
