//! A log with its states numbered as nodes: what every check reads.

use super::{
    map::{MAX_AREA, Map},
    moves::Pair,
    recording::{Log, Numbers},
};
use crate::{
    Trace,
    trace::{Entry, Node},
};

#[derive(Debug)]
pub(super) struct Course {
    pub trace: Trace,
    pub map: Option<Map>,
    /// For each node, its state, or `NEVER`. With no board, a sighted target comes last.
    pub states: Vec<u32>,
    /// For each turn from 1, the place of its entry.
    pub takes: Vec<u32>,
    /// For each turn, whether it added anything or looked beyond the state in hand.
    pub expanded: Vec<bool>,
    /// For each square, or each node if there is no board, the turn of its first add.
    pub reached: Vec<u32>,
}

pub(super) const NEVER: u32 = Entry::NEVER;

impl Log {
    pub(super) fn looks_in(&self, turn: u32) -> &[[i32; 5]] {
        let looks = self.looks.rows::<5>();
        let from = |turn: u32| looks.partition_point(|look| look[0] < turn as i32);
        &looks[from(turn)..from(turn + 1)]
    }

    pub(super) fn marks_in<'a>(&self, turn: u32, sets: &'a [Numbers]) -> &'a [i32] {
        let set = self.marks.0.get(turn as usize);
        let set = set.and_then(|&set| sets.get(set as usize));
        set.map_or(&[], |set| &set.0)
    }

    pub(super) fn add_line(&self, place: usize) -> u32 {
        self.adds.rows::<3>()[place][2].max(0) as u32
    }
}

impl Course {
    pub fn new(log: &Log, map: Option<Map>) -> Self {
        let map = map.filter(|map| map.cells.len().saturating_mul(log.sheets.len()) <= MAX_AREA);
        let area = map.as_ref().map_or(0, |map| map.cells.len());
        let mut states = vec![NEVER; area * log.sheets.len()];
        let mut nodes = Vec::new();
        for state in 0..log.names.split('\n').count() {
            let index = map
                .as_ref()
                .and_then(|map| map.index(log.pair(state as i32)));
            let sheet = |state: usize| log.squares.rows::<3>()[state][2] as usize;
            let node = index.map_or(states.len(), |index| sheet(state) * area + index as usize);
            states.resize(states.len().max(node + 1), NEVER);
            states[node] = state as u32;
            nodes.push(node as Node);
        }
        if log.sighted && map.is_none() {
            states.push(NEVER);
        }
        let add = |&[state, turn, _]: &[i32; 3]| (nodes[state as usize], turn as u32);
        let adds: Vec<_> = log.adds.rows().iter().map(add).collect();
        let takes: Vec<_> = log
            .takes
            .rows::<2>()
            .iter()
            .map(|it| it[0] as u32)
            .collect();
        let mut expanded = vec![false; takes.len() + 1];
        let mut reached = vec![NEVER; if area > 0 { area } else { nodes.len() }];
        for &(node, turn) in adds.iter().rev() {
            expanded[turn as usize] = true;
            if area == 0 || (node as usize) < area * log.sheets.len() {
                let place = node as usize % reached.len();
                reached[place] = turn;
            }
        }
        for &[turn, a, b, _, _] in log.looks.rows() {
            if let Some(&place) = takes.get((turn as usize).wrapping_sub(1)) {
                let state = log.adds.rows::<3>()[place as usize][0];
                let own = log.squares.rows::<3>().get(state as usize);
                expanded[turn as usize] |= (a, b) != own.map_or((state, 0), |it| (it[0], it[1]));
            }
        }
        Self {
            trace: Trace::replay(states.len() as u32, &adds, &takes),
            map,
            states,
            takes,
            expanded,
            reached,
        }
    }

    pub fn entries(&self) -> &[Entry] {
        self.trace.entries(0, NEVER)
    }

    pub fn turns(&self) -> u32 {
        self.trace.turns()
    }

    /// The entry of a turn from 1.
    pub fn taken(&self, turn: u32) -> Option<&Entry> {
        let place = self.takes.get(turn.checked_sub(1)? as usize)?;
        self.entries().get(*place as usize)
    }

    pub fn added_in(&self, turn: u32) -> &[Entry] {
        let so_far = self.trace.entries(0, turn);
        &so_far[so_far.partition_point(|entry| entry.added < turn)..]
    }

    pub fn waiting_at_end(&self) -> usize {
        self.entries().len() - self.takes.len()
    }

    pub fn was_expanded(&self, entry: &Entry) -> bool {
        self.expanded.get(entry.taken as usize) == Some(&true)
    }

    /// The program's coordinates of a node that was added.
    pub fn pair(&self, log: &Log, node: Node) -> Pair {
        log.pair(self.states[node as usize] as i32)
    }

    /// The index of its square, if there is a board and it is on it.
    pub fn square(&self, log: &Log, node: Node) -> Option<u32> {
        self.map.as_ref()?.index(self.pair(log, node))
    }
}
