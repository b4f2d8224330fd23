//! Editing, generating and packing walls.

mod support;

use std::collections::BTreeSet;

use knightwave::{
    Board, Error,
    figure::{
        edit, generate,
        packing::{pack, unpack},
    },
};
use proptest::prelude::*;
use support::{Cell, Layout, Mover, layouts, seeded, square};

fn layout_of(board: &Board) -> Layout {
    let mut layout = Layout::open(board.width(), board.height());
    layout.walls = layout
        .cells()
        .filter(|&at| !board.is_open(square(at)))
        .collect();
    layout
}

fn reached(layout: &Layout, mover: Mover, start: Cell) -> BTreeSet<Cell> {
    let (mut seen, mut front) = (BTreeSet::from([start]), BTreeSet::from([start]));
    while !front.is_empty() {
        front = &layout.tick(mover, &front) - &seen;
        seen.extend(&front);
    }
    seen
}

/// Text with the right check digits, so that only its body can be at fault.
fn sealed(width: u32, form: &str, digits: &[u32]) -> String {
    let alphabet: Vec<_> = ('A'..='Z')
        .chain('a'..='z')
        .chain('0'..='9')
        .chain(['-', '_'])
        .collect();
    let sum = digits
        .iter()
        .fold(width, |sum, digit| (sum * 64 + digit) % 4093);
    let check = [sum / 64, sum % 64];
    let letters = digits
        .iter()
        .chain(&check)
        .map(|&digit| alphabet[digit as usize]);
    form.chars().chain(letters).collect()
}

#[test]
fn saved_seeds_and_packed_walls_never_change() {
    let packed = |width, height, change: &dyn Fn(&mut Board)| {
        let mut board = Board::new(width, height).unwrap();
        change(&mut board);
        pack(&board)
    };
    let maze = |seed| move |board: &mut Board| generate::maze(board, seed);
    let bar = |board: &mut Board| edit::fill(board, square((10, 20)), square((12, 150))).unwrap();
    assert_eq!(
        packed(13, 9, &|board| generate::scatter(board, 30, 7)),
        "bits:4AthUH2AqGAWMPAAHTgA40"
    );
    assert_eq!(packed(13, 9, &maze(7)), "bits:iAUdhK6dHiCddCi8fBACm3");
    assert_eq!(packed(10, 6, &maze(u32::MAX)), "bits:Co7Ci_OA-_Z7");
    assert_eq!(packed(300, 200, &bar), "runs:67FDhsmBD_qOII");
    // The last two digits check all the others.
    assert!(packed(1000, 999, &maze(1)).ends_with("AgIgIIACIgAAogACAg9T"));
    assert!(
        packed(1000, 999, &|board| generate::scatter(board, 45, 2015))
            .ends_with("9GEBoOWUFdiEcdCCCLmg")
    );
    assert_eq!(packed(8, 8, &|_| ()), "");
}

#[test]
fn well_sealed_walls_must_still_cover_the_board_exactly() {
    let read =
        |form, digits: &[u32]| unpack(&mut Board::new(4, 3).unwrap(), &sealed(4, form, digits));
    assert_eq!(read("runs:", &[5, 2, 5]), Ok(()));
    assert_eq!(read("runs:", &[0, 12]), Ok(()));
    assert_eq!(read("bits:", &[63, 1]), Ok(()));
    let damaged = Err(Error::DamagedWalls {
        width: 4,
        height: 3,
    });
    for digits in [
        &[][..],
        &[11],
        &[13],
        &[12, 1],
        &[12, 32],
        &[44, 32, 32, 32, 32, 0],
    ] {
        assert_eq!(read("runs:", digits), damaged, "{digits:?}");
    }
    assert_eq!(read("bits:", &[63]), damaged);
    assert_eq!(read("bits:", &[63, 1, 0]), damaged);
    assert_eq!(read("dots:", &[12]), damaged);
    for text in ["", "runs", "runs:", "runs:é!", "runsé"] {
        assert_eq!(unpack(&mut Board::new(4, 3).unwrap(), text), damaged);
    }
}

#[test]
fn a_refused_fill_builds_nothing() {
    let mut board = Board::new(4, 4).unwrap();
    assert!(edit::fill(&mut board, square((1, 1)), square((4, 1))).is_err());
    assert_eq!(board.open_count(), 16);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn packed_walls_come_back_and_damage_is_noticed((layout, a, b) in layouts(40), sparse: bool, place: usize) {
        let mut board = layout.board();
        if sparse {
            board = Board::new(layout.width, layout.height).unwrap();
        }
        edit::fill(&mut board, square(a), square(b)).unwrap();
        let text = pack(&board);
        prop_assert!(text.len() <= 7 + (layout.width * layout.height).div_ceil(6) as usize);
        let mut other = layout.board();
        unpack(&mut other, &text).unwrap();
        prop_assert_eq!(&other, &board);

        let place = place % text.len();
        let mut changed = text.clone();
        changed.replace_range(place..=place, if &text[place..=place] == "A" { "B" } else { "A" });
        prop_assert!(unpack(&mut other, &changed).is_err());
        prop_assert!(unpack(&mut other, &text[..place]).is_err());
        prop_assert!(unpack(&mut Board::new(layout.width + 1, layout.height).unwrap(), &text).is_err());
    }

    #[test]
    fn a_fill_is_the_rectangle((mut layout, a, b) in layouts(30)) {
        let mut board = layout.board();
        edit::fill(&mut board, square(a), square(b)).unwrap();
        let between = |at, a: u32, b: u32| (a.min(b)..=a.max(b)).contains(&at);
        let inside: Vec<_> = layout.cells().filter(|at| between(at.0, a.0, b.0) && between(at.1, a.1, b.1)).collect();
        layout.walls.extend(inside);
        prop_assert_eq!(board, layout.board());
    }

    #[test]
    fn a_stroke_is_an_unbroken_line(from in (0..30u32, 0..30u32), to in (0..30u32, 0..30u32)) {
        let signed = |(x, y): Cell| (x as i32, y as i32);
        let mut board = Board::new(30, 30).unwrap();
        edit::stroke(&mut board, signed(from), signed(to), 0, true);
        let line = layout_of(&board).walls;
        prop_assert_eq!(line.len() as u32, from.0.abs_diff(to.0) + from.1.abs_diff(to.1) + 1);
        prop_assert!(line.contains(&to));
        let mut only_line = Layout::open(30, 30);
        only_line.walls = only_line.cells().filter(|at| !line.contains(at)).collect();
        prop_assert_eq!(reached(&only_line, Mover::Leaper(0, 1), from), line);
    }

    #[test]
    fn a_brush_widens_the_line_and_stops_at_the_edge(from in (-9..30, -9..30), to in (-9..30, -9..30), radius in 0..6u32) {
        const MARGIN: u32 = 9;
        let shifted = |(x, y): (i32, i32)| (x + MARGIN as i32, y + MARGIN as i32);
        let mut wide = Board::new(40, 40).unwrap();
        edit::stroke(&mut wide, shifted(from), shifted(to), 0, true);
        let line = layout_of(&wide).walls;
        let near = |at: u32, other: u32| (at + MARGIN).abs_diff(other) <= radius;
        let mut expected = Layout::open(21, 19);
        expected.walls = expected.cells().filter(|at| line.iter().any(|on| near(at.0, on.0) && near(at.1, on.1))).collect();
        let mut board = Board::new(21, 19).unwrap();
        edit::stroke(&mut board, from, to, radius as i32, true);
        prop_assert_eq!(&board, &expected.board());
        edit::stroke(&mut board, from, to, radius as i32, false);
        prop_assert_eq!(board.open_count(), 21 * 19);
    }

    #[test]
    fn resizing_keeps_the_walls_that_fit((layout, _, _) in layouts(30), width in 1..40u32, height in 1..40u32, top: bool) {
        let mut expected = Layout::open(width, height);
        let shift = if top { height.wrapping_sub(layout.height) } else { 0 };
        expected.walls = layout.walls.iter().map(|&(x, y)| (x, y.wrapping_add(shift))).filter(|&(x, y)| x < width && y < height).collect();
        prop_assert_eq!(edit::resized(&layout.board(), width, height, top).unwrap(), expected.board());
    }

    #[test]
    fn no_open_square_is_nearer(open in prop::collection::btree_set((0..20u32, 0..20u32), 0..6), x in -5..25, y in -5..25) {
        let mut layout = Layout::open(20, 20);
        layout.walls = layout.cells().filter(|at| !open.contains(at)).collect();
        let gap = |at: Cell| (at.0 as i32 - i32::clamp(x, 0, 19)).pow(2) + (at.1 as i32 - i32::clamp(y, 0, 19)).pow(2);
        let found = edit::nearest_open(&layout.board(), x, y).map(Cell::from);
        prop_assert!(found.is_none_or(|at| open.contains(&at)));
        prop_assert_eq!(found.map(gap), open.iter().copied().map(gap).min());
    }

    #[test]
    fn a_maze_is_a_tree_over_every_room(width in 1..30u32, height in 1..30u32, seed: u32) {
        let mut board = Board::new(width, height).unwrap();
        generate::maze(&mut board, seed);
        let layout = layout_of(&board);
        let seen = reached(&layout, Mover::Leaper(0, 1), (0, 0));
        prop_assert!(layout.cells().all(|at| at.0 % 2 + at.1 % 2 > 0 || seen.contains(&at)));
        prop_assert_eq!(seen.len() as u32, board.open_count());
        prop_assert_eq!(board.open_count(), 2 * width.div_ceil(2) * height.div_ceil(2) - 1);
    }
}
