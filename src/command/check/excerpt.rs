//! Makes a program's output short and safe enough for a terminal.

const MAX_COLUMNS: usize = 200;

/// The first `count` lines.
pub fn head(bytes: &[u8], count: usize) -> String {
    let text = String::from_utf8_lossy(bytes);
    let mut lines: Vec<_> = text.lines().take(count).map(printable).collect();
    if text.lines().nth(count).is_some() {
        lines.push("[more follows]".into());
    }
    lines.join("\n")
}

/// The last `count` lines.
pub fn tail(bytes: &[u8], count: usize) -> String {
    let text = String::from_utf8_lossy(bytes);
    let mut lines: Vec<_> = text.lines().rev().take(count).map(printable).collect();
    if text.lines().nth(count).is_some() {
        lines.push("[earlier lines left out]".into());
    }
    lines.reverse();
    lines.join("\n")
}

/// Spells out control characters, and invisible ones such as a byte-order mark.
pub fn printable(line: &str) -> String {
    let mut shown = String::new();
    for (column, character) in line.chars().enumerate() {
        if column == MAX_COLUMNS {
            return shown + "...";
        }
        match character {
            '\t' | '\\' | '\'' | '"' => shown.push(character),
            _ => shown.extend(character.escape_debug()),
        }
    }
    shown
}
