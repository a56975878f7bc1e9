//! Pairs the attributes of another provider with the fields that were drafted from the API, by their names.

use super::attributes::Node;
use crate::import::draft::as_timestamp;
use crate::import::draft::tree::{Field, Leaf, Object, Objects};
use crate::import::notes::Note;
use crate::import::words::{ends_in, singular, snake};
use crate::spec::{self, ApiPaths, Immutable, LetterCase, Place, Returned, SendAs, Style, WriteOnly};
use crate::syntax::naming::api_key;
use crate::syntax::{ApiPath, ApiStep};

/// How many of the API's objects an attribute may have been lifted out of.
const MAX_LIFT: usize = 3;

pub const UNPAIRED: &str = "its place in the API, where nothing has this name and type";

pub struct Pairing<'a> {
    pub objects: &'a Objects,
    pub case: LetterCase,
    pub style: Style,
    /// The API's fields that its read needs.
    pub keys: &'a [String],
    /// The dotted paths of a field of the API and of its attribute.
    pub pairs: Vec<(String, String)>,
    /// The outermost attributes that have no pair.
    pub unpaired: Vec<String>,
}

/// A field of the API, and the single objects that lead to it from the one being paired.
#[derive(Clone)]
struct Candidate<'a> {
    parents: Vec<&'a Field>,
    field: &'a Field,
}

impl<'a> Candidate<'a> {
    fn line(&self) -> impl Iterator<Item = &'a Field> + use<'a, '_> {
        self.parents.iter().copied().chain([self.field])
    }

    fn path(&self, between: &str) -> String {
        self.line().map(|field| field.name.as_str()).collect::<Vec<_>>().join(between)
    }

    fn overlaps(&self, other: &Candidate) -> bool {
        self.line().zip(other.line()).all(|(one, other)| one.name == other.name)
    }
}

/// Where the objects being paired are: each prefix is empty or ends in a dot.
#[derive(Default)]
pub struct At {
    api: String,
    own: String,
    in_output: bool,
}

impl<'a> Pairing<'a> {
    pub fn pair(&mut self, nodes: &mut [Node], api: &'a Object, at: &At) {
        let mut free = Vec::new();
        self.gather(api, &[], &mut free);
        let mut chosen: Vec<Option<(usize, Candidate)>> = vec![None; nodes.len()];
        for rank in 0..=LAST_RANK {
            for (node, choice) in nodes.iter().zip(&mut chosen).filter(|(_, choice)| choice.is_none()) {
                let fits = |it: &&Candidate| {
                    let is_key = at.api.is_empty() && self.keys.contains(&it.path("."));
                    is_named(rank, &node.field.name, it, is_key) && is_same_kind(node, it.field)
                };
                if let [only] = free.iter().filter(fits).cloned().collect::<Vec<_>>().as_slice() {
                    free.retain(|other| !only.overlaps(other));
                    *choice = Some((rank, only.clone()));
                }
            }
        }
        for (node, choice) in nodes.iter_mut().zip(&mut chosen).filter(|(_, choice)| choice.is_none()) {
            *choice = take_reworded(node, &mut free).map(|found| (LAST_RANK + 1, found));
        }
        for (node, choice) in nodes.iter_mut().zip(chosen) {
            let own = format!("{}{}", at.own, node.field.name);
            let Some((rank, found)) = choice else {
                leave_alone(&mut node.field, at.in_output);
                self.unpaired.push(own);
                continue;
            };
            let path = format!("{}{}", at.api, found.path("."));
            let in_output = at.in_output || !node.is_settable();
            self.adopt(node, &found, in_output);
            node.field.notes.extend((rank > 1).then(|| Note::Guess(format!("it is the API's `{path}`"))));
            if let Some((members, inner)) = node.members.as_mut().zip(found.field.object()) {
                let inside = At { api: format!("{path}."), own: format!("{own}."), in_output };
                self.pair(members, self.objects.get(inner), &inside);
            }
            self.pairs.push((path, own));
        }
    }

    fn gather(&self, object: &'a Object, parents: &[&'a Field], all: &mut Vec<Candidate<'a>>) {
        for field in &object.fields {
            all.push(Candidate { parents: parents.to_vec(), field });
            if let Some(inner) = field.object().filter(|_| field.collections.is_empty() && parents.len() < MAX_LIFT) {
                self.gather(self.objects.get(inner), &[parents, &[field]].concat(), all);
            }
        }
    }

    /// Takes what the API's field says of how a value travels. The schema keeps its say on who sets it.
    fn adopt(&self, node: &mut Node, found: &Candidate, in_output: bool) {
        let (theirs, api) = (found.field, &found.field.options);
        let Field { name, collections, leaf, options, notes } = &mut node.field;
        let takes_first = collections.is_empty() && !theirs.collections.is_empty();
        options.place = if in_output { Place::Body } else { api.place };
        options.api = (options.place == Place::Body).then(|| self.paths(name, found, takes_first)).flatten();
        options.returned =
            found.line().map(|it| it.options.returned).find(|it| *it != Returned::True).unwrap_or_default();
        if in_output && options.returned == Returned::False {
            options.returned = Returned::Sometimes;
        }
        options.volatile = options.output && found.line().any(|field| field.options.volatile);
        match (*leaf, theirs.leaf) {
            _ if node.members.is_some() && collections.len() <= theirs.collections.len() => {}
            // In this style a single object is shown as a list too.
            _ if node.members.is_some() && in_output && self.style == Style::Blocks && collections[0] == "list" => {
                collections.clear();
            }
            _ if node.members.is_some() => options.send_as = Some(SendAs::First),
            (Leaf::Scalar("string"), Leaf::Json) if collections.len() > theirs.collections.len() => {}
            (Leaf::Scalar("string"), Leaf::Json | Leaf::Scalar("int_or_string")) => *leaf = theirs.leaf,
            (Leaf::Scalar("string"), Leaf::Scalar("int")) if !in_output && api.send_as.is_none() => {
                *leaf = Leaf::Scalar("int_or_string");
            }
            (Leaf::Scalar("string"), Leaf::Scalar("string" | "enum")) => {
                (options.equivalent, options.masked_as) = (api.equivalent.clone(), api.masked_as.clone());
            }
            (Leaf::Scalar("float"), Leaf::Scalar("int")) => (*leaf, options.send_as) = (theirs.leaf, api.send_as),
            (Leaf::Scalar("float" | "bool"), Leaf::Scalar("string" | "enum")) => options.send_as = Some(SendAs::String),
            _ => {}
        }
        if !api.read_as.is_empty() && *leaf == theirs.leaf {
            options.read_as = as_timestamp(name);
        }
        if in_output {
            return;
        }
        options.unordered = api.unordered && collections.first() == Some(&"list");
        options.own_entries = api.own_entries;
        options.if_removed = api.if_removed.clone().filter(|_| !takes_first && !options.required);
        let fixed = found.line().map(|field| field.options.immutable).find(|it| *it != Immutable::False);
        let is_never_sent = found.line().any(|field| field.options.output);
        notes.extend(is_never_sent.then(|| Note::guess("create takes it, though only replies seem to hold it")));
        options.immutable = fixed.unwrap_or(if is_never_sent { Immutable::Refuse } else { Immutable::False });
        let fits_default = *leaf == theirs.leaf || theirs.leaf == Leaf::Scalar("enum");
        // In the `attributes` style a default makes an attribute computed, and in the other it does not.
        let may_have_default = !options.required && options.computed == (self.style == Style::Attributes);
        if fits_default && may_have_default && options.write_only == WriteOnly::False && api.default.is_some() {
            (options.default, options.computed) = (api.default.clone(), false);
        }
    }

    fn paths(&self, name: &str, found: &Candidate, takes_first: bool) -> Option<ApiPaths> {
        let path = |way: fn(&ApiPaths) -> &Option<String>| {
            let own = |field: &Field| {
                let paths = field.options.api.clone().unwrap_or_default();
                let written = way(&paths).clone().or(paths.path).or(paths.send);
                let parsed = written.and_then(|text| ApiPath::parse(&text).ok());
                parsed.unwrap_or_else(|| ApiPath::key(&api_key(&field.name, self.case)))
            };
            let steps = found.line().flat_map(|field| own(field).0);
            ApiPath(steps.chain(takes_first.then_some(ApiStep::First)).collect()).to_string()
        };
        let (send, read, update) = (path(|it| &it.send), path(|it| &it.read), path(|it| &it.update));
        let update = Some(update).filter(|update| *update != send);
        if send != read {
            return Some(ApiPaths { path: None, send: Some(send), read: Some(read), update });
        }
        let is_usual = update.is_none() && send == ApiPath::key(&api_key(name, self.case)).to_string();
        (!is_usual).then(|| ApiPaths { path: Some(send), update, ..ApiPaths::default() })
    }
}

const LAST_RANK: usize = 8;

/// Each rank is a weaker likeness than the one before.
fn is_named(rank: usize, name: &str, candidate: &Candidate, is_key: bool) -> bool {
    let (field, is_near) = (candidate.field, candidate.parents.is_empty());
    let loose = |name: &str| singular(name).replace('_', "");
    let bare = |name: &str| loose(["_id", "_name"].iter().find_map(|end| name.strip_suffix(end)).unwrap_or(name));
    let referred =
        |name: &str| loose(["_id", "_ids", "_arn"].iter().find_map(|end| name.strip_suffix(end)).unwrap_or(name));
    match rank {
        0 => is_near && field.name == name,
        1 => is_near && loose(&field.name) == loose(name),
        2 => {
            is_near
                && field.options.api.as_ref().and_then(|api| api.path.as_deref()).map(snake).as_deref() == Some(name)
        }
        3 => loose(&candidate.path("_")) == loose(name),
        // The `id` or `name` of something inside is not this object's.
        4 => loose(&field.name) == loose(name) && !["id", "name"].contains(&name),
        5 => (is_key || field.options.place == Place::Path) && bare(&field.name) == bare(name),
        6 => is_key && name == if field.options.output { "id" } else { "name" },
        // One of the two names says what kind of reference it holds.
        7 => is_near && referred(name) == referred(&field.name),
        // The API's name may start with its owner's.
        _ => is_near && !["id", "name"].contains(&name) && ends_in(&field.name, &[name]),
    }
}

/// The free field whose path has the attribute's words, in any order.
fn take_reworded<'a>(node: &mut Node, free: &mut Vec<Candidate<'a>>) -> Option<Candidate<'a>> {
    let is_flag = |field: &Field| field.leaf == Leaf::Scalar("bool");
    let measured = free.iter().filter(|it| is_same_kind(node, it.field)).filter_map(|it| {
        let path: Vec<&str> = it.line().map(|field| field.name.as_str()).collect();
        let distance = super::likeness::distance(&node.field.name, &path)?;
        (!distance.is_opposite || (is_flag(&node.field) && is_flag(it.field))).then(|| (distance, it.clone()))
    });
    let (distance, found) = super::likeness::nearest(measured.collect())?;
    free.retain(|other| !found.overlaps(other));
    node.field.options.send_as = node.field.options.send_as.or(distance.is_opposite.then_some(SendAs::Negated));
    Some(found)
}

fn is_same_kind(node: &Node, theirs: &Field) -> bool {
    let maps = |field: &Field| field.collections.iter().map(|collection| *collection == "map").collect::<Vec<_>>();
    let (own, api) = (maps(&node.field), maps(theirs));
    match (node.members.is_some(), node.field.leaf, theirs.leaf) {
        (true, _, Leaf::Object(_)) => own == api || !own.iter().chain(&api).any(|is_map| *is_map) && own.len() < 2,
        (true, ..) | (_, _, Leaf::Object(_)) => false,
        // Free-form JSON can be anything.
        (_, _, Leaf::Json) => api.is_empty() || own == api,
        (_, Leaf::Scalar("string"), Leaf::Scalar("bool" | "float")) => own == api && !node.is_settable(),
        (_, Leaf::Scalar("bool"), Leaf::Scalar(other)) => own == api && ["bool", "string", "enum"].contains(&other),
        (_, Leaf::Scalar("float"), Leaf::Scalar("bool")) => false,
        _ => own == api,
    }
}

/// Makes an attribute that has no pair keep what state holds, so that no plan changes it unasked.
fn leave_alone(field: &mut Field, in_output: bool) {
    let spec::Field { output, returned, immutable, .. } = &mut field.options;
    if in_output || *output {
        *returned = Returned::Sometimes;
    } else {
        (*returned, *immutable) = (Returned::False, Immutable::Refuse);
    }
    field.notes.push(Note::skip(UNPAIRED));
}
