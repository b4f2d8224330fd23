//! The layer-by-layer search that every solver uses.

mod arrivals;
mod contact;
mod layers;
mod route;
mod spread;

use std::sync::OnceLock;

use arrivals::Arrivals;
pub(crate) use arrivals::NEVER;
pub(crate) use contact::Contact;

use crate::{Board, Error, Piece, Square, board::Tiling, memory, piece::Gait};

/// The squares reached by one class of move counts: all of them, the even or the odd.
#[derive(Debug)]
struct Sheet {
    /// Open squares that this sheet has not reached.
    unreached: Vec<u64>,
    arrivals: Arrivals,
}

/// One piece's wave, as far as a search has grown it.
///
/// The front is a list of 8×8 tiles, so a layer costs what its front costs. In a rescue the
/// flood keeps even and odd move counts apart, and so reaches a square at most twice.
#[derive(Debug)]
pub struct Flood {
    piece: Piece,
    start: Square,
    tiling: Tiling,
    /// One sheet, or the even and the odd one.
    sheets: Vec<Sheet>,
    front: Vec<(u32, u64)>,
    /// Scratch for `grow`: the next front by tile, and the tiles that hold some of it.
    landed: Vec<u64>,
    touched: Vec<u32>,
    /// For each depth, the squares reached so far.
    reached: Vec<u32>,
    /// With two sheets: for each depth, the squares on that depth's sheet so far.
    standing: Vec<u32>,
    /// The reached squares sorted by layer, built when a layer is first listed.
    by_layer: OnceLock<Vec<Square>>,
}

impl Flood {
    /// A flood that visits each square once. `start` must be open.
    pub(crate) fn new(board: &Board, piece: Piece, start: Square) -> Result<Self, Error> {
        Self::with_sheets(board, piece, start, 1)
    }

    /// A flood that visits each square once by an even and once by an odd number of moves.
    pub(crate) fn with_parity(board: &Board, piece: Piece, start: Square) -> Result<Self, Error> {
        Self::with_sheets(board, piece, start, 2)
    }

    fn with_sheets(
        board: &Board,
        piece: Piece,
        start: Square,
        count: usize,
    ) -> Result<Self, Error> {
        let tiling = board.tiling;
        let mut sheets = memory::with_room(count)?;
        for _ in 0..count {
            let arrivals = Arrivals::new(tiling.tile_count())?;
            sheets.push(Sheet {
                unreached: memory::copied(&board.open)?,
                arrivals,
            });
        }
        let mut flood = Self {
            piece,
            start,
            tiling,
            sheets,
            front: Vec::new(),
            landed: memory::filled(0, tiling.tile_count())?,
            touched: memory::filled(0, tiling.tile_count() + 1)?,
            reached: Vec::new(),
            standing: Vec::new(),
            by_layer: OnceLock::new(),
        };
        let (tile, bit) = tiling.locate(start);
        flood.landed[tile] = 1 << bit;
        flood.touched[0] = tile as u32;
        flood.settle(1)?;
        Ok(flood)
    }

    /// Adds a layer. A flood that has run dry stays as it is.
    pub(crate) fn grow(&mut self) -> Result<(), Error> {
        let touched = match self.piece {
            Piece::KNIGHT => self.land(|bits| spread::leaper(bits, 1, 2)),
            Piece(Gait::King) => self.land(spread::king),
            Piece(Gait::Leaper { short, long }) => {
                self.land(|bits| spread::leaper(bits, short.into(), long.into()))
            }
        };
        self.front.clear();
        if touched == 0 {
            Ok(())
        } else {
            self.settle(touched)
        }
    }

    /// Moves the front into `landed`, and counts the tiles it touches.
    #[inline]
    fn land(&mut self, spread: impl Fn(u64) -> spread::Landings) -> usize {
        let sheet = self.reached.len() & (self.sheets.len() - 1);
        let unreached = &self.sheets[sheet].unreached;
        let stride = self.tiling.stride;
        let mut touched = 0;
        for &(from, bits) in &self.front {
            let lower_left = from as usize - stride - 1;
            for (column, landings) in spread(bits).into_iter().enumerate() {
                for (row, landing) in landings.into_iter().enumerate() {
                    let tile = lower_left + row * stride + column;
                    let new = landing & unreached[tile];
                    if new != 0 {
                        self.touched[touched] = tile as u32;
                        touched += usize::from(self.landed[tile] == 0);
                        self.landed[tile] |= new;
                    }
                }
            }
        }
        touched
    }

    /// Makes `landed` the front, and records it as the next layer.
    fn settle(&mut self, touched: usize) -> Result<(), Error> {
        let depth = self.reached.len();
        let last_sheet = self.sheets.len() - 1;
        let (sheet, other) = (depth & last_sheet, !depth & last_sheet);
        let (mut first_visits, mut visits) = (0, 0);
        for &tile in &self.touched[..touched] {
            let bits = std::mem::take(&mut self.landed[tile as usize]);
            visits += bits.count_ones();
            first_visits += (bits & self.sheets[other].unreached[tile as usize]).count_ones();
            let sheet = &mut self.sheets[sheet];
            sheet.unreached[tile as usize] &= !bits;
            sheet.arrivals.record(tile as usize, bits, depth as u32)?;
            memory::push(&mut self.front, (tile, bits))?;
        }
        let reached = self.reached.last().unwrap_or(&0) + first_visits;
        if last_sheet == 1 {
            let earlier = depth
                .checked_sub(2)
                .map_or(0, |before| self.standing[before]);
            memory::push(&mut self.standing, earlier + visits)?;
        }
        memory::push(&mut self.reached, reached)
    }

    /// The sheet that holds arrivals after this many moves.
    #[inline]
    fn sheet(&self, moves: u32) -> &Sheet {
        &self.sheets[moves as usize & (self.sheets.len() - 1)]
    }

    /// The newest layer as `(tile, bits)`. It is empty once the flood has run dry.
    pub(crate) fn front(&self) -> &[(u32, u64)] {
        &self.front
    }

    pub(crate) fn is_dry(&self) -> bool {
        self.front.is_empty()
    }

    /// The squares of a tile that no arrival like `moves` has reached. Walls are not among them.
    #[inline]
    pub(crate) fn unreached(&self, moves: u32, tile: usize) -> u64 {
        self.sheet(moves).unreached[tile]
    }

    /// The first arrival at a square of the board, or `NEVER`. With parity, only arrivals that
    /// are even or odd like `moves` count.
    #[inline]
    pub(crate) fn arrival(&self, square: Square, moves: u32) -> u32 {
        let (tile, bit) = self.tiling.locate(square);
        self.sheet(moves).arrivals.get(tile, bit)
    }

    /// The number of the last layer that was not empty.
    pub(crate) fn depth(&self) -> u32 {
        self.reached.len() as u32 - 1
    }
}
