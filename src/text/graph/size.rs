//! Telling a contest's size line from an edge.

use super::rows::Row;

#[derive(Clone, Copy)]
pub struct Size {
    /// How many rows give it.
    pub rows: usize,
    /// Zero if it is not given.
    pub nodes: u32,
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
    match (numbers(0), numbers(1)) {
        ([Some(nodes @ 1..), Some(edges)], _) => vec![size(1, nodes, edges)],
        _ if rows[0].width > 1 => Vec::new(),
        ([Some(nodes @ 1..), _], [Some(edges), _]) if rows[1].width == 1 => {
            vec![size(2, nodes, edges)]
        }
        // One case is announced above a size.
        ([Some(1), _], [Some(nodes), Some(edges)]) if rows.len() > 2 => vec![size(2, nodes, edges)],
        // A tree is given by its number of nodes.
        ([Some(first @ 1..), _], _) => vec![size(1, 0, first), size(1, first, first - 1)],
        _ => Vec::new(),
    }
}

impl Size {
    /// Whether its edges follow it, with nothing below them but queries.
    pub fn agrees(self, rows: &[Row]) -> bool {
        let Some((edges, below)) = rows[self.rows..].split_at_checked(self.edges) else {
            return false;
        };
        let Some(width) = edges.first().map(|row| row.width) else {
            return below.is_empty() && rows[0].width <= 2;
        };
        // A last row like the edges is one of them, unless there are enough to join the nodes.
        let is_clear =
            rows[0].width != width || self.edges + 1 >= self.nodes as usize && width == 2;
        let is_ended = match below {
            [] => true,
            _ if self.edges < 2 && width == 2 => false,
            [next, ..] if next.width != width => true,
            [_] => is_clear && self.nodes > 0 && self.holds(below),
            _ => false,
        };
        is_ended && width > 1 && edges.iter().all(|row| row.width == width) && self.holds(edges)
    }

    /// Whether the numbered nodes count from 0 or from 1, and no further than they may.
    pub fn holds(self, edges: &[Row]) -> bool {
        let (mut least, mut greatest) = (1, 0);
        for node in edges.iter().flat_map(|row| row.numbers).flatten() {
            (least, greatest) = (least.min(node), greatest.max(node));
        }
        self.nodes == 0 || greatest.saturating_sub(least) < self.nodes
    }
}
