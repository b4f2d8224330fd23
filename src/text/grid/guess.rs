//! The roles of the symbols that no legend names.

use super::sheet::{Sheet, Symbol};
use crate::text::{note::Note, role::Role, shape::Dialect};

/// Another way to give roles, which is worth a question.
pub struct OtherRoles {
    /// The place of the symbol that the question names.
    pub symbol: usize,
    /// Places of symbols, each with its other role.
    pub changes: Vec<(usize, Role)>,
    /// What the first guess says, and what this one does.
    pub labels: [Note; 2],
}

impl Sheet<'_> {
    pub fn guess_roles(&mut self) -> Option<OtherRoles> {
        let dialect = self.table.dialect;
        for symbol in self.symbols.iter_mut().filter(|symbol| symbol.is_guess) {
            symbol.role = match (dialect, &*symbol.symbol) {
                (Dialect::Free, name) => Role::usual(name),
                (Dialect::Map, "." | "G" | "g" | "S" | "s") | (Dialect::Chess, " ") => {
                    Some(Role::Open)
                }
                (Dialect::Chess, "K") => Some(Role::King),
                (Dialect::Chess, "N") => Some(Role::Knight),
                (Dialect::Map, "@" | "O" | "o" | "T" | "t" | "W" | "w") | (Dialect::Chess, _) => {
                    Some(Role::Wall)
                }
                (Dialect::Map, _) => None,
            };
        }
        if dialect != Dialect::Free {
            return None;
        }
        self.guess_by_company();
        let outlier = self.scenery().map(|place| (place, Role::Wall));
        let Some((place, role)) = outlier.or_else(|| Some((self.lone_dot()?, Role::Target))) else {
            let pairs = [
                ("1", "0"),
                ("true", "false"),
                ("True", "False"),
                ("TRUE", "FALSE"),
            ];
            return pairs
                .into_iter()
                .find_map(|(wall, open)| self.swapped(wall, open));
        };
        let usual = self.symbols[place].role.replace(role)?;
        let label = |role| Note::Guess {
            symbol: self.symbols[place].symbol.clone(),
            role,
        };
        Some(OtherRoles {
            symbol: place,
            changes: vec![(place, usual)],
            labels: [role, usual].map(label),
        })
    }

    fn guessed(&self, name: &str) -> Option<usize> {
        self.place(name)
            .filter(|&place| self.symbols[place].is_guess)
    }

    fn guess_by_company(&mut self) {
        let is_wall = |name| {
            self.place(name)
                .is_some_and(|place| self.symbols[place].role == Some(Role::Wall))
        };
        let is_line_drawing = ["+", "|", "-"]
            .iter()
            .all(|name| self.place(name).is_some());
        for (applies, name, role) in [
            (is_wall("#"), "*", Role::Fire),
            (is_wall("█") || is_wall("▓"), "░", Role::Open),
            (is_line_drawing, "+", Role::Wall),
            (is_line_drawing, "|", Role::Wall),
            (is_line_drawing, "-", Role::Wall),
        ] {
            if let Some(place) = self.guessed(name).filter(|_| applies) {
                self.symbols[place].role = Some(role);
            }
        }
    }

    /// A marker that is drawn as only walls are: all around the grid, or in numbers where nothing
    /// else is a wall and its usual role has another symbol.
    fn scenery(&self) -> Option<usize> {
        let width = self.table.width;
        let is_border = |place: usize| {
            let is_it = |cell: &u8| usize::from(*cell) == place;
            let mut rows = self.cells.chunks(width);
            self.cells[..width].iter().all(is_it)
                && rows.next_back().is_some_and(|last| last.iter().all(is_it))
                && rows.all(|row| is_it(&row[0]) && is_it(&row[width - 1]))
        };
        self.symbols.iter().enumerate().position(|(place, symbol)| {
            let Some(role @ (Role::Start | Role::Target | Role::Fire)) = symbol.role else {
                return false;
            };
            let others = self.count(role) - symbol.count;
            let is_spare = (1..symbol.count).contains(&others) || symbol.symbol == "@";
            let is_own_letter = ["S", "T", "F"].contains(&&*symbol.symbol);
            let is_many = symbol.is_guess && symbol.count > 2 && self.symbols.len() > 1;
            is_many
                && (is_spare && self.count(Role::Wall) == 0 || !is_own_letter && is_border(place))
        })
    }

    /// Where blanks are the floor and a start has no target, a single dot is Pac-Man's food.
    fn lone_dot(&self) -> Option<usize> {
        let has_blank_floor = self.symbols[self.place(" ")?].role == Some(Role::Open);
        let lacks_target = self.count(Role::Start) > 0 && self.count(Role::Target) == 0;
        let is_lone = |&place: &usize| self.symbols[place].count == 1;
        self.guessed(".")
            .filter(is_lone)
            .filter(|_| has_blank_floor && lacks_target)
    }

    /// Half the world writes 1 for a wall, and half for a way through.
    fn swapped(&self, wall: &str, open: &str) -> Option<OtherRoles> {
        let label = |wall: &str, open: &str| Note::Binary {
            wall: wall.into(),
            open: open.into(),
        };
        Some(OtherRoles {
            symbol: self.guessed(wall)?,
            changes: vec![
                (self.guessed(wall)?, Role::Open),
                (self.guessed(open)?, Role::Wall),
            ],
            labels: [label(wall, open), label(open, wall)],
        })
    }

    /// A note for each guess that could fairly go another way.
    pub fn guess_notes(&self) -> Vec<Note> {
        let is_binary = self.guessed("0").is_some() && self.guessed("1").is_some();
        let note = |Symbol {
                        symbol,
                        role,
                        count,
                        ..
                    }: &Symbol| {
            let role = (*role)?;
            let is_sure = match &**symbol {
                "0" | "1" if is_binary => {
                    let (wall, open) =
                        (symbol.clone(), if symbol == "1" { "0" } else { "1" }.into());
                    return (role == Role::Wall).then_some(Note::Binary { wall, open });
                }
                "K" | "k" if self.count(Role::Knight) == 0 => {
                    return Some(Note::LoneKing {
                        symbol: symbol.clone(),
                    });
                }
                " " => return Some(Note::BlanksAreSquares),
                "." => role == Role::Open,
                "#" | "K" | "k" | "N" | "n" | "♔" | "♘" | "🔥" | "🧱" => true,
                "%" | "█" | "·" => self.count(role) == *count,
                // Many of these letters may well be trees, or empty squares.
                "S" | "s" | "A" | "T" | "t" | "E" | "G" | "B" => {
                    role.is_end() && self.count(role) == 1
                }
                _ => false,
            };
            (!is_sure).then(|| Note::Guess {
                symbol: symbol.clone(),
                role,
            })
        };
        match self.table.dialect {
            Dialect::Free => self
                .symbols
                .iter()
                .filter(|symbol| symbol.is_guess)
                .filter_map(note)
                .collect(),
            Dialect::Chess => vec![Note::Chess],
            Dialect::Map => Vec::new(),
        }
    }
}
