//! One call to an API or a store, as a step describes it, and the request that it makes.

use std::time::Duration;

use super::host::not_known_yet;
use super::{Endpoint, Pages, Run, Waiter};
use crate::api::{merge, path};
use crate::schema::Literal;
use crate::transport::{Format, Method, Request};
use crate::{Error, Json, Result, Value, json, template};

/// A field that an update copies from the new object into its body.
pub struct Carried {
    field: &'static str,
    from: &'static str,
    to: &'static str,
    cleared: Option<Literal>,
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
    Fields(Vec<Carried>),
    Changed(Vec<Carried>),
}

/// The spec reference explains each option, under the same name, for a step.
#[must_use]
pub struct Call<'a> {
    pub(super) method: Method,
    pub(super) endpoint: &'static Endpoint,
    pub(super) path: String,
    query: Vec<(String, String)>,
    pub(super) content: Content,
    envelope: &'a str,
    omit: &'a [&'a str],
    body: Vec<(&'a str, Json)>,
    mask: Option<&'a str>,
    etag: Option<&'a str>,
    counters: Vec<(&'a str, &'a str)>,
    pub(super) format: Format,
    pub(super) waiter: Option<&'static Waiter>,
    pub(super) select: Option<&'a str>,
    pub(super) pages: Option<Pages>,
    pub(super) matching: Vec<(&'a str, Value)>,
    pub(super) cache: Option<Duration>,
    pub(super) ignore: &'a [u16],
}

macro_rules! methods {
    ($($name:ident: $method:ident),*) => {$(
        /// `path` is escaped already, as [`Run::path`] gives it.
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
            content: Content::Nothing,
            envelope: "",
            omit: &[],
            body: Vec::new(),
            mask: None,
            etag: None,
            counters: Vec::new(),
            format: Format::Json,
            waiter: None,
            select: None,
            pages: None,
            matching: Vec::new(),
            cache: None,
            ignore: &[],
        }
    }

    methods!(get: GET, post: POST, put: PUT, patch: PATCH, delete: DELETE);

    options!(envelope: &'a str, mask: &'a str, etag: &'a str, format: Format, waiter: &'static Waiter);
    options!(omit: &'a [&'a str], select: &'a str, pages: Pages, cache: Duration, ignore: &'a [u16]);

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

    pub fn send_fields(self, fields: impl Into<Vec<Carried>>) -> Self {
        Call { content: Content::Fields(fields.into()), ..self }
    }

    pub fn send_changed(self, fields: impl Into<Vec<Carried>>) -> Self {
        Call { content: Content::Changed(fields.into()), ..self }
    }

    /// Made anew for each attempt, since an etag or a merged object can go stale.
    pub(super) fn request(&self, run: &Run) -> Result<Request> {
        let mut request = Request::new(self.method.clone(), base_url(self.endpoint, run)?, self.path.clone());
        request.query = self.query.clone();
        request.format = self.format;
        let mut body = self
            .content(run, &mut request)?
            .map(|mut content| {
                self.omit.iter().for_each(|at| drop(path::take(&mut content, at)));
                if let Some(etag) = self.etag {
                    path::put(&mut content, etag, path::get(&*run.object()?, etag).into_owned());
                }
                let mut body = json!({});
                path::put(&mut body, self.envelope, content);
                Ok::<_, Error>(body)
            })
            .transpose()?;
        if let (None, Some(etag)) = (&body, self.etag) {
            path::put(body.insert(json!({})), etag, path::get(&*run.object()?, etag).into_owned());
        }
        for (at, value) in &self.body {
            let body = body.get_or_insert_with(|| json!({}));
            if !value.is_null() {
                path::put(body, at, value.clone());
            }
        }
        request.body = body;
        Ok(request)
    }

    fn content(&self, run: &Run, request: &mut Request) -> Result<Option<Json>> {
        let fields = match &self.content {
            Content::Nothing => return Ok(None),
            Content::Object => {
                let mut object = run.api_json("", false)?;
                merge::null_removed(&mut object, &self.unseen_removals(run)?);
                return Ok(Some(object));
            }
            Content::Merged => {
                let live = run.object()?;
                let mut object = run.merged(&live)?;
                for (at, part) in &self.counters {
                    if path::get(&object, part) != path::get(&live, part) {
                        let count = path::text(&live, at).parse::<i64>().unwrap_or(0);
                        path::put(&mut object, at, count.saturating_add(1).into());
                    }
                }
                return Ok(Some(object));
            }
            Content::Fields(fields) | Content::Changed(fields) => fields,
        };
        let (mut content, mut mask) = (json!({}), Vec::new());
        let before = self.unseen_removals(run)?;
        for carried in fields {
            let changed = run.changed(&[carried.field]);
            let (mut value, before) = (run.api_json(carried.from, false)?, path::get(&before, carried.from));
            if value.is_null()
                && before.is_object()
                && carried.cleared.is_some_and(|cleared| cleared.value() == Value::object())
            {
                value = json!({});
            }
            merge::null_removed(&mut value, &before);
            let value = match value {
                Json::Null => carried.cleared.filter(|_| changed).map(|cleared| cleared.value().to_json()),
                value => Some(value).filter(|_| changed || matches!(self.content, Content::Fields(_))),
            };
            // One field's removal must not wipe what another has put at the same place.
            if let Some(value) = value.filter(|value| !value.is_null() || path::get(&content, carried.to).is_null()) {
                path::put(&mut content, carried.to, value);
            }
            mask.extend(changed.then_some(carried.to));
        }
        request.query.extend(self.mask.map(|name| (name.to_owned(), mask.join(","))));
        Ok(Some(content))
    }

    /// A PATCH without a mask may merge at any depth, and then keeps what is only left out.
    fn unseen_removals(&self, run: &Run) -> Result<Json> {
        let may_merge = self.method == Method::PATCH && self.mask.is_none() && !run.creating();
        if may_merge { run.with_unseen_removals() } else { Ok(Json::Null) }
    }
}

pub(super) fn base_url(endpoint: &Endpoint, run: &Run) -> Result<String> {
    let settings = &run.job.host.settings;
    let url = match (endpoint.setting.map(|name| settings.at(name)).filter(|url| url.is_set()), endpoint.url) {
        (Some(url), _) => url.clone(),
        (None, Some(url)) => url(&run.job.run())?,
        (None, None) => Value::Null,
    };
    url.text().ok_or_else(|| match endpoint.setting {
        _ if settings.has_unknown() => not_known_yet(),
        Some(setting) => Error::failed(format!(
            "the address of `{}` is not known; set `{setting}` in the provider block",
            endpoint.name
        )),
        None => Error::failed(format!("the address of `{}` needs a value that is not set", endpoint.name)),
    })
}
