use super::{
    arrivals::{Arrivals, NEVER},
    front::Front,
};
use crate::{Board, Error, Piece, Square, ledger::Ledger, tiling::Tiling};

/// A tile's squares that have a1's colour.
const DARK: u64 = 0xaa55_aa55_aa55_aa55;

/// What a sheet takes for each square, with a margin for a winding board.
const BYTES_A_SQUARE: usize = 2;

/// The squares reached by one class of move counts: all of them, the even or the odd.
#[derive(Debug)]
pub(super) struct Sheet {
    /// Open squares that this sheet has not reached.
    pub unreached: Box<[u64]>,
    pub arrivals: Arrivals,
}

impl Sheet {
    fn new(board: &Board) -> Self {
        Self {
            unreached: board.open.clone(),
            arrivals: Arrivals::new(board.open.len()),
        }
    }

    /// Makes the landings the front, records them as a layer, and counts them.
    #[inline(always)]
    fn settle(&mut self, front: &mut Front, layer: u32) -> u32 {
        let (unreached, landed) = (&mut *self.unreached, &mut *front.landed);
        let (touched, tiles, length) = (&*front.touched, &mut *front.tiles, front.length);
        let mut arrivals = self.arrivals.recorder();
        // These spare the loop most of its checks.
        assert!(
            landed.len() == unreached.len() && touched.len() == tiles.len(),
            "unequal"
        );
        let (mut squares, mut place) = (0, 0);
        while place < length {
            let tile = touched[place] as usize;
            let (bits, before) = (std::mem::take(&mut landed[tile]), unreached[tile]);
            unreached[tile] = before ^ bits;
            tiles[place] = (tile as u32, bits);
            squares += bits.count_ones();
            arrivals.record(tile, bits, layer, before);
            place += 1;
        }
        squares
    }
}

/// One side's squares, as far as a search has grown them.
///
/// The front is a list of 8×8 tiles, so a layer costs what its front costs. With parity the wave
/// keeps even and odd move counts apart, and so reaches a square at most twice.
#[derive(Debug)]
pub struct Wave {
    /// The moves in reverse, which lead back to a start.
    pub(crate) backward: Piece,
    /// The first start. Of equally good squares, the nearest to it is chosen.
    pub(crate) origin: Square,
    pub(crate) tiling: Tiling,
    parity: bool,
    /// All arrivals, or the even ones if there is an `odd` sheet.
    pub(super) main: Sheet,
    pub(super) odd: Option<Sheet>,
    /// A side that always changes colour needs only one sheet for both parities. These are then
    /// the squares that an even and an odd number of moves cannot reach.
    pub(super) wrong_colour: [u64; 2],
    pub(super) front: Front,
    pub(super) layers: u32,
    /// For each depth, the squares reached so far.
    pub(super) reached: Ledger,
    /// With parity: for each depth, the squares reached so far by move counts like it.
    pub(super) standing: Ledger,
    /// The newest entries of `reached`, and of `standing` at an even and an odd depth.
    pub(super) totals: (u32, [u32; 2]),
}

impl Wave {
    /// Refuses a board on which so many sheets would not fit the memory.
    ///
    /// Asking for it all at once also makes a wasm memory grow in one step. V8 collects all
    /// garbage at each of many small ones.
    pub(crate) fn check_room(board: &Board, sheets: usize) -> Result<(), Error> {
        let mut room = Vec::<u8>::new();
        let reserved = room.try_reserve_exact(board.area() as usize * sheets * BYTES_A_SQUARE);
        std::hint::black_box(room);
        reserved.map_err(|_| Error::OutOfMemory)
    }

    /// All layers from some open squares.
    pub(crate) fn flood(board: &Board, piece: &Piece, starts: &[Square]) -> Self {
        let mut wave = Self::new(board, piece, starts, false);
        while !wave.is_dry() {
            wave.grow();
        }
        wave
    }

    /// Layer 0, which is at least one open square.
    pub(crate) fn new(board: &Board, piece: &Piece, starts: &[Square], parity: bool) -> Self {
        let one_sheet = piece.switches_colour() && starts.len() == 1;
        let mut wave = Self {
            backward: piece.reversed(),
            origin: starts[0],
            tiling: board.tiling,
            parity,
            main: Sheet::new(board),
            odd: (parity && !one_sheet).then(|| Sheet::new(board)),
            wrong_colour: match (parity && one_sheet, starts[0].is_dark()) {
                (false, _) => [0, 0],
                (true, true) => [!DARK, DARK],
                (true, false) => [DARK, !DARK],
            },
            front: Front::new(piece, board, starts),
            layers: 0,
            reached: Ledger::default(),
            standing: Ledger::default(),
            totals: (0, [0, 0]),
        };
        wave.grow();
        wave
    }

    /// Adds a layer. A wave that has run dry stays as it is.
    #[inline(always)]
    pub(crate) fn grow(&mut self) {
        self.grow_outside(None);
    }

    /// The same, with no landing on a square that a rival has reached.
    pub(crate) fn grow_outside(&mut self, rival: Option<&Self>) {
        let (layer, front) = (self.layers, &mut self.front);
        let (sheet, other): (_, &[u64]) = match &mut self.odd {
            Some(odd) if layer % 2 == 0 => (&mut self.main, &odd.unreached),
            Some(odd) => (odd, &self.main.unreached),
            None => (&mut self.main, &[]),
        };
        // The starts are the landings of layer 0.
        if layer > 0 {
            front.length = front.land(&sheet.unreached);
            if let Some(rival) = rival {
                front.confine(&rival.main.unreached);
            }
        }
        if front.length == 0 {
            return;
        }
        let visits = sheet.settle(front, layer);
        let mut revisits = 0;
        if !other.is_empty() {
            for &(tile, bits) in &front.tiles[..front.length] {
                revisits += (bits & !other[tile as usize]).count_ones();
            }
        }
        self.layers += 1;
        if self.parity {
            let standing = &mut self.totals.1[layer as usize % 2];
            *standing += visits;
            self.standing.set(layer, *standing);
        }
        self.totals.0 += visits - revisits;
        self.reached.set(layer, self.totals.0);
    }

    /// Makes it run dry where it is.
    pub(crate) fn halt(&mut self) {
        self.front.length = 0;
    }

    /// The sheet that holds arrivals after this many moves.
    #[inline(always)]
    pub(super) fn sheet(&self, moves: u32) -> &Sheet {
        match &self.odd {
            Some(odd) if moves % 2 == 1 => odd,
            _ => &self.main,
        }
    }

    /// The newest layer as `(tile, bits)`. It is empty once the wave has run dry.
    #[inline(always)]
    pub(crate) fn front(&self) -> &[(u32, u64)] {
        &self.front.tiles[..self.front.length]
    }

    pub(crate) fn front_squares(&self) -> impl Iterator<Item = Square> {
        let squares = |&(tile, bits): &(u32, u64)| self.tiling.squares_in(tile as usize, bits);
        self.front().iter().flat_map(squares)
    }

    /// Whether the front lies on any square that `other` has reached.
    pub(crate) fn touches(&self, other: &Self) -> bool {
        let (even, odd) = (&other.sheet(0).unreached[..], &other.sheet(1).unreached[..]);
        self.front()
            .iter()
            .any(|&(tile, bits)| bits & !(even[tile as usize] & odd[tile as usize]) != 0)
    }

    /// For move counts like `moves`: each tile's unreached squares, and the squares of a tile that
    /// have the right colour.
    #[inline(always)]
    pub(crate) fn unreached(&self, moves: u32) -> (&[u64], u64) {
        let right_colour = !self.wrong_colour[moves as usize % 2];
        (&self.sheet(moves).unreached, right_colour)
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
