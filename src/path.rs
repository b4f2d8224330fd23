use crate::{
    Board, Error, Flood, Outcome, Piece, Square,
    flood::{Contact, NEVER},
    memory::{self, Allocated, Ledger},
};

/// What a path search looks for, and from which ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Grow from the start until the wave covers this target.
    OneWay(Square),
    /// Grow whichever end has the smaller front, a whole layer at a time, until they join.
    TwoWay(Square),
    /// Give every reachable square its distance.
    Flood,
}

impl Goal {
    pub(crate) fn target(self) -> Option<Square> {
        match self {
            Self::OneWay(target) | Self::TwoWay(target) => Some(target),
            Self::Flood => None,
        }
    }
}

/// The fewest moves of one piece between two squares.
#[derive(Debug)]
pub struct Path {
    pub(crate) board: Board,
    pub(crate) goal: Goal,
    from: Flood,
    to: Option<Flood>,
    /// The layers grown so far, a final empty one included.
    pub(crate) rounds: u32,
    /// In a two-way search: after each round, how many rounds the target's side has had.
    backward_rounds: Ledger,
    pub(crate) contact: Contact,
    /// Before this round the ends are too far apart to join, so contact is not looked for.
    earliest: u32,
}

impl Path {
    /// Searches until the goal is met, or either side runs dry.
    pub fn solve(board: Board, piece: Piece, from: Square, goal: Goal) -> Result<Self, Error> {
        let mut path = Self::start(board, piece, from, goal)?;
        while !path.advance(usize::MAX)? {}
        Ok(path)
    }

    pub(crate) fn start(
        board: Board,
        piece: Piece,
        from: Square,
        goal: Goal,
    ) -> Result<Self, Error> {
        board.check_open("from", from)?;
        if let Some(target) = goal.target() {
            board.check_open("to", target)?;
        }
        let mut contact = Contact::default();
        if goal.target() == Some(from) {
            contact.add(from)?;
        }
        let to = match goal {
            Goal::TwoWay(target) => Some(Flood::new(&board, piece, target, false)?),
            Goal::OneWay(_) | Goal::Flood => None,
        };
        let earliest = goal.target().map_or(NEVER, |target| {
            from.x.abs_diff(target.x).max(from.y.abs_diff(target.y)) / piece.reach()
        });
        let from = Flood::new(&board, piece, from, false)?;
        Ok(Self {
            board,
            goal,
            from,
            to,
            rounds: 0,
            backward_rounds: Ledger::default(),
            contact,
            earliest,
        })
    }

    /// Searches about `budget` more tiles, and says whether the search has ended.
    pub(crate) fn advance(&mut self, mut budget: usize) -> Allocated<bool> {
        while self.contact.squares.is_empty()
            && !self.from.is_dry()
            && !self.to.as_ref().is_some_and(Flood::is_dry)
        {
            if budget == 0 {
                return Ok(false);
            }
            budget = budget.saturating_sub(self.round()?);
        }
        Ok(true)
    }

    /// Grows one layer, and counts its tiles.
    fn round(&mut self) -> Allocated<usize> {
        self.rounds += 1;
        let Some(to) = &mut self.to else {
            self.from.grow()?;
            if self.rounds >= self.earliest
                && let Some(target) = self.goal.target()
                && self.from.arrival(target, 0) == self.rounds
            {
                self.contact.add(target)?;
            }
            return Ok(self.from.front().len());
        };
        // Equal fronts take turns, so that a symmetric board gives a symmetric picture.
        let claim = |flood: &Flood| (flood.layer_size(flood.depth()), flood.depth());
        let backward = claim(to) < claim(&self.from);
        self.backward_rounds
            .set(self.rounds, to.depth() + u32::from(backward))?;
        let (growing, waiting) = if backward {
            (to, &self.from)
        } else {
            (&mut self.from, &*to)
        };
        growing.grow()?;
        if self.rounds >= self.earliest {
            self.contact.gather(growing, waiting, 0, NEVER)?;
        }
        Ok(growing.front().len())
    }

    /// How many of the first `rounds` rounds went to the start's side and to the target's.
    pub(crate) fn depths(&self, rounds: u32) -> [u32; 2] {
        let rounds = rounds.min(self.rounds);
        let backward = self.backward_rounds.get(rounds);
        [rounds - backward, backward]
    }

    /// The fewest moves, and where the two sides join.
    pub fn outcome(&self) -> Outcome {
        match self.contact.central() {
            Some(meeting) => Outcome::Found {
                moves: self.rounds,
                meeting,
            },
            None if self.goal == Goal::Flood => Outcome::Flooded,
            None => Outcome::Impossible,
        }
    }

    /// The wave from the start.
    pub fn forward(&self) -> &Flood {
        &self.from
    }

    /// The wave from the target, in a two-way search.
    pub fn backward(&self) -> Option<&Flood> {
        self.to.as_ref()
    }

    /// Every square from the start to the target. Empty if there is no path or no target.
    pub fn route(&self) -> Result<Vec<Square>, Error> {
        let Some(seam) = self.contact.central() else {
            return Ok(Vec::new());
        };
        let mut route = self.from.route(seam, self.from.depth())?;
        if let Some(to) = &self.to {
            route.pop();
            for &square in to.route(seam, to.depth())?.iter().rev() {
                memory::push(&mut route, square)?;
            }
        }
        Ok(route)
    }
}
