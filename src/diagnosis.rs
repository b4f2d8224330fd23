use crate::{
    Board, Error, MoveSet, Square, TextError,
    diagnose::{Cause, Evidence, Inquiry},
    query::Query,
    text::DistanceTable,
};

/// Why a table could not be compared.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DiagnosisError {
    /// The problem is refused.
    #[error(transparent)]
    Problem(#[from] Error),
    /// The text is no table of this board.
    #[error(transparent)]
    Table(#[from] TextError),
}

/// A square whose number is wrong. `None` is "not reached".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WrongSquare {
    /// Where it is.
    pub square: Square,
    /// What the table says.
    pub got: Option<i32>,
    /// Its fewest moves.
    pub expected: Option<i32>,
}

/// Whether the table of distances that a program printed is right and, if not, its likely slips.
///
/// ```
/// use knightwave::{Board, Diagnosis, MoveSet};
///
/// let (board, step) = (Board::new(3, 2)?, MoveSet::leaper(0, 1)?);
/// let table = "-1 0 1\n-1 1 2";
/// let diagnosis = Diagnosis::of(board, step, &["b2".parse()?], &[], table)?;
/// assert!(!diagnosis.is_right());
/// assert!(diagnosis.causes().iter().any(|cause| cause.kind() == "missing-move"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    right: bool,
    first_wrong: Option<WrongSquare>,
    causes: Vec<Cause>,
}

impl Diagnosis {
    /// Compares a table, top row first, with the whole flood, on up to 90,000 squares. The targets
    /// only tell where a search may have stopped.
    pub fn of(
        board: Board,
        moves: MoveSet,
        starts: &[Square],
        targets: &[Square],
        table: &str,
    ) -> Result<Self, DiagnosisError> {
        Self::of_query(&Query::path(board, moves, starts, targets, false)?, table)
    }

    pub(crate) fn of_query(query: &Query, text: &str) -> Result<Self, DiagnosisError> {
        query.board.check_small("diagnose")?;
        let table = DistanceTable::read(text, &query.board)?;
        let misfit = table.misfit(&query.board);
        let mut inquiry = Inquiry::new(Evidence::new(query, table.printed)?)?;
        while !inquiry.advance()? {}
        let causes: Vec<_> = inquiry.causes().collect();
        if let Some(error) = misfit.filter(|_| causes.is_empty()) {
            return Err(error.into());
        }
        let evidence = &inquiry.evidence;
        let first_wrong = evidence.first_wrong().map(|square| WrongSquare {
            square,
            got: evidence.got(square),
            expected: evidence.expected(square),
        });
        Ok(Self {
            right: evidence.is_right(),
            first_wrong,
            causes,
        })
    }

    /// Whether every square has its right number.
    pub fn is_right(&self) -> bool {
        self.right
    }

    /// A wrong square nearest the start.
    pub fn first_wrong(&self) -> Option<WrongSquare> {
        self.first_wrong
    }

    /// The likeliest first. A wrong table that nothing fits has none.
    pub fn causes(&self) -> &[Cause] {
        &self.causes
    }
}
