//! Reviews of pasted logs, against a plain search that knows what it did wrong.

use std::{collections::VecDeque, fmt::Write};

use knightwave::review::{Corrections, Kind, Run};
use proptest::prelude::*;

const ROWS: i32 = 6;
const COLUMNS: i32 = 8;

type Square = (i32, i32);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Slip {
    None,
    Stack,
    LateMark,
    NoWalls,
    Wraps,
    NoLastRow,
}

struct Case {
    grid: String,
    log: String,
    /// Everything of a finding's kind that happened: its turn, and its square.
    facts: Vec<(Kind, u32, Square)>,
}

fn search(walls: &[bool], slip: Slip) -> Case {
    let is_on = |(row, column): Square| (0..ROWS).contains(&row) && (0..COLUMNS).contains(&column);
    let is_wall = |at: Square| is_on(at) && at != (1, 1) && walls[(at.0 * COLUMNS + at.1) as usize];
    let mut queue = VecDeque::from([((1, 1), 0)]);
    let (mut added, mut marked) = (vec![(1, 1)], vec![(1, 1)]);
    let (mut log, mut facts) = (String::from("add 1 1\n"), Vec::new());
    for turn in 1..2000 {
        let next = if slip == Slip::Stack {
            queue.pop_back()
        } else {
            queue.pop_front()
        };
        let Some((here, distance)) = next else { break };
        writeln!(log, "take {} {}", here.0, here.1).unwrap();
        marked.push(here);
        if queue.iter().any(|&(_, other)| other < distance) {
            facts.push((Kind::NotOldest, turn, here));
        }
        for (down, across) in [(-1, 0), (0, 1), (1, 0), (0, -1)] {
            let to = (here.0 + down, here.1 + across);
            let is_open = is_on(to) && !is_wall(to);
            let is_allowed = match slip {
                Slip::NoWalls => is_on(to),
                Slip::Wraps => is_open || (to.0 == -1 && is_on((0, to.1))),
                Slip::NoLastRow => is_open && to.0 < ROWS - 1,
                _ => is_open,
            };
            let is_added = is_allowed && !marked.contains(&to);
            let happened = [
                (Kind::Missed, !is_added && is_open && !added.contains(&to)),
                (Kind::Requeued, is_added && added.contains(&to)),
                (Kind::IntoWall, is_added && is_wall(to)),
                (Kind::OffBoard, is_added && !is_on(to)),
            ];
            facts.extend(happened.iter().filter(|it| it.1).map(|it| (it.0, turn, to)));
            if is_added {
                writeln!(log, "add {} {}", to.0, to.1).unwrap();
                queue.push_back((to, distance + 1));
                added.push(to);
                marked.extend((slip != Slip::LateMark).then_some(to));
            }
        }
    }
    let symbol = |at| if is_wall(at) { '#' } else { '.' };
    let line = |row| {
        (0..COLUMNS)
            .map(|column| symbol((row, column)))
            .collect::<String>()
            + "\n"
    };
    let grid = (0..ROWS).map(line).collect();
    Case { grid, log, facts }
}

fn findings(case: &Case) -> Vec<(Kind, u32, String)> {
    let run = Run::read(&case.log, &case.grid).unwrap();
    let review = run.review(0, &Corrections::default()).unwrap();
    let findings = review.findings().iter();
    findings
        .map(|it| (it.kind, it.turn, review.name(it.nodes[0]).unwrap()))
        .collect()
}

const SLIPS: [(Slip, Kind); 5] = [
    (Slip::Stack, Kind::NotOldest),
    (Slip::LateMark, Kind::Requeued),
    (Slip::NoWalls, Kind::IntoWall),
    (Slip::Wraps, Kind::OffBoard),
    (Slip::NoLastRow, Kind::Missed),
];

#[test]
fn each_slip_is_found() {
    let walls: Vec<_> = (0..ROWS * COLUMNS).map(|index| index % 11 == 4).collect();
    for (slip, kind) in SLIPS {
        let kinds: Vec<_> = findings(&search(&walls, slip))
            .iter()
            .map(|it| it.0)
            .collect();
        assert_eq!(kinds, [kind], "{slip:?}");
    }
}

proptest! {
    #[test]
    fn every_finding_is_the_first_of_its_kind_that_happened(
        walls in prop::collection::vec(prop::bool::weighted(0.2), (ROWS * COLUMNS) as usize),
    ) {
        prop_assert_eq!(findings(&search(&walls, Slip::None)), []);
        for (slip, _) in SLIPS {
            let case = search(&walls, slip);
            for (kind, turn, name) in findings(&case) {
                let first = case.facts.iter().find(|fact| fact.0 == kind);
                let first = first.map(|(_, turn, square)| (*turn, format!("{square:?}")));
                prop_assert_eq!(Some((turn, name)), first, "{:?} {:?}\n{}", slip, kind, case.grid);
            }
        }
    }
}
