//! Searching 1000×1000 natively, against the `pathfinding` crate. Set-up is included, and so is
//! reading a layer of a flood or the route of a path.

#![allow(missing_docs, reason = "Criterion's macros define public functions")]

use std::{hint::black_box, time::Duration};

use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use knightwave::{Board, Goal, Path, Piece, Square, figure::generate};
use pathfinding::directed::bfs::{bfs_bidirectional, bfs_reach};

const SIDE: u32 = 1000;
const CENTRE: Square = Square::new(SIDE / 2, SIDE / 2);
const CORNERS: [Square; 2] = [Square::new(0, 0), Square::new(SIDE - 1, SIDE - 1)];

fn index(square: Square) -> u32 {
    square.y * SIDE + square.x
}

/// One byte per square. The ends of the searches are cleared, so that none is shut in.
fn mask(percent: u32) -> Vec<u8> {
    let mut board = Board::new(SIDE, SIDE).unwrap();
    generate::scatter(&mut board, percent, 1);
    let is_wall = |square: Square| {
        let near = |end: &Square| end.x.abs_diff(square.x).max(end.y.abs_diff(square.y)) < 5;
        !board.is_open(square) && !near(&CENTRE) && !CORNERS.iter().any(near)
    };
    (0..SIDE * SIDE)
        .map(|place| is_wall(Square::new(place % SIDE, place / SIDE)).into())
        .collect()
}

/// The peer's view of the board: a square is its index, and listing its moves allocates nothing.
fn neighbours<'a>(
    mask: &'a [u8],
    steps: &'a [(i16, i16)],
    from: u32,
) -> impl Iterator<Item = u32> + use<'a> {
    steps.iter().filter_map(move |&(dx, dy)| {
        let x = (from % SIDE).wrapping_add_signed(dx.into());
        let y = (from / SIDE).wrapping_add_signed(dy.into());
        (x < SIDE && y < SIDE && mask[(y * SIDE + x) as usize] == 0).then(|| y * SIDE + x)
    })
}

fn race(criterion: &mut Criterion, name: &str, ours: impl Fn() -> usize, peer: impl Fn() -> usize) {
    assert_eq!(ours(), peer(), "{name}");
    let mut group = criterion.benchmark_group(name);
    group.sampling_mode(SamplingMode::Flat).sample_size(20);
    group.bench_function("knightwave", |bencher| bencher.iter(&ours));
    group.bench_function("pathfinding", |bencher| bencher.iter(&peer));
    group.finish();
}

fn searches(criterion: &mut Criterion) {
    for (piece_name, piece) in [("knight", Piece::KNIGHT), ("king", Piece::KING)] {
        for (layout, percent) in [("open", 0), ("walls", 30)] {
            let (mask, steps) = (mask(percent), piece.moves());
            let next = |&from: &u32| neighbours(&mask, steps, from);
            let solve = |from, goal| {
                let board = Board::from_mask(SIDE, SIDE, black_box(&mask)).unwrap();
                Path::solve(board, piece.clone(), from, goal).unwrap()
            };
            race(
                criterion,
                &format!("flood, {piece_name}, {layout}"),
                || {
                    let path = solve(CENTRE, Goal::Flood);
                    black_box(path.wave(Path::FROM).unwrap().layer(SIDE / 5));
                    path.wave(Path::FROM).unwrap().layer_sizes().sum::<u32>() as usize
                },
                || bfs_reach(index(CENTRE), next).count(),
            );
            let [from, to] = CORNERS;
            race(
                criterion,
                &format!("two-way, {piece_name}, {layout}"),
                || solve(from, Goal::TwoWay(to)).route().len(),
                || {
                    bfs_bidirectional(&index(from), &index(to), next, next)
                        .unwrap()
                        .len()
                },
            );
        }
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(2));
    targets = searches
}
criterion_main!(benches);
