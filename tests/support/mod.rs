//! Brute force and generators for the tests. Nothing here calls the crate's search code.

#![allow(dead_code, reason = "each test file uses its own part")]

pub mod rule;

use std::collections::BTreeSet;

use knightwave::{Board, Piece, Search, Square, Trace};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

pub type Cell = (u32, u32);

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

/// The route of one of a search's traces.
pub fn routed(search: &Search, trace: &Trace) -> Vec<Square> {
    let nodes = trace.route().into_iter();
    nodes.map(|node| search.board().square_at(node)).collect()
}

pub fn cells(squares: &[Square]) -> BTreeSet<Cell> {
    squares.iter().map(|&square| square.into()).collect()
}

/// A piece as the coordinate differences it may make.
#[derive(Clone, Copy, Debug)]
pub enum Mover {
    King,
    Leaper(u32, u32),
}

pub const KNIGHT: Mover = Mover::Leaper(1, 2);

impl Mover {
    pub fn piece(self) -> Piece {
        match self {
            Self::King => Piece::KING,
            Self::Leaper(a, b) => Piece::leaper(a, b).unwrap(),
        }
    }

    fn reach(self) -> u32 {
        match self {
            Self::King => 1,
            Self::Leaper(a, b) => a.max(b),
        }
    }

    fn allows(self, from: Cell, to: Cell) -> bool {
        let (dx, dy) = (from.0.abs_diff(to.0), from.1.abs_diff(to.1));
        match self {
            Self::King => dx.max(dy) == 1,
            Self::Leaper(a, b) => (dx, dy) == (a, b) || (dx, dy) == (b, a),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Layout {
    pub width: u32,
    pub height: u32,
    pub walls: BTreeSet<Cell>,
}

impl Layout {
    pub fn open(width: u32, height: u32) -> Self {
        Self {
            width,
            height,
            walls: BTreeSet::new(),
        }
    }

    /// Top row first, with `#` for a wall.
    pub fn drawn(rows: &[&str]) -> Self {
        let mut layout = Self::open(rows[0].len() as u32, rows.len() as u32);
        for (y, row) in rows.iter().rev().enumerate() {
            layout
                .walls
                .extend(row.match_indices('#').map(|(x, _)| (x as u32, y as u32)));
        }
        layout
    }

    pub fn board(&self) -> Board {
        Board::with_walls(
            self.width,
            self.height,
            self.walls.iter().copied().map(square),
        )
        .unwrap()
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(|y| (0..self.width).map(move |x| (x, y)))
    }

    pub fn neighbours(&self, gait: Mover, from: Cell) -> Vec<Cell> {
        let near =
            |at: u32, side: u32| at.saturating_sub(gait.reach())..(at + gait.reach() + 1).min(side);
        near(from.0, self.width)
            .flat_map(|x| near(from.1, self.height).map(move |y| (x, y)))
            .filter(|&to| gait.allows(from, to) && !self.walls.contains(&to))
            .collect()
    }

    /// Every square one move from any of these.
    pub fn tick(&self, gait: Mover, now: &BTreeSet<Cell>) -> BTreeSet<Cell> {
        now.iter()
            .flat_map(|&from| self.neighbours(gait, from))
            .collect()
    }

    pub fn assert_route(&self, gait: Mover, route: &[Square], ends: [Cell; 2], moves: u32) {
        assert_eq!(route.len(), moves as usize + 1);
        assert_eq!([route[0], route[moves as usize]], ends.map(square));
        for pair in route.windows(2) {
            assert!(
                self.neighbours(gait, pair[0].into())
                    .contains(&pair[1].into()),
                "{pair:?}"
            );
        }
    }
}

pub fn movers() -> impl Strategy<Value = Mover> {
    prop_oneof![
        Just(Mover::King),
        Just(KNIGHT),
        Just(Mover::Leaper(0, 1)),
        (0..8u32, 1..8u32).prop_map(|(a, b)| Mover::Leaper(a, b))
    ]
}

/// A board with up to 60% walls, and two open squares on it.
pub fn layouts(longest: u32) -> impl Strategy<Value = (Layout, Cell, Cell)> {
    (1..=longest, 1..=longest, 0.0..0.6).prop_flat_map(|(width, height, density)| {
        let mask = prop::collection::vec(prop::bool::weighted(density), (width * height) as usize);
        (mask, (0..width, 0..height), (0..width, 0..height)).prop_map(move |(mask, a, b)| {
            let mut layout = Layout::open(width, height);
            layout.walls = layout
                .cells()
                .zip(mask)
                .filter(|&(at, wall)| wall && at != a && at != b)
                .map(|(at, _)| at)
                .collect();
            (layout, a, b)
        })
    })
}
