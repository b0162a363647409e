//! No file of a crate leans on a file that leans on it, however far round.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use syn::visit::{self, Visit};
use syn::{Attribute, ItemMod, ItemUse, UseTree, Visibility};
use walkdir::WalkDir;

use crate::{packages, root};

/// A module's or an item's path from the top of its crate.
type ItemPath = Vec<String>;

/// What one file names.
#[derive(Default)]
struct Mentions {
    /// The paths that its own code uses, as they are written. Passing a name on with `pub use` is no use of it.
    used: Vec<ItemPath>,
    /// By the name that each `use` gives it.
    imported: BTreeMap<String, ItemPath>,
}

impl Mentions {
    fn add_tree(&mut self, tree: &UseTree, mut path: ItemPath, is_passed_on: bool) {
        let (original, name) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.add_tree(&step.tree, path, is_passed_on);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.add_tree(tree, path.clone(), is_passed_on));
            }
            UseTree::Glob(_) => return,
            UseTree::Name(name) => (name.ident.to_string(), name.ident.to_string()),
            UseTree::Rename(rename) => (rename.ident.to_string(), rename.rename.to_string()),
        };
        let name = if name == "self" { path.last().unwrap().clone() } else { name };
        path.extend(Some(original).filter(|original| original != "self"));
        self.used.extend((!is_passed_on).then(|| path.clone()));
        self.imported.insert(name, path);
    }
}

impl Visit<'_> for Mentions {
    fn visit_item_use(&mut self, item: &ItemUse) {
        self.add_tree(&item.tree, Vec::new(), !matches!(item.vis, Visibility::Inherited));
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.used.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }

    fn visit_item_mod(&mut self, module: &ItemMod) {
        let is_for_tests =
            |it: &Attribute| it.meta.require_list().is_ok_and(|it| it.tokens.to_string().contains("test"));
        if !module.attrs.iter().any(is_for_tests) {
            visit::visit_item_mod(self, module);
        }
    }
}

struct Crate(BTreeMap<ItemPath, Mentions>);

impl Crate {
    /// Each file is given by its path from `src`.
    fn parse(files: impl IntoIterator<Item = (String, String)>) -> Self {
        let mut modules: BTreeMap<ItemPath, Mentions> = BTreeMap::new();
        for (file, source) in files {
            let names = file.trim_end_matches(".rs").split(['/', '\\']);
            let module = names.filter(|name| !["mod", "lib", "main"].contains(name)).map(str::to_owned).collect();
            modules.entry(module).or_default().visit_file(&syn::parse_file(&source).unwrap());
        }
        Self(modules)
    }

    /// The file that defines what a path in `module` names, unless that is in another crate.
    fn home_of(&self, module: &[String], path: &[String]) -> Option<ItemPath> {
        let mut here = module.to_vec();
        for (step, name) in path.iter().enumerate() {
            let child = [&here[..], std::slice::from_ref(name)].concat();
            let is_last = step + 1 == path.len();
            let import =
                self.0.get(&here)?.imported.get(name).filter(|import| import[0] != *name || is_last && step > 0);
            match (name.as_str(), import) {
                ("crate", _) => here.clear(),
                ("super", _) => drop(here.pop()),
                ("self", _) => {}
                _ if self.0.contains_key(&child) => here = child,
                (_, Some(import)) => return self.home_of(&here, &[import, &path[step + 1..]].concat()),
                _ => return (step > 0).then_some(here),
            }
        }
        Some(here)
    }

    /// Each set of files that all lead to one another.
    fn circles(&self) -> BTreeSet<Vec<String>> {
        let reach = |start: &ItemPath| {
            let (mut reached, mut open) = (BTreeSet::new(), vec![start.clone()]);
            while let Some(module) = open.pop() {
                let homes = self.0[&module].used.iter().filter_map(|path| self.home_of(&module, path));
                open.extend(homes.filter(|home| reached.insert(home.clone())));
            }
            reached
        };
        let reaches: BTreeMap<_, _> = self.0.keys().map(|module| (module, reach(module))).collect();
        let circle_of = |module: &ItemPath| {
            reaches[module].iter().filter(|other| reaches[other].contains(module)).map(|it| it.join("::")).collect()
        };
        self.0.keys().map(circle_of).filter(|circle: &Vec<String>| circle.len() > 1).collect()
    }
}

#[test]
fn no_crate_has_a_circle() {
    let mut found = Vec::new();
    for package in packages() {
        let sources = root().join(&package).join("src");
        let files = WalkDir::new(&sources).into_iter().map(|entry| entry.unwrap().into_path());
        let files = files.filter(|file| file.extension().is_some_and(|extension| extension == "rs")).map(|file| {
            (file.strip_prefix(&sources).unwrap().to_string_lossy().into_owned(), fs::read_to_string(&file).unwrap())
        });
        let files = files.filter(|(name, _)| !name.contains("tests"));
        found
            .extend(Crate::parse(files).circles().into_iter().map(|circle| format!("{package}: {}", circle.join(" "))));
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn a_circle_is_seen_through_names_that_are_passed_on() {
    let circles = |last: &str| {
        let files = [
            ("lib.rs", "mod a; mod b; pub use a::A; pub use b::inner::B;"),
            ("a.rs", "use crate::B; pub struct A(B);"),
            ("b/mod.rs", "pub mod inner;"),
            ("b/inner.rs", last),
        ];
        Vec::from_iter(Crate::parse(files.map(|(name, source)| (name.into(), source.into()))).circles())
    };
    assert_eq!(circles("pub struct B(Box<crate::A>);"), [["a", "b::inner"]]);
    assert!(circles("pub struct B; #[cfg(test)] mod tests { use crate::A; }").is_empty());
}
