//! Graphs as people paste them: known spellings, random graphs in every shape, and the limits.

mod support;

use std::fmt::Write;

use knightwave::{Network, TextGraph, text::Likeness};
use proptest::{collection::vec, prelude::*, sample::select};
use serde_json::{Value, from_str, to_value};
use support::seeded;

fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace('\\', "\\\\").replace('"', "\\\""))
}

fn in_term(name: &str) -> String {
    if name.contains([';', '-', '<', '>', '=', ':', '"', '–', '→', ',', '；']) {
        quoted(name)
    } else {
        name.into()
    }
}

/// Its links, and then its lone nodes.
fn terms(graph: &TextGraph, spell: fn(&str) -> String) -> Vec<String> {
    let name = |node: u32| spell(&graph.nodes[node as usize]);
    let mut terms = Vec::new();
    for link in &graph.links {
        let sign = if link.one_way { '>' } else { '-' };
        let mut term = format!("{}{sign}{}", name(link.from), name(link.to));
        if graph.weighted {
            write!(term, "={}", link.weight).unwrap();
        }
        terms.push(term);
    }
    let is_lone = |&node: &u32| {
        graph
            .links
            .iter()
            .all(|link| link.from != node && link.to != node)
    };
    terms.extend((0..graph.nodes.len() as u32).filter(is_lone).map(name));
    terms
}

fn described(text: &str, directed: bool) -> String {
    let graph = match TextGraph::read(text, directed) {
        Ok(graph) => graph,
        Err(error) => return error.to_string(),
    };
    let notes = to_value(&graph.notes).unwrap();
    let codes = notes
        .as_array()
        .unwrap()
        .iter()
        .map(|note| note["code"].as_str().unwrap());
    let notes = codes.collect::<Vec<_>>().join(" ");
    let likeness = to_value(graph.likeness).unwrap();
    format!(
        "{} | {notes} | {likeness}",
        terms(&graph, in_term).join("; ")
    )
}

#[test]
fn each_spelling_gives_its_graph_or_its_error() {
    let cases: Vec<Value> = from_str(include_str!("data/graph-spellings.json")).unwrap();
    let mut wrong = String::new();
    for case in cases {
        let field = |key: &str| case[key].as_str().unwrap();
        let expected = match case["error"].as_str() {
            Some(error) => error.into(),
            None => format!(
                "{} | {} | {}",
                field("graph"),
                field("notes"),
                case["likeness"]
            ),
        };
        for line_end in ["\n", "\r\n"] {
            let text = field("text").replace('\n', line_end);
            let found = described(&text, case["directed"] == true);
            if found != expected {
                writeln!(wrong, "{}: {found}", field("name")).unwrap();
                break;
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
}

/// Whether two or three cells stand side by side in all rows but a size line or a header.
fn is_narrow_table(text: &str) -> bool {
    let is_cell = |mark: char| mark.is_alphanumeric() || "#.*+-@".contains(mark);
    let width = |row: &str| {
        row.split(|mark| !is_cell(mark))
            .filter(|cell| !cell.is_empty())
            .count()
    };
    let rows: Vec<_> = if text.contains(['[', '{']) || text.contains("((") {
        let lists = text.split(['[', '{', '(']).skip(1);
        lists
            .filter_map(|list| Some(list.split_once([']', '}', ')'])?.0))
            .filter(|row| row.contains(','))
            .collect()
    } else {
        let lines = text
            .lines()
            .skip(1)
            .take_while(|line| !line.contains("Output"));
        lines.filter(|row| width(row) > 0).collect()
    };
    rows.iter().all(|row| matches!(width(row), 2 | 3))
}

#[test]
fn no_grid_is_taken_for_a_graph() {
    let mut wrong = String::new();
    for file in [
        include_str!("data/grids.json"),
        include_str!("data/grid-spellings.json"),
        include_str!("data/saved-grids.json"),
    ] {
        for case in from_str::<Vec<Value>>(file).unwrap() {
            let text = case["text"].as_str().unwrap();
            match TextGraph::read(text, false).map(|graph| graph.likeness) {
                Err(_) | Ok(Likeness::Grid) => {}
                Ok(Likeness::Either) if is_narrow_table(text) => {}
                Ok(likeness) => writeln!(wrong, "{likeness:?}: {text:?}").unwrap(),
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn only_lists_of_edges_heed_directed() {
    for (text, is_list) in [
        ("A B", true),
        ("[[0,1]]", true),
        ("from,to\nA,B", true),
        ("[[1],[]]", false),
        ("A: B", false),
        ("A-B", false),
        ("graph { a -- b }", false),
    ] {
        let [both_ways, one_way] = [false, true].map(|flag| TextGraph::read(text, flag).unwrap());
        assert_eq!(
            (both_ways.lists_edges, both_ways != one_way),
            (is_list, is_list),
            "{text}"
        );
    }
}

#[test]
fn too_many_edges_are_refused() {
    let most = Network::MAX_LINKS as usize;
    let side = "a ".repeat(2000);
    for text in [
        "1 2\n".repeat(most + 100),
        format!("digraph {{ a -> {{{side}}} -> {{{side}}} }}"),
    ] {
        assert!(described(&text, false).ends_with("a graph has at most 2000000 edges"));
    }
}

#[test]
fn deep_nesting_is_refused() {
    for (start, opener) in [
        ("digraph ", "{"),
        ("", "["),
        ("{a: ", "("),
        ("A --> B", "("),
    ] {
        let text = format!("{start}{}", opener.repeat(100_000));
        assert!(TextGraph::read(&text, false).is_err(), "{start}");
    }
}

const WORDS: &[&str] = &[
    "A", "b", "B", "n7", "x_y", "Zürich", "北京", "Ａ", "ж", "10", "0",
];
const PHRASES: &[&str] = &[
    "A",
    "1",
    "New York",
    "a-b",
    "x>y",
    "p=q",
    "s;t",
    "say \"hi\"",
    "back\\slash",
    "\"\\",
    "(0, 1)",
    "0,1",
    "O'Hare",
    "St. Louis",
    "D.C.",
    "f(x)",
    "a: b",
    "C#",
    "R&D",
    "a|b",
    "甲；乙",
    "1–2",
    "👍🏽",
    "[x]",
    "a→b",
    "graph",
    "end",
    "50%",
    "a/b",
];

type Edges = Vec<(&'static str, &'static str, u32)>;

fn edges(names: &'static [&'static str]) -> impl Strategy<Value = Edges> {
    vec(
        (select(names), select(names), 0..=Network::MAX_WEIGHT),
        1..8,
    )
}

/// Each `F`, `T` and `W` of the pattern stands for an edge's ends and its weight.
fn written(edges: &Edges, [start, pattern, end]: [&str; 3], spell: fn(&str) -> String) -> String {
    let mut text = String::from(start);
    for (from, to, weight) in edges {
        for mark in pattern.chars() {
            text += &match mark {
                'F' => spell(from),
                'T' => spell(to),
                'W' => weight.to_string(),
                _ => mark.into(),
            };
        }
    }
    text + end
}

#[track_caller]
fn assert_reads_back(edges: &Edges, shape: [&str; 3], spell: fn(&str) -> String) {
    let text = written(edges, shape, spell);
    let graph = TextGraph::read(&text, true).unwrap_or_else(|error| panic!("{error} in {text}"));
    let name = |node: u32| graph.nodes[node as usize].as_str();
    let has_weights = shape[1].contains('W');
    assert_eq!(
        (graph.links.len(), graph.weighted),
        (edges.len(), has_weights),
        "{text}"
    );
    let mut mentioned = Vec::new();
    for (link, &(from, to, weight)) in graph.links.iter().zip(edges) {
        let expected = (from, to, if has_weights { weight } else { 1 });
        assert_eq!(
            (name(link.from), name(link.to), link.weight),
            expected,
            "{text}"
        );
        assert_eq!(link.one_way, !shape[1].starts_with("F-T"), "{text}");
        for end in [from, to] {
            if !mentioned.contains(&end) {
                mentioned.push(end);
            }
        }
    }
    assert_eq!(graph.nodes, mentioned, "{text}");
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn words_come_back_from_every_shape(edges in edges(WORDS)) {
        let size = format!("20 {}\n", edges.len());
        let lettered: Edges = [edges.clone(), vec![("A", "b", 1)]].concat();
        assert_reads_back(&lettered[1..].into(), [&size, "F T W\n", ""], str::to_owned);
        for shape in [
            ["from,to,weight\r\n", "F,T,W\r\n", ""],
            ["source\ttarget\n", "F\tT\n", ""],
            ["edges = [", "(F, T, W), ", "]"],
            ["{", "{F,T},", "}"],
            ["{", "F: {T: W},\n", "}"],
            ["", "F: T\n", ""],
            ["", "F → T\n", ""],
            ["graph TD\n", "  F -->|W| T\n", ""],
            ["digraph {", "F->T [weight=W] ", "}"],
            ["", "F>T=W; ", ""],
        ] {
            assert_reads_back(&edges, shape, str::to_owned);
        }
    }

    #[test]
    fn any_name_comes_back_from_quotes(edges in edges(PHRASES)) {
        for shape in [
            ["[", "[F, T, W],", "]"],
            ["{\n", "F: [T],\n", "}"],
            ["digraph {\n", "F -> T;\n", "}"],
            ["", "F-T\n", ""],
        ] {
            assert_reads_back(&edges, shape, quoted);
        }
    }

    #[test]
    fn a_term_on_each_line_comes_back(edges in edges(PHRASES), lone in vec(select(PHRASES), 0..4)) {
        assert_reads_back(&edges, ["", "F-T\n", ""], in_term);
        assert_reads_back(&edges, ["", "F>T=W\n", ""], in_term);
        let spell = |name: &str| if name.chars().all(char::is_alphanumeric) { name.into() } else { quoted(name) };
        let lone: Vec<_> = lone.into_iter().map(spell).collect();
        let text = written(&edges, ["", "F-T\n", &lone.join("\n")], in_term);
        let graph = TextGraph::read(&text, false).unwrap();
        prop_assert_eq!(graph.links.len(), edges.len());
        prop_assert!(lone.iter().all(|name| graph.nodes.iter().any(|node| spell(node) == *name)));
        let again = TextGraph::read(&terms(&graph, spell).join("\n"), false).unwrap();
        prop_assert_eq!((again.nodes, again.links), (graph.nodes, graph.links));
    }
}
