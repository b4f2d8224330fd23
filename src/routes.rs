//! Counting shortest routes: a node has as many as those before it have together.

use std::{fmt, ops::AddAssign};

use num_bigint::BigUint;

use crate::trace::Node;

/// A number of routes. It is exact, and soon outgrows any machine integer.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RouteCount(BigUint);

impl RouteCount {
    /// The number, if it fits.
    pub fn to_u128(&self) -> Option<u128> {
        u128::try_from(&self.0).ok()
    }

    /// Its digits in base 2³², the lowest first.
    pub fn digits(&self) -> Vec<u32> {
        self.0.to_u32_digits()
    }
}

impl fmt::Display for RouteCount {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// Calls its second argument with each node that is one move from the first.
type Successors<'a> = Box<dyn Fn(Node, &mut dyn FnMut(Node)) + 'a>;

/// A whole flood, of a board or of a graph.
pub(crate) struct Layering<'a> {
    /// The nodes that it reached, layer by layer.
    pub order: Vec<Node>,
    /// By node, or −1.
    pub distances: Vec<i32>,
    pub successors: Successors<'a>,
}

impl Layering<'_> {
    /// The shortest routes to the nearest of some nodes.
    pub fn routes_to(&self, ends: &[Node]) -> RouteCount {
        let mut total = BigUint::ZERO;
        let distances = ends.iter().map(|&end| self.distances[end as usize]);
        if let Some(last) = distances.filter(|&moves| moves >= 0).min() {
            let mut is_end = vec![false; self.distances.len()];
            for &end in ends {
                is_end[end as usize] = true;
            }
            self.count::<BigUint>(last, |node, count| {
                if is_end[node] {
                    total += count;
                }
            });
        }
        RouteCount(total)
    }

    pub fn routes_to_each(&self) -> Vec<f64> {
        let mut table = vec![0.0; self.distances.len()];
        self.count::<f64>(i32::MAX, |node, count| table[node] = count);
        table
    }

    /// Hands over each node's count as it is final, so that only two layers' are held.
    fn count<N>(&self, last: i32, mut keep: impl FnMut(usize, N))
    where
        N: Clone + Default + From<u8> + for<'a> AddAssign<&'a N>,
    {
        let mut counts = vec![N::default(); self.distances.len()];
        for &from in &self.order {
            let moves = self.distances[from as usize];
            if moves > last {
                break;
            }
            let count = match moves {
                0 => N::from(1),
                _ => std::mem::take(&mut counts[from as usize]),
            };
            (self.successors)(from, &mut |to| {
                if self.distances[to as usize] == moves + 1 {
                    counts[to as usize] += &count;
                }
            });
            keep(from as usize, count);
        }
    }
}
