//! Lowers a step that calls an API or a store.

use super::Lowering;
use super::carried;
use super::context::{Context, Phase};
use super::typing::{Shape, View};
use crate::model::*;
use crate::problem::{Site, suggest};
use crate::spec;

impl Lowering<'_> {
    /// `carries` is the fields that the step carries, and whether the spec left them to be worked out.
    pub(super) fn call(
        &mut self,
        written: &spec::Step,
        (method, path): (Method, Template),
        carries: (&[String], bool),
        context: &Context,
        site: &Site,
    ) -> Call {
        let endpoint = self.call_endpoint(written, context, site);
        let store = endpoint.is_some_and(|endpoint| endpoint.store);
        let mut body = Vec::new();
        if let Some(written) = &written.body {
            self.body(written, ApiPath::default(), &mut body, context, &site.at("body"));
        }
        let if_match = written.etag.as_ref().is_some_and(|etag| etag.eq_ignore_ascii_case("if-match"));
        let mut path_at = |text: &Option<String>, key: &str| Some(self.api_path(text.as_ref()?, &site.at(key)));
        let (envelope, etag, select) = (
            path_at(&written.envelope, "envelope"),
            path_at(&written.etag, "etag").filter(|_| !if_match),
            path_at(&written.select, "select"),
        );
        let matching = (written.matching.iter())
            .map(|(path, value)| {
                let site = site.at("where").at(path);
                let value = self.value(value, &site);
                (self.api_path(path, &site), self.checked(value, Shape::Any, context, &site))
            })
            .collect();
        let inherited = context.query.iter().filter(|(name, _)| !store && !written.query.contains_key(name)).cloned();
        let is_merged = written.send == Some(spec::Send::Merged);
        let call = Call {
            method,
            endpoint: endpoint.map(|endpoint| endpoint.name.clone()).unwrap_or_default(),
            path,
            query: inherited.chain(self.step_cases(&written.query, context, &site.at("query"))).collect(),
            headers: if store { Vec::new() } else { self.call_headers(written, context, site) },
            send: self.send(written, method, carries, context, site),
            removals: if is_merged { carried::removals(context.view.here) } else { Vec::new() },
            envelope: envelope.unwrap_or_default(),
            omit: self.api_paths(&written.omit, &site.at("omit")),
            body,
            mask: written.mask.clone(),
            etag,
            if_match,
            counters: (written.counters.iter())
                .map(|(counter, part)| {
                    (self.api_path(counter, &site.at("counters")), self.api_path(part, &site.at("counters")))
                })
                .collect(),
            format: written.format.unwrap_or(if store { BodyFormat::Yaml } else { BodyFormat::Json }),
            waiter: self.call_waiter(written, method != Method::Get && !store, context, site),
            select,
            pages: written.pages.clone().inspect(|pages| self.check_pages(pages, &site.at("pages"))),
            matching,
            cache: self.duration(written.cache.as_ref(), &site.at("cache")),
            retry_for: self.duration(written.retry_for.as_ref(), &site.at("retry_for")),
            idempotent: written.idempotent,
            ignore: written.ignore.clone(),
        };
        self.check_call(&call, written, store, context, site);
        call
    }

    fn check_call(&mut self, call: &Call, written: &spec::Step, store: bool, context: &Context, site: &Site) {
        let is_encoded = call.format.is_for_requests();
        let over_http = [("headers", !written.headers.is_empty()), ("etag", call.if_match), ("format", is_encoded)];
        for (key, _) in over_http.iter().filter(|(_, used)| *used && store) {
            self.problem(&site.at(key), format!("a store does not take this `{key}`"), "remove it");
        }
        if is_encoded && call.send == Send::Nothing && call.body.is_empty() && call.etag.is_none() {
            self.problem(&site.at("format"), "the call has no body to write in this format", "remove it");
        }
        if call.format.is_patch() && call.send == Send::Merged {
            self.problem(&site.at("send"), "a patch leaves the rest of the object alone already", "remove `send`");
        }
        if call.retry_for.is_some() && context.phase == Phase::Create {
            self.problem(&site.at("retry_for"), "a create is not sent again blindly", "name the errors in `retry`");
        }
        if call.idempotent && context.phase != Phase::Create {
            self.problem(&site.at("idempotent"), "every call but create is sent again anyway", "remove it");
        }
        let is_plain_patch =
            call.method == Method::Patch && call.format == BodyFormat::Json && call.envelope.is_empty();
        if call.send == Send::Applied && !is_plain_patch {
            let help = "write it like `{ patch: \"{id}\", send: applied }`";
            self.problem(&site.at("send"), "only a `patch` with no `format` or `envelope` applies an object", help);
        }
        if call.if_match && (call.method == Method::Get || context.phase == Phase::Create) {
            self.problem(&site.at("etag"), "only a call that changes an existing object sends its ETag", "remove it");
        }
    }

    fn call_endpoint<'c>(&mut self, written: &spec::Step, context: &Context<'c>, site: &Site) -> Option<&'c Endpoint> {
        let endpoints = &context.provider.endpoints;
        let named = written.endpoint.as_ref().map(|name| (name, site)).or(context
            .lifecycle
            .endpoint
            .as_ref()
            .map(|name| (name, &context.site)));
        let endpoint = named.map_or(endpoints.first(), |(name, _)| context.provider.endpoint(name));
        let home = Site::file(&self.folder.provider.path).at("endpoints");
        match (endpoint, named) {
            (Some(endpoint), _) => {
                let view = View {
                    here: context.view.root,
                    spaces: &[Space::New, Space::Provider, Space::Session],
                    ..context.view
                };
                endpoint.url.iter().for_each(|url| self.check_template(url, view, &home.at(&endpoint.name).at("url")));
                for (name, value) in &endpoint.signing {
                    self.check_template(value, view, &home.at(&endpoint.name).at("signing").at(name));
                }
            }
            (None, Some((name, site))) => {
                self.problem(
                    &site.at("endpoint"),
                    format!("there is no endpoint `{name}`"),
                    suggest(name, endpoints.iter().map(|endpoint| &endpoint.name)),
                );
            }
            (None, None) => self.problem(
                &home,
                "the provider has no endpoint to call",
                "add one, as in `endpoints: { api: \"https://api.example.com/v1\" }`",
            ),
        }
        endpoint
    }

    fn check_pages(&mut self, pages: &Pages, site: &Site) {
        pages.next.iter().for_each(|path| drop(self.api_path(path, &site.at("next"))));
        let ways = [&pages.next, &pages.number, &pages.offset].into_iter().flatten().count();
        if ways > 1 || (pages.token.is_some() && pages.next.is_none()) {
            self.problem(
                site,
                "this is no way of paging",
                "give `next`, `next` with `token`, `number`, `offset`, or nothing for the `Link` header",
            );
        }
    }

    fn send(
        &mut self,
        written: &spec::Step,
        method: Method,
        (fields, rest): (&[String], bool),
        context: &Context,
        site: &Site,
    ) -> Send {
        let has_body = !matches!(method, Method::Get | Method::Delete) && written.body.is_none();
        let is_patch = written.format.is_some_and(BodyFormat::is_patch);
        let kind = written.send.unwrap_or(match context.phase {
            Phase::Create if has_body => spec::Send::Object,
            Phase::Update if has_body && (rest || !fields.is_empty()) => {
                if is_patch {
                    spec::Send::Changed
                } else {
                    spec::Send::Fields
                }
            }
            _ => spec::Send::None,
        });
        let by_field = matches!(kind, spec::Send::Fields | spec::Send::Changed);
        if by_field && fields.is_empty() && !rest {
            self.problem(&site.at("send"), "the step has no `fields` to send", "list them, or use `send: object`");
        }
        let options = [
            ("mask", written.mask.is_some() && !by_field),
            ("clear", written.clear.is_some() && !by_field),
            ("omit", !written.omit.is_empty() && kind == spec::Send::None),
            ("envelope", written.envelope.is_some() && kind == spec::Send::None),
        ];
        for (key, _) in options.iter().filter(|(_, idle)| *idle) {
            self.problem(
                &site.at(key),
                format!("`{key}` does nothing with what this step sends"),
                "add `send: fields`, or remove it",
            );
        }
        let here = context.view.here;
        for path in fields.iter().filter(|path| {
            by_field
                && written.body.is_none()
                && !rest
                && super::typing::resolve(here, path).is_ok()
                && carried::sent_at(here, path).is_none()
        }) {
            self.problem(
                &site.at("fields"),
                format!("`{path}` has no place of its own in the API's object"),
                format!("say where it goes, as in `body: {{ key: \"{{{path}}}\" }}`"),
            );
        }
        let carried = || {
            carried::carried(
                here,
                fields,
                written.mask.is_some() && rest,
                written.clear.unwrap_or(if is_patch { spec::Clear::Null } else { spec::Clear::Empty }),
                written.mask.is_some(),
            )
        };
        match kind {
            spec::Send::None => Send::Nothing,
            spec::Send::Object => Send::Object,
            spec::Send::Merged => Send::Merged,
            spec::Send::Applied => Send::Applied,
            spec::Send::Fields => Send::Fields(carried()),
            spec::Send::Changed => Send::Changed(carried()),
        }
    }

    /// Nested mappings become one entry for each leaf, so that a null leaf leaves no empty parent.
    fn body(
        &mut self,
        written: &Json,
        at: ApiPath,
        entries: &mut Vec<(ApiPath, Expr)>,
        context: &Context,
        site: &Site,
    ) {
        if let Some(members) = written.as_object().filter(|members| !members.is_empty()) {
            for (key, value) in members {
                let path = at.join(&self.api_path(key, &site.at(key)));
                self.body(value, path, entries, context, &site.at(key));
            }
            return;
        }
        let value = self.value(written, site);
        let mut value = self.checked(value, Shape::Any, context, site);
        into_api_form(&mut value, context.view.here, true);
        entries.push((at, value));
    }
}

/// Points each field that stands as a whole value at its place in the API's object.
/// `last` is false where a `??` follows, which then takes the place of `if_removed`.
fn into_api_form(value: &mut Expr, here: &Object, last: bool) {
    match value {
        Expr::Ref(reference) if reference.space.has_fields() && !reference.root => {
            let Some((field, path)) = carried::sent_at(here, &reference.path).filter(|(_, path)| !path.is_empty())
            else {
                return;
            };
            let space = if reference.space == Space::Old { Space::OldApi } else { Space::Api };
            *value = Expr::Ref(Ref { space, root: false, path: path.to_string() });
            if let Some(removed) = field.wire.if_removed.clone().filter(|_| last && space == Space::Api) {
                *value = value.clone().binary(Operator::Fallback, Expr::Literal(removed));
            }
        }
        Expr::Binary(first, Operator::Fallback, second) => {
            into_api_form(first, here, false);
            into_api_form(second, here, last);
        }
        Expr::List(_) | Expr::Object(_) => {
            value.children_mut().into_iter().for_each(|child| into_api_form(child, here, true))
        }
        _ => {}
    }
}
