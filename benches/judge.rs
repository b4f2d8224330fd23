//! A full-size rescue case, from text to answer, against the contest's two queue BFS passes.

#![allow(missing_docs, reason = "Criterion's macros define public functions")]

use std::{fmt::Write, hint::black_box};

use criterion::{BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use knightwave::{Format, Judge, Piece};

const SIDE: usize = 1000;
const DEADLINE: u32 = 200;

type Cell = (usize, usize);

fn distances(piece: &Piece, start: Cell) -> Vec<u32> {
    let moves = piece.moves();
    let mut distance = vec![u32::MAX; SIDE * SIDE];
    let mut queue = std::collections::VecDeque::from([start]);
    distance[start.1 * SIDE + start.0] = 0;
    while let Some((x, y)) = queue.pop_front() {
        let next = distance[y * SIDE + x] + 1;
        for &(dx, dy) in moves {
            let (x, y) = (
                x.wrapping_add_signed(dx.into()),
                y.wrapping_add_signed(dy.into()),
            );
            // No square past the deadline matters, so a good contest entry stops there.
            if next <= DEADLINE && x < SIDE && y < SIDE && distance[y * SIDE + x] == u32::MAX {
                distance[y * SIDE + x] = next;
                queue.push_back((x, y));
            }
        }
    }
    distance
}

/// For pieces that are not next to each other. The knight can only wait in pairs of ticks.
fn by_two_passes(king: Cell, knight: Cell) -> Option<u64> {
    let (kings, knights) = (
        distances(&Piece::KING, king),
        distances(&Piece::KNIGHT, knight),
    );
    let ticks = kings
        .iter()
        .zip(&knights)
        .filter(|(a, b)| **a <= DEADLINE && **b <= DEADLINE);
    ticks
        .map(|(&king, &knight)| knight + king.saturating_sub(knight).next_multiple_of(2))
        .min()
        .filter(|&ticks| ticks <= DEADLINE)
        .map(u64::from)
}

fn by_judge(text: &str) -> Option<u64> {
    let case = Judge::new(Format::Rescue, text).next()?;
    case.unwrap().moves().unwrap()
}

fn full_size_rescue(criterion: &mut Criterion) {
    let (king, knight) = ((299, 299), (699, 649));
    let text = "1\n1000 1000 200\n300 300\n700 650\n";
    assert!(by_judge(text).is_some() && by_judge(text) == by_two_passes(king, knight));
    let mut group = criterion.benchmark_group("rescue 1000x1000");
    group.bench_function("judge", |bencher| {
        bencher.iter(|| by_judge(black_box(text)));
    });
    group.bench_function("two queue passes", |bencher| {
        bencher.iter(|| by_two_passes(black_box(king), black_box(knight)));
    });
    group.finish();
}

/// Equal throughput at every size shows that time is linear.
fn long_files(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("path file");
    group.sample_size(10);
    for (kind, case) in [
        ("valid", "300\n13 2\n227 262\n"),
        ("invalid", "300\n13 2\n327 262\n"),
    ] {
        for count in [10_000, 1_000_000] {
            let text = format!("{count}\n{}", case.repeat(count));
            group.throughput(Throughput::Elements(count as u64));
            group.bench_with_input(BenchmarkId::new(kind, count), &text, |bencher, text| {
                bencher.iter(|| {
                    let mut output = String::new();
                    for case in Judge::new(Format::Path, text) {
                        write!(output, "{}", case.unwrap()).unwrap();
                    }
                    output
                });
            });
        }
    }
    group.finish();
}

criterion_group!(benches, full_size_rescue, long_files);
criterion_main!(benches);
