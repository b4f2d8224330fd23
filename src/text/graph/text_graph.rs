//! A graph that was read, with what is known of its text.

use serde::Serialize;

use crate::{Error, Link, Network, text::note::Note};

/// A graph as people have it: a list of edges, a dictionary, adjacency lines, Mermaid or DOT.
///
/// ```
/// use knightwave::{Algorithm, TextGraph};
///
/// let graph = TextGraph::read("A: B C\nB: D", false)?;
/// assert_eq!(graph.nodes, ["A", "B", "C", "D"]);
/// assert_eq!(graph.network()?.search(&[0], &[3], Algorithm::OneWay)?.route(), [0, 1, 3]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct TextGraph {
    /// The names, in order of first mention.
    pub nodes: Vec<String>,
    /// In the order written.
    pub links: Vec<Link>,
    /// Whether any weight was written.
    pub weighted: bool,
    /// Whether the text is a list of edges, which alone heeds `directed`.
    pub lists_edges: bool,
    /// Whether the text could be a grid too.
    pub likeness: Likeness,
    /// What was assumed or left out.
    pub notes: Vec<Note>,
}

/// What a text that reads as a graph is likely to be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Likeness {
    /// No grid has its shape.
    #[default]
    Graph,
    /// A plain table of two or three columns, or a list of equally long lists.
    Either,
    /// Hardly a graph: a maze's symbols, little but 0 and 1, or a few plain words.
    Grid,
}

impl TextGraph {
    /// The graph to search, whose nodes count in [`nodes`](Self::nodes).
    pub fn network(&self) -> Result<Network, Error> {
        Network::new(self.nodes.len() as u32, self.links.clone())
    }
}
