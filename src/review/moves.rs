//! A search's moves, as differences of the program's own coordinates.

use super::recording::Log;

pub(super) type Pair = (i32, i32);

const FOUR: &[Pair] = &[(-1, 0), (0, 1), (1, 0), (0, -1)];
const DIAGONAL: &[Pair] = &[(-1, 1), (1, 1), (1, -1), (-1, -1)];
#[rustfmt::skip]
const KING: &[Pair] = &[(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];
#[rustfmt::skip]
const KNIGHT: &[Pair] = &[(-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1)];
pub(super) const PIECES: [&[Pair]; 4] = [FOUR, DIAGONAL, KING, KNIGHT];

/// The moves that a search has, and the piece that they belong to.
#[derive(Clone, Debug, Default)]
pub(super) struct Moves {
    pub own: Vec<Pair>,
    /// The steps to all that it added or looked at.
    pub tried: Vec<Pair>,
    /// Empty if there is none.
    pub piece: Vec<Pair>,
    /// Whether its list is as long as the piece's or lacks one of eight, and so has a slip.
    pub has_slip: bool,
}

pub(super) fn step(from: Pair, to: Pair) -> Pair {
    (to.0 - from.0, to.1 - from.1)
}

fn is_within(steps: &[Pair], moves: &[Pair]) -> bool {
    steps.iter().all(|step| moves.contains(step))
}

/// More different steps than these are no piece's.
fn note(steps: &mut Vec<Pair>, step: Pair) {
    if step != (0, 0) && steps.len() <= 16 && !steps.contains(&step) {
        steps.push(step);
    }
}

impl Log {
    pub(super) fn pair(&self, state: i32) -> Pair {
        let [first, second, _] = self.squares.rows()[state as usize];
        (first, second)
    }

    /// The square that a turn took.
    pub(super) fn in_hand(&self, turn: i32) -> Option<Pair> {
        let [place, _] = self.takes.rows().get((turn as usize).wrapping_sub(1))?;
        Some(self.pair(self.adds.rows::<3>()[*place as usize][0]))
    }
}

impl Moves {
    /// The log must have squares.
    pub fn of(log: &Log) -> Self {
        let mut own = Vec::new();
        for &[state, turn, _] in log.adds.rows() {
            if let Some(from) = log.in_hand(turn) {
                note(&mut own, step(from, log.pair(state)));
            }
        }
        let mut looked = own.clone();
        for &[turn, first, second, _, _] in log.looks.rows() {
            if let Some(from) = log.in_hand(turn) {
                note(&mut looked, step(from, (first, second)));
            }
        }
        let piece_of = |steps: &[Pair]| PIECES.into_iter().find(|piece| is_within(steps, piece));
        let lists = [false, true].map(|swapped| {
            let pair = |&[a, b]: &[i32; 2]| if swapped { (b, a) } else { (a, b) };
            log.moves.rows().iter().map(pair).collect::<Vec<_>>()
        });
        for listed in &lists {
            if is_within(&own, listed)
                && (is_within(&looked, listed) || piece_of(&looked).is_none())
                && let Some(moves) = Self::listed(listed)
            {
                return Self {
                    tried: looked,
                    ..moves
                };
            }
        }
        // A whole list may still be applied wrongly, as by `y + dx` or `x += dx`.
        let reach = |steps: &[Pair]| steps.iter().map(|it| it.0.abs().max(it.1.abs())).max();
        if let Some(moves) = Self::listed(&lists[0])
            && moves.lacking().next().is_none()
            && looked.len() < moves.piece.len()
            && reach(&looked) == reach(&moves.piece)
        {
            return Self {
                own: looked.clone(),
                tried: looked,
                has_slip: true,
                ..moves
            };
        }
        if piece_of(&looked).is_some() && (own.is_empty() || piece_of(&own) == piece_of(&looked)) {
            own.clone_from(&looked);
        }
        let piece = piece_of(&own).filter(|_| !own.is_empty());
        Self {
            piece: piece.unwrap_or_default().to_vec(),
            own,
            tried: looked,
            has_slip: false,
        }
    }

    fn listed(listed: &[Pair]) -> Option<Self> {
        PIECES.into_iter().find_map(|piece| {
            let lacking = piece.iter().filter(|it| !listed.contains(it)).count();
            let is_misspelt = listed.len() == piece.len() && lacking <= piece.len() / 4;
            let is_part = !listed.is_empty() && is_within(listed, piece);
            (is_misspelt || is_part).then(|| Self {
                own: listed.to_vec(),
                tried: Vec::new(),
                piece: piece.to_vec(),
                has_slip: lacking > 0 && (listed.len() == piece.len() || listed.len() == 7),
            })
        })
    }

    /// The piece's moves that it lacks.
    pub fn lacking(&self) -> impl Iterator<Item = Pair> {
        let piece = self.piece.iter().copied();
        piece.filter(|step| !self.own.contains(step))
    }

    /// Whether it has most of its piece's moves. Fewer, such as right and down, are a choice.
    pub fn has_most(&self) -> bool {
        2 * self.lacking().count() < self.piece.len()
    }
}
