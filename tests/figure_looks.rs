//! What the figure says and paints, against brute force.

mod support;

use std::collections::{BTreeMap, BTreeSet};

use knightwave::{
    Board, Path, Piece, Rescue, Search, Survey,
    figure::{
        AfterTurn, Lens, Moment, Plane, Round, generate,
        paint::{self, TileKind},
    },
};
use proptest::prelude::*;
use support::{Cell, KNIGHT, Layout, Mover, cells, layouts, movers, seeded, square};

const PAPER: u32 = 0xfff0_f0f0;
const WALL: u32 = 0xff20_2020;
const MEETING: u32 = 0xffff_00ff;

/// Where a piece can be after exactly 0, 1, … `last` moves.
fn ticks(layout: &Layout, mover: Mover, start: Cell, last: u32) -> Vec<BTreeSet<Cell>> {
    std::iter::successors(Some(BTreeSet::from([start])), |now| {
        Some(layout.tick(mover, now))
    })
    .take(last as usize + 1)
    .collect()
}

fn first(ticks: &[BTreeSet<Cell>], at: Cell, counts: impl Fn(u32) -> bool) -> Option<u32> {
    (0..ticks.len() as u32).find(|&tick| counts(tick) && ticks[tick as usize].contains(&at))
}

fn rescue(layout: &Layout, king: Cell, knight: Cell) -> Search {
    Rescue::solve(layout.board(), square(king), square(knight), None).unwrap()
}

/// Two-way, or with no target a flood.
fn path(board: Board, piece: Piece, from: Cell, to: Option<Cell>) -> Search {
    Path::new(board, piece, &[square(from)])
        .to(to.map(square).as_slice())
        .search()
        .unwrap()
}

/// The page gives colours no alpha, and pixels must still be opaque.
fn lens(
    (left, bottom): (i64, i64),
    (columns, rows): (usize, usize),
    stride: i64,
    ring: u64,
) -> Lens {
    let bare = |colour| colour & 0xff_ffff;
    Lens {
        left,
        bottom,
        columns,
        rows,
        stride,
        ring,
        paper: bare(PAPER),
        wall: bare(WALL),
        meeting: bare(MEETING),
        first: 0xa0ff,
        second: 0xff_6000,
    }
}

fn field(moment: &dyn Moment, lens: &Lens) -> Vec<u32> {
    let bytes = paint::field(moment, lens);
    assert_eq!(bytes.len(), 4 * lens.columns * lens.rows);
    bytes
        .as_chunks()
        .0
        .iter()
        .copied()
        .map(u32::from_le_bytes)
        .collect()
}

fn assert_field_equals_tiles(moment: &dyn Moment, lens: &Lens) {
    let tiles = paint::tiles(moment, lens);
    for (place, pixel) in field(moment, lens).into_iter().enumerate() {
        let x = lens.left + (place % lens.columns) as i64;
        let y = lens.bottom + (lens.rows - 1 - place / lens.columns) as i64;
        let within = |at, side: u32| (0..side.into()).contains(&at);
        let on_board = moment
            .board()
            .is_none_or(|board| within(x, board.width()) && within(y, board.height()));
        let [a, b] = [0, 1].map(|side| tiles.colours[2 * place + side]);
        let present = |side: usize| tiles.distances[2 * place + side] >= 0.0;
        let expected = match (tiles.kinds[place], present(0), present(1)) {
            (kind, ..) if kind == TileKind::Wall as u8 && on_board => WALL,
            (kind, ..) if kind == TileKind::Meeting as u8 => MEETING,
            (_, true, true) => u32::from_le_bytes(
                [0, 1, 2, 3].map(|byte| a.to_le_bytes()[byte].midpoint(b.to_le_bytes()[byte])),
            ),
            (_, true, false) => a,
            (_, false, true) => b,
            (_, false, false) => PAPER,
        };
        assert_eq!(pixel, expected, "({x}, {y})");
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_rescue_shows_what_brute_force_finds((layout, king, knight) in layouts(18), exact: bool) {
        let search = rescue(&layout, king, knight);
        let last = search.rounds();
        let truth = [ticks(&layout, Mover::King, king, last), ticks(&layout, KNIGHT, knight, last)];
        for round in 0..=last {
            let moment = Round::new(&search, round, exact);
            for (side, ticks) in truth.iter().enumerate() {
                let now = &ticks[round as usize];
                prop_assert_eq!(search.counts(round).sides[side].standing as usize, now.len());
                for at in layout.cells() {
                    let counts = |tick| tick <= round && (!exact || tick % 2 == round % 2 && now.contains(&at));
                    let expected = first(ticks, at, counts).map(|tick| (u64::from(tick), tick == round));
                    let presence = moment.presence(side, at.0.into(), at.1.into());
                    prop_assert_eq!(presence.map(|presence| (presence.distance, presence.front)), expected);
                }
            }
            let shared = &truth[0][round as usize] & &truth[1][round as usize];
            prop_assert_eq!(moment.meetings().len(), shared.len());
            prop_assert_eq!(cells(moment.meetings()), shared);
        }
    }

    #[test]
    fn a_survey_knows_every_square((layout, king, knight) in layouts(10)) {
        let mut survey = Survey::new(&rescue(&layout, king, knight)).unwrap();
        while !survey.advance(3) {}
        let sides = [(Mover::King, king), (KNIGHT, knight)];
        let truth = sides.map(|(mover, start)| ticks(&layout, mover, start, 80));
        for at in layout.cells() {
            let report = survey.report(square(at));
            prop_assert_eq!(report.together, first(&truth[0], at, |tick| truth[1][tick as usize].contains(&at)));
            for (side, (mover, start)) in sides.into_iter().enumerate() {
                let expected = [0, 1].map(|parity| first(&truth[side], at, |tick| tick % 2 == parity));
                prop_assert_eq!([report.arrivals[side].even, report.arrivals[side].odd], expected);
                let route = survey.route(&layout.board(), side, square(at));
                match first(&truth[side], at, |_| true) {
                    Some(length) => layout.assert_route(mover, &route, [start, at], length),
                    None => prop_assert!(route.is_empty()),
                }
            }
        }
    }

    #[test]
    fn field_and_tiles_agree((layout, a, b) in layouts(30), mover in movers(), corner in (-10..20i64, -10..20i64), exact: bool, ring in prop::sample::select(vec![0, 2, 8]), step in 0..12u32) {
        let lens = lens(corner, (27, 23), 1, ring);
        let path = path(layout.board(), mover.piece(), a, Some(b));
        let trace = path.trace().unwrap();
        for search in [rescue(&layout, a, b), path] {
            assert_field_equals_tiles(&Round::new(&search, step, exact), &lens);
        }
        assert_field_equals_tiles(&Plane { side: exact.into(), centre: (3, -2), depth: step.into() }, &lens);
        assert_field_equals_tiles(&AfterTurn::new(&layout.board(), &trace, step * 5, false), &lens);
    }

    #[test]
    fn a_far_sample_is_lit_or_dark_by_its_block((layout, from, _) in layouts(40), mover in movers(), zoom in 1..6u32, left in -2..3i64) {
        let stride = 1 << zoom;
        let search = path(layout.board(), mover.piece(), from, None);
        let mut blocks = BTreeMap::<_, (u32, bool)>::new();
        for at in layout.cells().filter(|at| at.0 % stride < 8 && at.1 % stride < 8) {
            let block = blocks.entry((i64::from(at.0 / stride), at.1 / stride)).or_default();
            block.0 += u32::from(layout.walls.contains(&at));
            block.1 |= search.wave(0).unwrap().distance(square(at)).is_some();
        }
        let lens = lens((left * i64::from(stride), 0), (22, 21), stride.into(), 2);
        for (place, pixel) in field(&Round::new(&search, u32::MAX, false), &lens).into_iter().enumerate() {
            let (walls, lit) = blocks.get(&(left + place as i64 % 22, 20 - place as u32 / 22)).copied().unwrap_or_default();
            let [red, _, blue, _] = pixel.to_le_bytes();
            prop_assert_eq!(red != blue, lit);
            prop_assert_eq!(pixel == PAPER, !lit && walls == 0);
            prop_assert_eq!(pixel == WALL, walls == stride.min(8).pow(2));
        }
    }
}

#[test]
fn the_knights_chequered_wave_does_not_blink_from_afar() {
    let search = rescue(&Layout::open(400, 400), (399, 399), (16, 16));
    for stride in [2, 4, 8, 16] {
        for round in [60, 61] {
            let pixels = field(
                &Round::new(&search, round, true),
                &lens((0, 0), (4, 4), stride, 2),
            );
            assert!(!pixels.contains(&PAPER), "{stride} {round}");
        }
    }
}

#[test]
fn a_maze_keeps_exact_distances_when_the_wave_comes_back_late() {
    let mut board = Board::new(121, 121).unwrap();
    generate::maze(&mut board, 3);
    let mut layout = Layout::open(121, 121);
    layout.walls = layout
        .cells()
        .filter(|&at| !board.is_open(square(at)))
        .collect();
    let search = path(board, Piece::KING, (0, 0), None);
    let (mut seen, mut front, mut depth) = (BTreeSet::new(), BTreeSet::from([(0, 0)]), 0);
    while !front.is_empty() {
        assert_eq!(cells(&search.wave(0).unwrap().layer(depth)), front);
        seen.extend(&front);
        (front, depth) = (&layout.tick(Mover::King, &front) - &seen, depth + 1);
    }
    assert!(depth > 1000);
    assert_field_equals_tiles(
        &Round::new(&search, depth / 2, false),
        &lens((0, 0), (121, 121), 1, 4),
    );
}
