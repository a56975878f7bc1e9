//! Finds resources among an API's calls, and the other reads that could be data sources.

pub mod changes;
pub mod envelope;
pub mod lists;
mod meaning;
mod names;
pub mod polling;
pub mod states;
mod values;

use std::collections::HashMap;

use indexmap::IndexMap;

use super::api::{Api, Call, Kind, Method, ShapeId};
use super::notes::Note;
use super::route::Route;
use super::words::{among, listed, singular, snake};

#[derive(Default)]
pub struct Catalog<'a> {
    pub resources: Vec<Found<'a>>,
    pub lookups: Vec<Lookup<'a>>,
    /// Paths that look like a resource's, but lack what one needs.
    pub skipped: Vec<String>,
}

/// The calls that manage one kind of object.
#[derive(Clone)]
pub struct Found<'a> {
    pub name: String,
    /// What the paths call one of them.
    pub noun: String,
    pub item: &'a Route,
    /// Its parent has only one, so its path ends in no key.
    pub singleton: bool,
    pub create: &'a Call,
    pub read: Option<&'a Call>,
    pub update: Option<&'a Call>,
    /// A PUT on the object's path, besides the update.
    pub put: Option<&'a Call>,
    pub delete: Option<&'a Call>,
    pub list: Option<&'a Call>,
    /// Calls on a path just below the object's, such as `:scale`.
    pub actions: Vec<&'a Call>,
    /// The collections below it whose members are made by calls of their own.
    pub children: Vec<String>,
    pub notes: Vec<Note>,
}

/// A GET that is no resource's read.
pub struct Lookup<'a> {
    pub name: String,
    pub call: &'a Call,
}

impl Found<'_> {
    /// The object as the API shows it, and where it is in the reply to a read.
    pub fn shown(&self, api: &Api) -> envelope::Wrapped {
        let listed = || api.object(lists::elements(api, self.list?).map(|(_, element)| element));
        match self.read {
            Some(read) => envelope::reply(api, read, &self.noun, self.create.body),
            None => envelope::Wrapped { key: None, shape: listed() },
        }
    }

    pub fn shape(&self, api: &Api) -> Option<ShapeId> {
        self.shown(api).shape
    }

    /// The same object, made by the PUT on its own path, for which users choose its key.
    pub fn made_by_put(&self) -> Option<Self> {
        let is_own = |call: &&Call| call.method == Method::Put && call.route.pattern() == self.item.pattern();
        let put = self.update.into_iter().chain(self.put).find(is_own).filter(|_| self.create.method != Method::Put)?;
        let notes =
            vec![Note::Guess(format!("{put} creates it, since no reply to {} says which it made", self.create))];
        Some(Found { create: put, update: Some(put), put: None, notes, ..self.clone() })
    }
}

struct Paths<'a> {
    api: &'a Api,
    /// The calls at each pattern.
    calls: IndexMap<String, Vec<&'a Call>>,
    /// The calls one fixed segment below each pattern.
    below: HashMap<String, Vec<&'a Call>>,
    /// The collections below each pattern that have a call which adds to them.
    children: HashMap<String, Vec<String>>,
    /// The POSTs to collections whose members have no path there, by last segment.
    homeless: HashMap<String, Vec<&'a Call>>,
}

pub fn catalog(api: &Api) -> Catalog<'_> {
    let paths = Paths::new(api);
    let mut catalog = Catalog::default();
    for (pattern, calls) in &paths.calls {
        let found = match pattern.strip_suffix("{}") {
            _ if changes::tags_anything(calls[0]) => Ok(None),
            Some(collection) if collection.is_empty() || collection.ends_with('/') => {
                paths.member(pattern, collection.trim_end_matches('/'))
            }
            _ => Ok(paths.singleton(pattern)),
        };
        let read = paths.call(pattern, Method::Get).filter(|read| shows_something(api, read));
        match found {
            Ok(Some(found)) => catalog.resources.push(found),
            other => {
                catalog.skipped.extend(other.err().map(|why| format!("/{}, {why}", calls[0].route)));
                catalog.lookups.extend(read.map(|call| Lookup { name: String::new(), call }));
            }
        }
    }
    names::assign(api, &mut catalog);
    catalog
}

fn shows_something(api: &Api, read: &Call) -> bool {
    read.reply.is_some_and(|reply| matches!(api[reply].kind, Kind::Object | Kind::List(_)))
}

/// What a path calls one of its objects.
fn noun(item: &Route) -> String {
    singular(&snake(item.nouns().last().map_or("item", String::as_str)))
}

impl<'a> Paths<'a> {
    fn new(api: &'a Api) -> Self {
        let (calls, below, children, homeless) = Default::default();
        let mut paths = Paths { api, calls, below, children, homeless };
        api.calls.iter().for_each(|call| paths.calls.entry(call.route.pattern()).or_default().push(call));
        for call in api.calls.iter().filter(|call| !matches!(call.method, Method::Get | Method::Delete)) {
            let pattern = call.route.pattern();
            let (parent, last) = pattern.rsplit_once(['/', ':']).unwrap_or(("", &pattern));
            let members = format!("{pattern}/{{}}");
            let has_members = paths.calls.contains_key(&members);
            if call.method == Method::Post && has_members && !among(&singular(last), "action update") {
                paths.children.entry(parent.to_owned()).or_default().push(last.to_owned());
            } else if let Some((parent, collection)) = parent.rsplit_once('/').filter(|_| last == "{}") {
                paths.children.entry(parent.to_owned()).or_default().push(collection.to_owned());
            } else if let Some(object) = changes::acted_on(&pattern) {
                paths.below.entry(object.to_owned()).or_default().push(call);
            }
            if call.method == Method::Post && !has_members {
                paths.homeless.entry(singular(last)).or_default().push(call);
            }
        }
        paths
    }

    fn call(&self, pattern: &str, method: Method) -> Option<&'a Call> {
        self.calls.get(pattern)?.iter().copied().find(|call| call.method == method)
    }

    /// The first of these calls that sends a JSON object.
    fn sender(&self, pattern: &str, methods: &[Method]) -> Option<&'a Call> {
        methods
            .iter()
            .filter_map(|method| self.call(pattern, *method))
            .find(|call| self.api.object(call.body).is_some())
    }

    fn found(&self, pattern: &str, create: &'a Call) -> Found<'a> {
        let (read, delete) = (self.call(pattern, Method::Get), self.call(pattern, Method::Delete));
        let item = &read.or(delete).unwrap_or(create).route;
        let update = self.update(pattern, create);
        Found {
            name: String::new(),
            noun: noun(item),
            item,
            singleton: false,
            create,
            read,
            update,
            put: self.sender(pattern, &[Method::Put]).filter(|_| update.is_some_and(|call| call.method != Method::Put)),
            delete,
            list: None,
            actions: self.below.get(pattern).cloned().unwrap_or_default(),
            children: self.children.get(pattern).cloned().unwrap_or_default(),
            notes: Vec::new(),
        }
    }

    /// The resource whose path is a collection's and a key.
    fn member(&self, pattern: &str, collection: &str) -> Result<Option<Found<'a>>, String> {
        let (read, delete) = (self.call(pattern, Method::Get), self.call(pattern, Method::Delete));
        if read.or(delete).is_none() {
            return Ok(None);
        }
        let elsewhere = read.map(|read| self.creates_elsewhere(read)).unwrap_or_default();
        let posts = [self.call(collection, Method::Post), self.call(pattern, Method::Post), elsewhere.first().copied()];
        let creates: Vec<&Call> = posts.into_iter().chain([self.call(pattern, Method::Put)]).flatten().collect();
        let bare = |call: &&&Call| call.body.is_none() && call.foreign_body.is_none() && delete.is_some();
        let batch = |call: &&&Call| call.body.is_some_and(|body| self.api.objects(body).is_some());
        let single = creates.iter().find(|call| self.api.object(call.body).is_some());
        let create = single.or(creates.iter().find(|call| call.method == Method::Post && batch(call)));
        let create = create.or(creates.iter().find(bare));
        let Some(create) = create.copied() else {
            return match creates.first() {
                None if self.calls[pattern].len() == 1 && read.is_some() => Ok(None),
                None => Err("which no call creates".to_owned()),
                Some(Call { foreign_body: Some(media), .. }) => Err(format!("which is created with {media}")),
                Some(_) => Err("whose create sends no object with known members".to_owned()),
            };
        };

        let mut found = self.found(pattern, create);
        let lists = [collection.to_owned(), create.route.pattern()].map(|pattern| self.call(&pattern, Method::Get));
        found.list = lists
            .into_iter()
            .flatten()
            .find(|list| list.route.pattern() != pattern && lists::elements(self.api, list).is_some());
        if create.method == Method::Put {
            found.notes.push(Note::Guess(format!("{create} creates it, since no POST does")));
        }
        if elsewhere.first().is_some_and(|first| std::ptr::eq(*first, create)) {
            found
                .notes
                .push(Note::Guess(format!("{create} creates it, since it answers with the same shape as the read")));
            let others: Vec<String> = elsewhere[1..].iter().map(ToString::to_string).collect();
            found.notes.extend(
                (!others.is_empty()).then(|| Note::Skip(format!("other ways to create it: {}", listed(&others)))),
            );
        }
        Ok(Some(found))
    }

    /// POSTs under other parents that answer with what `read` does, the likeliest first.
    fn creates_elsewhere(&self, read: &Call) -> Vec<&'a Call> {
        let noun = singular(read.route.nouns().last().map_or("", String::as_str));
        let Some(shape) = self.api.object(read.reply) else { return Vec::new() };
        let mut posts: Vec<&Call> = self.homeless.get(&noun).into_iter().flatten().copied().collect();
        posts.retain(|post| post.reply == Some(shape) && self.api.object(post.body).is_some());
        let parents = read.route.parameters.len() - 1;
        posts.sort_by_key(|post| (post.deprecated, post.route.parameters.len() != parents, post.route.nouns().len()));
        posts
    }

    /// An object that is read and written at a path with no key of its own.
    fn singleton(&self, pattern: &str) -> Option<Found<'a>> {
        let read = self.call(pattern, Method::Get)?;
        let shows_object = self.api[read.reply?].kind == Kind::Object && lists::elements(self.api, read).is_none();
        if !shows_object || self.calls.contains_key(&format!("{pattern}/{{}}")) {
            return None;
        }
        let post = self.sender(pattern, &[Method::Post]).filter(|_| self.call(pattern, Method::Delete).is_some());
        let create = post.or(self.sender(pattern, &[Method::Put, Method::Patch]))?;
        let mut found = Found { singleton: true, ..self.found(pattern, create) };
        found.noun = snake(read.route.nouns().last().map_or("settings", String::as_str));
        Some(found)
    }
}
