//! The description's files, and `$ref` within and between them.

use std::collections::HashMap;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;
use serde_json::Value as Json;

use crate::load::yaml;

/// The most that a description may hold, with the files that it refers to.
const MAX_BYTES: u64 = 64 << 20;
const MAX_FILES: usize = 20_000;

#[derive(Default)]
pub struct Documents {
    files: Vec<Vec<Json>>,
    /// Where the file part of a `$ref` leads from each file, or why it leads nowhere.
    links: HashMap<(usize, String), Result<usize, String>>,
}

/// A value and the file that it is in. What is not there is null.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    file: usize,
    pub json: &'a Json,
}

impl Documents {
    /// Reads a file and every local file that it refers to.
    pub fn load(path: &Path) -> Result<Self, String> {
        let mut documents = Documents::default();
        let mut paths = vec![path.to_owned()];
        let mut known: HashMap<PathBuf, usize> = dunce::canonicalize(path).into_iter().map(|path| (path, 0)).collect();
        let mut room = MAX_BYTES;
        while let Some(path) = paths.get(documents.files.len()).cloned() {
            let values = parse(&path, &mut room).map_err(|message| format!("{}: {message}", path.display()))?;
            for target in referred_files(&values) {
                let link = locate(&path, target).map(|found| {
                    *known.entry(found.clone()).or_insert_with(|| {
                        paths.push(found);
                        paths.len() - 1
                    })
                });
                documents.links.insert((documents.files.len(), target.to_owned()), link);
            }
            if paths.len() > MAX_FILES {
                return Err(format!("{}: the description is spread over more than {MAX_FILES} files", path.display()));
            }
            documents.files.push(values);
        }
        Ok(documents)
    }

    /// A description that was put together in memory.
    pub fn of(value: Json) -> Self {
        Documents { files: vec![vec![value]], links: HashMap::new() }
    }

    pub fn root(&self) -> Node<'_> {
        self.top(0)
    }

    /// Each YAML document in the first file.
    pub fn all(&self) -> &[Json] {
        &self.files[0]
    }

    fn top(&self, file: usize) -> Node<'_> {
        Node { file, json: self.files[file].first().unwrap_or(&Json::Null) }
    }

    /// What a `$ref` that is written in `from` names.
    pub fn target<'a>(&'a self, from: Node<'a>, reference: &str) -> Result<Node<'a>, String> {
        // Discovery names schemas bare.
        if let Some(json) = self.root().get("schemas").json.get(reference) {
            return Ok(Node { file: 0, json });
        }
        let (file, pointer) = reference.split_once('#').unwrap_or((reference, ""));
        let link =
            if file.is_empty() { Some(Ok(from.file)) } else { self.links.get(&(from.file, file.into())).cloned() };
        let top = self.top(link.unwrap_or(Err("leads nowhere".into())).map_err(|why| format!("`{reference}` {why}"))?);
        let json = top.json.pointer(&percent_decode_str(pointer).decode_utf8_lossy());
        Ok(Node { file: top.file, json: json.ok_or_else(|| format!("`{reference}` leads nowhere"))? })
    }

    /// Follows `$ref` for as long as there is one.
    pub fn resolve<'a>(&'a self, mut node: Node<'a>) -> Result<Node<'a>, String> {
        for _ in 0..MAX_HOPS {
            let Some(reference) = node.reference() else { return Ok(node) };
            node = self.target(node, reference)?;
        }
        Err(cycle(node))
    }
}

/// A chain of references that is longer than this is taken for a cycle.
pub const MAX_HOPS: usize = 64;

pub fn cycle(node: Node) -> String {
    format!("`{}` is a cycle of `$ref` that never reaches a definition", node.reference().unwrap_or("allOf"))
}

impl<'a> Node<'a> {
    pub fn get(self, key: &str) -> Node<'a> {
        Node { json: &self.json[key], ..self }
    }

    pub fn has(self, key: &str) -> bool {
        !self.json[key].is_null()
    }

    pub fn text(self, key: &str) -> &'a str {
        self.json[key].as_str().unwrap_or_default()
    }

    pub fn flag(self, key: &str) -> bool {
        self.json[key] == true || self.json[key] == "true"
    }

    pub fn number(self, key: &str) -> Option<f64> {
        self.json[key].as_f64().or_else(|| self.text(key).parse().ok()).filter(|number: &f64| number.is_finite())
    }

    pub fn reference(self) -> Option<&'a str> {
        self.json["$ref"].as_str()
    }

    pub fn items(self) -> impl Iterator<Item = Node<'a>> {
        self.json.as_array().into_iter().flatten().map(move |json| Node { json, ..self })
    }

    pub fn entries(self) -> impl Iterator<Item = (&'a str, Node<'a>)> {
        self.json.as_object().into_iter().flatten().map(move |(key, json)| (key.as_str(), Node { json, ..self }))
    }

    /// Tells one place in the description from every other.
    pub fn address(self) -> usize {
        std::ptr::from_ref(self.json).addr()
    }
}

fn parse(path: &Path, room: &mut u64) -> Result<Vec<Json>, String> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(*room + 1).read_to_end(&mut bytes))
        .map_err(|error| error.to_string())?;
    let too_large = || format!("the description is larger than the limit of {} MB", MAX_BYTES >> 20);
    *room = room.checked_sub(bytes.len() as u64).ok_or_else(too_large)?;
    let text = yaml::decode(&bytes, usize::MAX).map_err(|error| error.to_string())?;
    // JSON is YAML too, apart from tabs and escaped surrogates, but has a much quicker parser.
    if let Ok(value) = serde_json::from_str(&text) {
        return Ok(vec![value]);
    }
    let mut values = Vec::new();
    for (lines_before, document) in split(&text) {
        let shift = |(line, column)| (line + lines_before, column);
        let located = |error: yaml::Error| yaml::Error { position: error.position.map(shift), ..error }.to_string();
        values.extend(Some(yaml::parse(document).map_err(located)?).filter(|value| !value.is_null()));
    }
    Ok(values)
}

/// Each YAML document in a text, after the number of lines before it. No scalar can hold a line that starts one.
fn split(text: &str) -> Vec<(usize, &str)> {
    let mut documents = Vec::new();
    let (mut start, mut first_line, mut offset, mut has_content) = (0, 0, 0, false);
    for (number, line) in text.split_inclusive('\n').enumerate() {
        let is_marker =
            line.strip_prefix("---").is_some_and(|rest| rest.chars().next().is_none_or(char::is_whitespace));
        if is_marker && has_content {
            documents.push((first_line, &text[start..offset]));
            (start, first_line) = (offset, number);
        }
        has_content |= !(line.starts_with(['%', '#']) || line.trim().is_empty());
        offset += line.len();
    }
    documents.push((first_line, &text[start..]));
    documents
}

/// The file part of each `$ref`, in the order of the text. Examples hold data, not references.
fn referred_files(values: &[Json]) -> indexmap::IndexSet<&str> {
    let mut files = indexmap::IndexSet::new();
    let mut pending: Vec<&Json> = values.iter().collect();
    while let Some(value) = pending.pop() {
        match value {
            Json::Array(items) => pending.extend(items.iter().rev()),
            Json::Object(entries) => {
                let file = entries.get("$ref").and_then(Json::as_str).and_then(|target| target.split('#').next());
                files.extend(file.filter(|file| !file.is_empty()));
                pending.extend(entries.iter().rev().filter(|(key, _)| *key != "x-examples").map(|(_, value)| value));
            }
            _ => {}
        }
    }
    files
}

fn locate(from: &Path, target: &str) -> Result<PathBuf, String> {
    if target.contains("://") || target.starts_with("//") {
        return Err("is not a local file, and nothing is fetched; save a copy and refer to that".to_owned());
    }
    let path = from.with_file_name("").join(&*percent_decode_str(target).decode_utf8_lossy());
    dunce::canonicalize(path)
        .ok()
        .filter(|path| path.is_file())
        .ok_or_else(|| "names a file that is not there".to_owned())
}
