//! `readGraph`, and a graph as the paste dialog reads it.

use js_sys::{Array, Uint32Array};
use knightwave::{TextGraph, text::Likeness};
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    drawing::Note,
    failure::Fallible,
    objects,
    results::{to_js, typed},
    text::read_text,
};

#[derive(Default, Deserialize)]
#[serde(default)]
struct Options {
    directed: bool,
}

#[derive(Serialize)]
struct GraphText {
    #[serde(with = "preserve")]
    nodes: Array,
    #[serde(with = "preserve")]
    edges: Array,
    directed: bool,
    notes: Vec<String>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GraphPreview {
    nodes: Vec<String>,
    /// Four numbers make a link: from, to, its weight, and 1 if it goes one way.
    #[serde(with = "preserve")]
    links: Uint32Array,
    weighted: bool,
    /// Whether `directed` has any effect.
    lists_edges: bool,
    #[tsify(type = r#""graph" | "either" | "grid""#)]
    likeness: Likeness,
    notes: Vec<Note>,
}

/// Its result is typed by hand, in `www/types.ts`.
#[wasm_bindgen(js_name = readGraph, unchecked_return_type = "unknown")]
pub fn read_graph(
    #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] text: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "{ directed?: boolean }")] options: &JsValue,
) -> Fallible<JsValue> {
    let Options { directed } = if options.is_undefined() {
        Options::default()
    } else {
        objects::read("options", options)?
    };
    let graph = TextGraph::read(&read_text("text", text)??, directed)?;
    let directed = graph.links.iter().any(|link| link.one_way);
    // Each name crosses into JavaScript once.
    let nodes: Array = to_js(&graph.nodes).unchecked_into();
    let edges = Array::new();
    for link in &graph.links {
        let add = |from, to| {
            let edge = Array::of2(&nodes.get(from), &nodes.get(to));
            if graph.weighted {
                edge.push(&link.weight.into());
            }
            edges.push(&edge);
        };
        add(link.from, link.to);
        if directed && !link.one_way && link.from != link.to {
            add(link.to, link.from);
        }
    }
    Ok(to_js(&GraphText {
        nodes,
        edges,
        directed,
        notes: graph.notes.iter().map(ToString::to_string).collect(),
    }))
}

/// A graph, and whether its text could be a grid too.
#[wasm_bindgen(js_name = previewGraph)]
pub fn preview_graph(
    #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] text: &JsValue,
    directed: bool,
) -> Fallible<Ts<GraphPreview>> {
    let graph = TextGraph::read(&read_text("text", text)??, directed)?;
    let mut links = Vec::with_capacity(4 * graph.links.len());
    for link in &graph.links {
        links.extend_from_slice(&[link.from, link.to, link.weight, link.one_way.into()]);
    }
    Ok(typed(&GraphPreview {
        nodes: graph.nodes,
        links: links[..].into(),
        weighted: graph.weighted,
        lists_edges: graph.lists_edges,
        likeness: graph.likeness,
        notes: graph.notes.iter().map(Note::of).collect(),
    }))
}
