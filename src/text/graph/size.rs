//! Telling a contest's size line from an edge.

use super::spelling::count;
use crate::text::plain::plain;

/// What a table's row is, as far as its size goes.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub line: &'a str,
    pub width: usize,
    /// Its first two cells, where they are counts.
    pub numbers: [Option<u32>; 2],
}

impl<'a> Row<'a> {
    pub fn new(line: &'a str, cells: &[&str]) -> Self {
        let number = |column: usize| {
            cells
                .get(column)
                .and_then(|cell| count(&plain((*cell).into())))
        };
        Self {
            line,
            width: cells.len(),
            numbers: [number(0), number(1)],
        }
    }

    pub fn is_numbered(&self) -> bool {
        self.numbers[0].is_some() && (self.width == 1 || self.numbers[1].is_some())
    }
}

#[derive(Clone, Copy)]
pub struct Size {
    /// How many rows give it.
    pub rows: usize,
    pub nodes: Option<u32>,
    pub edges: usize,
}

/// What the first rows may say, the likeliest first.
pub fn candidates(rows: &[Row]) -> Vec<Size> {
    let size = |rows, nodes, edges: u32| Size {
        rows,
        nodes,
        edges: edges as usize,
    };
    let numbers = |index| rows.get(index).map_or([None; 2], |row: &Row| row.numbers);
    let is_single = |index| rows.get(index).is_some_and(|row: &Row| row.width == 1);
    match (numbers(0), numbers(1)) {
        ([nodes @ Some(1..), Some(edges)], _) => vec![size(1, nodes, edges)],
        ([nodes @ Some(1..), _], [Some(edges), _]) if is_single(0) && is_single(1) => {
            vec![size(2, nodes, edges)]
        }
        ([Some(first @ 1..), _], [nodes, edges]) if is_single(0) => {
            // A tree is given by its number of nodes, and one case may be announced above a size.
            let mut sizes = vec![size(1, None, first), size(1, Some(first), first - 1)];
            if let Some(edges) = edges.filter(|_| first == 1 && rows.len() > 2) {
                sizes = vec![size(2, nodes, edges), sizes[0]];
            }
            sizes
        }
        _ => Vec::new(),
    }
}

impl Size {
    pub fn agrees(self, rows: &[Row]) -> bool {
        let Some((edges, below)) = rows[self.rows..].split_at_checked(self.edges) else {
            return false;
        };
        let Some(width) = edges.first().map(|row| row.width) else {
            return below.is_empty() && rows[0].width <= 2;
        };
        // One row like the edges may be a query. Any more of them would be edges.
        let is_ended = match below {
            [] => true,
            [next, ..] if next.width != width => true,
            [_] => self.nodes.is_some() && rows[self.rows - 1].width <= 2 && self.holds(below),
            _ => false,
        };
        let is_even = (2..=3).contains(&width) && edges.iter().all(|row| row.width == width);
        is_ended && is_even && self.holds(edges)
    }

    /// Whether the numbered nodes count from 0 or from 1, and no further than they may.
    pub fn holds(self, edges: &[Row]) -> bool {
        let (mut least, mut greatest) = (1, 0);
        for &node in edges.iter().flat_map(|row| &row.numbers).flatten() {
            (least, greatest) = (least.min(node), greatest.max(node));
        }
        self.nodes
            .is_none_or(|nodes| greatest.saturating_sub(least) < nodes)
    }
}
