//! The searches that are run against a table, in the order that they are told.

use super::{
    bounds::{Bounds, Edges},
    evidence::Evidence,
    rerun::{Layout, Suspect, Unvisited},
    slip::{Slip, Transposition, UsualPiece},
};
use crate::{Piece, Square, trace::Marking};

pub(super) struct Lineup<'a> {
    evidence: &'a Evidence,
    pub suspects: Vec<Suspect>,
}

type Change<'a> = &'a dyn Fn(&mut Suspect);

impl<'a> Lineup<'a> {
    pub fn of(evidence: &'a Evidence) -> Self {
        let mut lineup = Self {
            evidence,
            suspects: Vec::new(),
        };
        let transposed = |how| Slip::Transposed { how };
        let by_columns: Change = &|it| it.layout = Layout::Columns;
        if !evidence.printed.has_size_of(&evidence.board) {
            lineup.add(transposed(Transposition::Columns), by_columns);
            return lineup;
        }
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
        lineup.add_edges();
        lineup.add(Slip::StoppedEarly, &|_| {});
        lineup.add_wraps();
        lineup.add_missing_moves();
        lineup
    }

    fn add(&mut self, slip: Slip, change: Change) {
        let mut suspect = Suspect::new(self.evidence, slip);
        change(&mut suspect);
        self.suspects.push(suspect);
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
                self.add(Slip::OneStart, &|it| {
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
        let mut starts = Vec::new();
        for start in &evidence.starts {
            let (x, y) = moved(start.x.into(), start.y.into());
            let Ok(start) = board.square("", x, y) else {
                return;
            };
            // A wall may hide its 0, but only a run can tell.
            if board.is_open(start) && evidence.got(start) != Some(0) {
                return;
            }
            starts.push(start);
        }
        self.add(slip, &|it| it.starts.clone_from(&starts));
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
    fn add_edges(&mut self) {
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
        for set in SETS.into_iter().filter(|set| set & entered == 0) {
            let edges = edges(set);
            self.add(Slip::Edge { edges }, &|it| {
                it.bounds = Bounds::Shunned(edges);
            });
        }
    }

    fn add_wraps(&mut self) {
        for bounds in [
            Bounds::Negative([true, true]),
            Bounds::Negative([true, false]),
            Bounds::Negative([false, true]),
            Bounds::Flat,
            Bounds::Torus,
        ] {
            self.add(Slip::Wraps, &|it| it.bounds = bounds);
        }
    }

    fn add_missing_moves(&mut self) {
        let piece = &self.evidence.piece;
        for &missing in piece.moves() {
            self.add(Slip::MissingMove { missing }, &|it| {
                let others = piece.moves().iter().filter(|&&offset| offset != missing);
                it.piece = piece.with_moves(others.copied().collect());
            });
        }
    }
}
