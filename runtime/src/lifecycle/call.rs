//! One call to an API or a store, as a step describes it.

use std::time::Duration;

use super::private::Source;
use super::{Endpoint, Pages, Waiter};
use crate::schema::Literal;
use crate::transport::{Answer, Format, Method};
use crate::{Json, Value, template};

/// A field that an update copies from the new object into its body.
pub struct Carried {
    pub(super) field: &'static str,
    pub(super) from: &'static str,
    pub(super) to: &'static str,
    pub(super) cleared: Option<Literal>,
}

impl Carried {
    /// `api` is the field's path in the API's object.
    pub const fn new(field: &'static str, api: &'static str) -> Self {
        Carried { field, from: api, to: api, cleared: None }
    }

    /// Where the body has it, if not where the object does.
    pub const fn to(self, to: &'static str) -> Self {
        Carried { to, ..self }
    }

    /// What is sent once the field has been removed.
    pub const fn cleared(self, cleared: Literal) -> Self {
        Carried { cleared: Some(cleared), ..self }
    }
}

pub(super) enum Content {
    Nothing,
    Object,
    Merged,
    Applied,
    Fields(Vec<Carried>),
    Changed(Vec<Carried>),
}

/// A way to write a body other than as plain JSON. The reply is JSON all the same.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Encoding {
    Form,
    MergePatch,
    JsonPatch,
}

impl Encoding {
    pub fn media_type(self) -> &'static str {
        match self {
            Encoding::Form => "application/x-www-form-urlencoded",
            Encoding::MergePatch => "application/merge-patch+json",
            Encoding::JsonPatch => "application/json-patch+json",
        }
    }
}

/// The spec reference explains each option, under the same name, for a step.
#[must_use]
pub struct Call<'a> {
    pub(super) method: Method,
    pub(super) endpoint: &'static Endpoint,
    pub(super) path: String,
    pub(super) query: Vec<(String, String)>,
    pub(super) headers: Vec<(String, String)>,
    pub(super) content: Content,
    pub(super) removals: Vec<Carried>,
    pub(super) envelope: &'a str,
    pub(super) omit: &'a [&'a str],
    pub(super) body: Vec<(&'a str, Json)>,
    pub(super) mask: Option<&'a str>,
    pub(super) etag: Option<&'a str>,
    pub(super) if_match: bool,
    pub(super) counters: Vec<(&'a str, &'a str)>,
    pub(super) format: Format,
    pub(super) encoding: Option<Encoding>,
    pub(super) waiter: Option<&'static Waiter>,
    pub(super) source: Source,
    operation_in: &'a [&'a str],
    pub(super) select: Option<&'a str>,
    pub(super) pages: Option<Pages>,
    pub(super) matching: Vec<(&'a str, Value)>,
    pub(super) cache: Option<Duration>,
    pub(super) ignore: &'a [u16],
    pub(super) retry_for: Duration,
    pub(super) idempotent: bool,
}

macro_rules! methods {
    ($($name:ident: $method:ident),*) => {$(
        /// `path` is escaped already, as [`Run::path`](super::Run::path) gives it.
        pub fn $name(endpoint: &'static Endpoint, path: String) -> Self {
            Call::new(Method::$method, endpoint, path)
        }
    )*};
}

macro_rules! options {
    ($($name:ident: $ty:ty),*) => {$(
        pub fn $name(self, $name: $ty) -> Self {
            Call { $name: $name.into(), ..self }
        }
    )*};
}

impl<'a> Call<'a> {
    fn new(method: Method, endpoint: &'static Endpoint, path: String) -> Self {
        Call {
            method,
            endpoint,
            path,
            query: Vec::new(),
            headers: Vec::new(),
            content: Content::Nothing,
            removals: Vec::new(),
            envelope: "",
            omit: &[],
            body: Vec::new(),
            mask: None,
            etag: None,
            if_match: false,
            counters: Vec::new(),
            format: Format::Json,
            encoding: None,
            waiter: None,
            source: Source::Body,
            operation_in: &[],
            select: None,
            pages: None,
            matching: Vec::new(),
            cache: None,
            ignore: &[],
            retry_for: Duration::ZERO,
            idempotent: false,
        }
    }

    methods!(get: GET, post: POST, put: PUT, patch: PATCH, delete: DELETE);

    options!(envelope: &'a str, mask: &'a str, etag: &'a str, format: Format, waiter: &'static Waiter);
    options!(omit: &'a [&'a str], select: &'a str, pages: Pages, cache: Duration, ignore: &'a [u16]);
    options!(retry_for: Duration);

    /// A null or empty value is left out, and a list repeats the parameter.
    pub fn query(mut self, name: &str, value: impl Into<Value>) -> Self {
        let value = value.into();
        let values = if let Value::List(items) = &value { items } else { std::slice::from_ref(&value) };
        self.query.extend(
            values
                .iter()
                .filter(|value| value.is_set())
                .filter_map(template::words)
                .map(|text| (name.to_owned(), text)),
        );
        self
    }

    /// A null or empty value is left out.
    pub fn header(mut self, name: &str, value: impl Into<Value>) -> Self {
        let text = template::words(&value.into()).filter(|text| !text.is_empty());
        self.headers.extend(text.map(|text| (name.to_owned(), text)));
        self
    }

    /// Sends the `ETag` of a fresh read as `If-Match`.
    pub fn if_match(self) -> Self {
        Call { if_match: true, ..self }
    }

    #[doc(hidden)]
    pub fn idempotent(self) -> Self {
        Call { idempotent: true, ..self }
    }

    pub fn form(self) -> Self {
        Call { encoding: Some(Encoding::Form), ..self }
    }

    pub fn merge_patch(self) -> Self {
        Call { encoding: Some(Encoding::MergePatch), ..self }
    }

    pub fn json_patch(self) -> Self {
        Call { encoding: Some(Encoding::JsonPatch), ..self }
    }

    /// The first of these headers that the reply has holds the name for the waiter to poll.
    #[doc(hidden)]
    pub fn operation_name_in(self, headers: &'a [&'a str]) -> Self {
        Call { source: Source::Header, operation_in: headers, ..self }
    }

    /// The first of these headers that the reply has holds the URL to poll.
    #[doc(hidden)]
    pub fn operation_link_in(self, headers: &'a [&'a str]) -> Self {
        Call { source: Source::Link, operation_in: headers, ..self }
    }

    /// Puts a value at a path of the body, unless it is null.
    pub fn body(mut self, at: &'a str, value: impl Into<Value>) -> Self {
        self.body.push((at, value.into().to_json()));
        self
    }

    /// In a merged object, adds one to the number at `at` if `part` changes.
    pub fn counter(mut self, at: &'a str, part: &'a str) -> Self {
        self.counters.push((at, part));
        self
    }

    pub fn matching(mut self, at: &'a str, value: impl Into<Value>) -> Self {
        self.matching.push((at, value.into()));
        self
    }

    pub fn send_object(self) -> Self {
        Call { content: Content::Object, ..self }
    }

    pub fn send_merged(self) -> Self {
        Call { content: Content::Merged, ..self }
    }

    /// What a merged object holds in the place of each of these fields once it has been removed.
    #[doc(hidden)]
    pub fn removals(self, fields: impl Into<Vec<Carried>>) -> Self {
        Call { removals: fields.into(), ..self }
    }

    #[doc(hidden)]
    pub fn send_applied(self) -> Self {
        Call { content: Content::Applied, ..self }
    }

    pub fn send_fields(self, fields: impl Into<Vec<Carried>>) -> Self {
        Call { content: Content::Fields(fields.into()), ..self }
    }

    pub fn send_changed(self, fields: impl Into<Vec<Carried>>) -> Self {
        Call { content: Content::Changed(fields.into()), ..self }
    }

    /// The header in which this reply names its operation. Outside a 202, `Location` is the object's.
    pub(super) fn operation_header(&self, answer: &Answer) -> Option<&'a str> {
        let counts = |name: &&str| answer.status() == 202 || !name.eq_ignore_ascii_case("location");
        self.operation_in.iter().copied().filter(counts).find(|name| answer.header(name).is_some())
    }
}
