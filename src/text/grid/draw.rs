//! Turning a sheet whose symbols have their roles into a board.

use super::{board::TextBoard, sheet::Sheet, surroundings::note_left_out};
use crate::{
    Board, Error, Square,
    text::{
        bytes::ByteSet,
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
    let roles: Vec<_> = sheet
        .symbols
        .iter()
        .map(|symbol| symbol.role.unwrap_or(Role::Wall))
        .collect();
    let mut squares = marked_squares(sheet, &roles);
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
        board: board_of(sheet, &roles).map_err(too_large)?,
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

/// The places of the symbols that have one of some roles.
fn places_with(roles: &[Role], wanted: &[Role]) -> ByteSet {
    let places = (0..roles.len() as u8).filter(|&place| wanted.contains(&roles[place as usize]));
    ByteSet::of(&places.collect::<Vec<_>>())
}

fn board_of(sheet: &Sheet, roles: &[Role]) -> Result<Board, Error> {
    let (width, height) = (sheet.table.width, sheet.table.rows.len());
    let walls = places_with(roles, &[Role::Wall]);
    let mut rows = sheet.cells.rchunks(width);
    let mut read = |_, mask: &mut [u8]| {
        for (mask, row) in mask.chunks_mut(width).zip(&mut rows) {
            walls.flag(row, mask);
        }
    };
    Board::from_mask_in_parts(width as u32, height as u32, sheet.cells.len(), &mut read)
}

/// For each role but a wall and an open square.
fn marked_squares(sheet: &Sheet, roles: &[Role]) -> [Vec<Square>; Role::ALL.len()] {
    let (cells, width) = (&sheet.cells, sheet.table.width);
    let ground = places_with(roles, &[Role::Open, Role::Wall]);
    let mut squares = Role::ALL.map(|_| Vec::new());
    let marked = sheet.symbols.iter().zip(0..);
    let marked = marked.filter(|&(_, place)| !ground.has(place));
    let mut index = 0;
    for _ in 0..marked.map(|(symbol, _)| symbol.count).sum::<u32>() {
        index += ground.span(&cells[index..]);
        let (x, y) = (index % width, sheet.table.rows.len() - 1 - index / width);
        squares[roles[cells[index] as usize] as usize].push(Square::new(x as u32, y as u32));
        index += 1;
    }
    squares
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
