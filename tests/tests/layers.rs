//! Holds the imports between modules to the order in docs/architecture.md.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use proc_macro2::{TokenStream, TokenTree};
use specform_tests::root;
use walkdir::WalkDir;

/// The modules in the first column of a section's table.
fn documented(section: &str) -> Vec<String> {
    let page = fs::read_to_string(root().join("docs/architecture.md")).unwrap();
    let section = page.split("\n## ").find(|part| part.starts_with(section)).unwrap();
    let cells = section.lines().filter_map(|line| line.strip_prefix("| ")?.split('|').next());
    cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)).map(str::to_owned).collect()
}

/// The names that follow `crate::`, or enough `super::` to get there from this depth.
fn named(tokens: TokenStream, depth: usize, found: &mut BTreeSet<String>) {
    let tokens: Vec<TokenTree> = tokens.into_iter().filter(|token| token.to_string() != ":").collect();
    let is = |at: usize, text: &str| matches!(tokens.get(at), Some(TokenTree::Ident(word)) if word == text);
    let is_hiding = |mark: &TokenTree| mark.to_string().replace(' ', "") == "[doc(hidden)]";
    for (at, token) in tokens.iter().enumerate() {
        let before = |steps: usize| at.checked_sub(steps).unwrap_or(usize::MAX);
        let is_at_root = is(before(1), "crate") || (1..=depth).all(|steps| is(before(steps), "super"));
        match token {
            TokenTree::Group(list) if is_at_root => {
                let items = list.stream().to_string();
                found.extend(
                    items
                        .split(',')
                        .filter_map(|item| Some(item.split([':', ' ']).find(|word| !word.is_empty())?.to_owned())),
                );
            }
            // Quoted code is about another crate, and a hidden module only keeps a released path alive.
            TokenTree::Group(_) if is(before(2), "quote") => {}
            TokenTree::Group(_) if is(before(2), "mod") && tokens.get(before(4)).is_some_and(is_hiding) => {}
            TokenTree::Group(body) if is(before(2), "mod") => named(body.stream(), depth + 1, found),
            TokenTree::Group(group) => named(group.stream(), depth, found),
            TokenTree::Ident(name) if is_at_root => drop(found.insert(name.to_string())),
            _ => {}
        }
    }
}

/// For each module of a crate, the other modules that it imports.
fn imports(folder: &str) -> BTreeMap<String, BTreeSet<String>> {
    let source = root().join(folder).join("src");
    let mut imports: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for file in WalkDir::new(&source).into_iter().map(Result::unwrap).filter(|file| file.file_type().is_file()) {
        let path = file.path().strip_prefix(&source).unwrap().with_extension("");
        let parts: Vec<&str> = path.iter().map(|part| part.to_str().unwrap()).filter(|part| *part != "mod").collect();
        if !parts.iter().any(|part| ["lib", "main", "tests"].contains(part)) {
            let tokens = fs::read_to_string(file.path()).unwrap().parse().unwrap();
            named(tokens, parts.len(), imports.entry(parts[0].to_owned()).or_default());
        }
    }
    // An item that the crate's root exports belongs to the module that it comes from.
    let library = fs::read_to_string(source.join("lib.rs")).unwrap();
    let exports: Vec<(&str, &str)> =
        library.lines().filter_map(|line| line.strip_prefix("pub use ")?.split_once("::")).collect();
    let home = |name: &String| {
        let has = |items: &str| items.split(|c: char| !c.is_alphanumeric()).any(|item| item == name);
        let exporter = || exports.iter().find(|(_, items)| has(items)).map(|(module, _)| module.to_string());
        if imports.contains_key(name) {
            Some(name.clone())
        } else {
            exporter().filter(|home| imports.contains_key(home))
        }
    };
    let others = |module: &String, names: &BTreeSet<String>| {
        names.iter().filter_map(home).filter(|home| home != module).collect()
    };
    imports.iter().map(|(module, names)| (module.clone(), others(module, names))).collect()
}

/// The imports that point at a later module, each as `from -> to`.
fn against_the_order(folder: &str, section: &str) -> Vec<String> {
    let (order, imports) = (documented(section), imports(folder));
    assert_eq!(BTreeSet::from_iter(&order), BTreeSet::from_iter(imports.keys()), "the page must name each module");
    let later = |(rank, module): (usize, &String)| {
        let wrong = order[rank..].iter().filter(|other| imports[module].contains(*other));
        wrong.map(|other| format!("{module} -> {other}")).collect::<Vec<_>>()
    };
    order.iter().enumerate().flat_map(later).collect()
}

#[test]
fn the_generators_imports_point_one_way() {
    assert_eq!(against_the_order("generator", "Generator"), [""; 0]);
}

#[test]
fn the_runtimes_imports_point_one_way_except_for_the_schemas_function_pointers() {
    assert_eq!(against_the_order("runtime", "Runtime"), ["schema -> scope", "schema -> lifecycle"]);
}
