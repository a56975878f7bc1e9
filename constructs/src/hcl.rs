//! Writes HCL, laid out as `terraform fmt` would.

use crate::body::{Block, Body};
use crate::error::is_name;
use crate::{Error, Node};

/// A list that is longer takes a line for each element.
const LIST_WIDTH: usize = 80;

/// The text, or why there is none.
pub(crate) type Written<T = String> = Result<T, &'static str>;

pub fn file(blocks: &[Block]) -> Result<String, Error> {
    let write = |block: &Block| {
        let text = Scope::default().block(block);
        text.map(|text| text + "\n").map_err(|reason| Error::InvalidValue { place: block.heading(), reason })
    };
    Ok(blocks.iter().map(write).collect::<Result<Vec<_>, _>>()?.join("\n"))
}

/// An expression, for a message.
pub(crate) fn describe(node: &Node) -> String {
    Scope::default().inline(node).unwrap_or_else(|_| "...".to_owned())
}

/// The loops around an expression, outermost first, each with how its element is written.
#[derive(Clone, Default)]
pub(crate) struct Scope(Vec<(usize, String)>);

impl Scope {
    /// The name of a loop's variable, and the scope inside the loop.
    pub fn enter(&self, id: usize, suffix: &str) -> (String, Scope) {
        let name = if self.0.is_empty() { "item".to_owned() } else { format!("item{}", self.0.len() + 1) };
        let mut inner = self.clone();
        inner.0.push((id, format!("{name}{suffix}")));
        (name, inner)
    }

    fn block(&self, block: &Block) -> Written {
        let Body { arguments, blocks } = &block.body;
        let mut lines = Vec::new();
        for (name, value, _) in arguments {
            lines.push((name.clone(), self.spread(value)?));
        }
        let dynamic = block.iterator.map(|id| self.enter(id, ".value"));
        lines.extend(dynamic.iter().map(|(name, _)| ("iterator".to_owned(), name.clone())));
        let mut paragraphs = Vec::from_iter((!lines.is_empty()).then(|| aligned(&lines)));
        for block in blocks {
            paragraphs.push(dynamic.as_ref().map_or(self, |(_, inner)| inner).block(block)?);
        }
        Ok(format!("{} {}", block.heading(), enclosed('{', &paragraphs.join("\n\n"), '}')))
    }

    /// An expression over as many lines as read well.
    fn spread(&self, node: &Node) -> Written {
        match node {
            Node::Map(entries) | Node::Object(entries) => {
                let lines = entries.iter().map(|(name, value)| Ok((key(name), self.spread(value)?)));
                Ok(enclosed('{', &aligned(&lines.collect::<Written<Vec<_>>>()?), '}'))
            }
            Node::List(items) => {
                let items = items.iter().map(|item| self.spread(item)).collect::<Written<Vec<_>>>()?;
                let line = items.join(", ");
                let is_short = line.len() <= LIST_WIDTH && !line.contains('\n');
                Ok(if is_short { format!("[{line}]") } else { enclosed('[', &(items.join(",\n") + ","), ']') })
            }
            _ => self.inline(node),
        }
    }

    /// An expression on one line.
    pub fn inline(&self, node: &Node) -> Written {
        let all = |nodes: &[Node]| Ok(nodes.iter().map(|it| self.inline(it)).collect::<Written<Vec<_>>>()?.join(", "));
        Ok(match node {
            Node::Null => "null".to_owned(),
            Node::Bool(truth) => truth.to_string(),
            Node::Int(number) => number.to_string(),
            Node::Float(number) => finite(*number)?.to_string(),
            Node::Text(text) => quoted(text),
            Node::List(items) => format!("[{}]", all(items)?),
            Node::Map(entries) | Node::Object(entries) if entries.is_empty() => "{}".to_owned(),
            Node::Map(entries) | Node::Object(entries) => {
                let entries =
                    entries.iter().map(|(name, value)| Ok(format!("{} = {}", key(name), self.inline(value)?)));
                format!("{{ {} }}", entries.collect::<Written<Vec<_>>>()?.join(", "))
            }
            Node::Template(parts) => format!("\"{}\"", self.template(parts, |text| escaped(text, is_invisible))?),
            Node::Raw(source) | Node::Resource(source) => source.clone(),
            // In `ignore_changes`, a path starts at nothing.
            Node::Attribute(parent, name) if **parent == Node::raw("") => name.clone(),
            Node::Attribute(parent, name) => format!("{}.{name}", self.inline(parent)?),
            Node::Index(parent, index) => format!("{}[{}]", self.inline(parent)?, self.inline(index)?),
            Node::Sole(list) => format!("{}[0]", self.inline(list)?),
            Node::Splat(value) => format!("{}[*]", self.inline(value)?),
            Node::Call(function, arguments) => format!("{function}({})", all(arguments)?),
            Node::Equals(left, right) => format!("({} == {})", self.inline(left)?, self.inline(right)?),
            Node::For(each) => {
                let (name, inner) = self.enter(each.id, "");
                let (over, value) = (self.inline(&each.over)?, inner.inline(&each.value)?);
                match &each.key {
                    Some(key) => format!("{{ for {name} in {over} : {} => {value} }}", inner.inline(key)?),
                    None => format!("[for {name} in {over} : {value}]"),
                }
            }
            Node::Item(id) => {
                let found = self.0.iter().rfind(|(other, _)| other == id);
                found.ok_or("an element of `map` or `keyed_by` is used outside its closure")?.1.clone()
            }
        })
    }

    /// The inside of a template, with `literal` for its texts.
    pub fn template(&self, parts: &[Node], literal: impl Fn(&str) -> String) -> Written {
        let part = |(index, part): (usize, &Node)| match part {
            Node::Text(text) => {
                // A `$` just before `${` would make it literal.
                let start = if index + 1 < parts.len() { text.trim_end_matches(['$', '%']) } else { text };
                let end = &text[start.len()..];
                Ok(literal(start) + &if end.is_empty() { String::new() } else { format!("${{\"{end}\"}}") })
            }
            other => Ok(format!("${{{}}}", self.inline(other)?)),
        };
        parts.iter().enumerate().map(part).collect()
    }
}

pub(crate) fn finite(number: f64) -> Written<serde_json::Number> {
    serde_json::Number::from_f64(number).ok_or("Terraform has no NaN or infinity")
}

/// Text in which nothing starts an interpolation or a directive.
pub(crate) fn inert(text: &str) -> String {
    text.replace("${", "$${").replace("%{", "%%{")
}

pub(crate) fn quoted(text: &str) -> String {
    format!("\"{}\"", escaped(text, is_invisible))
}

pub(crate) fn is_invisible(character: char) -> bool {
    character.is_control() || character == '\u{feff}'
}

fn escaped(text: &str, needs_code: fn(char) -> bool) -> String {
    let mut result = String::new();
    for character in inert(text).chars() {
        match character {
            '"' | '\\' | '\n' | '\r' | '\t' => result.extend(character.escape_default()),
            '\u{10000}'.. if needs_code(character) => result.push_str(&format!("\\U{:08x}", u32::from(character))),
            _ if needs_code(character) => result.push_str(&format!("\\u{:04x}", u32::from(character))),
            _ => result.push(character),
        }
    }
    result
}

/// Only ASCII, since `terraform fmt` aligns by grapheme clusters.
fn key(name: &str) -> String {
    match name {
        "for" => quoted(name),
        _ if is_name(name) => name.to_owned(),
        _ => format!("\"{}\"", escaped(name, |character| character.is_control() || !character.is_ascii())),
    }
}

/// Each run of one-line values has its `=` in one column.
fn aligned(lines: &[(String, String)]) -> String {
    let runs = lines.chunk_by(|(_, first), (_, second)| !first.contains('\n') && !second.contains('\n'));
    let lines = runs.flat_map(|run| {
        let width = run.iter().map(|(name, _)| name.len()).max().unwrap_or_default();
        run.iter().map(move |(name, value)| format!("{name}{} = {value}", " ".repeat(width - name.len())))
    });
    lines.collect::<Vec<_>>().join("\n")
}

fn enclosed(open: char, inside: &str, close: char) -> String {
    if inside.is_empty() {
        return format!("{open}{close}");
    }
    let indent = |line: &str| if line.is_empty() { "\n".to_owned() } else { format!("  {line}\n") };
    format!("{open}\n{}{close}", inside.lines().map(indent).collect::<String>())
}
