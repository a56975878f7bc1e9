//! Every YAML block is a spec that specform takes. docs/contributing.md says how to write one.

use std::collections::BTreeMap;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};
use specform::{Report, Sources, load, pipeline};

use crate::pages;

/// For a page that shows resources without their provider.
const PROVIDER: &str = "format: 1\nsettings: { url: string }\nendpoints: { api: { setting: url } }\n";

/// Where an excerpt may belong: a file, and the keys above it.
const PLACES: &[(&str, &[&str])] = &[
    ("thing.yaml", &[]),
    ("provider.yaml", &[]),
    ("types/thing.yaml", &[]),
    ("steps/thing.yaml", &[]),
    ("thing.yaml", &["lifecycle"]),
    ("thing.yaml", &["lifecycle", "update"]),
    ("thing.yaml", &["fields"]),
];

struct Block {
    line: usize,
    /// The language and any words after it.
    info: String,
    text: String,
}

impl Block {
    fn is(&self, word: &str) -> bool {
        self.info.split_whitespace().any(|it| it == word)
    }

    /// Its files, each of which starts with its path in a comment.
    fn files(&self) -> Vec<(String, String)> {
        let mut files: Vec<(String, String)> = Vec::new();
        for line in self.text.split_inclusive('\n') {
            let comment = line.strip_prefix("# ").or(line.strip_prefix("// ")).unwrap_or_default().trim();
            match files.last_mut() {
                _ if comment.starts_with("specs/") && !comment.contains(' ') => {
                    files.push((comment.into(), line.into()))
                }
                Some((_, text)) => text.push_str(line),
                None => break,
            }
        }
        files
    }
}

fn blocks(page: &str) -> Vec<Block> {
    let (mut blocks, mut open) = (Vec::new(), None);
    for (event, range) in Parser::new(page).into_offset_iter() {
        match (event, &mut open) {
            (Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))), _) => {
                let line = page[..range.start].matches('\n').count() + 1;
                open = Some(Block { line, info: info.into_string(), text: String::new() });
            }
            (Event::Text(text), Some(block)) => block.text.push_str(&text),
            _ => blocks.extend(open.take()),
        }
    }
    blocks
}

/// An excerpt may name what it does not show, so only its keys and the shapes of their values can be checked.
fn check_excerpt(text: &str) -> Result<(), String> {
    if text.lines().all(|line| line.starts_with('#')) {
        return Ok(());
    }
    let complaints = PLACES.iter().map(|(file, keys)| {
        let nest = |text: String, key: &&str| format!("{key}:\n  {}", text.replace('\n', "\n  "));
        let nested = keys.iter().rev().fold(text.to_owned(), nest);
        let sources = Sources::from_iter([
            ("specs/acme/provider.yaml".to_owned(), PROVIDER.to_owned()),
            (format!("specs/acme/{file}"), nested),
        ]);
        let problems = load::folders(&sources, &mut Vec::new()).remove(0).problems;
        // Any `KEY: text` has the shape of a field, so a misspelt key would pass as one.
        let could_be_fields = || ["type:", "fields:", "values:"].iter().any(|key| text.contains(key));
        let count = if *keys == ["fields"] && !could_be_fields() { usize::MAX } else { problems.len() };
        (count, Report::new(&sources, problems).to_string())
    });
    match complaints.min_by_key(|(count, _)| *count).unwrap() {
        (0, _) => Ok(()),
        (_, nearest) => Err(nearest),
    }
}

/// The files so far, as a project. Each has its text, and whether the page shows it as a mistake.
fn check_files(files: &BTreeMap<String, (String, bool)>) -> Result<(), String> {
    let folder = |path: &String| path.split('/').nth(1).map(str::to_owned);
    // Where a page shows only examples, `import` drafts the specs.
    let folders: Vec<String> = files.keys().filter(|path| path.ends_with(".yaml")).filter_map(folder).collect();
    let providers = folders.iter().map(|folder| (format!("specs/{folder}/provider.yaml"), PROVIDER.to_owned()));
    let is_checked = |path: &String| !path.ends_with(".tf") || folder(path).is_some_and(|it| folders.contains(&it));
    let shown = files.iter().filter(|(path, _)| is_checked(path)).map(|(path, (text, _))| (path.clone(), text.clone()));
    let sources = providers.chain(shown).collect();
    match (pipeline::check(&sources), files.values().any(|(_, is_refused)| *is_refused)) {
        (Ok(_), true) => Err("a sample that is marked `refused` passes".to_owned()),
        (Err(report), false) => Err(report.to_string()),
        _ => Ok(()),
    }
}

fn problems(page: &str) -> Vec<String> {
    let (mut problems, mut files) = (Vec::new(), BTreeMap::new());
    for block in blocks(page).into_iter().filter(|block| !block.is("not-a-spec")) {
        let shown = block.files();
        if shown.is_empty() && (block.is("yaml") || block.is("yml")) {
            problems.extend(check_excerpt(&block.text).err().map(|error| format!("line {}:\n{error}", block.line)));
        }
        if shown.iter().any(|(path, _)| files.contains_key(path)) {
            problems.extend(check_files(&files).err().map(|error| format!("before line {}:\n{error}", block.line)));
        }
        files.extend(shown.into_iter().map(|(path, text)| (path, (text, block.is("refused")))));
    }
    problems.extend(check_files(&files).err().map(|error| format!("by its end:\n{error}")));
    problems
}

#[test]
fn every_spec_sample_is_valid() {
    let of_page = |(path, text): (String, String)| problems(&text).into_iter().map(move |it| format!("{path}, {it}"));
    let all: Vec<String> = pages().into_iter().flat_map(of_page).collect();
    assert!(all.is_empty(), "{}", all.join("\n\n"));
}

#[test]
fn a_wrong_sample_is_found() {
    let page = |info: &str, text: &str| format!("```{info}\n{text}\n```\n");
    let file = |lifecycle: &str| {
        let fields = "fields: { name: { type: string, required: true, immutable: true } }";
        format!("# specs/acme/a.yaml\nresource: a\nid: a/{{name}}\n{fields}\nlifecycle: {lifecycle}")
    };
    let (good, bad) = (file("{ create: { post: a } }"), file("{ create: { post: '{nmae}' } }"));
    assert_eq!(problems(&(page("yaml refused", &bad) + &page("yaml", &good))), [""; 0]);
    for wrong in [
        page("yaml", &bad),
        page("yaml", &bad) + &page("yaml", &good),
        page("yaml refused", &good),
        page("yaml", "size: { type: int, requierd: true }"),
        page("yaml", "update: { pacth: a }"),
        page("yaml", "lok: a"),
    ] {
        assert_eq!(problems(&wrong).len(), 1, "{wrong}");
    }
}
