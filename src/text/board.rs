//! Boards drawn in text, and Moving AI maps.

use std::str::FromStr;

use super::{
    drawing,
    error::{Code, TextError},
    limit::check_length,
    scanner::{Place, Scanner, is_blank, printable},
};
use crate::{Board, Error, Square};

/// A board drawn in text, top row first, and the pieces on it.
///
/// ```
/// use knightwave::{Rescue, TextBoard};
///
/// let TextBoard { board, king, knight, .. } = "
///     ...#..
///     ..###K
///     N.....".parse()?;
/// let rescue = Rescue::solve(board, king.unwrap(), knight.unwrap(), None)?;
/// assert_eq!(rescue.outcome().moves(), Some(4));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TextBoard {
    /// `.` is open, and `#` a wall.
    pub board: Board,
    /// `K`.
    pub king: Option<Square>,
    /// `N`.
    pub knight: Option<Square>,
    /// `S`, the start.
    pub from: Option<Square>,
    /// `T`, the target.
    pub to: Option<Square>,
}

/// The first four of [`drawing::PIECES`].
type Pieces = [Option<Square>; 4];

impl TextBoard {
    /// Reads up to 64 MiB of UTF-8 or UTF-16: a drawing or, if it starts with `type`, a Moving AI map.
    pub fn read(bytes: &[u8]) -> Result<Self, TextError> {
        check_length(bytes.len() as u64)?;
        Self::parse(bytes).map_err(|error| error.or_not_text(bytes))
    }

    fn parse(bytes: &[u8]) -> Result<Self, TextError> {
        let mut scanner = Scanner::new(bytes);
        let header = read_header(&mut scanner)?;
        scanner.skip_while(is_blank);
        // The first pass checks everything, so that a bad text allocates no board.
        let (width, height, mut pieces) = read_rows(scanner, header, None)?;
        let mut board = Board::new(width, height).map_err(|_| out_of_memory())?;
        read_rows(scanner, header, Some(&mut board))?;
        for square in pieces.iter_mut().flatten() {
            square.y = height - 1 - square.y;
        }
        let [king, knight, from, to] = pieces;
        Ok(Self {
            board,
            king,
            knight,
            from,
            to,
        })
    }

    /// The drawing, with a line feed after every row. Each piece needs an open square of its own.
    ///
    /// ```
    /// use knightwave::{Board, TextBoard};
    ///
    /// let mut drawing = TextBoard::from(Board::with_walls(3, 2, ["b2".parse()?])?);
    /// drawing.knight = Some("a1".parse()?);
    /// assert_eq!(drawing.write()?, ".#.\nN..\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn write(&self) -> Result<String, TextError> {
        let [king, knight, from, to] =
            [&self.king, &self.knight, &self.from, &self.to].map(Option::as_slice);
        let refusal = |code, field| TextError::new(code, Place::NOWHERE).field(field);
        drawing::write(&self.board, [king, knight, from, to, &[]]).map_err(|error| match error {
            Error::SharedSquare { field, found } => {
                refusal(Code::SharedSquare, field).found(&found)
            }
            Error::OnWall { field, .. } | Error::OffBoard { field, .. } => {
                refusal(Code::ClosedSquare, field)
            }
            _ => out_of_memory(),
        })
    }
}

impl From<Board> for TextBoard {
    fn from(board: Board) -> Self {
        Self {
            board,
            king: None,
            knight: None,
            from: None,
            to: None,
        }
    }
}

impl FromStr for TextBoard {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        Self::read(text.as_bytes())
    }
}

pub(super) fn out_of_memory() -> TextError {
    TextError::new(Code::OutOfMemory, Place::NOWHERE)
}

/// A map's declared width and height.
type Header = Option<(u32, u32)>;

/// Moves to the next word, and past it if it is `word`.
fn take_word(scanner: &mut Scanner, word: &str) -> bool {
    scanner.skip_while(is_blank);
    let matches = next_word(scanner).eq_ignore_ascii_case(word);
    if matches {
        scanner.skip_while(|character| !is_blank(character));
    }
    matches
}

fn next_word(scanner: &Scanner) -> String {
    scanner.excerpt(|character| !is_blank(character))
}

fn bad_header(scanner: &Scanner, expected: &str) -> TextError {
    TextError::new(Code::BadHeader, scanner.place)
        .expected(&expected)
        .found(&next_word(scanner))
}

fn expect_word(scanner: &mut Scanner, word: &str) -> Result<(), TextError> {
    if take_word(scanner, word) {
        Ok(())
    } else {
        Err(bad_header(scanner, word))
    }
}

fn read_side(scanner: &mut Scanner, name: &str) -> Result<u32, TextError> {
    expect_word(scanner, name)?;
    scanner.skip_while(is_blank);
    let start = *scanner;
    let mut side = 0;
    while let Some(digit @ '0'..='9') = scanner.current {
        side = side * 10 + (digit as u32 - '0' as u32);
        if side > Board::MAX_SIDE {
            return Err(TextError::new(Code::BoardTooLarge, start.place));
        }
        scanner.advance();
    }
    if side == 0 || !scanner.current.is_none_or(is_blank) {
        return Err(bad_header(&start, "1…4096"));
    }
    Ok(side)
}

pub(super) fn read_header(scanner: &mut Scanner) -> Result<Header, TextError> {
    if !take_word(scanner, "type") {
        return Ok(None);
    }
    expect_word(scanner, "octile")?;
    let mut ahead = *scanner;
    let size = if take_word(&mut ahead, "width") {
        (read_side(scanner, "width")?, read_side(scanner, "height")?)
    } else {
        let height = read_side(scanner, "height")?;
        (read_side(scanner, "width")?, height)
    };
    expect_word(scanner, "map")?;
    Ok(Some(size))
}

enum Cell {
    Open,
    Wall,
    Piece(usize),
}

fn cell(character: char, is_map: bool) -> Result<Cell, Code> {
    match (is_map, character.to_ascii_uppercase()) {
        (_, '.') | (true, 'G' | 'S') => Ok(Cell::Open),
        (false, '#') | (true, '@' | 'O' | 'T' | 'W') => Ok(Cell::Wall),
        (true, _) => Err(Code::UnknownTerrain),
        (false, letter) => drawing::PIECES[..4]
            .iter()
            .position(|&(_, known)| char::from(known) == letter)
            .map(Cell::Piece)
            .ok_or(Code::UnknownSquare),
    }
}

/// Finds the width, the height and the pieces, with y counted from the top. Given a board of that
/// size, it also builds the walls.
fn read_rows(
    mut scanner: Scanner,
    header: Header,
    mut board: Option<&mut Board>,
) -> Result<(u32, u32, Pieces), TextError> {
    let first_line = scanner.place.line;
    let mut width = header.map(|(width, _)| width);
    let mut pieces: Pieces = [None; 4];
    let mut y = 0;
    while scanner.current.is_some() {
        let mut x = 0;
        // Where the row stops matching the width: its first extra square, or else its end.
        let mut mismatch = None;
        while let Some(character) = scanner.current.filter(|&character| character != '\n') {
            if character != ' ' {
                let refusal =
                    |code| TextError::new(code, scanner.place).found(&printable(character));
                match cell(character, header.is_some()).map_err(refusal)? {
                    _ if x.max(y) == Board::MAX_SIDE => return Err(refusal(Code::BoardTooLarge)),
                    Cell::Open => {}
                    Cell::Wall => {
                        if let Some(board) = &mut board {
                            board.put(Square::new(x, board.height() - 1 - y), true);
                        }
                    }
                    Cell::Piece(index) => {
                        if let Some(first) = pieces[index].replace(Square::new(x, y)) {
                            return Err(
                                refusal(Code::DuplicatePiece).expected(&(first_line + first.y))
                            );
                        }
                    }
                }
                if Some(x) == width {
                    mismatch = Some(scanner.place);
                }
                x += 1;
            }
            scanner.advance();
        }
        let place = mismatch.unwrap_or(scanner.place);
        if x == 0 {
            scanner.skip_while(is_blank);
            if scanner.current.is_none() {
                break;
            }
        }
        let width = *width.get_or_insert(x);
        if x != width {
            return Err(TextError::new(Code::RaggedRow, place)
                .found(&x)
                .expected(&width));
        }
        y += 1;
        scanner.advance();
    }
    let after_row = |rows| Place {
        line: first_line + rows,
        column: 1,
    };
    match (header, width) {
        (Some((_, height)), _) if height != y => Err(TextError::new(
            Code::WrongRowCount,
            after_row(y.min(height)),
        )
        .found(&y)
        .expected(&height)),
        (_, Some(width)) => Ok((width, y, pieces)),
        (_, None) => Err(TextError::new(
            Code::EmptyBoard,
            Place { line: 1, column: 1 },
        )),
    }
}
