//! Tells the API's word that an object is gone from replies that say nothing about the object.

use super::request::for_reads;
use super::{Endpoint, Job};
use crate::api::path;
use crate::schema::{Change, Field, Mode};
use crate::transport::{Answer, Format, Method, Request, reason};
use crate::{Error, Json, Result, Value, json};

/// Parts of the names that lists have beside their elements.
const LIST_WORDS: &[&str] = &[
    "count", "cursor", "etag", "href", "kind", "limit", "link", "meta", "more", "next", "object", "offset", "pag",
    "prev", "size", "success", "token", "total", "type", "version",
];

/// What the last "not found" rests on.
#[derive(Default)]
pub(super) enum Absence {
    /// The API said it of this object.
    #[default]
    Stated,
    /// A list lacks the object.
    Unlisted,
    /// A 404 that a gateway could have sent.
    Doubtful(&'static Endpoint, Box<Request>, Box<Answer>),
}

impl Job<'_> {
    /// Fails unless the last "not found" came from the API. Call it before an object leaves state.
    ///
    /// A gateway that has lost its route answers every path alike, so the paths above the object are tried.
    pub(super) fn prove_absence(&self) -> Result {
        let Absence::Doubtful(endpoint, request, refusal) = self.absence.take() else { return Ok(()) };
        let route = request.path.split('?').next().unwrap_or_default().trim_end_matches('/');
        let above = route.rmatch_indices('/').map(|(end, _)| &route[..end]).chain([""]);
        for (distance, path) in above.take_while(|path| !path.ends_with('/')).enumerate() {
            let probe = Request::new(Method::GET, request.base.as_str(), path);
            let probe = Request { format: Format::Text, headers: for_reads(&request.headers), ..probe };
            let answer = self.retrying(&[], || {
                let answer = self.exchange(endpoint, probe.clone())?;
                answer.refusal.clone().filter(|error| self.is_transient(error)).map_or(Ok(answer), Err)
            })?;
            let is_the_apis = match answer.status() {
                _ if answer.is_data() || is_json_text(answer.body()) => true,
                // Higher up, a gateway may have other pages of its own.
                404 | 410 => distance == 0 && gist(&answer) != gist(&refusal),
                status => matches!(status, 400 | 405 | 406 | 415 | 422),
            };
            if is_the_apis {
                return Ok(());
            }
        }
        Err(Error::failed(format!(
            "{}\n\nThe paths above it are not found either, so this may come from a gateway and not from the API. \
             Check the endpoint. If the object is really gone, forget it with `state rm`.",
            refusal.refusal.map(|error| error.message).unwrap_or_default()
        )))
    }

    /// Fails if a reply that should be the object is something else, such as an error under the status 200.
    /// `fresh` is what the reply flattens to.
    pub(super) fn expect_object(&self, reply: &Json, fresh: &Value) -> Result {
        // Some fields get a value from nothing, such as a flag for a block that is not there.
        let of_nothing = std::cell::LazyCell::new(|| self.flatten(&json!({})).unwrap_or_default());
        let known = if self.old.borrow().is_null() { self.new.borrow().known() } else { self.old.borrow().clone() };
        let read = || self.resource.block.fields.iter().filter(|field| !field.unread && field.derived.is_none());
        let is_there = |field: &Field| {
            !fresh.member(field.name).is_null() && fresh.member(field.name) != of_nothing.member(field.name)
        };
        let is_expected = |field: &&Field| match known.member(field.name) {
            _ if field.sometimes_read => false,
            Value::Null => field.mode == Mode::Required,
            value => !value.is_zero(),
        };
        let is_identity = |field: &Field| self.resource.is_identity(field);
        let is_basic = |field: &&Field| field.mode == Mode::Required || is_identity(field);
        if read().filter(is_basic).any(is_there) {
            return Ok(());
        }
        let is_empty = !read().any(is_there);
        let is_error = ["error", "errors"].iter().any(|key| !Value::from(&reply[key]).is_zero());
        let lacks_basics = read().filter(is_expected).any(|field| is_basic(&field));
        // An object with nothing but optional fields may really have been emptied.
        let cannot_go = |field: &Field| field.mode == Mode::Output || !matches!(field.change, Change::Update);
        let loses_fields = read().filter(is_expected).any(|field| !is_identity(field))
            && (lacks_basics || read().filter(is_expected).any(cannot_go));
        if (is_error && (is_empty || lacks_basics)) || (is_empty && loses_fields) {
            return Err(not_the_object(reply));
        }
        Ok(())
    }
}

pub(super) fn not_the_object(reply: &Json) -> Error {
    Error::failed(format!("the API's reply to a read is not the object: {}", reason::quote(reply)))
}

/// Whether a reply that has no list at the path still says that the list is empty. Many APIs leave an empty one out.
pub(super) fn is_empty_list(reply: &Json, at: &str) -> bool {
    let (key, rest) = at.split_once('.').unwrap_or((at, ""));
    let is_beside_lists = |(name, value): (&String, &Json)| {
        let name = name.to_lowercase();
        Value::from(value).is_zero() || name.ends_with("id") || LIST_WORDS.iter().any(|word| name.contains(word))
    };
    match reply.as_object() {
        Some(_) if !rest.is_empty() && !path::get(reply, key).is_null() => is_empty_list(&reply[key], rest),
        Some(members) => !at.is_empty() && members.iter().all(is_beside_lists),
        None => false,
    }
}

fn is_json_text(body: &Json) -> bool {
    body.as_str().and_then(|text| text.parse::<Json>().ok()).is_some_and(|json| json.is_object() || json.is_array())
}

/// What a refusal says, less the path that it may repeat and the numbers that differ with each request.
fn gist(answer: &Answer) -> String {
    let said = reason::find(answer.body().as_str().unwrap_or_default(), &[]).unwrap_or_default();
    said.split_whitespace().filter(|word| !word.contains(|c: char| c == '/' || c.is_ascii_digit())).collect()
}

/// A 404 for anything but the object itself must not be taken for the object being gone.
pub(super) fn not_about_the_object(error: Error) -> Error {
    if error.is_not_found() { Error::failed(error.message) } else { error }
}
