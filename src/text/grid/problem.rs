//! The rule that turns roles into a problem.

use super::board::TextBoard;
use crate::{
    Algorithm, Board, Escape, Mud, Path, Piece, Rescue,
    text::{note::Note, role::Role},
};

/// What a [`TextBoard`] asks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    /// It has starts, or one kind of piece.
    Path(Path),
    /// It has a king and a knight.
    Rescue(Rescue),
    /// It has what a path has, and fire.
    Escape(Escape),
}

impl TextBoard {
    /// The problem, if the text marks a start or a piece. A path through mud weighs it.
    pub fn problem(&self) -> Option<Problem> {
        let board = self.board.clone();
        if let (Some(king), Some(knight)) = (self.king, self.knight) {
            return Some(Problem::Rescue(Rescue {
                board,
                king,
                knight,
                deadline: None,
            }));
        }
        let (role, piece) = self.runner()?;
        let (starts, targets) = (self.squares(role), self.squares(Role::Target));
        if self.has(Role::Fire) {
            return Some(Problem::Escape(Escape {
                board,
                runner: starts[0],
                fire: self.squares(Role::Fire).to_vec(),
                fire_piece: piece.clone(),
                piece,
                exits: targets.to_vec(),
            }));
        }
        let mut path = Path::new(board, piece, starts).to(targets);
        if self.has(Role::Mud) {
            path.mud = Mud::new(&self.board, self.squares(Role::Mud), Mud::USUAL_COST).ok();
            if self.board.area() <= Board::MAX_TRACED_AREA {
                path.algorithm = Algorithm::Dijkstra;
            }
        }
        Some(Problem::Path(path))
    }

    pub(super) fn has(&self, role: Role) -> bool {
        !self.squares(role).is_empty()
    }

    pub(super) fn is_rescue(&self) -> bool {
        self.has(Role::King) && self.has(Role::Knight)
    }

    /// The role that moves, where only one does, and how.
    pub(super) fn runner(&self) -> Option<(Role, Piece)> {
        let runners = [
            (Role::King, Piece::KING),
            (Role::Knight, Piece::KNIGHT),
            (Role::Start, Piece::FOUR_NEIGHBOURS),
        ];
        runners.into_iter().find(|&(role, _)| self.has(role))
    }

    /// A note for every role whose squares the problem does not all use.
    pub(super) fn unused_notes(&self) -> Vec<Note> {
        let mut drawn = Role::ALL.into_iter().filter(|&role| self.has(role));
        let Some((runner, _)) = self.runner() else {
            return drawn.next().map(|_| Note::NoStart).into_iter().collect();
        };
        let is_escape = self.has(Role::Fire);
        let note = |role| {
            let count = self.squares(role).len() as u32;
            let first_only = (count > 1).then_some(Note::FirstOnly { role, count });
            match role {
                Role::King | Role::Knight if self.is_rescue() => first_only,
                _ if self.is_rescue() => Some(Note::Unused { role }),
                _ if role == runner => first_only.filter(|_| is_escape),
                Role::Target | Role::Fire => None,
                Role::Mud if !is_escape => None,
                _ => Some(Note::Unused { role }),
            }
        };
        drawn.filter_map(note).collect()
    }
}
