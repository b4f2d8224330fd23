//! The rule that turns roles into a problem.

use crate::{
    Piece, Square,
    text::{note::Note, role::Role},
};

/// The problem that a [`TextBoard`](crate::TextBoard) poses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are named as in a problem")]
pub enum Task<'a> {
    /// From the nearest start to the nearest target. With no target it is a flood.
    Path {
        from: &'a [Square],
        to: &'a [Square],
        piece: Piece,
    },
    /// Ahead of the fire to a target or, with none, to the border.
    Escape {
        from: Square,
        fire: &'a [Square],
        to: &'a [Square],
        piece: Piece,
    },
    /// The two pieces are to meet.
    Rescue { king: Square, knight: Square },
}

/// The squares of each role, in the order of `Role::ALL`.
pub(super) type Squares = [Vec<Square>; Role::ALL.len()];

/// The role that moves, where only one does, and how.
fn runner(squares: &Squares) -> Option<(Role, Piece)> {
    let four_neighbours = Piece::leaper(0, 1).ok()?;
    let runners = [
        (Role::King, Piece::KING),
        (Role::Knight, Piece::KNIGHT),
        (Role::Start, four_neighbours),
    ];
    let is_drawn = |&(role, _): &(Role, Piece)| !squares[role as usize].is_empty();
    runners.into_iter().find(is_drawn)
}

pub(super) fn task(squares: &Squares) -> Option<Task<'_>> {
    let of = |role: Role| &squares[role as usize][..];
    if let (&[king, ..], &[knight, ..]) = (of(Role::King), of(Role::Knight)) {
        return Some(Task::Rescue { king, knight });
    }
    let (role, piece) = runner(squares)?;
    let (from, to) = (of(role), of(Role::Target));
    Some(match of(Role::Fire) {
        [] => Task::Path { from, to, piece },
        fire => Task::Escape {
            from: from[0],
            fire,
            to,
            piece,
        },
    })
}

/// Notes every marked square that the task does not use.
pub(super) fn note_unused(squares: &Squares, notes: &mut Vec<Note>) {
    let (Some(task), Some((runner, _))) = (task(squares), runner(squares)) else {
        if squares.iter().any(|list| !list.is_empty()) {
            notes.push(Note::NoStart);
        }
        return;
    };
    for (role, list) in Role::ALL.into_iter().zip(squares) {
        let used = match (task, role) {
            (Task::Rescue { .. }, Role::King | Role::Knight) => 1,
            (Task::Rescue { .. }, _) => 0,
            (Task::Escape { .. }, _) if role == runner => 1,
            (Task::Path { .. }, Role::Mud) => list.len(),
            _ if role == runner || matches!(role, Role::Target | Role::Fire) => list.len(),
            _ => 0,
        };
        let count = list.len() as u32;
        match used {
            _ if list.len() <= used => {}
            0 => notes.push(Note::Unused { role }),
            _ => notes.push(Note::FirstOnly { role, count }),
        }
    }
}
