use super::{
    evidence::Evidence,
    rerun::Suspect,
    slip::{Cause, Slip},
    suspects::Lineup,
};
use crate::{Board, Error, Query, Square, TextError, Trace, text::DistanceTable};

/// Why a table could not be compared.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DiagnosisError {
    /// The problem is refused.
    #[error(transparent)]
    Problem(#[from] Error),
    /// The text is no table of this board.
    #[error(transparent)]
    Table(#[from] TextError),
}

/// Whether the table of distances that a program printed is right and, if not, how it is wrong.
///
/// ```
/// use knightwave::{Board, Diagnosis, Path, Piece};
///
/// let path = Path::new(Board::new(3, 2)?, Piece::FOUR_NEIGHBOURS, &["b2".parse()?]);
/// let diagnosis = Diagnosis::of(&path.query()?, "-1 0 1\n-1 1 2")?;
/// assert!(!diagnosis.is_right());
/// assert!(diagnosis.causes().any(|cause| cause.kind() == "missing-move"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Diagnosis {
    evidence: Evidence,
    /// The table with its slips of printing taken out, once no single slip has explained it.
    mended: Option<Evidence>,
    /// Those still to be run. The next is the last.
    suspects: Vec<Suspect>,
    /// Each with whether it is sure.
    found: Vec<(Suspect, bool)>,
}

impl Diagnosis {
    /// Compares a table, top row first, with the whole flood from a path's starts.
    pub fn of(path: &Query, text: &str) -> Result<Self, DiagnosisError> {
        path.board.check_traceable("diagnose")?;
        let table = DistanceTable::read(text, &path.board)?;
        let misfit = table.misfit(&path.board);
        let mut diagnosis = Self::new(path, table)?;
        while !diagnosis.advance() {}
        match misfit {
            Some(error) if diagnosis.found.is_empty() => Err(error.into()),
            _ => Ok(diagnosis),
        }
    }

    /// A diagnosis whose causes [`Self::advance`] has yet to find.
    pub fn new(path: &Query, table: DistanceTable) -> Result<Self, Error> {
        path.board.check_traceable("diagnose")?;
        let mut diagnosis = Self {
            evidence: Evidence::new(path, table),
            mended: None,
            suspects: Vec::new(),
            found: Vec::new(),
        };
        diagnosis.line_up();
        Ok(diagnosis)
    }

    /// Runs one faulty search, and says whether that was the last.
    pub fn advance(&mut self) -> bool {
        if let Some(suspect) = self.suspects.pop() {
            if !self.has(suspect.slip) && suspect.reproduces(self.examined()) {
                self.found.push((suspect, self.mended.is_none()));
            }
            return false;
        }
        !(self.found.is_empty() && self.mend())
    }

    /// The board of the table.
    pub fn board(&self) -> &Board {
        &self.evidence.board
    }

    /// Whether every square has its right number.
    pub fn is_right(&self) -> bool {
        self.evidence.is_right()
    }

    /// What the table says of a square of the board. `None` is "not reached".
    pub fn got(&self, square: Square) -> Option<i32> {
        self.evidence.got(square)
    }

    /// What it should say.
    pub fn expected(&self, square: Square) -> Option<i32> {
        self.evidence.expected(square)
    }

    /// The squares where those differ.
    pub fn wrong_squares(&self) -> impl Iterator<Item = Square> {
        self.evidence.wrong_squares()
    }

    /// A wrong square nearest the start.
    pub fn first_wrong(&self) -> Option<Square> {
        self.evidence.first_wrong()
    }

    /// A wrong table that nothing fits has none.
    pub fn causes(&self) -> impl Iterator<Item = Cause> {
        self.found
            .iter()
            .map(|&(Suspect { slip, .. }, sure)| Cause { slip, sure })
    }

    /// A search that gives the table, and the problem as that search saw it. A table that stops
    /// short has none, since it does not show the order of the moves.
    pub fn replay(&self) -> Option<(Query, Trace)> {
        let searches = |(suspect, sure): &&(Suspect, bool)| match suspect.slip {
            Slip::StoppedEarly => false,
            Slip::OffByOne | Slip::ZeroUnreached => *sure,
            _ => true,
        };
        let (suspect, _) = self.found.iter().find(searches)?;
        let query = suspect.query(&self.evidence);
        let trace = suspect.record(&query, &|_, _| true);
        Some((query, trace))
    }

    fn examined(&self) -> &Evidence {
        self.mended.as_ref().unwrap_or(&self.evidence)
    }

    fn line_up(&mut self) {
        if !self.examined().is_right() {
            self.suspects = Lineup::of(self.examined()).suspects;
            self.suspects.reverse();
        }
    }

    fn has(&self, slip: Slip) -> bool {
        self.causes().any(|cause| cause.kind() == slip.kind())
    }

    /// Counting from 1 and leaving 0 in unreached squares often come together, or with another slip.
    fn mend(&mut self) -> bool {
        let evidence = &self.evidence;
        let fits = evidence.printed.has_size_of(&evidence.board);
        if self.mended.is_some() || evidence.is_right() || !fits {
            return false;
        }
        let mut starts = evidence.starts.iter().copied();
        let is_stray_zero = |square| evidence.got(square) == Some(0) && evidence.is_wrong(square);
        let counts_from_one = starts.clone().all(|start| evidence.got(start) == Some(1));
        let mended = evidence.rewritten(|square, number| {
            (!is_stray_zero(square)).then_some(number - i32::from(counts_from_one))
        });
        // A table that begins somewhere else has a stray zero too.
        let begins = starts.all(|start| mended.got(start).is_some_and(|number| number < 4));
        let has_zeros = begins && evidence.squares().any(is_stray_zero);
        for (slip, shows) in [
            (Slip::OffByOne, counts_from_one),
            (Slip::ZeroUnreached, has_zeros),
        ] {
            if shows {
                self.found.push((Suspect::new(evidence, slip), false));
            }
        }
        if self.found.is_empty() {
            return false;
        }
        self.mended = Some(mended);
        self.line_up();
        true
    }
}
