//! Turning a sheet whose symbols have their roles into a board.

use super::{board::TextBoard, sheet::Sheet, surroundings::note_left_out};
use crate::{
    Board, Square,
    text::{
        error::{Code, TextError},
        role::Role,
        shape::{Dialect, Source, has_only_letters},
    },
};

/// A symbol with no role is drawn as a wall. `ends` are a start and a target that no cell marks.
pub fn draw(
    source: Source,
    sheet: &Sheet,
    ends: Option<[Square; 2]>,
) -> Result<TextBoard, TextError> {
    let table = &sheet.table;
    let (width, height) = (table.width as u32, table.rows.len() as u32);
    let roles: Vec<_> = sheet
        .symbols
        .iter()
        .map(|symbol| symbol.role.unwrap_or(Role::Wall))
        .collect();
    let mut squares = Role::ALL.map(|_| Vec::new());
    let mut walls = vec![0; sheet.cells.len()];
    for (y, row) in (0..height).rev().zip(sheet.cells.chunks(table.width)) {
        for (x, &cell) in (0..).zip(row) {
            match roles[usize::from(cell)] {
                Role::Open => {}
                Role::Wall => walls[(y * width + x) as usize] = 1,
                role => squares[role as usize].push(Square::new(x, y)),
            }
        }
    }
    if let Some([start, target]) = ends {
        squares[Role::Start as usize].push(start);
        squares[Role::Target as usize].push(target);
    }

    let mut notes = table.notes.clone();
    note_left_out(source, table, &mut notes);
    notes.extend(sheet.guess_notes());
    let too_large = |_| source.error(Code::BoardTooLarge, table.rows[0]);
    let first = |role: Role| squares[role as usize].first().copied();
    let mut read = TextBoard {
        board: Board::from_mask(width, height, &walls).map_err(too_large)?,
        king: first(Role::King),
        knight: first(Role::Knight),
        from: first(Role::Start),
        to: first(Role::Target),
        is_plain: is_plain(source.text, sheet),
        is_fen: table.dialect == Dialect::Chess,
        squares,
        symbols: sheet.symbols.clone(),
        notes,
    };
    read.notes.extend(read.unused_notes());
    if read.is_fen && read.is_rescue() {
        // A second white knight does not move, so it is in the way like any other man.
        for role in [Role::King, Role::Knight] {
            for square in read.squares[role as usize].drain(1..) {
                read.board.put(square, true);
            }
        }
    }
    Ok(read)
}

/// See [`TextBoard::is_plain`].
fn is_plain(text: &str, sheet: &Sheet) -> bool {
    let table = &sheet.table;
    let is_single = |role: Role| !role.is_end() || sheet.count(role) <= 1;
    let is_bare = match table.dialect {
        Dialect::Map => text[table.span.clone()].trim() == text.trim(),
        _ => has_only_letters(text) && text.trim().lines().count() == table.rows.len(),
    };
    is_bare
        && !sheet.has_legend
        && sheet.place(" ").is_none()
        && Role::ALL.into_iter().all(is_single)
}
