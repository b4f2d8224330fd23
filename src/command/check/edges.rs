//! The cases that catch the usual mistakes. The likeliest come first, since `--cases` may cut a list.

use knightwave::Format;

use super::case::{Case, MAX_COORDINATE, MAX_DEADLINE, MAX_PATH_SIDE, MAX_RESCUE_SIDE, Pair};

/// The first is the format's smallest, so a program that always fails needs no shrinking.
pub fn small(format: Format) -> Vec<Case> {
    match format {
        Format::Rescue => small_rescues(),
        Format::Path => small_paths(),
        Format::Infinite => small_offsets(),
    }
}

/// Grouped into runs that plain BFS in a slow language can finish.
pub fn full_size(format: Format) -> Vec<Vec<Case>> {
    match format {
        Format::Rescue => full_rescues(),
        Format::Path => full_paths(),
        Format::Infinite => full_offsets(),
    }
}

fn corners([width, height]: Pair) -> [Pair; 4] {
    let (right, top) = (width - 1, height - 1);
    [[0, 0], [right, top], [right, 0], [0, top]]
}

fn diagonal_neighbour(corner: Pair) -> Pair {
    corner.map(|value| (value - 1).abs())
}

fn small_rescues() -> Vec<Case> {
    let rescue = |size, king, knight| Case::rescue(size, MAX_DEADLINE, king, knight);
    let mut cases = vec![
        Case::rescue([2, 3], 1, [0, 0], [1, 0]),
        // The contest's sample.
        Case::rescue([3, 2], 1, [0, 0], [2, 0]),
        Case::rescue([3, 3], 1, [0, 0], [0, 1]),
        // The knight could land on the king, but the king may not wait.
        rescue([3, 3], [0, 0], [1, 2]),
    ];
    // A side of 2 confines the knight to one chain, and a side of 3 bends its routes.
    #[rustfmt::skip]
    let sizes = [[2, 3], [7, 2], [3, 3], [4, 4], [2, 9], [3, 4], [8, 3], [8, 8], [2, 30]];
    let mut placements = Vec::new();
    for corner in 0..4 {
        for size in sizes {
            let corners = corners(size);
            let (here, opposite) = (corners[corner], corners[corner ^ 1]);
            placements.push(rescue(size, here, opposite));
            placements.push(rescue(size, diagonal_neighbour(here), here));
        }
    }
    // Along a line, each step changes the parity with which the knight arrives.
    placements.extend((1..12).map(|gap| rescue([12, 5], [0, 2], [gap, 2])));
    for (index, case) in placements.into_iter().enumerate() {
        cases.extend(case.around_deadline());
        if index % 4 == 0 && case.is_valid() {
            cases.push(case);
        }
    }
    cases
}

fn small_paths() -> Vec<Case> {
    let mut cases = vec![Case::path(4, [0, 0], [0, 0])];
    // From a corner, (1, 1) and the far corner of a side of 4 are further than on an open plane.
    cases.extend([[1, 1], [3, 0], [3, 3], [2, 2], [1, 0]].map(|to| Case::path(4, [0, 0], to)));
    cases.extend(knight_moves().map(|[dx, dy]| Case::path(5, [2, 2], [2 + dx, 2 + dy])));
    for side in [4, 5, 8] {
        for corner in corners([side; 2]) {
            let inside = diagonal_neighbour(corner);
            cases.push(Case::path(side, corner, inside));
            cases.push(Case::path(side, inside, corner));
            cases.extend(corners([side; 2]).map(|to| Case::path(side, corner, to)));
        }
    }
    cases.extend(grid(0, 4).map(|[dx, dy]| Case::path(9, [3, 3], [3 + dx, 3 + dy])));
    cases
}

fn small_offsets() -> Vec<Case> {
    // A formula needs exceptions for (1, 0) and (2, 2), however they are turned.
    #[rustfmt::skip]
    let exceptions = [[0, 0], [1, 0], [2, 2], [1, 1], [0, 1], [-1, 0], [0, -1], [-2, 2], [2, -2], [-2, -2]];
    let from_origin = |to| Case::infinite([0, 0], to);
    let mut cases = exceptions.map(from_origin).to_vec();
    cases.push(Case::infinite([1, 2], [7, 9]));
    cases.extend(knight_moves().map(from_origin));
    for [x, y] in [[-3, -5], [4, -1]] {
        let offsets = [[0, 0], [1, 0], [2, 2], [-7, 3]];
        cases.extend(offsets.map(|[dx, dy]| Case::infinite([x, y], [x + dx, y + dy])));
    }
    let octant = grid(0, 8).filter(|&[x, y]| x >= y.max(2) && [x, y] != [2, 2]);
    cases.extend(octant.map(from_origin));
    cases
}

fn full_rescues() -> Vec<Vec<Case>> {
    const SIDE: i64 = MAX_RESCUE_SIDE;
    const LAST: i64 = SIDE - 1;
    let rescue = |size, king, knight| Case::rescue(size, MAX_DEADLINE, king, knight);
    let square = |king, knight| vec![rescue([SIDE; 2], king, knight)];
    let long = rescue([SIDE, 3], [LAST, 2], [450, 0]);
    vec![
        // They meet on the last tick that K allows.
        square([LAST, LAST], [501, 501]),
        vec![long, long, rescue([2, SIDE], [0, 500], [1, LAST])],
        square([0, 0], [LAST, LAST]),
        // They would meet one tick too late.
        square([0, LAST], [603, LAST]),
        square([LAST, 0], [LAST - 1, 1]),
    ]
}

fn full_paths() -> Vec<Vec<Case>> {
    const LAST: i64 = MAX_PATH_SIDE - 1;
    let path = |from, to| Case::path(MAX_PATH_SIDE, from, to);
    vec![
        vec![path([0, 0], [LAST, LAST])],
        vec![path([LAST, LAST], [0, 0]), path([LAST, 0], [0, LAST])],
        vec![path([LAST, LAST], [LAST - 1, LAST - 1])],
        vec![path([0, LAST], [LAST, LAST]), path([150, 150], [0, 1])],
    ]
}

fn full_offsets() -> Vec<Vec<Case>> {
    const FAR: i64 = MAX_COORDINATE;
    let ends = [
        ([-FAR, -FAR], [FAR, FAR]),
        ([FAR, 0], [-FAR, 0]),
        ([0, -FAR], [1, FAR]),
        ([FAR, -FAR], [-FAR, FAR - 1]),
        ([FAR, FAR], [FAR - 2, FAR - 2]),
        ([-FAR, FAR], [1 - FAR, FAR]),
        // On and beside the line of slope 1/2, where a formula changes branch.
        ([-FAR, 0], [FAR, FAR]),
        ([-FAR, 1], [FAR, FAR]),
        ([-FAR, -1], [FAR, FAR]),
    ];
    ends.map(|(from, to)| vec![Case::infinite(from, to)]).into()
}

fn knight_moves() -> impl Iterator<Item = Pair> {
    grid(-2, 2).filter(|[dx, dy]| (dx * dy).abs() == 2)
}

fn grid(min: i64, max: i64) -> impl Iterator<Item = Pair> {
    (min..=max).flat_map(move |x| (min..=max).map(move |y| [x, y]))
}
