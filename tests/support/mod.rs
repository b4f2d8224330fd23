//! Brute force and generators for the tests. Nothing here calls the crate's search code.

#![allow(dead_code, reason = "each test file uses its own part")]

pub mod drawing;

use std::{
    collections::{BTreeMap, BTreeSet},
    iter,
    ops::Range,
};

use knightwave::{Board, Offset, Piece, Search, Square, Trace};
use proptest::{
    collection::vec,
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};

pub type Cell = (u32, u32);
pub type Cells = BTreeSet<Cell>;
pub type Distances = BTreeMap<Cell, u32>;

pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(2015),
        failure_persistence: None,
        ..Config::default()
    }
}

pub fn square((x, y): Cell) -> Square {
    Square::new(x, y)
}

pub fn squares(cells: &[Cell]) -> Vec<Square> {
    cells.iter().copied().map(square).collect()
}

pub fn cells(squares: &[Square]) -> Cells {
    squares.iter().map(|&square| square.into()).collect()
}

/// The squares of a trace's route.
pub fn traced_route(search: &Search, trace: &Trace) -> Vec<Square> {
    let nodes = trace.route().into_iter();
    nodes.map(|node| search.board().square_at(node)).collect()
}

/// The tests' own account of how a piece moves.
#[derive(Clone, Debug)]
pub enum Rule {
    King,
    Leaper(i16, i16),
    Horse,
    Listed(Vec<Offset>),
}

pub const KING: Rule = Rule::King;
pub const KNIGHT: Rule = Rule::Leaper(1, 2);
pub const FOUR_NEIGHBOURS: Rule = Rule::Leaper(0, 1);

impl Rule {
    pub fn piece(&self) -> Piece {
        match self {
            Self::King => Piece::KING,
            Self::Leaper(a, b) => Piece::leaper(*a as u32, *b as u32).unwrap(),
            Self::Horse => Piece::HORSE,
            Self::Listed(offsets) => Piece::new(offsets).unwrap(),
        }
    }

    /// In no order, and some may repeat.
    fn offsets(&self) -> Vec<Offset> {
        let signs = |a: i16, b: i16| [(a, b), (a, -b), (-a, b), (-a, -b)];
        match self {
            Self::King => [signs(0, 1), signs(1, 0), signs(1, 1)].concat(),
            Self::Leaper(a, b) => [signs(*a, *b), signs(*b, *a)].concat(),
            Self::Horse => KNIGHT.offsets(),
            Self::Listed(offsets) => offsets.clone(),
        }
    }
}

/// The tests' own account of a board.
#[derive(Clone, Debug)]
pub struct Layout {
    pub width: u32,
    pub height: u32,
    pub walls: Cells,
}

impl Layout {
    pub fn new(width: u32, height: u32, is_wall: impl FnMut(&Cell) -> bool) -> Self {
        Self {
            width,
            height,
            walls: every_cell(width, height).filter(is_wall).collect(),
        }
    }

    pub fn open(width: u32, height: u32) -> Self {
        Self::new(width, height, |_| false)
    }

    pub fn of(board: &Board) -> Self {
        let is_wall = |&at: &Cell| !board.is_open(square(at));
        Self::new(board.width(), board.height(), is_wall)
    }

    /// Top row first, with `#` for a wall.
    pub fn drawn(rows: &[&str]) -> Self {
        let height = rows.len() as u32;
        Self::new(rows[0].len() as u32, height, |&(x, y)| {
            rows[(height - 1 - y) as usize].as_bytes()[x as usize] == b'#'
        })
    }

    pub fn board(&self) -> Board {
        let walls = self.walls.iter().copied().map(square);
        Board::with_walls(self.width, self.height, walls).unwrap()
    }

    /// In index order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        every_cell(self.width, self.height)
    }

    pub fn is_open(&self, (x, y): Cell) -> bool {
        x < self.width && y < self.height && !self.walls.contains(&(x, y))
    }

    /// The squares one legal move away.
    pub fn successors(&self, rule: &Rule, (x, y): Cell) -> Cells {
        let shifted = |dx: i16, dy: i16| {
            let x = x.wrapping_add_signed(dx.into());
            let y = y.wrapping_add_signed(dy.into());
            (x, y)
        };
        let is_legal = |&(dx, dy): &Offset| {
            let is_hobbled = matches!(rule, Rule::Horse) && !self.is_open(shifted(dx / 2, dy / 2));
            self.is_open(shifted(dx, dy)) && !is_hobbled
        };
        let legal = rule.offsets().into_iter().filter(is_legal);
        legal.map(|(dx, dy)| shifted(dx, dy)).collect()
    }

    /// Every square one move from any of these.
    pub fn tick(&self, rule: &Rule, now: &Cells) -> Cells {
        now.iter()
            .flat_map(|&from| self.successors(rule, from))
            .collect()
    }

    /// Where a piece that never waits can be after exactly 0, 1, 2, … moves, without end.
    pub fn ticks(&self, rule: &Rule, start: Cell) -> impl Iterator<Item = Cells> {
        iter::successors(Some(Cells::from([start])), |now| Some(self.tick(rule, now)))
    }

    /// The squares first reached after 0, 1, 2, … moves.
    pub fn layers(&self, rule: &Rule, starts: &[Cell]) -> Vec<Cells> {
        let mut layers = Vec::new();
        let mut seen = Cells::new();
        let mut front: Cells = starts.iter().copied().collect();
        while !front.is_empty() {
            seen.extend(&front);
            let next = &self.tick(rule, &front) - &seen;
            layers.push(front);
            front = next;
        }
        layers
    }

    /// Asserts that a route has this many legal moves between these ends, or is empty with `None`.
    #[track_caller]
    pub fn assert_route(
        &self,
        rule: &Rule,
        route: &[Square],
        starts: &[Cell],
        ends: &[Cell],
        moves: Option<u32>,
    ) {
        let Some(moves) = moves else {
            return assert_eq!(route, []);
        };
        assert_eq!(route.len(), moves as usize + 1);
        assert!(starts.contains(&route[0].into()));
        assert!(ends.contains(&route[moves as usize].into()));
        for pair in route.windows(2) {
            let legal = self.successors(rule, pair[0].into());
            assert!(legal.contains(&pair[1].into()), "{pair:?}");
        }
    }
}

fn every_cell(width: u32, height: u32) -> impl Iterator<Item = Cell> {
    (0..height).flat_map(move |y| (0..width).map(move |x| (x, y)))
}

/// The king and the leapers, whose moves can all be taken back.
pub fn symmetric_rules() -> impl Strategy<Value = Rule> {
    prop_oneof![
        Just(KING),
        Just(KNIGHT),
        Just(FOUR_NEIGHBOURS),
        (0..12i16, 1..12i16).prop_map(|(a, b)| Rule::Leaper(a, b)),
    ]
}

/// Any piece. Most listed moves are short, and some cross several tiles.
pub fn rules() -> impl Strategy<Value = Rule> {
    let offset = prop_oneof![
        4 => (-2..=2i16, -2..=2i16),
        1 => (-9..=9i16, -9..=9i16),
        1 => (-19..=19i16, -19..=19i16),
    ];
    let offset = offset.prop_filter("a move", |&offset| offset != (0, 0));
    prop_oneof![
        4 => symmetric_rules(),
        1 => Just(Rule::Horse),
        2 => vec(offset, 1..9).prop_map(Rule::Listed),
    ]
}

/// A board with up to 60% walls, and two open squares on it.
pub fn layouts(longest: u32) -> impl Strategy<Value = (Layout, Cell, Cell)> {
    (1..=longest, 1..=longest, 0.0..0.6).prop_flat_map(|(width, height, density)| {
        let mask = vec(prop::bool::weighted(density), (width * height) as usize);
        let cell = || (0..width, 0..height);
        (mask, cell(), cell()).prop_map(move |(mask, a, b)| {
            let mut layout = Layout::new(width, height, |(x, y)| mask[(y * width + x) as usize]);
            layout.walls.remove(&a);
            layout.walls.remove(&b);
            (layout, a, b)
        })
    })
}

/// Some of a board's open squares, which may repeat.
pub fn open_cells(
    layout: &Layout,
    count: Range<usize>,
) -> impl Strategy<Value = Vec<Cell>> + use<> {
    let open: Vec<_> = layout.cells().filter(|&at| layout.is_open(at)).collect();
    vec(select(open), count)
}
