//! Naming what is left out around a grid.

use super::size::SizeLines;
use crate::text::grid::{
    note::{Note, NoteCode},
    source::{after, before, cut, divide, excerpt, place_of, trim},
};

/// The most lines that are quoted on either side. The rest are named as one range.
const QUOTED: usize = 4;

/// `span` is the part of the text that was read.
pub fn note_left_out(text: &str, span: &str, size_lines: SizeLines, notes: &mut Vec<Note>) {
    let (above, below) = (before(text, span), after(text, span));
    let (above, start) = divide(above, above.rfind('\n').map_or(0, |end| end + 1));
    let (end, below) = cut(below, |character| character == '\n');
    note_lines(text, above, size_lines, notes);
    // A declaration is part of a literal, but another argument is not.
    if let Some((others, declaration)) = start.rsplit_once(',')
        && declaration.contains(['=', ':'])
        && !declaration.contains(['>', ']'])
    {
        note_part(text, others, notes);
    }
    let is_punctuation = |character| " ,;)]}`".contains(character);
    note_part(text, end.trim_start_matches(is_punctuation), notes);
    note_lines(text, below, size_lines, notes);
}

fn note_part(text: &str, part: &str, notes: &mut Vec<Note>) {
    if !trim(part).is_empty() {
        let note = Note::new(NoteCode::PartLeftOut).on_line(place_of(text, part).line);
        notes.push(note.found(excerpt(trim(part))));
    }
}

fn note_lines(text: &str, part: &str, size_lines: SizeLines, notes: &mut Vec<Note>) {
    let is_size = |line: &str| {
        size_lines
            .iter()
            .flatten()
            .any(|size| trim(size).as_ptr() == line.as_ptr())
    };
    let lines = part.split('\n').map(trim).zip(place_of(text, part).line..);
    let mut lines = lines.filter(|(line, _)| !line.is_empty() && !is_size(line));
    let quoted = |(line, number)| {
        Note::new(NoteCode::LeftOut)
            .on_line(number)
            .found(excerpt(line))
    };
    notes.extend(lines.by_ref().take(QUOTED).map(quoted));
    notes.extend(lines.next().map(|first| {
        match lines.last() {
            Some((_, last)) => Note::new(NoteCode::LinesLeftOut)
                .on_line(first.1)
                .number(last),
            None => quoted(first),
        }
    }));
}
