//! JSON Schema, in each format's dialect, as shapes. Schemas are queued rather than followed, so
//! neither cycles nor long chains use up the stack.

use std::collections::{HashMap, HashSet, VecDeque};

use indexmap::IndexSet;

use super::documents::{Documents, MAX_HOPS, Node, cycle};
use super::{marks, scalar_text, transitions};
use crate::import::api::{Api, Kind, Member, Shape, ShapeId};

/// More parts than this in one `allOf`, with its parts' parts, are left unread.
const MAX_PARTS: usize = 256;
/// Keywords that make a schema more than a remark on the one that it refers to.
const STRUCTURE: &[&str] = &["properties", "items", "additionalProperties", "enum", "const"];
const LIMITS: &[&str] = &["minimum", "maximum", "minLength", "maxLength", "minItems", "maxItems", "pattern"];
const COMBINATORS: [&str; 3] = ["allOf", "oneOf", "anyOf"];

pub struct Schemas<'a> {
    documents: &'a Documents,
    pub(super) shapes: Vec<Shape>,
    ids: HashMap<usize, ShapeId>,
    queue: VecDeque<(ShapeId, Node<'a>)>,
    notes: IndexSet<String>,
}

impl<'a> Schemas<'a> {
    pub fn new(documents: &'a Documents) -> Self {
        let (ids, queue, notes) = Default::default();
        Schemas { documents, shapes: vec![Shape { kind: Kind::Text, ..Shape::default() }], ids, queue, notes }
    }

    /// Reads every schema that was asked for, and all that those lead to.
    pub fn finish(mut self, api: Api) -> Api {
        while let Some((id, node)) = self.queue.pop_front() {
            let name = self.shapes[id.0].name.take();
            self.shapes[id.0] = Shape { name, ..self.build(node) };
        }
        transitions::mark(&mut self.shapes);
        Api { shapes: self.shapes, notes: api.notes.into_iter().chain(self.notes).collect(), ..api }
    }

    /// Follows `$ref` to something other than a schema, such as a parameter.
    pub fn resolve(&mut self, node: Node<'a>) -> Option<Node<'a>> {
        self.documents.resolve(node).map_err(|why| self.notes.insert(why)).ok()
    }

    pub fn shape(&mut self, node: Node<'a>) -> ShapeId {
        self.member(node).shape
    }

    /// A use of a schema. What is said beside a `$ref` counts, as does what is said at its end.
    pub fn member(&mut self, node: Node<'a>) -> Member {
        let (chain, broken) = self.chain(node);
        let remarks = |node: Node<'a>| {
            COMBINATORS.iter().flat_map(move |key| node.get(key).items()).filter(|part| says_nothing(*part))
        };
        let all: Vec<Node> = chain.iter().flat_map(|node| [*node].into_iter().chain(remarks(*node))).collect();
        let prose = ["description", "title"].iter().flat_map(|key| all.iter().map(|node| node.text(key)));
        let mut member = Member {
            description: prose.into_iter().find(|text| !text.is_empty()).unwrap_or_default().to_owned(),
            default: all.iter().map(|node| node.get("default").json).find(|value| !value.is_null()).cloned(),
            shape: self.intern(&chain, broken),
            required: node.flag("required"),
            ..Member::default()
        };
        all.into_iter().for_each(|node| marks::add(&mut member, node));
        marks::add_labels(&mut member);
        member
    }

    /// Adds a shape that no schema describes.
    pub(super) fn add(&mut self, shape: Shape) -> ShapeId {
        self.shapes.push(shape);
        ShapeId(self.shapes.len() - 1)
    }

    /// The schemas from a use to the one that defines it, or to where the trail breaks.
    fn chain(&self, mut node: Node<'a>) -> (Vec<Node<'a>>, Option<String>) {
        let mut chain = vec![node];
        while chain.len() < MAX_HOPS {
            if STRUCTURE.iter().chain(LIMITS).any(|key| node.has(key)) || node.get("required").json.is_array() {
                return (chain, None);
            }
            let mut parts =
                COMBINATORS.iter().flat_map(|key| node.get(key).items()).filter(|part| !says_nothing(*part));
            node = match (node.reference(), parts.next(), parts.next()) {
                (Some(reference), ..) => match self.documents.target(node, reference) {
                    Ok(target) => target,
                    Err(why) => return (chain, Some(why)),
                },
                (None, Some(only), None) => only,
                _ => return (chain, None),
            };
            chain.push(node);
        }
        (chain, Some(cycle(node)))
    }

    fn intern(&mut self, chain: &[Node<'a>], broken: Option<String>) -> ShapeId {
        let node = chain[chain.len() - 1];
        let id = *self.ids.entry(node.address()).or_insert(ShapeId(self.shapes.len()));
        if id.0 == self.shapes.len() {
            self.shapes.push(Shape { note: broken.clone(), ..Shape::default() });
            match broken {
                Some(why) => _ = self.notes.insert(why),
                None => self.queue.push_back((id, node)),
            }
        }
        if let Some(reference) = chain.iter().rev().find_map(|node| node.reference()) {
            self.shapes[id.0].name.get_or_insert_with(|| name_in(reference));
        }
        id
    }

    /// A schema with everything that its `allOf` and `$ref` bring in, the most general first.
    pub(super) fn parts(&mut self, node: Node<'a>) -> Vec<Node<'a>> {
        let (mut parts, mut seen, mut pending) = (Vec::new(), HashSet::new(), vec![node]);
        while let Some(part) = pending.pop() {
            if parts.len() == MAX_PARTS {
                self.notes.insert(format!("an `allOf` has more than {MAX_PARTS} parts, and the rest were not read"));
                break;
            }
            if !seen.insert(part.address()) {
                continue;
            }
            parts.push(part);
            match part.reference().map(|reference| self.documents.target(part, reference)) {
                Some(Ok(target)) => pending.push(target),
                Some(Err(why)) => _ = self.notes.insert(why),
                None => {}
            }
            pending.extend(part.get("allOf").items());
        }
        parts.reverse();
        parts
    }

    fn build(&mut self, node: Node<'a>) -> Shape {
        let parts = self.parts(node);
        let mut shape = self.merge(&parts);
        for part in &parts {
            self.add_variants(&mut shape, *part, &parts);
        }
        if !shape.members.is_empty() {
            shape.kind = Kind::Object;
        }
        shape
    }

    pub(super) fn merge(&mut self, parts: &[Node<'a>]) -> Shape {
        let mut shape = Shape::default();
        for part in parts {
            for (key, property) in part.get("properties").entries() {
                let member = self.member(property);
                match shape.members.get_mut(key) {
                    // A later part may only remark on a member.
                    Some(known) if says_nothing(property) => {
                        let remarks = [property].into_iter().chain(property.get("allOf").items());
                        remarks.for_each(|remark| marks::add(known, remark));
                    }
                    _ => _ = shape.members.insert(key.to_owned(), member),
                }
            }
            shape.kind = self.kind(*part).unwrap_or(shape.kind);
            constrain(&mut shape, *part);
            marks::add_kubernetes(&mut shape, *part);
        }
        for key in required(parts) {
            shape.members.entry(key.to_owned()).and_modify(|member| member.required = true);
        }
        shape
    }

    fn kind(&mut self, node: Node<'a>) -> Option<Kind> {
        let listed = node.get("type").items().filter_map(|name| name.json.as_str());
        let mut types: Vec<&str> =
            listed.chain([node.text("type")]).filter(|name| !["", "null"].contains(name)).collect();
        types.sort_unstable();
        let sample = node.get("enum").items().chain([node.get("const")]).map(|value| value.json).find(|v| !v.is_null());
        Some(match types.as_slice() {
            _ if node.flag("x-kubernetes-int-or-string") || node.text("format") == "int-or-string" => Kind::IntOrText,
            ["integer", "string"] => Kind::IntOrText,
            // An unsigned one may not fit an `int`, and stays text.
            ["string"] if node.text("format") == "int64" => Kind::IntText,
            ["string"] | ["number", "string"] | ["integer", "number", "string"] => Kind::Text,
            ["integer"] => Kind::Int,
            ["number"] | ["integer", "number"] => Kind::Float,
            ["boolean"] => Kind::Bool,
            ["array"] | [] if node.get("items").json.is_object() => Kind::List(self.shape(node.get("items"))),
            ["object"] | [] if node.get("additionalProperties").json.is_object() => {
                Kind::Map(self.shape(node.get("additionalProperties")))
            }
            [] if sample?.is_string() => Kind::Text,
            [] if sample?.is_i64() => Kind::Int,
            [] if sample?.is_boolean() => Kind::Bool,
            _ => return None,
        })
    }
}

pub(super) fn required<'a>(parts: &[Node<'a>]) -> Vec<&'a str> {
    parts.iter().flat_map(|part| part.get("required").items()).filter_map(|key| key.json.as_str()).collect()
}

/// Whether a schema allows only null, or only remarks on another.
pub(super) fn says_nothing(node: Node) -> bool {
    let null = node.get("type").json == "null" || *node.get("enum").json == serde_json::json!([null]);
    let required = node.get("required").json.is_array();
    null || !(required || ["$ref", "type"].iter().chain(STRUCTURE).chain(&COMBINATORS).any(|key| node.has(key)))
}

/// `Pet` for `#/components/schemas/Pet` and for `models/Pet.yaml`.
fn name_in(reference: &str) -> String {
    let last = reference.trim_end_matches(['#', '/']).rsplit(['/', '#']).next().unwrap_or_default();
    let stem = [".json", ".yaml", ".yml"].iter().find_map(|ending| last.strip_suffix(ending)).unwrap_or(last);
    stem.rsplit('.').next().unwrap_or(stem).to_owned()
}

fn constrain(shape: &mut Shape, node: Node) {
    let values = node.get("enum").items().chain([node.get("const")]).filter_map(|value| scalar_text(value.json));
    let values: IndexSet<String> = values.collect();
    if !values.is_empty() {
        let is_open = node.entries().any(|(key, options)| key.ends_with("-enum") && options.flag("modelAsString"));
        *if is_open { &mut shape.open_values } else { &mut shape.values } = values.into_iter().collect();
    }
    for (_, listed) in node.entries().filter(|(key, _)| key.starts_with("x-") && key.ends_with("-enum")) {
        let value = |item: Node| scalar_text(item.json).or(scalar_text(item.get("value").json));
        shape.open_values.extend(listed.items().filter_map(value));
    }
    let examples = node.get("examples").items().chain([node.get("example")]);
    shape.examples.extend(examples.map(|example| example.json).filter(|json| !json.is_null()).cloned());
    shape.closed |= node.get("additionalProperties").json == false;
    for (key, text) in [("description", &mut shape.description), ("format", &mut shape.format)] {
        if !node.text(key).is_empty() {
            node.text(key).clone_into(text);
        }
    }
    shape.pattern = node.get("pattern").json.as_str().map(str::to_owned).or(shape.pattern.take());
    shape.unique |= node.flag("uniqueItems") || node.text("x-kubernetes-list-type") == "set";

    // The next whole number stands in for an exclusive bound; a float's is left to the API.
    let step = if shape.kind == Kind::Float { 0.0 } else { 1.0 };
    let bound = |inclusive: &str, exclusive: &str, step: f64| {
        let stepped = node.number(inclusive).map(|limit| if node.flag(exclusive) { limit + step } else { limit });
        stepped.or(node.number(exclusive).map(|limit| limit + step))
    };
    let bounds = [
        ("min", bound("minimum", "exclusiveMinimum", step)),
        ("max", bound("maximum", "exclusiveMaximum", -step)),
        ("min_length", node.number("minLength")),
        ("max_length", node.number("maxLength")),
        ("min_items", node.number("minItems")),
        ("max_items", node.number("maxItems")),
    ];
    for (option, limit) in bounds.into_iter().filter_map(|(option, limit)| Some((option, limit?))) {
        shape.bounds.retain(|(known, _)| *known != option);
        shape.bounds.push((option, limit));
    }
}
