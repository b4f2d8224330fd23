//! The layer-by-layer search that every solver uses.

#![allow(
    clippy::inline_always,
    reason = "the wasm is built for size, and would call these from its hottest loops"
)]

mod arrivals;
mod contact;
mod front;
mod layers;
mod route;
mod sample;
mod spread;

use std::sync::OnceLock;

use arrivals::Arrivals;
pub(crate) use arrivals::NEVER;
pub(crate) use contact::Contact;
use front::Front;
pub(crate) use sample::Strip;

use crate::{
    Board, Piece, Square,
    memory::{self, Allocated, Ledger},
    piece::Gait,
    tiling::Tiling,
};

/// A tile's squares that have a1's colour.
const DARK: u64 = 0xaa55_aa55_aa55_aa55;

/// The squares reached by one class of move counts: all of them, the even or the odd.
#[derive(Debug)]
struct Sheet {
    /// Open squares that this sheet has not reached.
    unreached: Box<[u64]>,
    arrivals: Arrivals,
}

impl Sheet {
    fn new(board: &Board) -> Allocated<Self> {
        Ok(Self {
            unreached: memory::copied(&board.open)?.into(),
            arrivals: Arrivals::new(board.open.len())?,
        })
    }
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
    parity: bool,
    /// All arrivals, or the even ones if there is an `odd` sheet.
    main: Sheet,
    odd: Option<Sheet>,
    /// A piece that always changes colour needs only one sheet for both parities. These are then
    /// the squares that an even and an odd number of moves cannot reach.
    wrong_colour: [u64; 2],
    front: Front,
    layers: u32,
    /// For each depth, the squares reached so far.
    reached: Ledger,
    /// With parity: for each depth, the squares reached so far by move counts like it.
    standing: Ledger,
    /// The newest entries of `reached`, and of `standing` at an even and an odd depth.
    totals: (u32, [u32; 2]),
    /// The reached squares sorted by layer, built when a layer is first listed.
    by_layer: OnceLock<Vec<Square>>,
}

impl Flood {
    /// A flood from an open square. It visits each square once, or with `parity` once by an even
    /// and once by an odd number of moves.
    pub(crate) fn new(board: &Board, piece: Piece, start: Square, parity: bool) -> Allocated<Self> {
        let tiling = board.tiling;
        let alternates = matches!(piece.0, Gait::Leaper { short, long } if (short + long) % 2 == 1);
        let mut flood = Self {
            piece,
            start,
            tiling,
            parity,
            main: Sheet::new(board)?,
            odd: (parity && !alternates)
                .then(|| Sheet::new(board))
                .transpose()?,
            wrong_colour: match (parity && alternates, (start.x + start.y) % 2) {
                (false, _) => [0, 0],
                (true, 0) => [!DARK, DARK],
                (true, _) => [DARK, !DARK],
            },
            front: Front::new(piece, tiling, tiling.locate(start))?,
            layers: 0,
            reached: Ledger::default(),
            standing: Ledger::default(),
            totals: (0, [0, 0]),
            by_layer: OnceLock::new(),
        };
        flood.grow()?;
        Ok(flood)
    }

    /// Adds a layer. A flood that has run dry stays as it is.
    pub(crate) fn grow(&mut self) -> Allocated<()> {
        let (layer, front) = (self.layers, &mut self.front);
        let (sheet, other): (_, &[u64]) = match &mut self.odd {
            Some(odd) if layer % 2 == 0 => (&mut self.main, &odd.unreached),
            Some(odd) => (odd, &self.main.unreached),
            None => (&mut self.main, &[]),
        };
        // The start is the one landing of layer 0.
        front.length = front.land(&sheet.unreached)? + usize::from(layer == 0);
        if front.length == 0 {
            return Ok(());
        }
        let (mut visits, mut revisits) = (0, 0);
        for place in 0..front.length {
            let tile = front.touched[place] as usize;
            let (bits, before) = (
                std::mem::take(&mut front.landed[tile]),
                sheet.unreached[tile],
            );
            sheet.unreached[tile] = before ^ bits;
            front.tiles[place] = (tile as u32, bits);
            visits += bits.count_ones();
            if let Some(unreached) = other.get(tile) {
                revisits += (bits & !unreached).count_ones();
            }
            sheet.arrivals.record(tile, bits, layer, before)?;
        }
        self.layers += 1;
        if self.parity {
            let standing = &mut self.totals.1[layer as usize % 2];
            *standing += visits;
            self.standing.set(layer, *standing)?;
        }
        self.totals.0 += visits - revisits;
        self.reached.set(layer, self.totals.0)
    }

    /// The sheet that holds arrivals after this many moves.
    #[inline(always)]
    fn sheet(&self, moves: u32) -> &Sheet {
        match &self.odd {
            Some(odd) if moves % 2 == 1 => odd,
            _ => &self.main,
        }
    }

    /// The newest layer as `(tile, bits)`. It is empty once the flood has run dry.
    #[inline(always)]
    pub(crate) fn front(&self) -> &[(u32, u64)] {
        &self.front.tiles[..self.front.length]
    }

    #[inline(always)]
    pub(crate) fn is_dry(&self) -> bool {
        self.front.length == 0
    }

    /// The first arrival at a square of the board, or `NEVER`. With parity, only arrivals that
    /// are even or odd like `moves` count.
    pub(crate) fn arrival(&self, square: Square, moves: u32) -> u32 {
        let (tile, bit) = self.tiling.locate(square);
        let Sheet { arrivals, .. } = self.sheet(moves);
        if arrivals.firsts[tile] == NEVER || self.wrong_colour[moves as usize % 2] >> bit & 1 == 1 {
            return NEVER;
        }
        let arrival = arrivals.get(
            arrivals.page(tile),
            arrivals.firsts[tile],
            square.x,
            square.y,
        );
        arrival.min(NEVER.into()) as u32
    }

    /// The number of the last layer that was not empty.
    #[inline(always)]
    pub(crate) fn depth(&self) -> u32 {
        self.layers - 1
    }
}
