//! The request that a call makes.

use specform_core::number;

use super::call::{Carried, Content, Encoding};
use super::host::not_known_yet;
use super::{Call, Endpoint, Run, patch};
use crate::api::{merge, path};
use crate::transport::{Format, Method, Request, format};
use crate::{Error, Json, Result, Value, json};

impl Call<'_> {
    /// Made anew for each attempt, since an etag or a merged object can go stale.
    pub(super) fn request(&self, run: &Run) -> Result<Request> {
        let mut request = Request::new(self.method.clone(), base_url(self.endpoint, run)?, self.path.clone());
        request.query = self.query.clone();
        request.headers = self.headers.clone();
        request.format = self.format;
        if !run.job.module.is_empty() {
            request.default_header("user-agent", &format!("{} {}", run.job.host.user_agent(), run.job.module));
        }
        if self.if_match {
            run.object()?;
            request.headers.extend(run.job.etag.borrow().clone().map(|etag| ("if-match".to_owned(), etag)));
        }
        let content = self.content(run, &mut request)?;
        request.body = self.whole_body(run, content)?.map(|body| self.encode(run, body)).transpose()?;
        if let Some(encoding) = self.encoding {
            request.default_header("content-type", encoding.media_type());
        }
        Ok(request)
    }

    fn whole_body(&self, run: &Run, content: Option<Json>) -> Result<Option<Json>> {
        let envelope = if content.is_some() { self.envelope } else { "" };
        let mut content = content;
        if let Some(content) = &mut content {
            self.omit.iter().for_each(|at| drop(path::take(content, at)));
        }
        if let Some(etag) = self.etag {
            path::put(content.get_or_insert_with(|| json!({})), etag, path::get(&*run.object()?, etag).into_owned());
        }
        let mut body = content.map(|content| path::wrapped(content, envelope));
        for (at, value) in &self.body {
            let body = body.get_or_insert_with(|| json!({}));
            if !value.is_null() {
                path::put(body, at, value.clone());
            }
        }
        Ok(body)
    }

    fn encode(&self, run: &Run, body: Json) -> Result<Json> {
        match self.encoding {
            Some(Encoding::Form) => format::form(&body).map(Json::from),
            // A list is a patch that the spec wrote out itself.
            Some(Encoding::JsonPatch) if body.is_object() => self.operations(run, &body),
            _ => Ok(body),
        }
    }

    fn operations(&self, run: &Run, body: &Json) -> Result<Json> {
        let mut live = Json::clone(&*run.object()?);
        if let Content::Fields(fields) | Content::Changed(fields) = &self.content {
            // The server has these too, although no reply shows them.
            for carried in fields.iter().filter(|carried| run.is_unread(carried.field)) {
                let old = run.api_json(carried.from, true)?;
                if !old.is_null() {
                    path::put(&mut live, carried.to, old);
                }
            }
        }
        let etag = self.etag.map(|at| path::wrapped(path::get(&live, at).into_owned(), &path::join(self.envelope, at)));
        let changes = patch::operations(body, &path::wrapped(live, self.envelope));
        Ok([patch::tests(&etag.unwrap_or_default()), changes].concat().into())
    }

    fn content(&self, run: &Run, request: &mut Request) -> Result<Option<Json>> {
        Ok(Some(match &self.content {
            Content::Nothing => return Ok(None),
            Content::Object => {
                let mut object = run.api_json("", false)?;
                merge::null_removed(&mut object, &self.unseen_removals(run)?);
                self.null_missing(run, &mut object, "")?;
                object
            }
            Content::Merged => self.merged(run)?,
            Content::Applied => run.applied(request)?,
            Content::Fields(fields) | Content::Changed(fields) => self.fields(run, fields, request)?,
        }))
    }

    fn merged(&self, run: &Run) -> Result<Json> {
        let live = run.unmasked()?;
        let mut object = run.merged(&live)?;
        for Carried { field, from, to, cleared } in &self.removals {
            let has_parent = field.rsplit_once('.').is_none_or(|(parent, _)| !run.get(parent).is_null());
            let is_removed = has_parent && run.changed(&[field]) && run.api_json(from, false)?.is_null();
            if let Some(cleared) = cleared.filter(|_| is_removed) {
                path::take(&mut object, to);
                path::put(&mut object, to, cleared.value().to_json());
            }
        }
        for (at, part) in &self.counters {
            if path::get(&object, part) != path::get(&live, part) {
                let count = path::text(&live, at).parse::<i64>().unwrap_or(0);
                path::put(&mut object, at, count.saturating_add(1).into());
            }
        }
        Ok(object)
    }

    fn fields(&self, run: &Run, fields: &[Carried], request: &mut Request) -> Result<Json> {
        let (mut content, mut mask) = (json!({}), Vec::new());
        let before = self.unseen_removals(run)?;
        for carried in fields {
            let changed = run.changed(&[carried.field]);
            let (mut value, before) = (run.api_json(carried.from, false)?, path::get(&before, carried.from));
            // Others may have entries beside ours, so ours are removed one by one.
            if value.is_null()
                && before.is_object()
                && carried.cleared.is_some_and(|cleared| self.is_patch() || cleared.value() == Value::object())
            {
                value = json!({});
            }
            merge::null_removed(&mut value, &before);
            let value = match value {
                Json::Null => carried.cleared.filter(|_| changed).map(|cleared| cleared.value().to_json()),
                value => Some(value).filter(|_| changed || matches!(self.content, Content::Fields(_))),
            };
            // One field's removal must not wipe what another has put at the same place.
            if let Some(mut value) = value.filter(|value| !value.is_null() || path::get(&content, carried.to).is_null())
            {
                self.null_missing(run, &mut value, carried.from)?;
                path::put(&mut content, carried.to, value);
            }
            mask.extend(changed.then_some(carried.to));
        }
        request.query.extend(self.mask.map(|name| (name.to_owned(), mask.join(","))));
        Ok(content)
    }

    fn is_patch(&self) -> bool {
        matches!(self.encoding, Some(Encoding::MergePatch | Encoding::JsonPatch))
    }

    fn null_missing(&self, run: &Run, value: &mut Json, at: &str) -> Result {
        if self.is_patch() && !run.creating() {
            patch::null_missing(value, &run.api_json(at, true)?);
        }
        Ok(())
    }

    /// A PATCH without a mask may merge at any depth, and then keeps what is only left out.
    fn unseen_removals(&self, run: &Run) -> Result<Json> {
        let may_merge = self.is_patch() || (self.method == Method::PATCH && self.mask.is_none());
        if may_merge && !run.creating() { run.with_unseen_removals() } else { Ok(Json::Null) }
    }
}

impl Run<'_> {
    /// The same request for JSON, but with its body written already and its reply left as text.
    pub(super) fn unparsed(&self, mut request: Request, is_form: bool) -> Request {
        if let Some(body) = request.body.as_mut().filter(|body| body.is_string() && !is_form) {
            *body = number::print(body).into();
            request.default_header("content-type", Format::Json.media_type());
        }
        if !self.job.host.provider.service.headers.iter().any(|(name, _)| name.eq_ignore_ascii_case("accept")) {
            request.default_header("accept", Format::Json.media_type());
        }
        Request { format: Format::Text, ..request }
    }
}

/// Those of a call's headers that the reads which follow from it may need too, such as a version or an account.
pub(super) fn for_reads(headers: &[(String, String)]) -> Vec<(String, String)> {
    let is_general = |name: String| name != "content-type" && !name.starts_with("if-");
    headers.iter().filter(|(name, _)| is_general(name.to_lowercase())).cloned().collect()
}

pub(super) fn base_url(endpoint: &Endpoint, run: &Run) -> Result<String> {
    let settings = &run.job.host.settings;
    let url = match (endpoint.setting.map(|name| settings.at(name)).filter(|url| url.is_set()), endpoint.url) {
        (Some(url), _) => url.clone(),
        (None, Some(url)) => match url(&run.job.run())? {
            with_signing @ Value::Map(_) => with_signing.member("url").clone(),
            url => url,
        },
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
