use serde::Serialize;

use crate::{
    Board, Error, Flood, Outcome, Piece, Square,
    flood::{Contact, NEVER},
    memory::{self, Allocated},
};

/// Why a king and a knight can never meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Never {
    /// The king has no legal move.
    KingStuck,
    /// The knight has no legal move.
    KnightStuck,
    /// No square is open to both.
    Apart,
    /// Wherever both can go, one is there on even ticks and the other on odd ones.
    OutOfStep,
}

/// The earliest meeting of a king and a knight that must both move on every tick.
#[derive(Debug)]
pub struct Rescue {
    pub(crate) board: Board,
    /// The king's and the knight's.
    pub(crate) floods: [Flood; 2],
    pub(crate) deadline: Option<u32>,
    /// The ticks searched so far.
    pub(crate) ticks: u32,
    /// The first tick at which the two visited areas overlap.
    pub(crate) touch: Option<u32>,
    pub(crate) contact: Contact,
    never: Option<Never>,
}

impl Rescue {
    /// The latest deadline.
    pub const MAX_DEADLINE: u32 = 1_000_000_000;

    /// Searches until the pieces meet, even past the deadline, or until they provably cannot.
    pub fn solve(
        board: Board,
        king: Square,
        knight: Square,
        deadline: Option<u32>,
    ) -> Result<Self, Error> {
        let mut rescue = Self::start(board, king, knight, deadline)?;
        while !rescue.advance(usize::MAX)? {}
        Ok(rescue)
    }

    pub(crate) fn start(
        board: Board,
        king: Square,
        knight: Square,
        deadline: Option<u32>,
    ) -> Result<Self, Error> {
        board.check_open("king", king)?;
        board.check_open("knight", knight)?;
        Error::check_range(
            "deadline",
            deadline.unwrap_or(0).into(),
            0,
            Self::MAX_DEADLINE.into(),
        )?;
        let floods = [
            Flood::new(&board, Piece::KING, king, true)?,
            Flood::new(&board, Piece::KNIGHT, knight, true)?,
        ];
        let together = king == knight;
        let mut contact = Contact::default();
        if together {
            contact.add(king)?;
        }
        Ok(Self {
            board,
            floods,
            deadline,
            ticks: 0,
            touch: together.then_some(0),
            contact,
            never: None,
        })
    }

    /// Searches about `budget` more tiles, and says whether the search has ended.
    pub(crate) fn advance(&mut self, mut budget: usize) -> Allocated<bool> {
        while self.contact.squares.is_empty() && self.never.is_none() {
            if budget == 0 {
                return Ok(false);
            }
            self.tick()?;
            budget = budget.saturating_sub(self.king().front().len() + self.knight().front().len());
        }
        Ok(true)
    }

    fn tick(&mut self) -> Allocated<()> {
        self.ticks += 1;
        let tick = self.ticks;
        let [king, knight] = &mut self.floods;
        king.grow()?;
        knight.grow()?;
        if self.touch.is_none() && (king.touches(knight) || knight.touches(king)) {
            self.touch = Some(tick);
        }
        self.never = match (king.is_dry(), knight.is_dry()) {
            (true, _) if tick == 1 => Some(Never::KingStuck),
            (_, true) if tick == 1 => Some(Never::KnightStuck),
            (true, true) if self.touch.is_some() => Some(Never::OutOfStep),
            (true, true) => Some(Never::Apart),
            _ => None,
        };
        // A square that is new to neither piece was already shared two ticks ago, so the fronts suffice.
        if self.touch.is_some() && self.never.is_none() {
            self.contact.gather(king, knight, tick, NEVER)?;
            self.contact.gather(knight, king, tick, tick)?;
        }
        Ok(())
    }

    /// When and where the pieces first meet.
    pub fn outcome(&self) -> Outcome {
        let moves = self.ticks;
        match self.contact.central() {
            Some(meeting) if self.deadline.is_some_and(|last| moves > last) => {
                Outcome::Late { moves, meeting }
            }
            Some(meeting) => Outcome::Found { moves, meeting },
            None => Outcome::Impossible,
        }
    }

    /// Why the outcome is impossible, if it is.
    pub fn never(&self) -> Option<Never> {
        self.never
    }

    /// The king's wave.
    pub fn king(&self) -> &Flood {
        &self.floods[0]
    }

    /// The knight's wave.
    pub fn knight(&self) -> &Flood {
        &self.floods[1]
    }

    /// The king's square at every tick up to the meeting, idle moves included. Empty if there is none.
    pub fn king_route(&self) -> Result<Vec<Square>, Error> {
        Ok(self.route(0)?)
    }

    /// The knight's square at every tick, like [`Rescue::king_route`].
    pub fn knight_route(&self) -> Result<Vec<Square>, Error> {
        Ok(self.route(1)?)
    }

    /// The squares that the king can be on after exactly this many moves, in index order.
    pub fn king_reachable(&self, moves: u32) -> Result<Vec<Square>, Error> {
        Ok(self.reachable(0, moves)?)
    }

    /// The same for the knight.
    pub fn knight_reachable(&self, moves: u32) -> Result<Vec<Square>, Error> {
        Ok(self.reachable(1, moves)?)
    }

    pub(crate) fn route(&self, side: usize) -> Allocated<Vec<Square>> {
        self.contact.central().map_or(Ok(Vec::new()), |meeting| {
            self.floods[side].route(meeting, self.ticks)
        })
    }

    pub(crate) fn reachable(&self, side: usize, moves: u32) -> Allocated<Vec<Square>> {
        let mut flood = &self.floods[side];
        let mut further;
        // The search stopped at the meeting, and the question goes beyond it.
        if moves > flood.depth() && !flood.is_dry() {
            further = Flood::new(&self.board, flood.piece(), flood.start(), true)?;
            while further.depth() < moves && !further.is_dry() {
                further.grow()?;
            }
            flood = &further;
        }
        let mut squares = memory::with_room(flood.standing_count(moves) as usize)?;
        for square in self.board.tiling.squares() {
            if flood.can_stand(square, moves) {
                memory::push(&mut squares, square)?;
            }
        }
        Ok(squares)
    }
}
