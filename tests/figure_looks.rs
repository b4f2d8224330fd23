//! What the figure says and paints, against brute force.

mod support;

use std::collections::BTreeMap;

use knightwave::{
    Board, Path, Piece, Rescue, Search, Survey,
    figure::{
        AfterTurn, Lens, Moment, Plane, Round, generate,
        paint::{self, TileKind},
    },
};
use proptest::prelude::*;
use support::{Cell, Cells, KING, KNIGHT, Layout, cells, layouts, seeded, square, symmetric_rules};

const PAPER: u32 = 0xfff0_f0f0;
const WALL: u32 = 0xff20_2020;
const MEETING: u32 = 0xffff_00ff;

/// The first tick at which a piece can be on a square, among the ticks that count.
fn first(ticks: &[Cells], at: Cell, counts: impl Fn(u32) -> bool) -> Option<u32> {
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
    let (pixels, _) = bytes.as_chunks();
    pixels.iter().copied().map(u32::from_le_bytes).collect()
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
        let count = search.rounds() as usize + 1;
        let kings: Vec<_> = layout.ticks(&KING, king).take(count).collect();
        let knights: Vec<_> = layout.ticks(&KNIGHT, knight).take(count).collect();
        for round in 0..=search.rounds() {
            let moment = Round::new(&search, round, exact);
            for (side, ticks) in [&kings, &knights].into_iter().enumerate() {
                let now = &ticks[round as usize];
                prop_assert_eq!(search.counts(round).sides[side].standing as usize, now.len());
                for at in layout.cells() {
                    let lasts = |tick| tick % 2 == round % 2 && now.contains(&at);
                    let arrival = first(ticks, at, |tick| tick <= round && (!exact || lasts(tick)));
                    let shown = moment.presence(side, at.0.into(), at.1.into());
                    prop_assert_eq!(
                        shown.map(|shown| (shown.distance as u32, shown.front)),
                        arrival.map(|tick| (tick, tick == round))
                    );
                }
            }
            let shared = &kings[round as usize] & &knights[round as usize];
            prop_assert_eq!(moment.meetings().len(), shared.len());
            prop_assert_eq!(cells(moment.meetings()), shared);
        }
    }

    #[test]
    fn a_survey_knows_every_square((layout, king, knight) in layouts(10)) {
        let mut survey = Survey::new(&rescue(&layout, king, knight)).unwrap();
        while !survey.advance(3) {}
        let kings: Vec<_> = layout.ticks(&KING, king).take(80).collect();
        let knights: Vec<_> = layout.ticks(&KNIGHT, knight).take(80).collect();
        for at in layout.cells() {
            let report = survey.report(square(at));
            let together = first(&kings, at, |tick| knights[tick as usize].contains(&at));
            prop_assert_eq!(report.together, together);
            for (side, rule, start, ticks) in [
                (Rescue::KING, KING, king, &kings),
                (Rescue::KNIGHT, KNIGHT, knight, &knights),
            ] {
                prop_assert_eq!(report.arrivals[side].even, first(ticks, at, |tick| tick % 2 == 0));
                prop_assert_eq!(report.arrivals[side].odd, first(ticks, at, |tick| tick % 2 == 1));
                let route = survey.route(&layout.board(), side, square(at));
                layout.assert_route(&rule, &route, &[start], &[at], first(ticks, at, |_| true));
            }
        }
    }

    #[test]
    fn the_bitmap_and_the_tiles_have_the_same_colours(
        (layout, a, b) in layouts(30),
        rule in symmetric_rules(),
        corner in (-10..20i64, -10..20i64),
        exact: bool,
        ring in prop::sample::select(&[0, 2, 8]),
        step in 0..12u32,
    ) {
        let lens = lens(corner, (27, 23), 1, ring);
        let board = layout.board();
        let rescue = rescue(&layout, a, b);
        let path = path(layout.board(), rule.piece(), a, Some(b));
        let trace = path.trace().unwrap();
        let plane = Plane { side: exact.into(), centre: (3, -2), depth: step.into() };
        assert_field_equals_tiles(&Round::new(&rescue, step, exact), &lens);
        assert_field_equals_tiles(&Round::new(&path, step, exact), &lens);
        assert_field_equals_tiles(&AfterTurn::new(&board, &trace, step * 5, false), &lens);
        assert_field_equals_tiles(&plane, &lens);
    }

    /// From afar a pixel stands for a block of squares, and samples at most 8×8 of them.
    #[test]
    fn a_pixel_from_afar_shows_the_walls_and_the_wave_in_its_block(
        (layout, from, _) in layouts(40),
        rule in symmetric_rules(),
        zoom in 1..6u32,
        left in -2..3i64,
    ) {
        let stride = 1 << zoom;
        let search = path(layout.board(), rule.piece(), from, None);
        let mut blocks = BTreeMap::<_, (u32, bool)>::new();
        for (x, y) in layout.cells().filter(|(x, y)| x % stride < 8 && y % stride < 8) {
            let (walls, lit) = blocks.entry((i64::from(x / stride), y / stride)).or_default();
            *walls += u32::from(!layout.is_open((x, y)));
            *lit |= search.wave(Path::FROM).unwrap().distance(square((x, y))).is_some();
        }
        let lens = lens((left * i64::from(stride), 0), (22, 21), stride.into(), 2);
        let pixels = field(&Round::new(&search, u32::MAX, false), &lens);
        for (place, pixel) in pixels.into_iter().enumerate() {
            let block = (left + place as i64 % 22, 20 - place as u32 / 22);
            let (walls, lit) = blocks.get(&block).copied().unwrap_or_default();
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
            let moment = Round::new(&search, round, true);
            let pixels = field(&moment, &lens((0, 0), (4, 4), stride, 2));
            assert!(!pixels.contains(&PAPER), "{stride} {round}");
        }
    }
}

#[test]
fn a_maze_is_painted_right_where_the_wave_comes_back_late() {
    let mut board = Board::new(121, 121).unwrap();
    generate::maze(&mut board, 3);
    let search = path(board, Piece::KING, (0, 0), None);
    assert!(search.rounds() > 1000);
    let moment = Round::new(&search, search.rounds() / 2, false);
    assert_field_equals_tiles(&moment, &lens((0, 0), (121, 121), 1, 4));
}
