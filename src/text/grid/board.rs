//! A board that was read from text.

use super::sheet::Symbol;
use crate::{
    Board, Square,
    text::{note::Note, role::Role},
};

/// A board drawn in text, top row first, and the pieces on it. The text may be a drawing, a
/// contest's sample, an array literal, a spreadsheet, a FEN or a Moving AI map.
///
/// ```
/// use knightwave::{Rescue, Role, Square, TextBoard};
///
/// let TextBoard { board, king, knight, .. } = "
///     ...#..
///     ..###K
///     N.....".parse()?;
/// let rescue = Rescue::solve(board, king.unwrap(), knight.unwrap(), None)?;
/// assert_eq!(rescue.outcome().moves(), Some(4));
///
/// let maze = TextBoard::read("maze = [[2, 0], [1, 0]]", &[("2", Role::Start)])?;
/// assert_eq!(maze.squares(Role::Start), [Square::new(0, 1)]);
/// assert_eq!(maze.notes()[0].to_string(), "1 is taken as a wall and 0 as open.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TextBoard {
    /// The size and the walls.
    pub board: Board,
    /// The first king, from the top left.
    pub king: Option<Square>,
    /// The first knight.
    pub knight: Option<Square>,
    /// The first start.
    pub from: Option<Square>,
    /// The first target.
    pub to: Option<Square>,
    /// For each role, in the order of [`Role::ALL`].
    pub(super) squares: [Vec<Square>; Role::ALL.len()],
    pub(super) symbols: Vec<Symbol>,
    pub(super) notes: Vec<Note>,
    pub(super) is_fen: bool,
    pub(super) is_plain: bool,
}

impl TextBoard {
    /// The squares of a role, as the text has them: left to right, from the top row down. Walls and
    /// open squares are not listed, since the board has them.
    pub fn squares(&self, role: Role) -> &[Square] {
        &self.squares[role as usize]
    }

    /// The symbols, in order of first appearance.
    pub fn symbols(&self) -> &[Symbol] {
        &self.symbols
    }

    /// What was assumed or left out.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// Fits the notes to a caller who chooses the piece itself.
    pub fn overrule_piece(&mut self) {
        self.notes
            .retain(|note| !matches!(note, Note::LoneKing { .. } | Note::PieceUnused));
        if self.is_rescue() {
            self.notes.push(Note::PieceUnused);
        }
    }

    /// Whether the text is a chess position.
    pub fn is_fen(&self) -> bool {
        self.is_fen
    }

    /// Whether the text, read with no legend, is nothing but a Moving AI map, or rows of
    /// `. # K N S T` with each letter at most once and no space as a square. Such a board only
    /// places its letters: a figure takes neither its scene nor its piece from [`Self::problem`].
    pub fn is_plain(&self) -> bool {
        self.is_plain
    }
}
