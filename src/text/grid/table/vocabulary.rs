use crate::text::grid::{guess::usual_character, role::Role};

/// The cells that a reader expects, which tell a row from a title or a line of sizes.
pub trait Vocabulary {
    fn knows(&self, cell: &str) -> bool;
}

/// Whether a text draws its floor, so that blanks need not stand for it. No legend has a say, so
/// that changing a role never changes the shape.
pub fn shows_floor(text: &str) -> bool {
    let is_floor = |character| character != ' ' && usual_character(character) == Some(Role::Open);
    text.contains(is_floor)
}

/// Whether a character may be part of a [`TextBoard`](crate::TextBoard)'s row.
pub fn is_text_board_character(character: char) -> bool {
    matches!(
        character.to_ascii_uppercase(),
        '.' | '#' | 'K' | 'N' | 'S' | 'T' | ' ' | '\t'
    )
}
