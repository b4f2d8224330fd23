//! The roles of the symbols that no legend names.

use super::sheet::{Sheet, Symbol};
use crate::text::{note::Note, role::Role, shape::Dialect};

/// Each is usually a wall and a floor.
const BINARY: [(&str, &str); 4] = [
    ("1", "0"),
    ("true", "false"),
    ("True", "False"),
    ("TRUE", "FALSE"),
];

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
        let guess = match self.table.dialect {
            Dialect::Free => Role::usual,
            Dialect::Map => in_map,
            Dialect::Chess => |man: &str| Some(in_chess(man)),
        };
        for symbol in self.symbols.iter_mut().filter(|symbol| symbol.is_guess) {
            symbol.role = guess(&symbol.symbol);
        }
        if self.table.dialect != Dialect::Free {
            return None;
        }
        self.guess_by_company();
        if let Some(place) = self.scenery() {
            self.guess_again(place, Role::Wall)
        } else if let Some(place) = self.lone_dot() {
            self.guess_again(place, Role::Target)
        } else {
            BINARY
                .iter()
                .find_map(|(wall, open)| self.swapped(wall, open))
        }
    }

    fn guess_again(&mut self, place: usize, role: Role) -> Option<OtherRoles> {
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
        let guesses = self.symbols.iter().filter(|symbol| symbol.is_guess);
        match self.table.dialect {
            Dialect::Free => guesses.filter_map(|symbol| self.note(symbol)).collect(),
            Dialect::Chess => vec![Note::Chess],
            Dialect::Map => Vec::new(),
        }
    }

    fn note(&self, guess: &Symbol) -> Option<Note> {
        let (symbol, role) = (guess.symbol.clone(), guess.role?);
        let partner = BINARY.iter().find_map(|&(one, zero)| match &*symbol {
            name if name == one => Some(zero),
            name => (name == zero).then_some(one),
        });
        if let Some(open) = partner.filter(|partner| self.guessed(partner).is_some()) {
            let (wall, open) = (symbol, open.into());
            return (role == Role::Wall).then_some(Note::Binary { wall, open });
        }
        let is_sure = match &*symbol {
            "K" | "k" if self.count(Role::Knight) == 0 => return Some(Note::LoneKing { symbol }),
            " " => return Some(Note::BlanksAreSquares),
            "." => role == Role::Open,
            "#" | "K" | "k" | "N" | "n" | "♔" | "♘" | "🔥" | "🧱" => true,
            "%" | "█" | "·" => self.count(role) == guess.count,
            // Many of these letters may well be trees, or empty squares.
            "S" | "s" | "A" | "T" | "t" | "E" | "G" | "B" => {
                guess.count == 1 && self.count(role) == 1
            }
            _ => false,
        };
        (!is_sure).then_some(Note::Guess { symbol, role })
    }
}

fn in_map(symbol: &str) -> Option<Role> {
    match symbol {
        "." | "G" | "g" | "S" | "s" => Some(Role::Open),
        "@" | "O" | "o" | "T" | "t" | "W" | "w" => Some(Role::Wall),
        _ => None,
    }
}

fn in_chess(symbol: &str) -> Role {
    match symbol {
        " " => Role::Open,
        "K" => Role::King,
        "N" => Role::Knight,
        _ => Role::Wall,
    }
}
