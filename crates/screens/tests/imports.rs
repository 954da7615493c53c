//! No files of `screens` or of `recreo` import one another in a circle, so each can be read after
//! those that it uses.
#![allow(clippy::unwrap_used)]

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::visit::{self, Visit};
use syn::{ItemMod, ItemUse, UseTree, Visibility};

/// The names from the crate's root down to a module or an item.
type Name = Vec<String>;

/// Gathers every path that a file names, from the crate's root.
struct Gatherer {
    /// The module being visited.
    module: Name,
    named: Vec<Name>,
}

impl Gatherer {
    fn note(&mut self, path: Name) {
        let mut name = self.module.clone();
        for part in path {
            match part.as_str() {
                "crate" => name.clear(),
                "super" => name.truncate(name.len() - 1),
                "self" => {}
                _ => name.push(part),
            }
        }
        self.named.push(name);
    }

    fn note_tree(&mut self, mut path: Name, tree: &UseTree) {
        match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.note_tree(path, &step.tree);
            }
            UseTree::Group(group) => {
                for item in &group.items {
                    self.note_tree(path.clone(), item);
                }
                return;
            }
            UseTree::Name(item) => path.push(item.ident.to_string()),
            UseTree::Rename(item) => path.push(item.ident.to_string()),
            UseTree::Glob(_) => {}
        }
        self.note(path);
    }
}

impl Visit<'_> for Gatherer {
    fn visit_item_use(&mut self, item: &ItemUse) {
        self.note_tree(Name::new(), &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.note(path.segments.iter().map(|part| part.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }

    fn visit_item_mod(&mut self, item: &ItemMod) {
        self.module.push(item.ident.to_string());
        visit::visit_item_mod(self, item);
        self.module.pop();
    }

    /// `pub(in crate::damas)` imports nothing.
    fn visit_visibility(&mut self, _: &Visibility) {}
}

/// The source of each module that has a file under a folder.
fn sources(folder: &Path, parent: &Name) -> BTreeMap<Name, String> {
    let mut found = BTreeMap::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let stem = path.file_stem().unwrap().to_str().unwrap();
        let mut module = parent.clone();
        if !["mod", "lib", "main"].contains(&stem) {
            module.push(stem.to_owned());
        }
        if path.is_dir() {
            found.extend(sources(&path, &module));
        } else {
            found.insert(module, fs::read_to_string(&path).unwrap());
        }
    }
    found
}

/// The modules that are in a circle, or on the way from one to another.
fn in_circles(sources: &BTreeMap<Name, String>) -> Vec<String> {
    let file_of = |name: &Name| sources.keys().rfind(|module| name.starts_with(module));
    let mut imports = BTreeSet::new();
    for (module, source) in sources {
        let mut gatherer = Gatherer { module: module.clone(), named: Vec::new() };
        gatherer.visit_file(&syn::parse_file(source).unwrap());
        let used = gatherer.named.iter().filter_map(file_of).filter(|&used| used != module);
        imports.extend(used.map(|used| (module, used)));
    }
    loop {
        let (importers, imported): (BTreeSet<_>, BTreeSet<_>) = imports.iter().copied().unzip();
        let before = imports.len();
        imports.retain(|(from, to)| imported.contains(from) && importers.contains(to));
        if imports.len() == before {
            return importers.iter().map(|module: &&Name| module.join("::")).collect();
        }
    }
}

#[test]
fn no_files_import_one_another_in_a_circle() {
    for member in ["screens", "recreo"] {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(member).join("src");
        let circles = in_circles(&sources(&folder, &Name::new()));
        assert!(circles.is_empty(), "in {member}: {circles:#?}");
    }
}

#[test]
fn the_check_finds_a_circle_through_a_re_export() {
    let sources = [
        ("a", "pub use b::B; mod b; mod c;"),
        ("a::b", "use super::c::{self, C}; pub struct B;"),
        ("a::c", "pub struct C(crate::a::B);"),
        ("d", "use crate::a::B;"),
    ];
    let name = |module: &str| module.split("::").map(str::to_owned).collect();
    let sources = sources.map(|(module, source)| (name(module), source.to_owned()));
    assert_eq!(in_circles(&sources.into()), ["a", "a::b", "a::c"]);
}
