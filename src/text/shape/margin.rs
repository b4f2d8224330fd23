//! Labels that stand before rows of characters, as in `0 S.#`, and the ruler above them.

use super::cut::{MOST_LINES, counts};
use crate::text::role::Role;

/// Marks that open each line of a comment or a list. `#` is missing, since it may be a wall.
const BULLETS: [&str; 2] = ["//", "-"];

/// A line's label and its row, if it is nothing else.
fn labelled(line: &str) -> Option<(&str, &str)> {
    let (label, row) = line.trim().split_once(' ')?;
    let row = row.trim_start();
    let is_cell = |cell: char| cell != ' ' && Role::usual(cell.encode_utf8(&mut [0; 4])).is_some();
    (row.len() > 2 && row.chars().all(is_cell)).then_some((label, row))
}

/// The parts of a text that are such labels or rulers, in order.
pub fn margins(text: &str) -> Vec<&str> {
    let lines: Vec<_> = text
        .lines()
        .map(|line| (line, labelled(line)))
        .take(MOST_LINES)
        .collect();
    let width = |line: &(&str, Option<(&str, &str)>)| line.1.map(|(_, row)| row.chars().count());
    let mut margins = Vec::new();
    let mut above = "";
    for run in lines.chunk_by(|a, b| width(a) == width(b)) {
        let labels: Vec<_> = run.iter().filter_map(|line| Some(line.1?.0)).collect();
        let bare: Vec<_> = labels
            .iter()
            .map(|label| label.trim_end_matches([':', '.']))
            .collect();
        let is_list = BULLETS
            .iter()
            .any(|bullet| labels.iter().all(|label| label == bullet));
        if labels.len() > 1 && (is_list || counts(&bare)) {
            let ruler: Vec<_> = above.matches(|_| true).collect();
            margins
                .extend((Some(ruler.len()) == width(&run[0]) && counts(&ruler)).then_some(above));
            margins.extend(labels);
        }
        above = run[run.len() - 1].0.trim();
    }
    margins
}
