//! Running the textbook searches. They share no search code with the flood, and borrow only its
//! choice among equally good meeting squares, so that both views point at the same one.

use super::{Discipline, Lane, Trace};
use crate::{
    Board, Error, Flood, Goal, Outcome, Path, Rescue, Square,
    memory::{self, Allocated},
};

impl Trace {
    /// Runs a rescue again, square by square: each tick takes the king's layer, then the knight's.
    pub fn of_rescue(rescue: &Rescue) -> Result<Self, Error> {
        let mut trace = Self::begin(
            &rescue.board,
            [Some(rescue.king()), Some(rescue.knight())],
            true,
        )?;
        let mut moves = 0;
        let mut meeting = trace.contact(0, 0, 0);
        while meeting.is_none() && trace.lanes.iter().any(|lane| lane.waiting() > 0) {
            moves += 1;
            let known = [0, 1].map(|side| trace.lanes[side].entries.len());
            trace.take_layer(0)?;
            trace.take_layer(1)?;
            trace.end_round()?;
            if trace.lanes.iter().any(|lane| lane.entries.len() == 1) {
                break;
            }
            meeting = trace
                .contact(0, known[0], moves)
                .or_else(|| trace.contact(1, known[1], moves));
        }
        trace.outcome = match meeting.map(|first| rescue.contact.central().unwrap_or(first)) {
            Some(meeting) if rescue.deadline.is_some_and(|last| moves > last) => {
                Outcome::Late { moves, meeting }
            }
            Some(meeting) => Outcome::Found { moves, meeting },
            None => Outcome::Impossible,
        };
        Ok(trace)
    }

    /// Runs a path search again, square by square, rightly or with a mistake.
    pub fn of_path(path: &Path, discipline: Discipline) -> Result<Self, Error> {
        let floods = [Some(path.forward()), path.backward()];
        let mut trace = Self::begin(&path.board, floods, false)?;
        let (mut side, mut known) = (0, 0);
        let claim = |lane: &Lane| {
            (
                lane.waiting(),
                lane.entries.last().map(|entry| entry.distance),
            )
        };
        trace.outcome = loop {
            let meeting = match path.goal {
                Goal::OneWay(target) => {
                    trace.lanes[0].find(&trace.board, target, 0).map(|_| target)
                }
                Goal::TwoWay(_) => trace.contact(side, known, 0),
                Goal::Flood => None,
            };
            if let Some(first) = meeting {
                let chosen = path
                    .contact
                    .central()
                    .filter(|_| discipline == Discipline::Queue);
                let meeting = chosen.unwrap_or(first);
                let halves = trace
                    .lanes
                    .iter()
                    .filter_map(|lane| lane.find(&trace.board, meeting, 0));
                break Outcome::Found {
                    moves: halves.map(|entry| entry.distance).sum(),
                    meeting,
                };
            }
            if trace.lanes[side].waiting() == 0 {
                break if path.goal == Goal::Flood {
                    Outcome::Flooded
                } else {
                    Outcome::Impossible
                };
            }
            side = match (discipline, trace.lanes.as_slice()) {
                (Discipline::Queue, [from, to]) => usize::from(claim(to) < claim(from)),
                (_, lanes) => trace.taken.len() % lanes.len(),
            };
            known = trace.lanes[side].entries.len();
            match discipline {
                Discipline::Queue => trace.take_layer(side)?,
                Discipline::Alternate | Discipline::Stack => trace.take(side, discipline)?,
            }
            trace.end_round()?;
        };
        Ok(trace)
    }

    fn begin(board: &Board, floods: [Option<&Flood>; 2], parity: bool) -> Result<Self, Error> {
        if board.area() > Self::MAX_SQUARES {
            return Err(Error::TooLargeToTrace {
                width: board.width(),
                height: board.height(),
            });
        }
        let mut lanes = Vec::new();
        for flood in floods.iter().flatten() {
            let lane = Lane::new(board, flood.piece(), flood.start(), parity)?;
            memory::push(&mut lanes, lane)?;
        }
        let board = board.try_clone()?;
        Ok(Self {
            board,
            lanes,
            taken: Vec::new(),
            round_ends: memory::filled(0, 1)?,
            outcome: Outcome::Impossible,
        })
    }

    fn take(&mut self, side: usize, discipline: Discipline) -> Allocated<()> {
        let lane = &mut self.lanes[side];
        if let Some(place) = lane.take(discipline == Discipline::Stack) {
            memory::push(&mut self.taken, (side as u8, place))?;
            lane.expand(&self.board, place, self.taken.len() as u32)?;
        }
        Ok(())
    }

    fn take_layer(&mut self, side: usize) -> Allocated<()> {
        (0..self.lanes[side].waiting()).try_for_each(|_| self.take(side, Discipline::Queue))
    }

    fn end_round(&mut self) -> Allocated<()> {
        memory::push(&mut self.round_ends, self.taken.len() as u32)
    }

    /// The first square that a side added after its `known` entries and the other side has seen.
    fn contact(&self, side: usize, known: usize, moves: u32) -> Option<Square> {
        let mut added = self.lanes[side].entries[known..]
            .iter()
            .map(|entry| entry.square);
        added.find(|&square| {
            self.lanes[1 - side]
                .find(&self.board, square, moves)
                .is_some()
        })
    }
}
