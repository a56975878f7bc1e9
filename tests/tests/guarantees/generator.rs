//! What the generator promises of any spec.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::strategy::ValueTree;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use specform::load::Sources;
use specform::syntax::{ApiPath, Expr, Template, TypeName};
use specform::{Files, project};
use specform_tests::{Project, root, sources};

/// `PROPTEST_CASES` raises the count for a longer run.
fn runner(cases: u32) -> TestRunner {
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |count| count.parse().unwrap());
    let config = Config { cases, failure_persistence: None, ..Config::default() };
    TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha))
}

/// The lines that a diff of the two would show.
fn changed_lines(before: &Files, after: &Files) -> usize {
    assert!(before.keys().eq(after.keys()));
    let changed = before.values().zip(after.values()).filter(|(before, after)| before != after);
    let diffs = changed.map(|(before, after)| similar::TextDiff::from_lines(before, after));
    diffs.map(|diff| diff.iter_all_changes().filter(|change| change.tag() != similar::ChangeTag::Equal).count()).sum()
}

/// What is generated for the first edition of the Google provider once its specs have been edited.
fn files(edit: &dyn Fn(&str, String) -> String) -> Files {
    let specs = walkdir::WalkDir::new(root().join("specs/google"))
        .into_iter()
        .map(Result::unwrap)
        .filter(|entry| entry.file_type().is_file());
    let texts = specs.map(|entry| {
        let path = entry.path().strip_prefix(root()).unwrap().to_str().unwrap().to_owned();
        let text = edit(&path, std::fs::read_to_string(entry.path()).unwrap());
        (path, text)
    });
    let mut checked = project::check(&Sources::from_iter(texts)).unwrap();
    checked.providers.truncate(1);
    project::files(&checked)
}

#[test]
fn a_new_shared_step_changes_one_file() {
    let step = "  - { fields: preemptible, post: \"{pool_path}:setPreemptible\", body: { pool: \"{pool_name}\" } }\n";
    let before = files(&|_, text| text);
    let after = files(&|path, text| if path.ends_with("steps/node_config.yaml") { text + step } else { text });
    let changed: Vec<&String> = after.keys().filter(|path| before.get(*path) != after.get(*path)).collect();
    assert_eq!(changed, ["google/src/steps/node_config.rs"]);
    assert_eq!(after[changed[0]].matches(":setPreemptible").count(), 1);
}

#[test]
fn every_file_of_a_provider_names_its_spec() {
    for (path, text) in files(&|_, text| text).iter().filter(|(path, _)| path.starts_with("google/")) {
        let below_banner = text.lines().skip_while(|line| !line.ends_with(specform::BANNER)).nth(1);
        let spec = below_banner.and_then(|line| line.split_once(" Source: ")).map(|(_, spec)| root().join(spec));
        assert!(spec.is_some_and(|spec| spec.is_file()), "{path} has {below_banner:?} below its banner");
    }
}

#[test]
fn the_same_specs_give_the_same_bytes_and_a_new_field_a_small_diff() {
    let before = files(&|_, text| text);
    assert!(before == files(&|_, text| text));
    for file in ["container_aws_node_pool.yaml", "types/aws_volume.yaml"] {
        let field = "\nfields:\n  brand_new: { type: string, description: A field that was not there. }\n";
        let after =
            files(&|path, text| if path.ends_with(file) { text.replacen("\nfields:\n", field, 1) } else { text });
        let lines = changed_lines(&before, &after);
        println!("a new field in {file} changes {lines} generated lines");
        assert!((4..=30).contains(&lines));
    }
}

#[test]
fn the_parsers_never_panic_and_read_back_what_they_print() {
    let pieces = [
        "a", "b.c", "old.", "root.", "not ", " and ", " or ", " in ", "==", "<", ">", "??", "(", ")", "[", "]", "[0]",
        "[]", "['", "']", "'", "\"", ",", ".", "{", "}", "{{", "}}", "{+", "set(", "changed(", "1", "-", "1e999", "é",
        " ", "list<", "map<", "\n", "\0",
    ];
    let text = proptest::collection::vec(select(pieces.to_vec()), 0..9).prop_map(|pieces| pieces.concat());
    let result = runner(20_000).run(&text, |text| {
        drop((
            TypeName::parse(&text),
            Expr::parse(&text).map(|expr| expr.to_string()),
            Template::parse(&text).map(|template| template.to_string()),
        ));
        if let Some(path) = ApiPath::parse(&text).ok().filter(|path| !path.is_empty()) {
            prop_assert_eq!(ApiPath::parse(&path.to_string()), Ok(path));
        }
        Ok(())
    });
    result.unwrap();
    for deep in ["(", "not ", "[", "set(", "a or ", "list<", "a."].map(|piece| piece.repeat(100_000)) {
        assert!(Expr::parse(&deep).is_err() || deep.starts_with("a."));
        assert!(TypeName::parse(&deep).is_err() || !deep.contains('<'));
    }
}

const NAMES: &[&str] = &[
    "type", "self", "super", "fn", "option", "vec", "string", "model", "api", "value", "a_b_c", "x1", "default",
    "members", "gen", "block",
];

const TYPES: &[&str] = &[
    "type: string",
    "type: int",
    "type: float",
    "type: bool",
    "type: json",
    "type: duration",
    "type: quantity",
    "type: int_or_string",
    "values: ['', '1', 'a b', \"\\\"#\"]",
    "type: list<string>",
    "type: set<int>",
    "type: map<string>",
    "type: map<list<json>>",
    "type: part",
    "type: list<part>",
    "type: set<part>",
    "type: map<part>",
    "type: list<map<part>>",
    "fields: {}",
    "fields: { key: string, result: { fields: { ok: bool } } }",
];

const OPTIONS: &[&str] = &[
    "required: true",
    "output: true",
    "computed: true",
    "sensitive: true",
    "write_only: twin",
    "write_only: true",
    "deprecated: '*/ \\'",
    "description: \"\\\"#\\r\\n\\u202e{x} ```\"",
    "default: 1",
    "default: 2.71828",
    "default: []",
    "default: {}",
    "default: '\"#'",
    "default_from: '{name}-{{}}'",
    "default_from: [{ if: 'not (flag and size < 3)', value: 1 }, '{size}']",
    "env: X",
    "immutable: true",
    "immutable: presence",
    "immutable: refuse",
    "replace_if: \"not not (flag or name in ['a'])\"",
    "replace_if: 'true'",
    "min: -1e30",
    "max: 9223372036854775807",
    "max_items: 1",
    "pattern: '\\d\"'",
    "format: ip",
    "conflicts_with: name",
    "in: local",
    "api: .",
    "api: \"a['b.c'][0]\"",
    "api: { send: a, update: b }",
    "returned: false",
    "returned: sometimes",
    "zero: always",
    "zero: omitted",
    "send_as: string",
    "send_as: entries",
    "send_as: presence",
    "translate: { '1': null }",
    "link: 'a/{name}/'",
    "link: a/",
    "keyed_by: key",
    "unwrap: key",
    "presence: 'on'",
    "also_send: { a: [1.5] }",
    "if_unset: { a: b }",
    "if_removed: null",
    "equivalent: [case, link]",
    "aliases: { a: b }",
    "unordered: true",
    "key: key",
    "own_entries: true",
    "keep_if: changed(size) == flag",
    "volatile: true",
    "value: '{count(name) ?? 0}'",
    "value: \"{extract(name, 'a{2}')}\"",
    "merges: [{ a: '{name}' }]",
    "unique_after: name",
    "role: revision",
];

fn spec(style: &str, resources: &[Vec<String>]) -> String {
    let mut text = format!(
        "# file: specs/random{style}/provider.yaml\nformat: 1\nstyle: {style}\nendpoints: {{ api: 'https://api.example.com/' }}\n"
    );
    text += &format!("# file: specs/random{style}/types/part.yaml\nfields: {{ key: string, size: int }}\n");
    for (index, fields) in resources.iter().enumerate() {
        text += &format!("# file: specs/random{style}/r{index}.yaml\nresource: r{index}\nid: r/{{name}}\n");
        text += "lifecycle: { create: { post: r }, update: { patch: '{id}' } }\n";
        text += "fields:\n  name: { type: string, required: true }\n  flag: bool\n  size: int\n  part: part\n";
        text += &NAMES.iter().zip(fields).map(|(name, field)| format!("  {name}: {field}\n")).collect::<String>();
    }
    text
}

fn field() -> impl Strategy<Value = String> {
    (select(TYPES), proptest::sample::subsequence(OPTIONS, 0..4))
        .prop_map(|(ty, options)| format!("{{ {} }}", [vec![ty], options].concat().join(", ")))
}

fn passes(style: &str, field: &str) -> bool {
    // Emitting parses the Rust that it writes, and panics if it cannot.
    project::check(&sources(&spec(style, &[vec![field.to_owned()]])))
        .inspect(|checked| drop(specform::emit::provider(&checked.providers[0])))
        .is_ok()
}

#[test]
fn any_spec_that_passes_the_checks_compiles_and_loads() {
    let (mut runner, strategy) = (runner(400), field());
    let project = Project::new("");
    for style in ["attributes", "blocks"] {
        let fields = (0..runner.config().cases).map(|_| strategy.new_tree(&mut runner).unwrap().current());
        let passing: Vec<String> = fields.filter(|field| passes(style, field)).collect();
        assert!(passing.len() > 100, "only {} random fields pass", passing.len());
        let resources: Vec<Vec<String>> = passing.chunks(NAMES.len()).take(40).map(<[String]>::to_vec).collect();
        for file in spec(style, &resources).split("# file: ").skip(1) {
            let (path, text) = file.split_once('\n').unwrap();
            project.write(path, text);
        }
    }
    let printed = project.run(&["build", "--debug"]).success();
    assert!(!printed.contains("warning"), "{printed}");
    for style in ["attributes", "blocks"] {
        let Some(terraform) = specform_tests::Terraform::new(
            &project.path(&format!("target/providers/terraform-provider-random{style}")),
        ) else {
            return;
        };
        assert!(terraform.run(&["providers", "schema", "-json"]).success().contains(&format!("random{style}_r0")));
    }
}
