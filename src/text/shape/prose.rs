//! Telling a title, a sentence or a line of code from a row of cells.

use super::{
    cut::Cut,
    source::{Meaning, Source},
};

/// The start of a line tells enough, and keeps the time linear.
const SAMPLE: usize = 100;

pub fn is_prose(source: Source, line: &str) -> bool {
    let sample = &line[..line.chars().take(SAMPLE).map(char::len_utf8).sum()];
    // A title in a legacy encoding is all damage.
    let is_code = |mark| "=[]{}()/:`\u{fffd}".contains(mark) && !source.knows(mark);
    let mut runs = sample.split(|character: char| !character.is_alphabetic());
    Cut::Marks.cells(sample).into_iter().any(is_code) || runs.any(|run| is_word(source, run))
}

/// A row of letters repeats a few symbols, each with a role of its own. A word does neither.
fn is_word(source: Source, run: &str) -> bool {
    let letters = Cut::Marks.cells(run);
    let ends_in_capital = run.ends_with(|last: char| last.is_ascii_uppercase());
    let is_oddly_cased = ends_in_capital && run.bytes().any(|byte| byte.is_ascii_lowercase());
    if letters.len() < 2 || is_oddly_cased || source.knows(run) {
        return false;
    }
    let mut seen: Vec<(&str, Meaning)> = Vec::new();
    // The likeliest title of all is made of a target, a fire and a start.
    let mut is_strange = run == "BFS";
    for &letter in &letters {
        if seen.iter().any(|seen| seen.0.eq_ignore_ascii_case(letter)) {
            continue;
        }
        let meaning = (source.meaning)(letter);
        is_strange |= match meaning {
            Meaning::Unknown => true,
            Meaning::Usual(_) => letters.len() > 2 && seen.iter().any(|seen| seen.1 == meaning),
            Meaning::Given(_) => false,
        };
        seen.push((letter, meaning));
    }
    is_strange && (2 * seen.len() > letters.len() || seen.len() > 6)
}
