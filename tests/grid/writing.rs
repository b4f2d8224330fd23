//! Random boards, and the shapes that they can be written in.

use proptest::{collection::vec, prelude::*, sample::select};

pub type Rows = [Vec<char>];

/// Symbols for an open square and for a wall.
pub const SYMBOLS: &[[char; 2]] = &[['.', '#'], ['0', '1'], ['_', 'X'], ['⬜', '⬛']];

/// At least one square is open and one is a wall, as in any maze.
pub fn boards(letters: &str) -> impl Strategy<Value = Vec<Vec<char>>> + use<> {
    let letter = select(letters.chars().collect::<Vec<_>>());
    (1..8_usize)
        .prop_flat_map(move |width| vec(vec(letter.clone(), width), 1..8))
        .prop_filter("a maze", |rows| {
            let letters = rows.concat();
            letters.contains(&'.') && letters.contains(&'#')
        })
}

pub fn joined(rows: &Rows, between: &str) -> String {
    write(rows, ["", "", between], ["", "", ""], ['.', '#'])
}

/// `row` and `cell` each give what stands before one, after one, and between two.
pub fn write(rows: &Rows, row: [&str; 3], cell: [&str; 3], [open, wall]: [char; 2]) -> String {
    let symbol = |&letter: &char| {
        let symbol = match letter {
            '.' => open,
            '#' => wall,
            _ => letter,
        };
        format!("{}{symbol}{}", cell[0], cell[1])
    };
    let line = |letters: &Vec<char>| {
        let cells: Vec<_> = letters.iter().map(symbol).collect();
        format!("{}{}{}", row[0], cells.join(cell[2]), row[1])
    };
    rows.iter().map(line).collect::<Vec<_>>().join(row[2])
}

pub fn as_lines(rows: &Rows, symbols: [char; 2]) -> Vec<String> {
    let lines = ["", "", "\n"];
    let mut texts = ["", " ", "  ", "\t", ",", ", ", ";"]
        .map(|gap| write(rows, lines, ["", "", gap], symbols))
        .to_vec();
    texts.push(write(rows, ["| ", " |", "\n"], ["", "", " | "], symbols));
    texts.push(write(rows, lines, ["\"", "\"", ","], symbols));
    texts.push(write(rows, ["    ", "", "\n"], ["", "", ""], symbols));
    texts
}

fn as_literals(rows: &Rows, symbols: [char; 2]) -> [String; 9] {
    let write = |row, cell| write(rows, row, cell, symbols);
    [
        format!("grid = [{}]", write(["[", "]", ","], ["\"", "\"", ","])),
        format!("[{}]", write(["[", "]", ", "], ["", "", ", "])),
        format!(
            "char g[][9] = {{\n{}}};",
            write(["  {", "}, // row\n", ""], ["'", "'", ", "])
        ),
        format!("maze = [\n{}]", write(["  '", "',\n", ""], ["", "", ""])),
        format!("g = ({},)", write(["(", ",)", ", "], ["'", "'", ", "])),
        format!("[{}]", write(["[", "]", "\n "], ["", "", " "])),
        format!("[{}]", write(["[", "]", ", "], ["np.str_('", "')", ", "])),
        format!("\"{}\"", write(["", "", "\\n"], ["", "", ""])),
        format!("maze = \"\"\"{}\"\"\"", write(["", "", "\n"], ["", "", ""])),
    ]
}

pub fn every_shape(rows: &Rows, symbols: [char; 2]) -> impl Iterator<Item = String> {
    as_lines(rows, symbols)
        .into_iter()
        .chain(as_literals(rows, symbols))
}
