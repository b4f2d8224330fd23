//! The one loop of every recorded search. It shares no search code with the waves.

use super::{
    frontier::{Frontier, Order},
    graph::{Edge, Graph, Node},
    lane::{Entry, Lane},
    log::{Take, Trace, Tried, Verdict},
    strategy::{Marking, Strategy},
};
use crate::Method;

impl Trace {
    /// Searches a graph one node at a time, and logs every take, add and skip.
    pub fn record(graph: &dyn Graph, method: Method, strategy: Strategy) -> Self {
        let mut recorder = Recorder::new(graph, method, strategy);
        let mut known = [0; 2];
        while !recorder.end_round(known) {
            for (known, lane) in known.iter_mut().zip(&recorder.trace.lanes) {
                *known = lane.entries.len();
            }
            recorder.play_round();
        }
        recorder.trace
    }
}

struct Recorder<'a> {
    graph: &'a dyn Graph,
    method: Method,
    strategy: Strategy,
    frontiers: [Frontier; 2],
    /// The moves of the node in hand.
    edges: Vec<Edge>,
    /// Depth-first: for each turn, how many of its moves need no second look.
    passed: Vec<usize>,
    trace: Trace,
}

impl<'a> Recorder<'a> {
    fn new(graph: &'a dyn Graph, method: Method, strategy: Strategy) -> Self {
        let mut recorder = Self {
            graph,
            method,
            strategy,
            frontiers: [Frontier::new(strategy.order), Frontier::new(strategy.order)],
            edges: Vec::new(),
            passed: Vec::new(),
            trace: Trace::new(method, strategy.order),
        };
        for side in 0..method.growing_sides() {
            let lane = Lane::new(graph.node_count(), method.keeps_parity());
            recorder.trace.lanes.push(lane);
            recorder.offer_starts(side);
        }
        recorder.trace.cut_off = recorder.is_full(0);
        recorder
    }

    fn offer_starts(&mut self, side: usize) {
        let mut listed = vec![false; self.graph.node_count() as usize];
        let mut starts = self.graph.starts(side);
        starts.retain(|&start| !std::mem::replace(&mut listed[start as usize], true));
        // Recursion begins with the first, which must therefore lie on top.
        if self.strategy.order == Order::Deepest {
            starts.reverse();
        }
        for start in starts {
            self.offer(side, Edge::to(start), None, 0);
        }
    }

    #[inline(always)]
    fn is_full(&self, side: usize) -> bool {
        self.trace.lanes[side].entries.len() >= self.strategy.most_entries
    }

    fn play_round(&mut self) {
        for &side in self.next_sides() {
            let waiting = self.trace.lanes[side].waiting;
            let turns = if self.strategy.whole_layers {
                waiting
            } else {
                1
            };
            for _ in 0..turns {
                self.take(side);
                if self.trace.cut_off {
                    return;
                }
            }
        }
    }

    fn next_sides(&self) -> &'static [usize] {
        // The shorter goes next; in a tie, the one that has had fewer layers.
        let claim = |lane: &Lane| (lane.waiting, lane.entries.last().map(|last| last.distance));
        let side = match self.trace.lanes.as_slice() {
            _ if self.method == Method::Lockstep => return &[0, 1],
            _ if self.method == Method::Escape => return &[1, 0],
            [first, second] if self.strategy.whole_layers => (claim(second) < claim(first)).into(),
            lanes => self.trace.takes.len() % lanes.len(),
        };
        if side == 0 { &[0] } else { &[1] }
    }

    fn take(&mut self, side: usize) {
        let order = self.strategy.order;
        let turn = self.trace.turns() + 1;
        let next = match order {
            Order::Deepest => self.go_down(turn),
            _ => self.next_waiting(side, turn),
        };
        let Some(place) = next else { return };
        let entry = &mut self.trace.lanes[side].entries[place as usize];
        entry.taken = turn;
        let node = entry.node;
        self.trace.takes.push(Take {
            side: side as u8,
            place,
            first_tried: self.trace.tried.len() as u32,
        });
        if order.ends_on_taking() && self.method.has_goals() && self.graph.is_goal(node) {
            return;
        }
        let distance = self.spreading(side, place).distance;
        self.trace.cut_off = self.graph.cuts_off(node, distance);
        if !self.trace.cut_off {
            self.try_moves(side, node, place, turn);
        }
    }

    fn try_moves(&mut self, side: usize, from: Node, place: u32, turn: u32) {
        let mut edges = std::mem::take(&mut self.edges);
        edges.clear();
        self.graph.successors(side, from, &mut edges);
        for &edge in edges.as_slice() {
            let verdict = match self.strategy.order {
                _ if !edge.open || self.burns(side, edge.to) => Verdict::Blocked,
                Order::Deepest if self.trace.lanes[0].has_reached(edge.to) => Verdict::Seen,
                Order::Deepest => Verdict::New,
                _ => self.offer(side, edge, Some(place), turn),
            };
            self.trace.tried.push(Tried::new(edge.to, verdict));
            if self.is_full(side) {
                self.trace.cut_off = true;
                break;
            }
        }
        self.edges = edges;
    }

    /// Passes over the entries that a cheaper one has replaced.
    fn next_waiting(&mut self, side: usize, turn: u32) -> Option<u32> {
        let frontier = &mut self.frontiers[side];
        let lane = &mut self.trace.lanes[side];
        std::iter::from_fn(|| frontier.take()).find(|&place| lane.remove(place, turn).is_some())
    }

    /// The entry whose distance and cost the moves from the one at `place` build on.
    #[inline(always)]
    fn spreading(&self, side: usize, place: u32) -> &Entry {
        let lane = &self.trace.lanes[side];
        let entry = &lane.entries[place as usize];
        if self.strategy.overwrites
            && let Some(original) = lane.place_of(entry.node, 0)
        {
            return lane.latest(original);
        }
        entry
    }

    /// Depth-first: the top of the stack, if it has been entered, and its first unvisited move.
    fn entered_top(&mut self) -> Option<(u32, Option<Node>)> {
        let place = self.frontiers[0].peek()?;
        let lane = &self.trace.lanes[0];
        let taken = lane.entries[place as usize].taken;
        if taken == Entry::NEVER {
            return None;
        }
        let is_onward =
            |tried: &&Tried| tried.verdict() == Verdict::New && !lane.has_reached(tried.node());
        self.passed.resize(self.trace.takes.len() + 1, 0);
        let passed = &mut self.passed[taken as usize];
        let tried = self.trace.tried_in(taken);
        *passed += tried[*passed..]
            .iter()
            .take_while(|tried| !is_onward(tried))
            .count();
        Some((place, tried.get(*passed).map(|tried| tried.node())))
    }

    /// Depth-first: the entry of the next node to enter, which may be a start.
    fn go_down(&mut self, turn: u32) -> Option<u32> {
        if let Some((place, Some(node))) = self.entered_top() {
            self.offer(0, Edge::to(node), Some(place), turn);
        }
        self.frontiers[0].peek()
    }

    /// Depth-first: leaves every dead end. That shows in the next turn, which goes on from there.
    fn back_up(&mut self) {
        let turn = self.trace.turns() + 1;
        while let Some((place, None)) = self.entered_top() {
            self.frontiers[0].take();
            self.trace.lanes[0].remove(place, turn);
        }
    }

    /// Whether the fire keeps the runner off a node that is new to it.
    #[inline(always)]
    fn burns(&self, side: usize, node: Node) -> bool {
        let lanes = &self.trace.lanes;
        let is_runner = self.method == Method::Escape && side == 0;
        is_runner && lanes[1].has_reached(node) && !lanes[0].has_reached(node)
    }

    /// Adds a node to the frontier, unless it has been reached as well or better.
    fn offer(&mut self, side: usize, edge: Edge, parent: Option<u32>, turn: u32) -> Verdict {
        let Strategy { order, marking, .. } = self.strategy;
        let from = parent.map(|place| self.spreading(side, place));
        let distance = from.map_or(0, |from| from.distance + 1);
        let step = if order.weighs_costs() { edge.cost } else { 1 };
        let cost = from.map_or(0, |from| from.cost.saturating_add(step));
        let lane = &mut self.trace.lanes[side];
        let earlier = lane.place_of(edge.to, distance);
        let stands = |place: usize| match marking {
            Marking::Queued => !order.weighs_costs() || lane.entries[place].cost <= cost,
            Marking::StartsLeftOut => lane.latest(place).parent != Entry::NEVER,
            Marking::Taken => lane.was_taken(place),
        };
        if earlier.is_some_and(stands) {
            return Verdict::Seen;
        }
        let entry = Entry {
            node: edge.to,
            distance,
            cost,
            estimate: match order {
                Order::BestEstimate => self.graph.estimate(edge.to),
                _ => 0,
            },
            parent: parent.unwrap_or(Entry::NEVER),
            added: turn,
            taken: Entry::NEVER,
            left: Entry::NEVER,
            other: Entry::NEVER,
        };
        let place = match earlier {
            Some(original) if marking != Marking::Queued => lane.add_copy(entry, original),
            _ => lane.add(entry),
        };
        self.frontiers[side].add(place, cost, entry.estimate);
        Verdict::New
    }

    /// Says whether the search has ended. Each side's entries after its `known` ones are new.
    fn end_round(&mut self, known: [usize; 2]) -> bool {
        self.trace.round_ends.push(self.trace.turns());
        if self.trace.cut_off || self.is_stuck() {
            return true;
        }
        self.gather_meetings(known);
        if !self.trace.meetings.is_empty() {
            return true;
        }
        if self.strategy.order == Order::Deepest {
            self.back_up();
        }
        let mut dry = self.trace.lanes.iter().map(|lane| lane.waiting == 0);
        match self.method {
            Method::Lockstep => dry.all(|dry| dry),
            Method::Escape => dry.next() == Some(true),
            Method::Flood | Method::OneWay | Method::TwoWay => dry.any(|dry| dry),
        }
    }

    /// Whether a side that may not wait had no first move, or a runner started in the fire.
    fn is_stuck(&self) -> bool {
        let lanes = &self.trace.lanes;
        let had_no_move = |lane: &Lane| lane.waiting == 0 && lane.entries.len() == 1;
        let is_on_fire = |start: &Entry| lanes[1].has_reached(start.node);
        match self.method {
            Method::Lockstep => lanes.iter().any(had_no_move),
            Method::Escape => self.trace.turns() == 0 && lanes[0].entries.iter().any(is_on_fire),
            _ => false,
        }
    }

    fn gather_meetings(&mut self, known: [usize; 2]) {
        let lanes = &self.trace.lanes;
        for (side, lane) in lanes.iter().enumerate() {
            let candidates = match self.trace.takes.last() {
                _ if !self.strategy.order.ends_on_taking() => &lane.entries[known[side]..],
                Some(take) if usize::from(take.side) == side => {
                    std::slice::from_ref(&lane.entries[take.place as usize])
                }
                _ => &[],
            };
            for entry in candidates {
                let meets = if self.method.has_goals() {
                    side == 0 && self.graph.is_goal(entry.node)
                } else {
                    // A node that is new to both sides counts for the first.
                    let other = lanes.get(1 - side);
                    let place = other.and_then(|other| other.place_of(entry.node, entry.distance));
                    place.is_some_and(|place| side == 0 || place < known[0])
                };
                if meets {
                    self.trace.meetings.push(entry.node);
                }
            }
        }
    }
}
