//! No two of the crate's modules may import each other, directly or through others.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
};

use pathfinding::prelude::strongly_connected_components;
use syn::{Item, UseTree, Visibility, visit::Visit};

type Path = Vec<String>;

#[derive(Default)]
struct Crate {
    /// Every path that each module names, from the crate's root.
    uses: BTreeMap<Path, Vec<Path>>,
    /// Where each name that a module only passes on comes from.
    exports: BTreeMap<Path, Path>,
}

/// The paths in a file, as written.
#[derive(Default)]
struct Paths(Vec<Path>);

impl Paths {
    fn add(&mut self, tree: &UseTree, prefix: &[String]) {
        let with = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
        match tree {
            UseTree::Path(path) => self.add(&path.tree, &with(&path.ident)),
            UseTree::Name(name) => self.0.push(with(&name.ident)),
            UseTree::Rename(rename) => self.0.push(with(&rename.ident)),
            UseTree::Glob(_) => self.0.push(prefix.to_vec()),
            UseTree::Group(group) => group.items.iter().for_each(|tree| self.add(tree, prefix)),
        }
    }
}

impl Visit<'_> for Paths {
    fn visit_use_tree(&mut self, tree: &UseTree) {
        self.add(tree, &[]);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let names = path
            .segments
            .iter()
            .map(|segment| segment.ident.to_string());
        self.0.push(names.collect());
        syn::visit::visit_path(self, path);
    }
}

impl Crate {
    fn read(&mut self, module: &[String]) {
        let stem = [&["src".into()], module].concat().join("/");
        let text = [".rs", "/mod.rs", "/lib.rs"]
            .iter()
            .find_map(|ending| fs::read_to_string(format!("{stem}{ending}")).ok());
        let mut uses = Vec::new();
        for item in syn::parse_file(&text.unwrap()).unwrap().items {
            let mut paths = Paths::default();
            paths.visit_item(&item);
            let child = |name: &String| [module, std::slice::from_ref(name)].concat();
            match item {
                Item::Mod(inner) if inner.content.is_none() => {
                    self.read(&child(&inner.ident.to_string()));
                }
                // Inline modules hold only tests, or names that are passed on.
                Item::Mod(_) => {}
                Item::Use(passed) if !matches!(passed.vis, Visibility::Inherited) => {
                    for path in paths.0 {
                        self.exports
                            .insert(child(path.last().unwrap()), [module, &path].concat());
                    }
                }
                _ => uses.extend(paths.0.iter().filter_map(|path| match &*path[0] {
                    "crate" => Some(path[1..].to_vec()),
                    "super" => Some([&module[..module.len() - 1], &path[1..]].concat()),
                    _ => None,
                })),
            }
        }
        self.uses.insert(module.to_vec(), uses);
    }

    /// The module that defines what a path names.
    fn home(&self, path: &[String]) -> Path {
        let length = (0..=path.len())
            .rfind(|&length| self.uses.contains_key(&path[..length]))
            .unwrap();
        match path.get(..=length).and_then(|name| self.exports.get(name)) {
            Some(source) => self.home(source),
            None => path[..length].to_vec(),
        }
    }
}

#[test]
fn no_two_modules_import_each_other() {
    let mut source = Crate::default();
    source.read(&[]);
    // An import joins the two siblings under which its ends lie, so folders are checked as wholes.
    let mut imports = BTreeMap::<Path, BTreeSet<Path>>::new();
    for (module, uses) in &source.uses {
        for home in uses.iter().map(|path| source.home(path)) {
            let shared = module.iter().zip(&home).take_while(|(a, b)| a == b).count();
            let [from, to] =
                [module, &home].map(|path| path[..path.len().min(shared + 1)].to_vec());
            imports.entry(from).or_default().insert(to);
        }
    }
    let path = |text: &str| text.split("::").map(String::from).collect::<Path>();
    assert!(imports[&path("figure::paint")].contains(&path("figure::ramp")));
    assert!(imports[&path("wave")].contains(&path("square")));

    let modules: Vec<_> = imports.keys().cloned().collect();
    let next = |module: &Path| imports.get(module).cloned().unwrap_or_default();
    let mut knots = strongly_connected_components(&modules, next);
    knots.retain(|knot| knot.len() > 1);
    assert_eq!(knots, Vec::<Vec<Path>>::new());
}
