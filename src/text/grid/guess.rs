//! What symbols usually mean.

use super::role::Role;

/// The meaning that a symbol has in most grids. An empty cell's symbol is a space.
pub fn usual(symbol: &str) -> Option<Role> {
    let mut characters = symbol.chars();
    match (characters.next()?, characters.next()) {
        (character, None) => usual_character(character),
        _ if symbol.eq_ignore_ascii_case("true") => Some(Role::Wall),
        _ if symbol.eq_ignore_ascii_case("false") => Some(Role::Open),
        _ => None,
    }
}

pub fn usual_character(character: char) -> Option<Role> {
    Some(match character.to_ascii_uppercase() {
        '#' | '%' | 'X' | '1' | '*' | '▀'..='▟' | '■' | '▪' | '◼' | '◾' | '⬛' | '🧱' => {
            Role::Wall
        }
        '.' | ' ' | '0' | '_' | '-' | '·' | '□' | '▫' | '◻' | '◽' | '⬜' => Role::Open,
        'S' | 'A' | 'P' | 'J' | '@' => Role::Start,
        'T' | 'E' | 'G' | 'B' => Role::Target,
        'K' | '♔' => Role::King,
        'N' | '♘' => Role::Knight,
        'F' | 'M' | '🔥' => Role::Fire,
        _ => return None,
    })
}

pub fn in_map(symbol: &str) -> Option<Role> {
    match symbol.as_bytes() {
        [b'.' | b'G' | b'g' | b'S' | b's'] => Some(Role::Open),
        [b'@' | b'O' | b'o' | b'T' | b't' | b'W' | b'w'] => Some(Role::Wall),
        _ => None,
    }
}

pub fn in_chess(symbol: &str) -> Role {
    match symbol {
        " " => Role::Open,
        "K" => Role::King,
        "N" => Role::Knight,
        _ => Role::Wall,
    }
}
