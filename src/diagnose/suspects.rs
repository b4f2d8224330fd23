//! The faulty programs that are worth running against a table, the likeliest first.

use super::{
    bounds::{Bounds, Edges},
    evidence::Evidence,
    rerun::{Layout, Suspect, Unvisited},
    shapes::Shape,
    slip::{Slip, Transposition, UsualPiece, Wrap},
};
use crate::{
    Offset, Piece, Square,
    trace::{Marking, Order, Strategy},
};

/// How far a wrong number in a move may be from the right one.
const FURTHEST_TYPO: i16 = 3;
/// With more moves than this, only their usual orders are tried.
const MOST_PERMUTED: usize = 4;

pub(super) struct Lineup<'a> {
    evidence: &'a Evidence,
    /// To be run. One that prints the table is a sure cause.
    pub suspects: Vec<Suspect>,
    /// Those that the table's shape alone speaks for.
    pub fitting: Vec<Suspect>,
}

type Change<'a> = &'a dyn Fn(&mut Suspect);

impl<'a> Lineup<'a> {
    pub fn of(evidence: &'a Evidence) -> Self {
        let mut lineup = Self {
            evidence,
            suspects: Vec::new(),
            fitting: Vec::new(),
        };
        let transposed = |how| Slip::Transposed { how };
        let by_columns: Change = &|it| it.layout = Layout::Columns;
        if !evidence.printed.has_size_of(&evidence.board) {
            lineup.add(transposed(Transposition::Columns), by_columns);
            return lineup;
        }
        let shape = Shape::of(evidence);
        lineup.add(Slip::OffByOne, &|_| {});
        lineup.add(Slip::ZeroUnreached, &|it| it.unvisited = Unvisited::Zero);
        lineup.add_revisits();
        lineup.add_single_starts();
        lineup.add(transposed(Transposition::Columns), by_columns);
        lineup.add(transposed(Transposition::UpsideDown), &|it| {
            it.layout = Layout::UpsideDown;
        });
        lineup.add_moved_starts();
        lineup.add(Slip::WallsIgnored, &|it| it.ignores_walls = true);
        lineup.add_pieces();
        lineup.add_edges(&shape);
        if let Some(slip @ Slip::StoppedEarly { squares, .. }) = shape.early_stop() {
            lineup.add_in_any_order(slip, &|it| it.strategy.most_entries = squares as usize);
        }
        lineup.add_wraps(&shape);
        lineup.add_moves(&shape);
        lineup.add_detours(&shape);
        lineup
    }

    fn suspect(&self, slip: Slip, change: Change) -> Suspect {
        let mut suspect = Suspect::new(self.evidence, slip);
        change(&mut suspect);
        suspect
    }

    fn add(&mut self, slip: Slip, change: Change) {
        let suspect = self.suspect(slip, change);
        self.suspects.push(suspect);
    }

    fn add_fitting(&mut self, slip: Slip, change: Change) {
        let suspect = self.suspect(slip, change);
        self.fitting.push(suspect);
    }

    /// For a slip whose table depends on the order of moves, and has the shape of this one.
    fn add_in_any_order(&mut self, slip: Slip, change: Change) {
        let piece = &self.evidence.piece;
        for order in orders(piece.moves()) {
            self.add(slip, &|it| {
                it.piece = piece.with_moves(order.clone());
                change(it);
            });
        }
        self.add_fitting(slip, change);
    }

    fn add_revisits(&mut self) {
        for overwrites in [true, false] {
            self.add(Slip::StartRevisited, &|it| {
                (it.strategy.marking, it.strategy.overwrites) =
                    (Marking::StartsLeftOut, overwrites);
            });
        }
    }

    fn add_single_starts(&mut self) {
        let evidence = self.evidence;
        let has = |square, number| evidence.got(square) == Some(number);
        let spreads = |&start: &Square| {
            has(start, 0)
                && evidence
                    .piece
                    .successors(&evidence.board, start)
                    .any(|to| has(to, 1))
        };
        let starts = || evidence.starts.iter().copied();
        let likeliest = starts()
            .filter(spreads)
            .take(2)
            .chain(starts().find(|&start| has(start, 0)));
        for start in likeliest.filter(|&start| starts().any(|other| other != start)) {
            for unvisited in [Unvisited::Nothing, Unvisited::ZeroOnStarts] {
                self.add(Slip::OneStart { start }, &|it| {
                    (it.starts, it.unvisited) = (vec![start], unvisited);
                });
            }
        }
    }

    fn add_moved_starts(&mut self) {
        let top = i64::from(self.evidence.board.height()) - 1;
        let swapped = Slip::Transposed {
            how: Transposition::SwappedStart,
        };
        self.add_moved(swapped, &|x, y| (top - y, top - x));
        for by in [
            (1, -1),
            (-1, 1),
            (1, 1),
            (-1, -1),
            (1, 0),
            (-1, 0),
            (0, 1),
            (0, -1),
        ] {
            let shift = |x, y| (x + i64::from(by.0), y + i64::from(by.1));
            self.add_moved(Slip::ShiftedStart { by }, &shift);
        }
        self.add_moved(swapped, &|x, y| (y, x));
        self.add_moved(
            Slip::Transposed {
                how: Transposition::FlippedStart,
            },
            &|x, y| (x, top - y),
        );
    }

    fn add_moved(&mut self, slip: Slip, moved: &dyn Fn(i64, i64) -> (i64, i64)) {
        let (evidence, board) = (self.evidence, &self.evidence.board);
        let (width, height) = (i64::from(board.width()), i64::from(board.height()));
        let (mut starts, mut all_on_board) = (Vec::new(), true);
        for start in &evidence.starts {
            let (x, y) = moved(start.x.into(), start.y.into());
            let is_on_board = board.square("", x, y).is_ok();
            all_on_board &= is_on_board;
            // Python takes the index before the first for the last.
            let start = Square::new(x.rem_euclid(width) as u32, y.rem_euclid(height) as u32);
            let shows_zero = evidence.printed.at(board.height() - 1 - start.y, start.x) == Some(0);
            // A wall may hide its 0, but only a run can tell.
            if !shows_zero && (board.is_open(start) || !is_on_board) {
                return;
            }
            starts.push(start);
        }
        let change: Change = &|it| it.starts.clone_from(&starts);
        if all_on_board {
            return self.add(slip, change);
        }
        let is_stray = |square| evidence.got(square) == Some(0) && !starts.contains(&square);
        let has_left = evidence
            .starts
            .iter()
            .any(|&start| evidence.is_wrong(start));
        if slip == (Slip::ShiftedStart { by: (-1, 1) })
            && has_left
            && !evidence.wrong_squares().any(is_stray)
        {
            self.add_fitting(slip, change);
        }
    }

    fn add_pieces(&mut self) {
        for (usual, piece) in [
            (UsualPiece::Four, Piece::FOUR_NEIGHBOURS),
            (UsualPiece::Eight, Piece::KING),
            (
                UsualPiece::Diagonals,
                Piece::KING.with_moves(vec![(1, 1), (1, -1), (-1, -1), (-1, 1)]),
            ),
            (UsualPiece::Knight, Piece::KNIGHT),
            (UsualPiece::Horse, Piece::HORSE),
        ] {
            if piece != self.evidence.piece {
                self.add(Slip::WrongPiece { piece: usual }, &|it| {
                    it.piece.clone_from(&piece);
                });
            }
        }
    }

    /// The sets that one slip in a test gives come first, and only edges that are blank count.
    fn add_edges(&mut self, shape: &Shape) {
        const SETS: [u8; 15] = [1, 2, 4, 8, 5, 10, 3, 12, 15, 6, 9, 7, 11, 13, 14];
        let evidence = self.evidence;
        let edges = |set: u8| Edges([1, 2, 4, 8].map(|bit| set & bit != 0));
        let is_entered = |bit| {
            let mut squares = evidence
                .squares()
                .filter(|&square| edges(bit).hold(&evidence.board, square));
            squares.any(|square| evidence.got(square).is_some_and(|moves| moves > 0))
        };
        let entered: u8 = [1, 2, 4, 8]
            .into_iter()
            .filter(|&bit| is_entered(bit))
            .sum();
        for set in SETS
            .into_iter()
            .filter(|set| set & entered == 0 && shape.orphans.is_empty())
        {
            let edges = edges(set);
            self.add(Slip::Edge { edges }, &|it| {
                it.bounds = Bounds::Shunned(edges);
            });
        }
    }

    fn add_wraps(&mut self, shape: &Shape) {
        let Some(fitting @ Slip::Wraps { how }) = shape.wrap() else {
            return;
        };
        for (how, bounds) in [
            (Wrap::Negative, Bounds::Negative([true, true])),
            (Wrap::Negative, Bounds::Negative([true, false])),
            (Wrap::Negative, Bounds::Negative([false, true])),
            (Wrap::Flat, Bounds::Flat),
            (Wrap::Torus, Bounds::Torus),
        ] {
            self.add(Slip::Wraps { how }, &|it| it.bounds = bounds);
        }
        let bounds = if how == Wrap::Flat {
            Bounds::Flat
        } else {
            Bounds::Negative([true, true])
        };
        self.add_fitting(fitting, &|it| it.bounds = bounds);
    }

    fn add_moves(&mut self, shape: &Shape) {
        let piece = &self.evidence.piece;
        let replaced = |missing, made: Option<Offset>| {
            let made = made.filter(|made| !piece.moves().contains(made));
            let own = |&offset: &Offset| {
                if offset == missing {
                    made
                } else {
                    Some(offset)
                }
            };
            piece.with_moves(piece.moves().iter().filter_map(own).collect())
        };
        // A wrong move may make up for the one that it replaces.
        let lacking = match &shape.unmade[..] {
            [] if !shape.orphans.is_empty() => piece.moves(),
            one @ [_] => one,
            _ => &[],
        };
        for &missing in lacking {
            if shape.orphans.is_empty() {
                self.add(Slip::MissingMove { missing }, &|it| {
                    it.piece = replaced(missing, None);
                });
            }
            for made in typos(missing, !shape.orphans.is_empty()) {
                // A move that is there twice explains nothing new.
                if shape
                    .orphans
                    .iter()
                    .all(|&orphan| shape.explains(Bounds::Kept, made, orphan))
                {
                    self.add(Slip::WrongMove { missing, made }, &|it| {
                        it.piece = replaced(missing, Some(made));
                    });
                }
            }
        }
    }

    fn add_detours(&mut self, shape: &Shape) {
        if shape.may_be_overwritten() {
            for marking in [Marking::TakenOnce, Marking::Taken] {
                self.add_in_any_order(Slip::Overwritten, &|it| {
                    (it.strategy.marking, it.strategy.overwrites) = (marking, true);
                    if marking == Marking::Taken {
                        it.strategy.most_entries = Strategy::MAX_LATE_ENTRIES;
                    }
                });
            }
        }
        if shape.may_be_stack() {
            for marking in [Marking::Queued, Marking::TakenOnce] {
                self.add_in_any_order(Slip::Stack, &|it| {
                    (it.strategy.order, it.strategy.marking) = (Order::Newest, marking);
                });
            }
        }
    }
}

/// A move with a sign wrong and, if `numbers` may be too, with one of those.
fn typos((dx, dy): Offset, numbers: bool) -> impl Iterator<Item = Offset> {
    let steps = (1..=if numbers { FURTHEST_TYPO } else { 0 }).flat_map(|step| [step, -step]);
    let mistyped = steps.flat_map(move |step| [(dx + step, dy), (dx, dy + step)]);
    [(-dx, dy), (dx, -dy), (-dx, -dy)]
        .into_iter()
        .chain(mistyped)
        .filter(move |&made| made != (dx, dy) && made != (0, 0))
}

/// All orders of a few moves. Of more: as given, as nested loops list them, and each in reverse.
fn orders(offsets: &[Offset]) -> Vec<Vec<Offset>> {
    let count = offsets.len();
    if count <= MOST_PERMUTED {
        let nth = |mut number: usize| {
            let mut rest = offsets.to_vec();
            let mut draw = |left| {
                let place = number % left;
                number /= left;
                rest.remove(place)
            };
            (1..=count).rev().map(&mut draw).collect()
        };
        return (0..(1..=count).product()).map(nth).collect();
    }
    let sorted = |key: fn(Offset) -> Offset| {
        let mut order = Vec::new();
        for &offset in offsets {
            order.insert(
                order.partition_point(|&other| key(other) < key(offset)),
                offset,
            );
        }
        order
    };
    let forward = [
        offsets.to_vec(),
        sorted(|(dx, dy)| (-dy, dx)),
        sorted(|(dx, dy)| (dx, -dy)),
    ];
    let backward = forward
        .clone()
        .map(|order| order.into_iter().rev().collect());
    forward.into_iter().chain(backward).collect()
}
