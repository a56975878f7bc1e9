use std::fmt::Debug;
use std::path::{Path, PathBuf};

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::json;

use crate::import::draft::layout::{self, Contents};
use crate::import::draft::provider::{Sections, Waiters};
use crate::import::draft::tree::Objects;
use crate::import::draft::{Context, resource};
use crate::import::notes::{Note, Noted};
use crate::import::{find, read};
use crate::load::{self, Sources};
use crate::spec::{self, Folder, Json, LetterCase};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

/// Prints a spec to a path in a provider's folder, and compares it with what `pick` takes from that folder.
fn loads_back<T: Serialize + JsonSchema + PartialEq + Debug>(draft: &Noted<T>, path: &str, pick: fn(Folder) -> T) {
    let text = draft.document().text();
    let sources = Sources::from_iter([(format!("specs/acme/{path}"), text.clone().into_bytes())]);
    let loaded = load::folders(&sources, &mut Vec::new()).remove(0);
    assert!(pick(loaded.folder) == draft.spec, "{text}");
}

fn provider_loads_back(draft: &Noted<spec::Provider>) {
    loads_back(draft, "provider.yaml", |folder| folder.provider.spec);
}

fn resource_loads_back(draft: &Noted<spec::Resource>) {
    loads_back(draft, "a.yaml", |mut folder| folder.resources.remove(0).spec);
}

fn type_loads_back(draft: &Noted<spec::SharedType>) {
    loads_back(draft, "types/a.yaml", |mut folder| folder.types.remove("a").unwrap().spec);
}

#[test]
fn a_printed_draft_loads_back_equal_to_itself() {
    for file in ["fleet.yaml", "awkward.yaml", "library.json", "crds.yaml"] {
        let api = read::read(&root().join("tests/import").join(file)).unwrap();
        let context = Context::new(&api, LetterCase::Snake, true, None);
        let (catalog, mut objects, mut waiters) = (find::catalog(&api), Objects::default(), Waiters::of(None));
        let draft = |found: &find::Found| resource::draft(&context, found, &found.name, &mut objects, &mut waiters);
        let drafts: Vec<_> = catalog.resources.iter().flat_map(draft).collect();
        assert!(!drafts.is_empty());
        for file in layout::files(&drafts, &objects, &Default::default(), &Default::default()) {
            match file.contents {
                Contents::Resource(draft) => resource_loads_back(&draft),
                Contents::Type(draft) => type_loads_back(&draft),
            }
        }
        provider_loads_back(&Sections::new("acme", &api, None).with_needs_of(&drafts).file(LetterCase::Camel, true));
    }
}

/// These use nearly every key of the language, of which drafts use few.
#[test]
fn the_shipped_specs_load_back_too() {
    let folders = load::folders(&Sources::read(&root()).unwrap(), &mut Vec::new());
    assert!(!folders.is_empty());
    for folder in folders.into_iter().map(|loaded| loaded.folder) {
        provider_loads_back(&folder.provider.spec.into());
        for mut file in folder.resources {
            // Loading has applied these, and would apply them again to a field that turned one off.
            file.spec.defaults.clear();
            resource_loads_back(&file.spec.into());
        }
        folder.types.into_values().for_each(|file| type_loads_back(&file.spec.into()));
        for file in folder.steps.into_values() {
            loads_back(&file.spec.into(), "steps/a.yaml", |mut folder| folder.steps.remove("a").unwrap().spec);
        }
    }
}

#[test]
fn data_is_never_shortened() {
    for value in
        [Json::Null, json!(false), json!(""), json!("true"), json!(1.0), json!(["one"]), json!({}), json!([[]])]
    {
        let case = spec::Case { value: value.clone(), ..Default::default() };
        let field = spec::Field { if_removed: Some(value), default_from: vec![case], ..Default::default() };
        type_loads_back(&spec::SharedType { fields: [("a".to_owned(), field)].into(), ..Default::default() }.into());
    }
}

#[test]
fn a_note_stands_above_its_key_or_the_nearest_that_is_printed() {
    let step = |path: &str| spec::Step { post: Some(path.to_owned()), ..Default::default() };
    let lifecycle =
        spec::Lifecycle { update: vec![step("a"), step("b")], delete: vec![step("c")], ..Default::default() };
    let mut draft = Noted::from(spec::Resource { lifecycle, ..Default::default() });
    draft.note(&["lifecycle", "update", "1", "post"], [Note::guess("second")]);
    draft.note(&["lifecycle", "delete", "0", "wait"], [Note::skip("absent")]);
    let expected = "lifecycle:\n  update:\n    - { post: a }\n    # Guessed: second\n    - { post: b }\n  \
        # Skipped: absent\n  delete: { post: c }\n";
    assert_eq!(draft.document().text(), expected);
}
