use std::str::FromStr;

use super::{
    legend::Legend,
    note::{Note, NoteCode},
    role::Role,
    source::source_text,
    symbols::Symbols,
    table::{Dialect, Table},
    task::{Squares, Task, note_unused, task},
};
use crate::{
    Board, Square, memory,
    text::{board::out_of_memory, error::TextError},
};

/// A grid as people have it: a contest's sample, an array literal, a spreadsheet, a FEN or a
/// Moving AI map. The first row of the text is the top row.
///
/// ```
/// use knightwave::{Grid, Role, Square, Task};
///
/// let grid: Grid = "
///     2 4
///     A.#.
///     ...B".parse()?;
/// assert_eq!((grid.board().width(), grid.board().height()), (4, 2));
/// assert_eq!(grid.squares(Role::Target), [Square::new(3, 0)]);
/// assert!(matches!(grid.task(), Some(Task::Path { .. })));
///
/// let grid = Grid::read(b"maze = [[2, 0], [1, 0]]", &[("2", Role::Start)])?;
/// assert_eq!(grid.squares(Role::Start), [Square::new(0, 1)]);
/// assert_eq!(grid.notes()[0].to_string(), "1 is taken as a wall and 0 as open.");
/// # Ok::<(), knightwave::TextError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    pub board: Board,
    squares: Squares,
    /// Each symbol, its role and its number of squares.
    pub symbols: Vec<(String, Option<Role>, u32)>,
    notes: Vec<Note>,
    pub is_chess: bool,
}

impl Grid {
    /// Reads up to 64 MiB of UTF-8 or UTF-16. The legend overrules guesses, and its symbol for a
    /// space or an empty cell is `" "`.
    pub fn read(bytes: &[u8], legend: &[(&str, Role)]) -> Result<Self, TextError> {
        Self::parse(bytes, legend, false)
    }

    /// With `asking`, a symbol that has no role is drawn as a wall, and is no error.
    pub fn parse(bytes: &[u8], legend: &[(&str, Role)], asking: bool) -> Result<Self, TextError> {
        let text = source_text(bytes)?;
        let legend = Legend::new(legend)?;
        let mut notes = Vec::new();
        let table = Table::find(&text, &legend, &mut notes)?;
        let symbols = Symbols::of(&table, &legend, asking)?;
        let (board, squares) = draw(&table, &symbols)?;
        let mut grid = Self {
            board,
            squares,
            symbols: Vec::new(),
            notes,
            is_chess: table.dialect == Dialect::Chess,
        };
        if table.dialect == Dialect::Free {
            symbols.note_guesses(&mut grid.notes);
        }
        for symbol in &symbols.list {
            grid.symbols
                .push((symbol.name.into(), symbol.role, symbol.count));
            let is_lone_k = matches!(symbol.name, "K" | "k") && symbols.count(Role::Knight) == 0;
            if is_lone_k && symbol.is_guess && table.dialect == Dialect::Free {
                grid.notes
                    .push(Note::new(NoteCode::LoneKing).found(symbol.name.into()));
            }
        }
        if grid.is_chess {
            grid.notes.push(Note::new(NoteCode::Chess));
        }
        note_unused(&grid.squares, &mut grid.notes);
        if grid.is_chess && matches!(grid.task(), Some(Task::Rescue { .. })) {
            grid.wall_in_spare_men();
        }
        Ok(grid)
    }

    /// A second white knight does not move, so it is in the way like any other man.
    fn wall_in_spare_men(&mut self) {
        for role in [Role::King, Role::Knight] {
            for square in self.squares[role as usize].drain(1..) {
                self.board.put(square, true);
            }
        }
    }

    /// Fits the notes to a caller who chooses the piece.
    pub fn overrule_piece(&mut self) {
        self.notes.retain(|note| note.code != NoteCode::LoneKing);
        if matches!(self.task(), Some(Task::Rescue { .. })) {
            self.notes.push(Note::new(NoteCode::PieceUnused));
        }
    }

    /// The size and the walls.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The squares of a role, as the text has them: left to right, from the top row down. Walls and
    /// open squares are not listed, since the board has them.
    pub fn squares(&self, role: Role) -> &[Square] {
        &self.squares[role as usize]
    }

    /// The problem, if the grid marks a start or a piece.
    pub fn task(&self) -> Option<Task<'_>> {
        task(&self.squares)
    }

    /// What each symbol was taken for, in order of first appearance.
    pub fn legend(&self) -> impl Iterator<Item = (&str, Role)> {
        let symbols = self.symbols.iter();
        symbols.filter_map(|(symbol, role, _)| Some((symbol.as_str(), (*role)?)))
    }

    /// What was guessed or left out.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }
}

impl FromStr for Grid {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        Self::read(text.as_bytes(), &[])
    }
}

fn draw(table: &Table, symbols: &Symbols) -> Result<(Board, Squares), TextError> {
    let (width, height) = table.size();
    let mut board = Board::new(width, height).map_err(|_| out_of_memory())?;
    let mut squares = Squares::default();
    for role in Role::ALL.into_iter().filter(|role| role.is_listed()) {
        squares[role as usize] = memory::with_room(symbols.count(role) as usize)?;
    }
    for (y, row) in (0..height).rev().zip(table.rows()) {
        for (x, cell) in (0..).zip(row) {
            match symbols.role(cell) {
                Some(Role::Open) => {}
                Some(Role::Wall) | None => board.put(Square::new(x, y), true),
                Some(role) => squares[role as usize].push(Square::new(x, y)),
            }
        }
    }
    Ok((board, squares))
}
