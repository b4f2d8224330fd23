//! Editing, generating and packing walls.

mod support;

use knightwave::{
    Board, Error,
    figure::{
        edit, generate,
        packing::{pack, unpack},
    },
};
use proptest::prelude::*;
use support::{Cell, Cells, FOUR_NEIGHBOURS, Layout, layouts, seeded, square};

/// The squares that steps along the axes lead to.
fn connected(layout: &Layout, start: Cell) -> Cells {
    let layers = layout.layers(&FOUR_NEIGHBOURS, &[start]);
    layers.into_iter().flatten().collect()
}

/// Text with the right check digits, so that only its body can be at fault.
fn with_checksum(width: u32, form: &str, digits: &[u32]) -> String {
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
fn walls_with_a_right_checksum_must_still_cover_the_board_exactly() {
    let read = |form, digits: &[u32]| {
        unpack(
            &mut Board::new(4, 3).unwrap(),
            &with_checksum(4, form, digits),
        )
    };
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
    fn packed_walls_come_back_and_damage_is_noticed(
        (layout, a, b) in layouts(40),
        sparse: bool,
        place: usize,
    ) {
        let Layout { width, height, .. } = layout;
        let mut board = if sparse { Board::new(width, height).unwrap() } else { layout.board() };
        edit::fill(&mut board, square(a), square(b)).unwrap();
        let text = pack(&board);
        prop_assert!(text.len() <= 7 + (width * height).div_ceil(6) as usize);
        let mut other = layout.board();
        unpack(&mut other, &text).unwrap();
        prop_assert_eq!(&other, &board);

        let place = place % text.len();
        let mut changed = text.clone();
        changed.replace_range(place..=place, if &text[place..=place] == "A" { "B" } else { "A" });
        prop_assert!(unpack(&mut other, &changed).is_err());
        prop_assert!(unpack(&mut other, &text[..place]).is_err());
        prop_assert!(unpack(&mut Board::new(width + 1, height).unwrap(), &text).is_err());
    }

    #[test]
    fn a_fill_is_the_rectangle((layout, a, b) in layouts(30)) {
        let between = |at, a: u32, b: u32| (a.min(b)..=a.max(b)).contains(&at);
        let expected = Layout::new(layout.width, layout.height, |&(x, y)| {
            !layout.is_open((x, y)) || between(x, a.0, b.0) && between(y, a.1, b.1)
        });
        let mut board = layout.board();
        edit::fill(&mut board, square(a), square(b)).unwrap();
        prop_assert_eq!(board, expected.board());
    }

    #[test]
    fn a_stroke_is_an_unbroken_line(from in (0..30u32, 0..30u32), to in (0..30u32, 0..30u32)) {
        let signed = |(x, y): Cell| (x as i32, y as i32);
        let mut board = Board::new(30, 30).unwrap();
        edit::stroke(&mut board, signed(from), signed(to), 0, true);
        let line = Layout::of(&board).walls;
        prop_assert_eq!(line.len() as u32, from.0.abs_diff(to.0) + from.1.abs_diff(to.1) + 1);
        prop_assert!(line.contains(&to));
        let only_line = Layout::new(30, 30, |at| !line.contains(at));
        prop_assert_eq!(connected(&only_line, from), line);
    }

    #[test]
    fn a_brush_widens_the_line_and_stops_at_the_edge(
        from in (-9..30, -9..30),
        to in (-9..30, -9..30),
        radius in 0..6u32,
    ) {
        // The thin line is drawn on a board with a margin, so that all of it fits.
        const MARGIN: u32 = 9;
        let shifted = |(x, y): (i32, i32)| (x + MARGIN as i32, y + MARGIN as i32);
        let mut wide = Board::new(40, 40).unwrap();
        edit::stroke(&mut wide, shifted(from), shifted(to), 0, true);
        let line = Layout::of(&wide).walls;
        let near = |at: u32, on_line: u32| (at + MARGIN).abs_diff(on_line) <= radius;
        let is_brushed = |&(x, y): &Cell| line.iter().any(|on| near(x, on.0) && near(y, on.1));

        let mut board = Board::new(21, 19).unwrap();
        edit::stroke(&mut board, from, to, radius as i32, true);
        prop_assert_eq!(&board, &Layout::new(21, 19, is_brushed).board());
        edit::stroke(&mut board, from, to, radius as i32, false);
        prop_assert_eq!(board.open_count(), 21 * 19);
    }

    #[test]
    fn resizing_keeps_the_walls_that_fit(
        (layout, ..) in layouts(30),
        (width, height) in (1..40u32, 1..40u32),
        keep_top: bool,
    ) {
        let shift = if keep_top { layout.height.wrapping_sub(height) } else { 0 };
        let was_wall = |&(x, y): &Cell| layout.walls.contains(&(x, y.wrapping_add(shift)));
        let resized = edit::resized(&layout.board(), width, height, keep_top).unwrap();
        prop_assert_eq!(resized, Layout::new(width, height, was_wall).board());
    }

    #[test]
    fn the_nearest_open_square_is_found(
        open in prop::collection::btree_set((0..20u32, 0..20u32), 0..6),
        (x, y) in (-5..25i32, -5..25i32),
    ) {
        let layout = Layout::new(20, 20, |at| !open.contains(at));
        let along = |at: u32, wanted: i32| (at as i32 - wanted.clamp(0, 19)).pow(2);
        let gap = |at: Cell| along(at.0, x) + along(at.1, y);
        let found = edit::nearest_open(&layout.board(), x, y).map(Cell::from);
        prop_assert!(found.is_none_or(|at| open.contains(&at)));
        prop_assert_eq!(found.map(gap), open.iter().copied().map(gap).min());
    }

    #[test]
    fn a_maze_is_a_tree_over_every_room(width in 1..30u32, height in 1..30u32, seed: u32) {
        let mut board = Board::new(width, height).unwrap();
        generate::maze(&mut board, seed);
        let layout = Layout::of(&board);
        let reached = connected(&layout, (0, 0));
        let rooms: Cells = layout.cells().filter(|(x, y)| x % 2 == 0 && y % 2 == 0).collect();
        prop_assert!(rooms.is_subset(&reached));
        prop_assert_eq!(reached.len() as u32, board.open_count());
        // A tree has one door fewer than it has rooms.
        prop_assert_eq!(reached.len(), 2 * rooms.len() - 1);
    }
}
