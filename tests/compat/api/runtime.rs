//! Every public path of `specform_runtime` 0.1.0, then a use of each item. It only has to compile.

mod paths {
    mod root {
        use specform_runtime::{
            Diagnostic, Draft, Error, ErrorKind, Json, Path, Planning, Result, Scope, Severity, Step, Value, api, auth,
            json, lifecycle, log, main, model, prelude, program, protocol, scalar, schema, secrets, transport,
        };
    }
    mod api {
        use specform_runtime::api::{
            Context, Expand, Flatten, Form, FromApi, Incoming, Literal, Outgoing, Slot, ToApi, expand, flatten, path,
        };
    }
    mod auth {
        use specform_runtime::auth::{
            Authenticator, Catalog, Chosen, Credentials, HeaderMap, Method, OnceCell, Pending, Request, Response,
            Scheme, Url, Wire, add_query, agency_login, api_key, aws_lc_rs, base64, basic, bearer, escape, google, hex,
            identity_url, jiff, keystone, none, oauth2, percent_encoding, read_file, reqwest, secret, set_body,
            set_header, setting,
        };
    }
    mod lifecycle {
        use specform_runtime::lifecycle::{
            Call, Carried, Endpoint, Environment, Lifecycle, Lock, Named, Pages, Program, Retry, Run, STORE, Service,
            Settings, States, Steps, Store, Sweep, Waiter,
        };
    }
    mod log {
        use specform_runtime::log::{debug, info, trace, warn};
    }
    mod model {
        use specform_runtime::model::{Duration, IntOrString, JsonText, Map, Member, Members, Model, Quantity, Typed};
    }
    mod program {
        use specform_runtime::program::{Output, run};
    }
    mod protocol {
        use specform_runtime::protocol::serve;
    }
    mod scalar {
        use specform_runtime::scalar::{canonical_duration, canonical_quantity, parse_duration, same_quantity};
    }
    mod schema {
        use specform_runtime::schema::{
            Block, Change, Check, Condition, Derived, Equivalence, Expression, Field, Format, Identity, Lifecycle,
            Literal, Mode, Provider, Resource, Rule, Style, Type, Upgrade, UpgradeStep, Zero,
        };
    }
    mod secrets {
        use specform_runtime::secrets::{redact, remember, remember_in};
    }
    mod transport {
        use specform_runtime::transport::{Format, Method, Reply, Request, Version, http, store};
    }
    mod prelude {
        use specform_runtime::prelude::{
            Call, Carried, Duration, Endpoint, Environment, Error, ErrorKind, Form, Format, Incoming, Json, Lifecycle,
            Literal, Lock, Named, Outgoing, Pages, Planning, Program, Result, Retry, Run, STORE, Scope, Service,
            Settings, States, Steps, Store, Sweep, Value, Waiter, json,
        };
    }
    mod api_path {
        use specform_runtime::api::path::{get, join, put, take, text};
    }
    mod transport_http {
        use specform_runtime::transport::http::{Client, Options};
    }
    mod transport_store {
        use specform_runtime::transport::store::{assume_role, send};
    }
}

mod api_expand {
    fn expand<It: specform_runtime::api::Expand>(it: &It, api: &mut specform_runtime::api::Outgoing<'_>) {
        <It as specform_runtime::api::Expand>::expand(it, api)
    }
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    struct Own;
    impl specform_runtime::api::Expand for Own {
        fn expand(&self, _: &mut specform_runtime::api::Outgoing<'_>) {
            unimplemented!()
        }
    }
}

mod api_flatten {
    fn flatten<It: specform_runtime::api::Flatten>(it: &mut It, api: &specform_runtime::api::Incoming<'_>) {
        <It as specform_runtime::api::Flatten>::flatten(it, api)
    }
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    struct Own;
    impl specform_runtime::api::Flatten for Own {
        fn flatten(&mut self, _: &specform_runtime::api::Incoming<'_>) {
            unimplemented!()
        }
    }
}

mod api_form {
    fn has_variants(it: &specform_runtime::api::Form) {
        match it {
            specform_runtime::api::Form::OmitZero => {}
            specform_runtime::api::Form::IfUnset(member0) => {
                let _: &specform_runtime::api::Literal = member0;
            }
            specform_runtime::api::Form::IfMissing(member0) => {
                let _: &specform_runtime::api::Literal = member0;
            }
            specform_runtime::api::Form::Aliases(member0) => {
                let _: &&'static [(&'static str, &'static str)] = member0;
            }
            specform_runtime::api::Form::Translate(member0) => {
                let _: &&'static [(specform_runtime::api::Literal, specform_runtime::api::Literal)] = member0;
            }
            specform_runtime::api::Form::UpperCase => {}
            specform_runtime::api::Form::Base64 => {}
            specform_runtime::api::Form::String => {}
            specform_runtime::api::Form::Negated => {}
            specform_runtime::api::Form::Link(member0) => {
                let _: &specform_runtime::schema::Expression = member0;
            }
            specform_runtime::api::Form::Presence => {}
            specform_runtime::api::Form::Flagged(member0) => {
                let _: &&'static str = member0;
            }
            specform_runtime::api::Form::Entries => {}
            specform_runtime::api::Form::First => {}
            specform_runtime::api::Form::KeyedBy(member0) => {
                let _: &&'static str = member0;
            }
            specform_runtime::api::Form::Unwrap(member0) => {
                let _: &&'static str = member0;
            }
            specform_runtime::api::Form::UnwrapEach(member0) => {
                let _: &&'static str = member0;
            }
        }
    }
    fn has_traits(
        it: Box<specform_runtime::api::Form>,
    ) -> Box<impl ?Sized + Clone + Copy + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod api_from_api {
    fn from_api<It: specform_runtime::api::FromApi>(api: &specform_runtime::api::Incoming<'_>) -> Option<It> {
        <It as specform_runtime::api::FromApi>::from_api(api)
    }
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    struct Own;
    impl specform_runtime::api::FromApi for Own {
        fn from_api(_: &specform_runtime::api::Incoming<'_>) -> Option<Self> {
            unimplemented!()
        }
    }
    fn has_traits<M: specform_runtime::api::Flatten + Default>(
        it: Box<M>,
    ) -> Box<impl ?Sized + specform_runtime::api::FromApi> {
        it
    }
    fn has_traits_2<T: specform_runtime::api::FromApi>(
        it: Box<Vec<T>>,
    ) -> Box<impl ?Sized + specform_runtime::api::FromApi> {
        it
    }
    fn has_traits_3(it: Box<String>) -> Box<impl ?Sized + specform_runtime::api::FromApi> {
        it
    }
    fn has_traits_4(it: Box<i64>) -> Box<impl ?Sized + specform_runtime::api::FromApi> {
        it
    }
    fn has_traits_5(it: Box<f64>) -> Box<impl ?Sized + specform_runtime::api::FromApi> {
        it
    }
    fn has_traits_6(it: Box<bool>) -> Box<impl ?Sized + specform_runtime::api::FromApi> {
        it
    }
}

mod api_functions {
    fn expand<M: specform_runtime::model::Model + specform_runtime::api::Expand>(
        value: &specform_runtime::Value,
        scope: &specform_runtime::Scope<'_>,
    ) -> specform_runtime::Result<serde_json::Value> {
        specform_runtime::api::expand::<M>(value, scope)
    }
    fn flatten<M: specform_runtime::model::Model + specform_runtime::api::Flatten>(
        json: &serde_json::Value,
        scope: &specform_runtime::Scope<'_>,
    ) -> specform_runtime::Result<specform_runtime::Value> {
        specform_runtime::api::flatten::<M>(json, scope)
    }
}

mod api_incoming {
    fn has_members<'a>(it: &specform_runtime::api::Incoming<'a>) {
        let _: &&'a serde_json::Value = &it.json;
    }
    fn get(it: &specform_runtime::api::Incoming<'_>, at: &str, member: &mut dyn specform_runtime::api::Slot) {
        <specform_runtime::api::Incoming<'_>>::get(it, at, member)
    }
    fn get_as(
        it: &specform_runtime::api::Incoming<'_>,
        at: &str,
        member: &mut dyn specform_runtime::api::Slot,
        forms: &[specform_runtime::api::Form],
    ) {
        <specform_runtime::api::Incoming<'_>>::get_as(it, at, member, forms)
    }
    fn read<T: specform_runtime::api::FromApi>(it: &specform_runtime::api::Incoming<'_>, at: &str) -> Option<T> {
        <specform_runtime::api::Incoming<'_>>::read::<T>(it, at)
    }
    fn has(it: &specform_runtime::api::Incoming<'_>, at: &str, value: specform_runtime::api::Literal) -> bool {
        <specform_runtime::api::Incoming<'_>>::has(it, at, value)
    }
    fn scope<'it>(it: &'it specform_runtime::api::Incoming<'_>) -> &'it specform_runtime::Scope<'it> {
        <specform_runtime::api::Incoming<'_>>::scope(it)
    }
    fn fail(it: &specform_runtime::api::Incoming<'_>, message: impl Into<String>) {
        <specform_runtime::api::Incoming<'_>>::fail(it, message)
    }
    fn borrow_hook<M: specform_runtime::model::Model, Other: specform_runtime::model::Model>(
        it: &specform_runtime::api::Incoming<'_>,
        model: &mut M,
        hook: fn(&mut Other, &specform_runtime::api::Incoming<'_>),
    ) {
        <specform_runtime::api::Incoming<'_>>::borrow_hook::<M, Other>(it, model, hook)
    }
}

mod api_literal {
    fn has_variants(it: &specform_runtime::api::Literal) {
        match it {
            specform_runtime::api::Literal::Bool(member0) => {
                let _: &bool = member0;
            }
            specform_runtime::api::Literal::Int(member0) => {
                let _: &i64 = member0;
            }
            specform_runtime::api::Literal::Text(member0) => {
                let _: &&'static str = member0;
            }
            specform_runtime::api::Literal::Json(member0) => {
                let _: &&'static str = member0;
            }
        }
    }
    fn value(it: &specform_runtime::api::Literal) -> specform_runtime::Value {
        specform_runtime::api::Literal::value(it)
    }
    fn has_traits(
        it: Box<specform_runtime::api::Literal>,
    ) -> Box<impl ?Sized + Clone + Copy + Send + Sync + specform_runtime::api::ToApi + std::fmt::Debug> {
        it
    }
}

mod api_outgoing {
    fn has_members<'a>(it: &specform_runtime::api::Outgoing<'a>) {
        let _: &serde_json::Value = &it.json;
    }
    fn put(it: &mut specform_runtime::api::Outgoing<'_>, at: &str, value: &dyn specform_runtime::api::ToApi) {
        <specform_runtime::api::Outgoing<'_>>::put(it, at, value)
    }
    fn put_as(
        it: &mut specform_runtime::api::Outgoing<'_>,
        at: &str,
        value: &dyn specform_runtime::api::ToApi,
        forms: &[specform_runtime::api::Form],
    ) {
        <specform_runtime::api::Outgoing<'_>>::put_as(it, at, value, forms)
    }
    fn put_along(
        it: &mut specform_runtime::api::Outgoing<'_>,
        field: &dyn specform_runtime::api::ToApi,
        at: &str,
        value: &dyn specform_runtime::api::ToApi,
    ) {
        <specform_runtime::api::Outgoing<'_>>::put_along(it, field, at, value)
    }
    fn scope<'it>(it: &'it specform_runtime::api::Outgoing<'_>) -> &'it specform_runtime::Scope<'it> {
        <specform_runtime::api::Outgoing<'_>>::scope(it)
    }
    fn fail(it: &specform_runtime::api::Outgoing<'_>, message: impl Into<String>) {
        <specform_runtime::api::Outgoing<'_>>::fail(it, message)
    }
}

mod api_path_functions {
    fn get<'a>(json: &'a serde_json::Value, path: &str) -> std::borrow::Cow<'a, serde_json::Value> {
        specform_runtime::api::path::get(json, path)
    }
    fn join(first: &str, second: &str) -> String {
        specform_runtime::api::path::join(first, second)
    }
    fn put(json: &mut serde_json::Value, path: &str, value: serde_json::Value) {
        specform_runtime::api::path::put(json, path, value)
    }
    fn take(json: &mut serde_json::Value, path: &str) -> serde_json::Value {
        specform_runtime::api::path::take(json, path)
    }
    fn text(json: &serde_json::Value, path: &str) -> String {
        specform_runtime::api::path::text(json, path)
    }
}

mod api_slot {
    fn read<It: specform_runtime::api::Slot>(it: &mut It, api: &specform_runtime::api::Incoming<'_>) {
        <It as specform_runtime::api::Slot>::read(it, api)
    }
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    struct Own;
    impl specform_runtime::api::Slot for Own {
        fn read(&mut self, _: &specform_runtime::api::Incoming<'_>) {
            unimplemented!()
        }
    }
    fn has_traits<T: specform_runtime::api::FromApi>(
        it: Box<Option<T>>,
    ) -> Box<impl ?Sized + specform_runtime::api::Slot> {
        it
    }
}

mod api_to_api {
    fn to_api<It: specform_runtime::api::ToApi>(
        it: &It,
        context: &specform_runtime::api::Context<'_>,
    ) -> serde_json::Value {
        <It as specform_runtime::api::ToApi>::to_api(it, context)
    }
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    struct Own;
    impl specform_runtime::api::ToApi for Own {
        fn to_api(&self, _: &specform_runtime::api::Context<'_>) -> serde_json::Value {
            unimplemented!()
        }
    }
    fn has_traits<M: specform_runtime::api::Expand>(it: Box<M>) -> Box<impl ?Sized + specform_runtime::api::ToApi> {
        it
    }
    fn has_traits_2<T: specform_runtime::api::ToApi>(
        it: Box<Option<T>>,
    ) -> Box<impl ?Sized + specform_runtime::api::ToApi> {
        it
    }
    fn has_traits_3<T: specform_runtime::api::ToApi>(
        it: Box<Vec<T>>,
    ) -> Box<impl ?Sized + specform_runtime::api::ToApi> {
        it
    }
    fn has_traits_4(it: Box<String>) -> Box<impl ?Sized + specform_runtime::api::ToApi> {
        it
    }
    fn has_traits_5(it: Box<bool>) -> Box<impl ?Sized + specform_runtime::api::ToApi> {
        it
    }
    fn has_traits_6(it: Box<i64>) -> Box<impl ?Sized + specform_runtime::api::ToApi> {
        it
    }
    fn has_traits_7(it: Box<f64>) -> Box<impl ?Sized + specform_runtime::api::ToApi> {
        it
    }
    fn has_traits_8(it: Box<serde_json::Value>) -> Box<impl ?Sized + specform_runtime::api::ToApi> {
        it
    }
}

mod auth_authenticator {
    fn authorize<'a, It: specform_runtime::auth::Authenticator>(
        it: &'a It,
        request: &'a mut specform_runtime::auth::reqwest::Request,
        wire: &'a specform_runtime::auth::Wire,
    ) -> specform_runtime::auth::Pending<'a, specform_runtime::Result> {
        <It as specform_runtime::auth::Authenticator>::authorize(it, request, wire)
    }
    fn renew<'a, It: specform_runtime::auth::Authenticator>(
        it: &'a It,
        rejected: &'a specform_runtime::auth::HeaderMap,
    ) -> specform_runtime::auth::Pending<'a, bool> {
        <It as specform_runtime::auth::Authenticator>::renew(it, rejected)
    }
    fn session<'a, It: specform_runtime::auth::Authenticator>(
        it: &'a It,
        name: &'a str,
        wire: &'a specform_runtime::auth::Wire,
    ) -> specform_runtime::auth::Pending<'a, specform_runtime::Result<specform_runtime::Value>> {
        <It as specform_runtime::auth::Authenticator>::session(it, name, wire)
    }
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    struct Own;
    impl specform_runtime::auth::Authenticator for Own {
        fn authorize<'a>(
            &'a self,
            _: &'a mut specform_runtime::auth::reqwest::Request,
            _: &'a specform_runtime::auth::Wire,
        ) -> specform_runtime::auth::Pending<'a, specform_runtime::Result> {
            unimplemented!()
        }
        fn renew<'a>(&'a self, _: &'a specform_runtime::auth::HeaderMap) -> specform_runtime::auth::Pending<'a, bool> {
            unimplemented!()
        }
        fn session<'a>(
            &'a self,
            _: &'a str,
            _: &'a specform_runtime::auth::Wire,
        ) -> specform_runtime::auth::Pending<'a, specform_runtime::Result<specform_runtime::Value>> {
            unimplemented!()
        }
    }
    fn has_traits<T: specform_runtime::auth::Credentials>(
        it: Box<T>,
    ) -> Box<impl ?Sized + specform_runtime::auth::Authenticator> {
        it
    }
}

mod auth_catalog {
    fn new(
        settings: &specform_runtime::Value,
        project: &serde_json::Value,
        catalog: &serde_json::Value,
    ) -> specform_runtime::auth::Catalog {
        specform_runtime::auth::Catalog::new(settings, project, catalog)
    }
    fn fact(it: &specform_runtime::auth::Catalog, name: &str) -> specform_runtime::Result<specform_runtime::Value> {
        specform_runtime::auth::Catalog::fact(it, name)
    }
    fn has_traits(it: Box<specform_runtime::auth::Catalog>) -> Box<impl ?Sized + Send + Sync> {
        it
    }
}

mod auth_chosen {
    fn is(
        it: Box<specform_runtime::auth::Chosen>,
    ) -> Box<specform_runtime::Result<Option<Box<dyn specform_runtime::auth::Authenticator>>>> {
        it
    }
}

mod auth_credentials {
    fn authorize<It: specform_runtime::auth::Credentials>(
        it: &It,
        request: &mut specform_runtime::auth::reqwest::Request,
        wire: &specform_runtime::auth::Wire,
    ) -> impl Future<Output = specform_runtime::Result> + Send {
        <It as specform_runtime::auth::Credentials>::authorize(it, request, wire)
    }
    fn renew<It: specform_runtime::auth::Credentials>(
        it: &It,
        argument1: &specform_runtime::auth::HeaderMap,
    ) -> impl Future<Output = bool> + Send {
        <It as specform_runtime::auth::Credentials>::renew(it, argument1)
    }
    fn session<It: specform_runtime::auth::Credentials>(
        it: &It,
        name: &str,
        argument2: &specform_runtime::auth::Wire,
    ) -> impl Future<Output = specform_runtime::Result<specform_runtime::Value>> + Send {
        <It as specform_runtime::auth::Credentials>::session(it, name, argument2)
    }
    fn boxed<It: specform_runtime::auth::Credentials>(it: It) -> Box<dyn specform_runtime::auth::Authenticator> {
        <It as specform_runtime::auth::Credentials>::boxed(it)
    }
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    struct Own;
    impl specform_runtime::auth::Credentials for Own {
        fn authorize(
            &self,
            _: &mut specform_runtime::auth::reqwest::Request,
            _: &specform_runtime::auth::Wire,
        ) -> impl Future<Output = specform_runtime::Result> + Send {
            async { unimplemented!() }
        }
    }
}

mod auth_functions {
    fn add_query(request: &mut specform_runtime::auth::reqwest::Request, name: &str, value: &str) {
        specform_runtime::auth::add_query(request, name, value)
    }
    fn agency_login(settings: &specform_runtime::Value) -> specform_runtime::Result<Option<serde_json::Value>> {
        specform_runtime::auth::agency_login(settings)
    }
    fn api_key(settings: &specform_runtime::Value) -> specform_runtime::auth::Chosen {
        specform_runtime::auth::api_key(settings)
    }
    fn basic(settings: &specform_runtime::Value) -> specform_runtime::auth::Chosen {
        specform_runtime::auth::basic(settings)
    }
    fn bearer(settings: &specform_runtime::Value) -> specform_runtime::auth::Chosen {
        specform_runtime::auth::bearer(settings)
    }
    fn escape(text: &str) -> String {
        specform_runtime::auth::escape(text)
    }
    fn google(settings: &specform_runtime::Value) -> specform_runtime::auth::Chosen {
        specform_runtime::auth::google(settings)
    }
    fn hex(bytes: impl AsRef<[u8]>) -> String {
        specform_runtime::auth::hex(bytes)
    }
    fn identity_url(settings: &specform_runtime::Value) -> specform_runtime::Result<String> {
        specform_runtime::auth::identity_url(settings)
    }
    fn keystone(settings: &specform_runtime::Value) -> specform_runtime::auth::Chosen {
        specform_runtime::auth::keystone(settings)
    }
    fn none(argument0: &specform_runtime::Value) -> specform_runtime::auth::Chosen {
        specform_runtime::auth::none(argument0)
    }
    fn oauth2(settings: &specform_runtime::Value) -> specform_runtime::auth::Chosen {
        specform_runtime::auth::oauth2(settings)
    }
    fn read_file(path: &str) -> std::io::Result<String> {
        specform_runtime::auth::read_file(path)
    }
    fn secret(settings: &specform_runtime::Value, name: &str) -> Option<String> {
        specform_runtime::auth::secret(settings, name)
    }
    fn set_body(
        request: &mut specform_runtime::auth::reqwest::Request,
        media_type: &str,
        body: Vec<u8>,
    ) -> specform_runtime::Result {
        specform_runtime::auth::set_body(request, media_type, body)
    }
    fn set_header(
        request: &mut specform_runtime::auth::reqwest::Request,
        name: &str,
        value: &str,
    ) -> specform_runtime::Result {
        specform_runtime::auth::set_header(request, name, value)
    }
    fn setting(settings: &specform_runtime::Value, name: &str) -> Option<String> {
        specform_runtime::auth::setting(settings, name)
    }
}

mod auth_pending {
    fn is<'a, T>(
        it: Box<specform_runtime::auth::Pending<'a, T>>,
    ) -> Box<std::pin::Pin<Box<dyn Future<Output = T> + Send + 'a>>> {
        it
    }
}

mod auth_response {
    fn has_members(it: &specform_runtime::auth::Response) {
        let _: &specform_runtime::auth::reqwest::Url = &it.url;
        let _: &specform_runtime::auth::HeaderMap = &it.headers;
        let _: &Vec<u8> = &it.body;
    }
    fn json(it: &specform_runtime::auth::Response) -> specform_runtime::Result<serde_json::Value> {
        specform_runtime::auth::Response::json(it)
    }
    fn header<'it>(it: &'it specform_runtime::auth::Response, name: &str) -> Option<&'it str> {
        specform_runtime::auth::Response::header(it, name)
    }
    fn has_traits(it: Box<specform_runtime::auth::Response>) -> Box<impl ?Sized + Send + Sync> {
        it
    }
}

mod auth_scheme {
    fn is(
        it: Box<specform_runtime::auth::Scheme>,
    ) -> Box<fn(&specform_runtime::Value) -> specform_runtime::auth::Chosen> {
        it
    }
}

mod auth_wire {
    fn request(
        it: &specform_runtime::auth::Wire,
        method: specform_runtime::auth::reqwest::Method,
        base: &str,
        path: &str,
    ) -> specform_runtime::Result<specform_runtime::auth::reqwest::Request> {
        specform_runtime::auth::Wire::request(it, method, base, path)
    }
    fn post_json(
        it: &specform_runtime::auth::Wire,
        base: &str,
        path: &str,
        body: &serde_json::Value,
    ) -> specform_runtime::Result<specform_runtime::auth::reqwest::Request> {
        specform_runtime::auth::Wire::post_json(it, base, path, body)
    }
    async fn send(
        it: &specform_runtime::auth::Wire,
        request: specform_runtime::auth::reqwest::Request,
    ) -> specform_runtime::Result<specform_runtime::auth::Response> {
        specform_runtime::auth::Wire::send(it, request).await
    }
    fn has_traits(it: Box<specform_runtime::auth::Wire>) -> Box<impl ?Sized + Send + Sync> {
        it
    }
}

mod diagnostic {
    fn literal(
        severity: specform_runtime::Severity,
        summary: String,
        detail: String,
        path: specform_runtime::Path,
    ) -> specform_runtime::Diagnostic {
        specform_runtime::Diagnostic { severity, summary, detail, path }
    }
    fn error(summary: impl Into<String>, detail: impl Into<String>) -> specform_runtime::Diagnostic {
        specform_runtime::Diagnostic::error(summary, detail)
    }
    fn warning(summary: impl Into<String>, detail: impl Into<String>) -> specform_runtime::Diagnostic {
        specform_runtime::Diagnostic::warning(summary, detail)
    }
    fn at(it: specform_runtime::Diagnostic, path: specform_runtime::Path) -> specform_runtime::Diagnostic {
        specform_runtime::Diagnostic::at(it, path)
    }
    fn has_traits(
        it: Box<specform_runtime::Diagnostic>,
    ) -> Box<impl ?Sized + Clone + Eq + PartialEq + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod draft {
    fn has_traits<'a>(it: Box<specform_runtime::Draft<'a>>) -> Box<impl ?Sized + Send + Sync> {
        it
    }
}

mod error {
    fn literal(
        kind: specform_runtime::ErrorKind,
        message: String,
        body: String,
        retry_after: Option<std::time::Duration>,
    ) -> specform_runtime::Error {
        specform_runtime::Error { kind, message, body, retry_after }
    }
    fn new(kind: specform_runtime::ErrorKind, message: impl Into<String>) -> specform_runtime::Error {
        specform_runtime::Error::new(kind, message)
    }
    fn failed(message: impl Into<String>) -> specform_runtime::Error {
        specform_runtime::Error::failed(message)
    }
    fn is_not_found(it: &specform_runtime::Error) -> bool {
        specform_runtime::Error::is_not_found(it)
    }
    fn has_traits(
        it: Box<specform_runtime::Error>,
    ) -> Box<impl ?Sized + Clone + Send + Sync + std::error::Error + std::fmt::Debug + std::fmt::Display> {
        it
    }
}

mod error_kind {
    fn has_variants(it: &specform_runtime::ErrorKind) {
        match it {
            specform_runtime::ErrorKind::Status(member0) => {
                let _: &u16 = member0;
            }
            specform_runtime::ErrorKind::Unsent => {}
            specform_runtime::ErrorKind::Lost => {}
            specform_runtime::ErrorKind::Stopped => {}
            specform_runtime::ErrorKind::TimedOut => {}
            specform_runtime::ErrorKind::Failed => {}
        }
    }
    fn has_traits(
        it: Box<specform_runtime::ErrorKind>,
    ) -> Box<impl ?Sized + Clone + Copy + Eq + PartialEq + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod lifecycle_call {
    fn get<'a>(
        endpoint: &'static specform_runtime::lifecycle::Endpoint,
        path: String,
    ) -> specform_runtime::lifecycle::Call<'a> {
        <specform_runtime::lifecycle::Call<'a>>::get(endpoint, path)
    }
    fn post<'a>(
        endpoint: &'static specform_runtime::lifecycle::Endpoint,
        path: String,
    ) -> specform_runtime::lifecycle::Call<'a> {
        <specform_runtime::lifecycle::Call<'a>>::post(endpoint, path)
    }
    fn put<'a>(
        endpoint: &'static specform_runtime::lifecycle::Endpoint,
        path: String,
    ) -> specform_runtime::lifecycle::Call<'a> {
        <specform_runtime::lifecycle::Call<'a>>::put(endpoint, path)
    }
    fn patch<'a>(
        endpoint: &'static specform_runtime::lifecycle::Endpoint,
        path: String,
    ) -> specform_runtime::lifecycle::Call<'a> {
        <specform_runtime::lifecycle::Call<'a>>::patch(endpoint, path)
    }
    fn delete<'a>(
        endpoint: &'static specform_runtime::lifecycle::Endpoint,
        path: String,
    ) -> specform_runtime::lifecycle::Call<'a> {
        <specform_runtime::lifecycle::Call<'a>>::delete(endpoint, path)
    }
    fn envelope<'a>(
        it: specform_runtime::lifecycle::Call<'a>,
        envelope: &'a str,
    ) -> specform_runtime::lifecycle::Call<'a> {
        <specform_runtime::lifecycle::Call<'a>>::envelope(it, envelope)
    }
    fn mask<'a>(it: specform_runtime::lifecycle::Call<'a>, mask: &'a str) -> specform_runtime::lifecycle::Call<'a> {
        <specform_runtime::lifecycle::Call<'a>>::mask(it, mask)
    }
    fn etag<'a>(it: specform_runtime::lifecycle::Call<'a>, etag: &'a str) -> specform_runtime::lifecycle::Call<'a> {
        <specform_runtime::lifecycle::Call<'a>>::etag(it, etag)
    }
    fn format<'a>(
        it: specform_runtime::lifecycle::Call<'a>,
        format: specform_runtime::transport::Format,
    ) -> specform_runtime::lifecycle::Call<'a> {
        <specform_runtime::lifecycle::Call<'a>>::format(it, format)
    }
    fn waiter<'a>(
        it: specform_runtime::lifecycle::Call<'a>,
        waiter: &'static specform_runtime::lifecycle::Waiter,
    ) -> specform_runtime::lifecycle::Call<'a> {
        <specform_runtime::lifecycle::Call<'a>>::waiter(it, waiter)
    }
    fn omit<'a>(
        it: specform_runtime::lifecycle::Call<'a>,
        omit: &'a [&'a str],
    ) -> specform_runtime::lifecycle::Call<'a> {
        <specform_runtime::lifecycle::Call<'a>>::omit(it, omit)
    }
    fn select<'a>(it: specform_runtime::lifecycle::Call<'a>, select: &'a str) -> specform_runtime::lifecycle::Call<'a> {
        <specform_runtime::lifecycle::Call<'a>>::select(it, select)
    }
    fn pages<'a>(
        it: specform_runtime::lifecycle::Call<'a>,
        pages: specform_runtime::lifecycle::Pages,
    ) -> specform_runtime::lifecycle::Call<'a> {
        <specform_runtime::lifecycle::Call<'a>>::pages(it, pages)
    }
    fn cache<'a>(
        it: specform_runtime::lifecycle::Call<'a>,
        cache: std::time::Duration,
    ) -> specform_runtime::lifecycle::Call<'a> {
        <specform_runtime::lifecycle::Call<'a>>::cache(it, cache)
    }
    fn ignore<'a>(
        it: specform_runtime::lifecycle::Call<'a>,
        ignore: &'a [u16],
    ) -> specform_runtime::lifecycle::Call<'a> {
        <specform_runtime::lifecycle::Call<'a>>::ignore(it, ignore)
    }
    fn query<'a>(
        it: specform_runtime::lifecycle::Call<'a>,
        name: &str,
        value: impl Into<specform_runtime::Value>,
    ) -> specform_runtime::lifecycle::Call<'a> {
        <specform_runtime::lifecycle::Call<'a>>::query(it, name, value)
    }
    fn body<'a>(
        it: specform_runtime::lifecycle::Call<'a>,
        at: &'a str,
        value: impl Into<specform_runtime::Value>,
    ) -> specform_runtime::lifecycle::Call<'a> {
        <specform_runtime::lifecycle::Call<'a>>::body(it, at, value)
    }
    fn counter<'a>(
        it: specform_runtime::lifecycle::Call<'a>,
        at: &'a str,
        part: &'a str,
    ) -> specform_runtime::lifecycle::Call<'a> {
        <specform_runtime::lifecycle::Call<'a>>::counter(it, at, part)
    }
    fn matching<'a>(
        it: specform_runtime::lifecycle::Call<'a>,
        at: &'a str,
        value: impl Into<specform_runtime::Value>,
    ) -> specform_runtime::lifecycle::Call<'a> {
        <specform_runtime::lifecycle::Call<'a>>::matching(it, at, value)
    }
    fn send_object<'a>(it: specform_runtime::lifecycle::Call<'a>) -> specform_runtime::lifecycle::Call<'a> {
        <specform_runtime::lifecycle::Call<'a>>::send_object(it)
    }
    fn send_merged<'a>(it: specform_runtime::lifecycle::Call<'a>) -> specform_runtime::lifecycle::Call<'a> {
        <specform_runtime::lifecycle::Call<'a>>::send_merged(it)
    }
    fn send_fields<'a>(
        it: specform_runtime::lifecycle::Call<'a>,
        fields: impl Into<Vec<specform_runtime::lifecycle::Carried>>,
    ) -> specform_runtime::lifecycle::Call<'a> {
        <specform_runtime::lifecycle::Call<'a>>::send_fields(it, fields)
    }
    fn send_changed<'a>(
        it: specform_runtime::lifecycle::Call<'a>,
        fields: impl Into<Vec<specform_runtime::lifecycle::Carried>>,
    ) -> specform_runtime::lifecycle::Call<'a> {
        <specform_runtime::lifecycle::Call<'a>>::send_changed(it, fields)
    }
    fn has_traits<'a>(it: Box<specform_runtime::lifecycle::Call<'a>>) -> Box<impl ?Sized + Send + Sync> {
        it
    }
}

mod lifecycle_carried {
    const fn new(field: &'static str, api: &'static str) -> specform_runtime::lifecycle::Carried {
        specform_runtime::lifecycle::Carried::new(field, api)
    }
    const fn to(it: specform_runtime::lifecycle::Carried, to: &'static str) -> specform_runtime::lifecycle::Carried {
        specform_runtime::lifecycle::Carried::to(it, to)
    }
    const fn cleared(
        it: specform_runtime::lifecycle::Carried,
        cleared: specform_runtime::api::Literal,
    ) -> specform_runtime::lifecycle::Carried {
        specform_runtime::lifecycle::Carried::cleared(it, cleared)
    }
    fn has_traits(it: Box<specform_runtime::lifecycle::Carried>) -> Box<impl ?Sized + Send + Sync> {
        it
    }
}

mod lifecycle_endpoint {
    fn literal(
        name: &'static str,
        setting: Option<&'static str>,
        url: Option<fn(&specform_runtime::lifecycle::Run<'_>) -> specform_runtime::Result<specform_runtime::Value>>,
        store: Option<specform_runtime::lifecycle::Store>,
    ) -> specform_runtime::lifecycle::Endpoint {
        specform_runtime::lifecycle::Endpoint { name, setting, url, store }
    }
    fn has_traits(it: Box<specform_runtime::lifecycle::Endpoint>) -> Box<impl ?Sized + Send + Sync> {
        it
    }
}

mod lifecycle_environment {
    fn is(it: Box<specform_runtime::lifecycle::Environment>) -> Box<std::collections::BTreeMap<String, String>> {
        it
    }
}

mod lifecycle_functions {
    const STORE: specform_runtime::lifecycle::Store = specform_runtime::lifecycle::STORE;
}

mod lifecycle_lifecycle {
    fn literal(
        expand: fn(
            &specform_runtime::Value,
            &specform_runtime::Scope<'_>,
        ) -> specform_runtime::Result<serde_json::Value>,
        flatten: fn(
            &serde_json::Value,
            &specform_runtime::Scope<'_>,
        ) -> specform_runtime::Result<specform_runtime::Value>,
        plan: Option<fn(specform_runtime::Draft<'_>)>,
        imports: &'static [&'static str],
        timeouts: &'static [(&'static str, std::time::Duration)],
        locks: &'static [specform_runtime::lifecycle::Lock],
        retry: &'static [specform_runtime::lifecycle::Retry],
        states: Option<specform_runtime::lifecycle::States>,
        adopt_if: Option<specform_runtime::schema::Condition>,
        before_create: Option<specform_runtime::lifecycle::Steps>,
        create: Option<specform_runtime::lifecycle::Steps>,
        identify: Option<specform_runtime::lifecycle::Steps>,
        create_operation: Option<(
            &'static specform_runtime::lifecycle::Endpoint,
            &'static specform_runtime::lifecycle::Waiter,
        )>,
        after_create: &'static [specform_runtime::lifecycle::Steps],
        get: Option<specform_runtime::lifecycle::Steps>,
        read_more: Option<specform_runtime::lifecycle::Steps>,
        update: Option<specform_runtime::lifecycle::Steps>,
        delete: Option<specform_runtime::lifecycle::Steps>,
        find: Option<specform_runtime::lifecycle::Steps>,
        sweep: Option<specform_runtime::lifecycle::Sweep>,
    ) -> specform_runtime::lifecycle::Lifecycle {
        specform_runtime::lifecycle::Lifecycle {
            expand,
            flatten,
            plan,
            imports,
            timeouts,
            locks,
            retry,
            states,
            adopt_if,
            before_create,
            create,
            identify,
            create_operation,
            after_create,
            get,
            read_more,
            update,
            delete,
            find,
            sweep,
        }
    }
    const NONE: specform_runtime::lifecycle::Lifecycle = <specform_runtime::lifecycle::Lifecycle>::NONE;
    fn has_traits(it: Box<specform_runtime::lifecycle::Lifecycle>) -> Box<impl ?Sized + Send + Sync> {
        it
    }
}

mod lifecycle_lock {
    fn has_variants(it: &specform_runtime::lifecycle::Lock) {
        match it {
            specform_runtime::lifecycle::Lock::Exclusive(member0) => {
                let _: &fn(&specform_runtime::lifecycle::Run<'_>) -> specform_runtime::Result<String> = member0;
            }
            specform_runtime::lifecycle::Lock::Shared(member0) => {
                let _: &fn(&specform_runtime::lifecycle::Run<'_>) -> specform_runtime::Result<String> = member0;
            }
        }
    }
    fn has_traits(it: Box<specform_runtime::lifecycle::Lock>) -> Box<impl ?Sized + Send + Sync> {
        it
    }
}

mod lifecycle_named {
    fn is(
        it: Box<specform_runtime::lifecycle::Named>,
    ) -> Box<&'static [(&'static str, specform_runtime::schema::Expression)]> {
        it
    }
}

mod lifecycle_pages {
    fn has_variants(it: &specform_runtime::lifecycle::Pages) {
        match it {
            specform_runtime::lifecycle::Pages::Header => {}
            specform_runtime::lifecycle::Pages::Link(member0) => {
                let _: &&'static str = member0;
            }
            specform_runtime::lifecycle::Pages::Token(member0, member1) => {
                let _: &&'static str = member0;
                let _: &&'static str = member1;
            }
            specform_runtime::lifecycle::Pages::Number(member0) => {
                let _: &&'static str = member0;
            }
            specform_runtime::lifecycle::Pages::Offset(member0) => {
                let _: &&'static str = member0;
            }
        }
    }
    fn has_traits(it: Box<specform_runtime::lifecycle::Pages>) -> Box<impl ?Sized + Clone + Copy + Send + Sync> {
        it
    }
}

mod lifecycle_program {
    fn new<'a>(arguments: &[specform_runtime::Value]) -> specform_runtime::lifecycle::Program<'a> {
        <specform_runtime::lifecycle::Program<'a>>::new(arguments)
    }
    fn environment<'a>(
        it: specform_runtime::lifecycle::Program<'a>,
        name: &'a str,
        value: impl Into<specform_runtime::Value>,
    ) -> specform_runtime::lifecycle::Program<'a> {
        <specform_runtime::lifecycle::Program<'a>>::environment(it, name, value)
    }
    fn ignore<'a>(
        it: specform_runtime::lifecycle::Program<'a>,
        ignore: &'a [i32],
    ) -> specform_runtime::lifecycle::Program<'a> {
        <specform_runtime::lifecycle::Program<'a>>::ignore(it, ignore)
    }
    fn has_traits<'a>(it: Box<specform_runtime::lifecycle::Program<'a>>) -> Box<impl ?Sized + Send + Sync> {
        it
    }
}

mod lifecycle_retry {
    fn literal(status: u16, contains: &'static str) -> specform_runtime::lifecycle::Retry {
        specform_runtime::lifecycle::Retry { status, contains }
    }
    fn has_traits(it: Box<specform_runtime::lifecycle::Retry>) -> Box<impl ?Sized + Send + Sync> {
        it
    }
}

mod lifecycle_run {
    fn program(
        it: &specform_runtime::lifecycle::Run<'_>,
        program: specform_runtime::lifecycle::Program<'_>,
    ) -> specform_runtime::Result<specform_runtime::program::Output> {
        <specform_runtime::lifecycle::Run<'_>>::program(it, program)
    }
    fn get<'a>(it: &specform_runtime::lifecycle::Run<'a>, path: &str) -> specform_runtime::Value {
        <specform_runtime::lifecycle::Run<'a>>::get(it, path)
    }
    fn old<'a>(it: &specform_runtime::lifecycle::Run<'a>, path: &str) -> specform_runtime::Value {
        <specform_runtime::lifecycle::Run<'a>>::old(it, path)
    }
    fn provider<'a>(it: &specform_runtime::lifecycle::Run<'a>, path: &str) -> specform_runtime::Value {
        <specform_runtime::lifecycle::Run<'a>>::provider(it, path)
    }
    fn configured<'a>(it: &specform_runtime::lifecycle::Run<'a>, path: &str) -> bool {
        <specform_runtime::lifecycle::Run<'a>>::configured(it, path)
    }
    fn creating<'a>(it: &specform_runtime::lifecycle::Run<'a>) -> bool {
        <specform_runtime::lifecycle::Run<'a>>::creating(it)
    }
    fn changed<'a>(it: &specform_runtime::lifecycle::Run<'a>, paths: &[&str]) -> bool {
        <specform_runtime::lifecycle::Run<'a>>::changed(it, paths)
    }
    fn model<'a, M: specform_runtime::model::Model>(it: &specform_runtime::lifecycle::Run<'a>) -> M {
        <specform_runtime::lifecycle::Run<'a>>::model::<M>(it)
    }
    fn old_model<'a, M: specform_runtime::model::Model>(it: &specform_runtime::lifecycle::Run<'a>) -> Option<M> {
        <specform_runtime::lifecycle::Run<'a>>::old_model::<M>(it)
    }
    fn set<'a>(it: &specform_runtime::lifecycle::Run<'a>, path: &str, value: impl Into<specform_runtime::Value>) {
        <specform_runtime::lifecycle::Run<'a>>::set(it, path, value)
    }
    fn api<'a>(
        it: &specform_runtime::lifecycle::Run<'a>,
        at: &str,
    ) -> specform_runtime::Result<specform_runtime::Value> {
        <specform_runtime::lifecycle::Run<'a>>::api(it, at)
    }
    fn old_api<'a>(
        it: &specform_runtime::lifecycle::Run<'a>,
        at: &str,
    ) -> specform_runtime::Result<specform_runtime::Value> {
        <specform_runtime::lifecycle::Run<'a>>::old_api(it, at)
    }
    fn live<'a>(
        it: &specform_runtime::lifecycle::Run<'a>,
        at: &str,
    ) -> specform_runtime::Result<specform_runtime::Value> {
        <specform_runtime::lifecycle::Run<'a>>::live(it, at)
    }
    fn object<'a>(
        it: &specform_runtime::lifecycle::Run<'a>,
    ) -> specform_runtime::Result<std::sync::Arc<serde_json::Value>> {
        <specform_runtime::lifecycle::Run<'a>>::object(it)
    }
    fn attach<'a>(it: &specform_runtime::lifecycle::Run<'a>, at: &str, json: serde_json::Value) {
        <specform_runtime::lifecycle::Run<'a>>::attach(it, at, json)
    }
    fn reply<'a>(it: &specform_runtime::lifecycle::Run<'a>, at: &str) -> specform_runtime::Value {
        <specform_runtime::lifecycle::Run<'a>>::reply(it, at)
    }
    fn set_reply<'a>(it: &specform_runtime::lifecycle::Run<'a>, json: serde_json::Value) {
        <specform_runtime::lifecycle::Run<'a>>::set_reply(it, json)
    }
    fn save<'a>(it: &specform_runtime::lifecycle::Run<'a>, name: &str) {
        <specform_runtime::lifecycle::Run<'a>>::save(it, name)
    }
    fn saved<'a>(it: &specform_runtime::lifecycle::Run<'a>, at: &str) -> specform_runtime::Value {
        <specform_runtime::lifecycle::Run<'a>>::saved(it, at)
    }
    fn session<'a>(
        it: &specform_runtime::lifecycle::Run<'a>,
        name: &str,
    ) -> specform_runtime::Result<specform_runtime::Value> {
        <specform_runtime::lifecycle::Run<'a>>::session(it, name)
    }
    fn catalog<'a>(
        it: &specform_runtime::lifecycle::Run<'a>,
        service: specform_runtime::Value,
        region: specform_runtime::Value,
    ) -> specform_runtime::Result<specform_runtime::Value> {
        <specform_runtime::lifecycle::Run<'a>>::catalog(it, service, region)
    }
    fn temp<'a>(
        it: &specform_runtime::lifecycle::Run<'a>,
        name: &str,
    ) -> specform_runtime::Result<specform_runtime::Value> {
        <specform_runtime::lifecycle::Run<'a>>::temp(it, name)
    }
    fn text<'a>(
        it: &specform_runtime::lifecycle::Run<'a>,
        template: &str,
        values: &[specform_runtime::Value],
    ) -> specform_runtime::Value {
        <specform_runtime::lifecycle::Run<'a>>::text(it, template, values)
    }
    fn path<'a>(
        it: &specform_runtime::lifecycle::Run<'a>,
        template: &str,
        values: &[specform_runtime::Value],
    ) -> specform_runtime::Result<String> {
        <specform_runtime::lifecycle::Run<'a>>::path(it, template, values)
    }
    fn fail<'a>(
        it: &specform_runtime::lifecycle::Run<'a>,
        template: &str,
        values: &[specform_runtime::Value],
    ) -> specform_runtime::Result {
        <specform_runtime::lifecycle::Run<'a>>::fail(it, template, values)
    }
    fn warn<'a>(it: &specform_runtime::lifecycle::Run<'a>, template: &str, values: &[specform_runtime::Value]) {
        <specform_runtime::lifecycle::Run<'a>>::warn(it, template, values)
    }
    fn stop<'a>(it: &specform_runtime::lifecycle::Run<'a>) -> specform_runtime::Result {
        <specform_runtime::lifecycle::Run<'a>>::stop(it)
    }
    fn within<'a>(
        it: &specform_runtime::lifecycle::Run<'a>,
        field: &str,
        api: &str,
    ) -> Vec<specform_runtime::lifecycle::Run<'a>> {
        <specform_runtime::lifecycle::Run<'a>>::within(it, field, api)
    }
    fn with_timeout<'a>(
        it: &specform_runtime::lifecycle::Run<'a>,
        limit: specform_runtime::Value,
        steps: impl FnOnce() -> specform_runtime::Result,
    ) -> specform_runtime::Result {
        <specform_runtime::lifecycle::Run<'a>>::with_timeout(it, limit, steps)
    }
    fn tolerating<'a>(
        it: &specform_runtime::lifecycle::Run<'a>,
        tolerated: bool,
        steps: impl FnOnce() -> specform_runtime::Result,
    ) -> specform_runtime::Result {
        <specform_runtime::lifecycle::Run<'a>>::tolerating(it, tolerated, steps)
    }
    fn send(
        it: &specform_runtime::lifecycle::Run<'_>,
        call: specform_runtime::lifecycle::Call<'_>,
    ) -> specform_runtime::Result<std::sync::Arc<serde_json::Value>> {
        <specform_runtime::lifecycle::Run<'_>>::send(it, call)
    }
    fn interval(it: &specform_runtime::lifecycle::Run<'_>, value: specform_runtime::Value) -> std::time::Duration {
        <specform_runtime::lifecycle::Run<'_>>::interval(it, value)
    }
    fn until(
        it: &specform_runtime::lifecycle::Run<'_>,
        interval: std::time::Duration,
        step: impl FnMut() -> specform_runtime::Result<bool>,
    ) -> specform_runtime::Result {
        <specform_runtime::lifecycle::Run<'_>>::until(it, interval, step)
    }
    fn until_ready(
        it: &specform_runtime::lifecycle::Run<'_>,
        states: &specform_runtime::lifecycle::States,
        step: impl Fn() -> specform_runtime::Result,
    ) -> specform_runtime::Result {
        <specform_runtime::lifecycle::Run<'_>>::until_ready(it, states, step)
    }
    fn has_traits<'a>(it: Box<specform_runtime::lifecycle::Run<'a>>) -> Box<impl ?Sized + Clone> {
        it
    }
}

mod lifecycle_service {
    fn literal(
        configure: Option<fn(&mut specform_runtime::lifecycle::Settings) -> specform_runtime::Result>,
        endpoints: &'static [&'static specform_runtime::lifecycle::Endpoint],
        waiters: &'static [&'static specform_runtime::lifecycle::Waiter],
        auth: &'static [(specform_runtime::auth::Scheme, specform_runtime::lifecycle::Named)],
        tls: specform_runtime::lifecycle::Named,
        headers: specform_runtime::lifecycle::Named,
        environment: specform_runtime::lifecycle::Named,
        error_message: &'static [&'static str],
        retry: &'static [specform_runtime::lifecycle::Retry],
        poll_interval: Option<specform_runtime::schema::Expression>,
    ) -> specform_runtime::lifecycle::Service {
        specform_runtime::lifecycle::Service {
            configure,
            endpoints,
            waiters,
            auth,
            tls,
            headers,
            environment,
            error_message,
            retry,
            poll_interval,
        }
    }
    const NONE: specform_runtime::lifecycle::Service = <specform_runtime::lifecycle::Service>::NONE;
    fn has_traits(it: Box<specform_runtime::lifecycle::Service>) -> Box<impl ?Sized + Send + Sync> {
        it
    }
}

mod lifecycle_settings {
    fn is(it: Box<specform_runtime::lifecycle::Settings>) -> Box<specform_runtime::Value> {
        it
    }
}

mod lifecycle_states {
    fn literal(
        state: &'static str,
        ready: &'static [&'static str],
        resting: &'static [&'static str],
        error: &'static [&'static str],
        reason: &'static [&'static str],
        interval: std::time::Duration,
        settle_first: bool,
        condition: Option<specform_runtime::schema::Condition>,
    ) -> specform_runtime::lifecycle::States {
        specform_runtime::lifecycle::States { state, ready, resting, error, reason, interval, settle_first, condition }
    }
    fn has_traits(it: Box<specform_runtime::lifecycle::States>) -> Box<impl ?Sized + Send + Sync> {
        it
    }
}

mod lifecycle_steps {
    fn is(
        it: Box<specform_runtime::lifecycle::Steps>,
    ) -> Box<fn(&specform_runtime::lifecycle::Run<'_>) -> specform_runtime::Result> {
        it
    }
}

mod lifecycle_store {
    fn has_traits(it: Box<specform_runtime::lifecycle::Store>) -> Box<impl ?Sized + Send + Sync> {
        it
    }
}

mod lifecycle_sweep {
    fn literal(
        list: specform_runtime::lifecycle::Steps,
        name: &'static str,
        parent: Option<&'static str>,
        inherit: &'static [(&'static str, &'static str)],
    ) -> specform_runtime::lifecycle::Sweep {
        specform_runtime::lifecycle::Sweep { list, name, parent, inherit }
    }
    fn has_traits(it: Box<specform_runtime::lifecycle::Sweep>) -> Box<impl ?Sized + Send + Sync> {
        it
    }
}

mod lifecycle_waiter {
    fn literal(
        name: &'static str,
        operation: &'static str,
        poll: fn(&specform_runtime::lifecycle::Run<'_>, &specform_runtime::Value) -> specform_runtime::Result<String>,
        state: &'static str,
        pending: &'static [&'static str],
        target: &'static [&'static str],
        error: &'static [&'static str],
        retry: &'static [specform_runtime::lifecycle::Retry],
        interval: std::time::Duration,
    ) -> specform_runtime::lifecycle::Waiter {
        specform_runtime::lifecycle::Waiter { name, operation, poll, state, pending, target, error, retry, interval }
    }
    fn has_traits(it: Box<specform_runtime::lifecycle::Waiter>) -> Box<impl ?Sized + Send + Sync> {
        it
    }
}

mod log_functions {
    fn debug(message: impl std::fmt::Display) {
        specform_runtime::log::debug(message)
    }
    fn info(message: impl std::fmt::Display) {
        specform_runtime::log::info(message)
    }
    fn trace(message: impl std::fmt::Display) {
        specform_runtime::log::trace(message)
    }
    fn warn(message: impl std::fmt::Display) {
        specform_runtime::log::warn(message)
    }
}

mod model_duration {
    fn literal(member0: String) -> specform_runtime::model::Duration {
        specform_runtime::model::Duration(member0)
    }
    fn has_traits(
        it: Box<specform_runtime::model::Duration>,
    ) -> Box<
        impl ?Sized
        + Clone
        + Default
        + Eq
        + PartialEq
        + Send
        + Sync
        + specform_runtime::api::FromApi
        + specform_runtime::api::ToApi
        + specform_runtime::model::Typed
        + std::fmt::Debug,
    > {
        it
    }
}

mod model_int_or_string {
    fn literal(member0: String) -> specform_runtime::model::IntOrString {
        specform_runtime::model::IntOrString(member0)
    }
    fn has_traits(
        it: Box<specform_runtime::model::IntOrString>,
    ) -> Box<
        impl ?Sized
        + Clone
        + Default
        + Eq
        + PartialEq
        + Send
        + Sync
        + specform_runtime::api::FromApi
        + specform_runtime::api::ToApi
        + specform_runtime::model::Typed
        + std::fmt::Debug,
    > {
        it
    }
}

mod model_json_text {
    fn literal(member0: String) -> specform_runtime::model::JsonText {
        specform_runtime::model::JsonText(member0)
    }
    fn has_traits(
        it: Box<specform_runtime::model::JsonText>,
    ) -> Box<
        impl ?Sized
        + Clone
        + Default
        + Eq
        + PartialEq
        + Send
        + Sync
        + specform_runtime::api::FromApi
        + specform_runtime::api::ToApi
        + specform_runtime::model::Typed
        + std::fmt::Debug,
    > {
        it
    }
}

mod model_map {
    fn is<T>(it: Box<specform_runtime::model::Map<T>>) -> Box<std::collections::BTreeMap<String, T>> {
        it
    }
}

mod model_member {
    fn fill<It: specform_runtime::model::Member>(it: &mut It, value: &specform_runtime::Value) {
        <It as specform_runtime::model::Member>::fill(it, value)
    }
    fn take_value<It: specform_runtime::model::Member>(it: &mut It) -> Option<specform_runtime::Value> {
        <It as specform_runtime::model::Member>::take_value(it)
    }
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    struct Own;
    impl specform_runtime::model::Member for Own {
        fn fill(&mut self, _: &specform_runtime::Value) {
            unimplemented!()
        }
        fn take_value(&mut self) -> Option<specform_runtime::Value> {
            unimplemented!()
        }
    }
    fn has_traits<T: specform_runtime::model::Typed>(
        it: Box<Option<T>>,
    ) -> Box<impl ?Sized + specform_runtime::model::Member> {
        it
    }
}

mod model_members {
    fn add(
        it: &mut specform_runtime::model::Members<'_>,
        name: &str,
        member: &mut dyn specform_runtime::model::Member,
    ) {
        <specform_runtime::model::Members<'_>>::add(it, name, member)
    }
    fn has_traits<'a>(it: Box<specform_runtime::model::Members<'a>>) -> Box<impl ?Sized + Send + Sync> {
        it
    }
}

mod model_model {
    fn members<It: specform_runtime::model::Model>(it: &mut It, members: &mut specform_runtime::model::Members<'_>) {
        <It as specform_runtime::model::Model>::members(it, members)
    }
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    struct Own;
    impl specform_runtime::model::Model for Own {
        fn members(&mut self, _: &mut specform_runtime::model::Members<'_>) {
            unimplemented!()
        }
    }
}

mod model_quantity {
    fn literal(member0: String) -> specform_runtime::model::Quantity {
        specform_runtime::model::Quantity(member0)
    }
    fn has_traits(
        it: Box<specform_runtime::model::Quantity>,
    ) -> Box<
        impl ?Sized
        + Clone
        + Default
        + Eq
        + PartialEq
        + Send
        + Sync
        + specform_runtime::api::FromApi
        + specform_runtime::api::ToApi
        + specform_runtime::model::Typed
        + std::fmt::Debug,
    > {
        it
    }
}

mod model_typed {
    fn from_value<It: specform_runtime::model::Typed>(value: &specform_runtime::Value) -> Option<It> {
        <It as specform_runtime::model::Typed>::from_value(value)
    }
    fn into_value<It: specform_runtime::model::Typed>(it: It) -> specform_runtime::Value {
        <It as specform_runtime::model::Typed>::into_value(it)
    }
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    struct Own;
    impl specform_runtime::model::Typed for Own {
        fn from_value(_: &specform_runtime::Value) -> Option<Self> {
            unimplemented!()
        }
        fn into_value(self) -> specform_runtime::Value {
            unimplemented!()
        }
    }
    fn has_traits<M: specform_runtime::model::Model>(it: Box<M>) -> Box<impl ?Sized + specform_runtime::model::Typed> {
        it
    }
    fn has_traits_2<T: specform_runtime::model::Typed>(
        it: Box<Vec<T>>,
    ) -> Box<impl ?Sized + specform_runtime::model::Typed> {
        it
    }
    fn has_traits_3(it: Box<String>) -> Box<impl ?Sized + specform_runtime::model::Typed> {
        it
    }
    fn has_traits_4(it: Box<f64>) -> Box<impl ?Sized + specform_runtime::model::Typed> {
        it
    }
    fn has_traits_5(it: Box<i64>) -> Box<impl ?Sized + specform_runtime::model::Typed> {
        it
    }
    fn has_traits_6(it: Box<bool>) -> Box<impl ?Sized + specform_runtime::model::Typed> {
        it
    }
}

mod path {
    fn literal(member0: Vec<specform_runtime::Step>) -> specform_runtime::Path {
        specform_runtime::Path(member0)
    }
    fn parse(text: &str) -> specform_runtime::Path {
        specform_runtime::Path::parse(text)
    }
    fn has_traits(
        it: Box<specform_runtime::Path>,
    ) -> Box<impl ?Sized + Clone + Default + Eq + PartialEq + Send + Sync + std::fmt::Debug + std::fmt::Display> {
        it
    }
}

mod planning {
    fn of<'a, M: specform_runtime::model::Model>(
        draft: specform_runtime::Draft<'a>,
    ) -> specform_runtime::Planning<'a, M> {
        <specform_runtime::Planning<'a, M>>::of(draft)
    }
    fn prior<'a, M: specform_runtime::model::Model>(it: &specform_runtime::Planning<'a, M>) -> Option<M> {
        <specform_runtime::Planning<'a, M>>::prior(it)
    }
    fn configured<'a, M: specform_runtime::model::Model>(it: &specform_runtime::Planning<'a, M>) -> M {
        <specform_runtime::Planning<'a, M>>::configured(it)
    }
    fn planned<'a, M: specform_runtime::model::Model>(it: &specform_runtime::Planning<'a, M>) -> M {
        <specform_runtime::Planning<'a, M>>::planned(it)
    }
    fn is_known<'a, M: specform_runtime::model::Model>(it: &specform_runtime::Planning<'a, M>, path: &str) -> bool {
        <specform_runtime::Planning<'a, M>>::is_known(it, path)
    }
    fn scope<'it, 'a, M: specform_runtime::model::Model>(
        it: &'it specform_runtime::Planning<'a, M>,
    ) -> specform_runtime::Scope<'it> {
        <specform_runtime::Planning<'a, M>>::scope(it)
    }
    fn set<'a, M: specform_runtime::model::Model, T: specform_runtime::model::Typed>(
        it: &mut specform_runtime::Planning<'a, M>,
        path: &str,
        value: Option<T>,
    ) {
        <specform_runtime::Planning<'a, M>>::set::<T>(it, path, value)
    }
    fn keep<'a, M: specform_runtime::model::Model>(it: &mut specform_runtime::Planning<'a, M>, path: &str) {
        <specform_runtime::Planning<'a, M>>::keep(it, path)
    }
    fn set_unknown<'a, M: specform_runtime::model::Model>(it: &mut specform_runtime::Planning<'a, M>, path: &str) {
        <specform_runtime::Planning<'a, M>>::set_unknown(it, path)
    }
    fn replace<'a, M: specform_runtime::model::Model>(it: &mut specform_runtime::Planning<'a, M>, path: &str) {
        <specform_runtime::Planning<'a, M>>::replace(it, path)
    }
    fn error<'a, M: specform_runtime::model::Model>(
        it: &mut specform_runtime::Planning<'a, M>,
        path: &str,
        message: impl Into<String>,
    ) {
        <specform_runtime::Planning<'a, M>>::error(it, path, message)
    }
    fn warn<'a, M: specform_runtime::model::Model>(
        it: &mut specform_runtime::Planning<'a, M>,
        path: &str,
        message: impl Into<String>,
    ) {
        <specform_runtime::Planning<'a, M>>::warn(it, path, message)
    }
    fn has_traits<'a, M>(it: Box<specform_runtime::Planning<'a, M>>) -> Box<impl ?Sized + Send>
    where
        M: Send,
    {
        it
    }
    fn has_traits_2<'a, M>(it: Box<specform_runtime::Planning<'a, M>>) -> Box<impl ?Sized + Sync>
    where
        M: Sync,
    {
        it
    }
}

mod program_functions {
    async fn run(
        arguments: &[String],
        environment: &std::collections::BTreeMap<String, String>,
        stop: &tokio_util::sync::CancellationToken,
    ) -> specform_runtime::Result<specform_runtime::program::Output> {
        specform_runtime::program::run(arguments, environment, stop).await
    }
}

mod program_output {
    fn literal(code: Option<i32>, stdout: String, stderr: String) -> specform_runtime::program::Output {
        specform_runtime::program::Output { code, stdout, stderr }
    }
    fn has_traits(
        it: Box<specform_runtime::program::Output>,
    ) -> Box<impl ?Sized + Clone + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod protocol_functions {
    fn serve(provider: &'static specform_runtime::schema::Provider, debug: bool) -> std::process::ExitCode {
        specform_runtime::protocol::serve(provider, debug)
    }
}

mod result {
    fn is<T, E>(it: Box<specform_runtime::Result<T, E>>) -> Box<Result<T, E>> {
        it
    }
}

mod root_functions {
    fn main(provider: &'static specform_runtime::schema::Provider) -> std::process::ExitCode {
        specform_runtime::main(provider)
    }
}

mod scalar_functions {
    fn canonical_duration(text: &str) -> Result<String, String> {
        specform_runtime::scalar::canonical_duration(text)
    }
    fn canonical_quantity(text: &str) -> Result<String, String> {
        specform_runtime::scalar::canonical_quantity(text)
    }
    fn parse_duration(text: &str) -> Result<i64, String> {
        specform_runtime::scalar::parse_duration(text)
    }
    fn same_quantity(left: &str, right: &str) -> bool {
        specform_runtime::scalar::same_quantity(left, right)
    }
}

mod schema_block {
    fn literal(
        fields: &'static [specform_runtime::schema::Field],
        rules: &'static [specform_runtime::schema::Rule],
    ) -> specform_runtime::schema::Block {
        specform_runtime::schema::Block { fields, rules }
    }
    fn field(it: &specform_runtime::schema::Block, name: &str) -> Option<&'static specform_runtime::schema::Field> {
        specform_runtime::schema::Block::field(it, name)
    }
    fn write_only_for(
        it: &specform_runtime::schema::Block,
        field: &specform_runtime::schema::Field,
    ) -> Option<&'static specform_runtime::schema::Field> {
        specform_runtime::schema::Block::write_only_for(it, field)
    }
    fn field_at(it: &specform_runtime::schema::Block, path: &str) -> Option<&'static specform_runtime::schema::Field> {
        specform_runtime::schema::Block::field_at(it, path)
    }
    fn has_traits(it: Box<specform_runtime::schema::Block>) -> Box<impl ?Sized + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod schema_change {
    fn has_variants(it: &specform_runtime::schema::Change) {
        match it {
            specform_runtime::schema::Change::Update => {}
            specform_runtime::schema::Change::Replace => {}
            specform_runtime::schema::Change::ReplaceOnPresence => {}
            specform_runtime::schema::Change::ReplaceIf(member0) => {
                let _: &specform_runtime::schema::Condition = member0;
            }
            specform_runtime::schema::Change::Refuse => {}
        }
    }
    fn has_traits(
        it: Box<specform_runtime::schema::Change>,
    ) -> Box<impl ?Sized + Clone + Copy + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod schema_check {
    fn has_variants(it: &specform_runtime::schema::Check) {
        match it {
            specform_runtime::schema::Check::Min(member0) => {
                let _: &specform_runtime::api::Literal = member0;
            }
            specform_runtime::schema::Check::Max(member0) => {
                let _: &specform_runtime::api::Literal = member0;
            }
            specform_runtime::schema::Check::MinLength(member0) => {
                let _: &usize = member0;
            }
            specform_runtime::schema::Check::MaxLength(member0) => {
                let _: &usize = member0;
            }
            specform_runtime::schema::Check::MinItems(member0) => {
                let _: &usize = member0;
            }
            specform_runtime::schema::Check::MaxItems(member0) => {
                let _: &usize = member0;
            }
            specform_runtime::schema::Check::Pattern(member0) => {
                let _: &&'static str = member0;
            }
            specform_runtime::schema::Check::KeyPattern(member0) => {
                let _: &&'static str = member0;
            }
            specform_runtime::schema::Check::OneOf(member0) => {
                let _: &&'static [&'static str] = member0;
            }
            specform_runtime::schema::Check::Format(member0) => {
                let _: &specform_runtime::schema::Format = member0;
            }
            specform_runtime::schema::Check::Hook(member0) => {
                let _: &fn(&str) -> Result<(), String> = member0;
            }
        }
    }
    fn has_traits(
        it: Box<specform_runtime::schema::Check>,
    ) -> Box<impl ?Sized + Clone + Copy + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod schema_condition {
    fn is(it: Box<specform_runtime::schema::Condition>) -> Box<fn(&specform_runtime::Scope<'_>) -> bool> {
        it
    }
}

mod schema_derived {
    fn has_variants(it: &specform_runtime::schema::Derived) {
        match it {
            specform_runtime::schema::Derived::Read(member0) => {
                let _: &specform_runtime::schema::Expression = member0;
            }
            specform_runtime::schema::Derived::Planned(member0) => {
                let _: &specform_runtime::schema::Expression = member0;
            }
            specform_runtime::schema::Derived::Combined(member0) => {
                let _: &&'static str = member0;
            }
            specform_runtime::schema::Derived::Unique(member0) => {
                let _: &&'static str = member0;
            }
            specform_runtime::schema::Derived::Revision => {}
            specform_runtime::schema::Derived::ProviderVersion => {}
            specform_runtime::schema::Derived::Operation => {}
        }
    }
    fn has_traits(
        it: Box<specform_runtime::schema::Derived>,
    ) -> Box<impl ?Sized + Clone + Copy + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod schema_equivalence {
    fn has_variants(it: &specform_runtime::schema::Equivalence) {
        match it {
            specform_runtime::schema::Equivalence::Case => {}
            specform_runtime::schema::Equivalence::Whitespace => {}
            specform_runtime::schema::Equivalence::Link => {}
            specform_runtime::schema::Equivalence::Version => {}
            specform_runtime::schema::Equivalence::Duration => {}
            specform_runtime::schema::Equivalence::Json => {}
            specform_runtime::schema::Equivalence::Timestamp => {}
            specform_runtime::schema::Equivalence::TimeOfDay => {}
            specform_runtime::schema::Equivalence::CidrSize => {}
            specform_runtime::schema::Equivalence::Base64 => {}
            specform_runtime::schema::Equivalence::Aliases(member0) => {
                let _: &&'static [(&'static str, &'static str)] = member0;
            }
            specform_runtime::schema::Equivalence::Unset(member0) => {
                let _: &specform_runtime::api::Literal = member0;
            }
            specform_runtime::schema::Equivalence::Hook(member0) => {
                let _: &fn(&str, &str) -> bool = member0;
            }
        }
    }
    fn has_traits(
        it: Box<specform_runtime::schema::Equivalence>,
    ) -> Box<impl ?Sized + Clone + Copy + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod schema_expression {
    fn is(
        it: Box<specform_runtime::schema::Expression>,
    ) -> Box<fn(&specform_runtime::Scope<'_>) -> specform_runtime::Value> {
        it
    }
}

mod schema_field {
    fn literal(
        name: &'static str,
        ty: specform_runtime::schema::Type,
        mode: specform_runtime::schema::Mode,
        description: &'static str,
        deprecated: Option<&'static str>,
        sensitive: bool,
        write_only: Option<&'static str>,
        single_block: bool,
        env: &'static [&'static str],
        default: Option<specform_runtime::api::Literal>,
        default_from: Option<specform_runtime::schema::Expression>,
        derived: Option<specform_runtime::schema::Derived>,
        change: specform_runtime::schema::Change,
        checks: &'static [specform_runtime::schema::Check],
        equivalent: &'static [specform_runtime::schema::Equivalence],
        zero: specform_runtime::schema::Zero,
        unset_is_zero: bool,
        local: bool,
        unread: bool,
        sometimes_read: bool,
        normalized: bool,
        normalized_if: Option<specform_runtime::schema::Condition>,
        ignore_if: Option<specform_runtime::schema::Condition>,
        unordered: bool,
        last_wins: bool,
        own_entries: bool,
        key: Option<&'static str>,
        server_entries: &'static [&'static str],
        volatile: bool,
        changes_if: Option<specform_runtime::schema::Condition>,
        keep_if: Option<specform_runtime::schema::Condition>,
        keep_warning: Option<&'static str>,
        reset_if: Option<specform_runtime::schema::Condition>,
        read_if: Option<specform_runtime::schema::Condition>,
    ) -> specform_runtime::schema::Field {
        specform_runtime::schema::Field {
            name,
            ty,
            mode,
            description,
            deprecated,
            sensitive,
            write_only,
            single_block,
            env,
            default,
            default_from,
            derived,
            change,
            checks,
            equivalent,
            zero,
            unset_is_zero,
            local,
            unread,
            sometimes_read,
            normalized,
            normalized_if,
            ignore_if,
            unordered,
            last_wins,
            own_entries,
            key,
            server_entries,
            volatile,
            changes_if,
            keep_if,
            keep_warning,
            reset_if,
            read_if,
        }
    }
    const fn required(name: &'static str, ty: specform_runtime::schema::Type) -> specform_runtime::schema::Field {
        specform_runtime::schema::Field::required(name, ty)
    }
    const fn optional(name: &'static str, ty: specform_runtime::schema::Type) -> specform_runtime::schema::Field {
        specform_runtime::schema::Field::optional(name, ty)
    }
    const fn computed(name: &'static str, ty: specform_runtime::schema::Type) -> specform_runtime::schema::Field {
        specform_runtime::schema::Field::computed(name, ty)
    }
    const fn output(name: &'static str, ty: specform_runtime::schema::Type) -> specform_runtime::schema::Field {
        specform_runtime::schema::Field::output(name, ty)
    }
    const fn immutable(it: specform_runtime::schema::Field) -> specform_runtime::schema::Field {
        specform_runtime::schema::Field::immutable(it)
    }
    const fn sensitive(it: specform_runtime::schema::Field) -> specform_runtime::schema::Field {
        specform_runtime::schema::Field::sensitive(it)
    }
    const fn single_block(it: specform_runtime::schema::Field) -> specform_runtime::schema::Field {
        specform_runtime::schema::Field::single_block(it)
    }
    const fn unset_is_zero(it: specform_runtime::schema::Field) -> specform_runtime::schema::Field {
        specform_runtime::schema::Field::unset_is_zero(it)
    }
    const fn local(it: specform_runtime::schema::Field) -> specform_runtime::schema::Field {
        specform_runtime::schema::Field::local(it)
    }
    const fn unread(it: specform_runtime::schema::Field) -> specform_runtime::schema::Field {
        specform_runtime::schema::Field::unread(it)
    }
    const fn sometimes_read(it: specform_runtime::schema::Field) -> specform_runtime::schema::Field {
        specform_runtime::schema::Field::sometimes_read(it)
    }
    const fn normalized(it: specform_runtime::schema::Field) -> specform_runtime::schema::Field {
        specform_runtime::schema::Field::normalized(it)
    }
    const fn unordered(it: specform_runtime::schema::Field) -> specform_runtime::schema::Field {
        specform_runtime::schema::Field::unordered(it)
    }
    const fn last_wins(it: specform_runtime::schema::Field) -> specform_runtime::schema::Field {
        specform_runtime::schema::Field::last_wins(it)
    }
    const fn own_entries(it: specform_runtime::schema::Field) -> specform_runtime::schema::Field {
        specform_runtime::schema::Field::own_entries(it)
    }
    const fn volatile(it: specform_runtime::schema::Field) -> specform_runtime::schema::Field {
        specform_runtime::schema::Field::volatile(it)
    }
    const fn description(
        it: specform_runtime::schema::Field,
        description: &'static str,
    ) -> specform_runtime::schema::Field {
        specform_runtime::schema::Field::description(it, description)
    }
    const fn deprecated(
        it: specform_runtime::schema::Field,
        deprecated: &'static str,
    ) -> specform_runtime::schema::Field {
        specform_runtime::schema::Field::deprecated(it, deprecated)
    }
    const fn write_only(
        it: specform_runtime::schema::Field,
        write_only: &'static str,
    ) -> specform_runtime::schema::Field {
        specform_runtime::schema::Field::write_only(it, write_only)
    }
    const fn env(it: specform_runtime::schema::Field, env: &'static [&'static str]) -> specform_runtime::schema::Field {
        specform_runtime::schema::Field::env(it, env)
    }
    const fn default(
        it: specform_runtime::schema::Field,
        default: specform_runtime::api::Literal,
    ) -> specform_runtime::schema::Field {
        specform_runtime::schema::Field::default(it, default)
    }
    const fn default_from(
        it: specform_runtime::schema::Field,
        default_from: specform_runtime::schema::Expression,
    ) -> specform_runtime::schema::Field {
        specform_runtime::schema::Field::default_from(it, default_from)
    }
    const fn derived(
        it: specform_runtime::schema::Field,
        derived: specform_runtime::schema::Derived,
    ) -> specform_runtime::schema::Field {
        specform_runtime::schema::Field::derived(it, derived)
    }
    const fn change(
        it: specform_runtime::schema::Field,
        change: specform_runtime::schema::Change,
    ) -> specform_runtime::schema::Field {
        specform_runtime::schema::Field::change(it, change)
    }
    const fn checks(
        it: specform_runtime::schema::Field,
        checks: &'static [specform_runtime::schema::Check],
    ) -> specform_runtime::schema::Field {
        specform_runtime::schema::Field::checks(it, checks)
    }
    const fn equivalent(
        it: specform_runtime::schema::Field,
        equivalent: &'static [specform_runtime::schema::Equivalence],
    ) -> specform_runtime::schema::Field {
        specform_runtime::schema::Field::equivalent(it, equivalent)
    }
    const fn zero(
        it: specform_runtime::schema::Field,
        zero: specform_runtime::schema::Zero,
    ) -> specform_runtime::schema::Field {
        specform_runtime::schema::Field::zero(it, zero)
    }
    const fn key(it: specform_runtime::schema::Field, key: &'static str) -> specform_runtime::schema::Field {
        specform_runtime::schema::Field::key(it, key)
    }
    const fn server_entries(
        it: specform_runtime::schema::Field,
        server_entries: &'static [&'static str],
    ) -> specform_runtime::schema::Field {
        specform_runtime::schema::Field::server_entries(it, server_entries)
    }
    const fn normalized_if(
        it: specform_runtime::schema::Field,
        normalized_if: specform_runtime::schema::Condition,
    ) -> specform_runtime::schema::Field {
        specform_runtime::schema::Field::normalized_if(it, normalized_if)
    }
    const fn ignore_if(
        it: specform_runtime::schema::Field,
        ignore_if: specform_runtime::schema::Condition,
    ) -> specform_runtime::schema::Field {
        specform_runtime::schema::Field::ignore_if(it, ignore_if)
    }
    const fn changes_if(
        it: specform_runtime::schema::Field,
        changes_if: specform_runtime::schema::Condition,
    ) -> specform_runtime::schema::Field {
        specform_runtime::schema::Field::changes_if(it, changes_if)
    }
    const fn keep_if(
        it: specform_runtime::schema::Field,
        keep_if: specform_runtime::schema::Condition,
    ) -> specform_runtime::schema::Field {
        specform_runtime::schema::Field::keep_if(it, keep_if)
    }
    const fn keep_warning(
        it: specform_runtime::schema::Field,
        keep_warning: &'static str,
    ) -> specform_runtime::schema::Field {
        specform_runtime::schema::Field::keep_warning(it, keep_warning)
    }
    const fn read_if(
        it: specform_runtime::schema::Field,
        read_if: specform_runtime::schema::Condition,
    ) -> specform_runtime::schema::Field {
        specform_runtime::schema::Field::read_if(it, read_if)
    }
    const fn reset_if(
        it: specform_runtime::schema::Field,
        reset_if: specform_runtime::schema::Condition,
    ) -> specform_runtime::schema::Field {
        specform_runtime::schema::Field::reset_if(it, reset_if)
    }
    fn unset_equals(it: &specform_runtime::schema::Field) -> Option<specform_runtime::Value> {
        specform_runtime::schema::Field::unset_equals(it)
    }
    fn is_secret(it: &specform_runtime::schema::Field) -> bool {
        specform_runtime::schema::Field::is_secret(it)
    }
    fn is_computed(it: &specform_runtime::schema::Field) -> bool {
        specform_runtime::schema::Field::is_computed(it)
    }
    fn has_traits(it: Box<specform_runtime::schema::Field>) -> Box<impl ?Sized + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod schema_format {
    fn has_variants(it: &specform_runtime::schema::Format) {
        match it {
            specform_runtime::schema::Format::Cidr => {}
            specform_runtime::schema::Format::Ip => {}
            specform_runtime::schema::Format::Timestamp => {}
            specform_runtime::schema::Format::TimeOfDay => {}
            specform_runtime::schema::Format::Url => {}
        }
    }
    fn has_traits(
        it: Box<specform_runtime::schema::Format>,
    ) -> Box<impl ?Sized + Clone + Copy + Eq + PartialEq + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod schema_identity {
    fn literal(field: &'static str, required: bool) -> specform_runtime::schema::Identity {
        specform_runtime::schema::Identity { field, required }
    }
    fn has_traits(
        it: Box<specform_runtime::schema::Identity>,
    ) -> Box<impl ?Sized + Clone + Copy + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod schema_mode {
    fn has_variants(it: &specform_runtime::schema::Mode) {
        match it {
            specform_runtime::schema::Mode::Required => {}
            specform_runtime::schema::Mode::Optional => {}
            specform_runtime::schema::Mode::Computed => {}
            specform_runtime::schema::Mode::Output => {}
        }
    }
    fn has_traits(
        it: Box<specform_runtime::schema::Mode>,
    ) -> Box<impl ?Sized + Clone + Copy + Eq + PartialEq + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod schema_provider {
    fn literal(
        name: &'static str,
        source: &'static str,
        version: &'static str,
        description: &'static str,
        style: specform_runtime::schema::Style,
        settings: &'static specform_runtime::schema::Block,
        service: &'static specform_runtime::lifecycle::Service,
        resources: &'static [&'static specform_runtime::schema::Resource],
        data_sources: &'static [&'static specform_runtime::schema::Resource],
        ephemeral_resources: &'static [&'static specform_runtime::schema::Resource],
    ) -> specform_runtime::schema::Provider {
        specform_runtime::schema::Provider {
            name,
            source,
            version,
            description,
            style,
            settings,
            service,
            resources,
            data_sources,
            ephemeral_resources,
        }
    }
    fn has_traits(it: Box<specform_runtime::schema::Provider>) -> Box<impl ?Sized + Send + Sync> {
        it
    }
}

mod schema_resource {
    fn literal(
        name: &'static str,
        description: &'static str,
        deprecated: Option<&'static str>,
        block: &'static specform_runtime::schema::Block,
        version: i64,
        upgrades: &'static [specform_runtime::schema::Upgrade],
        renamed_from: &'static [&'static str],
        identity: &'static [specform_runtime::schema::Identity],
        lifecycle: &'static specform_runtime::lifecycle::Lifecycle,
    ) -> specform_runtime::schema::Resource {
        specform_runtime::schema::Resource {
            name,
            description,
            deprecated,
            block,
            version,
            upgrades,
            renamed_from,
            identity,
            lifecycle,
        }
    }
    fn has_traits(it: Box<specform_runtime::schema::Resource>) -> Box<impl ?Sized + Send + Sync> {
        it
    }
}

mod schema_rule {
    fn has_variants(it: &specform_runtime::schema::Rule) {
        match it {
            specform_runtime::schema::Rule::ExactlyOneOf(member0) => {
                let _: &&'static [&'static str] = member0;
            }
            specform_runtime::schema::Rule::AtLeastOneOf(member0) => {
                let _: &&'static [&'static str] = member0;
            }
            specform_runtime::schema::Rule::AtMostOneOf(member0) => {
                let _: &&'static [&'static str] = member0;
            }
            specform_runtime::schema::Rule::Requires(member0, member1) => {
                let _: &&'static str = member0;
                let _: &&'static str = member1;
            }
            specform_runtime::schema::Rule::Error(member0, member1) => {
                let _: &specform_runtime::schema::Condition = member0;
                let _: &&'static str = member1;
            }
            specform_runtime::schema::Rule::Warning(member0, member1) => {
                let _: &specform_runtime::schema::Condition = member0;
                let _: &&'static str = member1;
            }
            specform_runtime::schema::Rule::PlanError(member0, member1) => {
                let _: &specform_runtime::schema::Condition = member0;
                let _: &&'static str = member1;
            }
            specform_runtime::schema::Rule::PlanWarning(member0, member1) => {
                let _: &specform_runtime::schema::Condition = member0;
                let _: &&'static str = member1;
            }
        }
    }
    fn has_traits(
        it: Box<specform_runtime::schema::Rule>,
    ) -> Box<impl ?Sized + Clone + Copy + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod schema_style {
    fn has_variants(it: &specform_runtime::schema::Style) {
        match it {
            specform_runtime::schema::Style::Attributes => {}
            specform_runtime::schema::Style::Blocks => {}
        }
    }
    fn has_traits(
        it: Box<specform_runtime::schema::Style>,
    ) -> Box<impl ?Sized + Clone + Copy + Eq + PartialEq + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod schema_type {
    fn has_variants(it: &specform_runtime::schema::Type) {
        match it {
            specform_runtime::schema::Type::String => {}
            specform_runtime::schema::Type::Int => {}
            specform_runtime::schema::Type::Float => {}
            specform_runtime::schema::Type::Bool => {}
            specform_runtime::schema::Type::Json => {}
            specform_runtime::schema::Type::Duration => {}
            specform_runtime::schema::Type::Quantity => {}
            specform_runtime::schema::Type::IntOrString => {}
            specform_runtime::schema::Type::List(member0) => {
                let _: &&'static specform_runtime::schema::Type = member0;
            }
            specform_runtime::schema::Type::Set(member0) => {
                let _: &&'static specform_runtime::schema::Type = member0;
            }
            specform_runtime::schema::Type::Map(member0) => {
                let _: &&'static specform_runtime::schema::Type = member0;
            }
            specform_runtime::schema::Type::Object(member0) => {
                let _: &&'static specform_runtime::schema::Block = member0;
            }
        }
    }
    fn element(it: &specform_runtime::schema::Type) -> Option<&'static specform_runtime::schema::Type> {
        specform_runtime::schema::Type::element(it)
    }
    fn innermost<'it>(it: &'it specform_runtime::schema::Type) -> &'it specform_runtime::schema::Type {
        specform_runtime::schema::Type::innermost(it)
    }
    fn block(it: &specform_runtime::schema::Type) -> Option<&'static specform_runtime::schema::Block> {
        specform_runtime::schema::Type::block(it)
    }
    fn zero(it: &specform_runtime::schema::Type) -> specform_runtime::Value {
        specform_runtime::schema::Type::zero(it)
    }
    fn has_traits(
        it: Box<specform_runtime::schema::Type>,
    ) -> Box<impl ?Sized + Clone + Copy + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod schema_upgrade {
    fn literal(
        from: i64,
        steps: &'static [specform_runtime::schema::UpgradeStep],
    ) -> specform_runtime::schema::Upgrade {
        specform_runtime::schema::Upgrade { from, steps }
    }
    fn has_traits(
        it: Box<specform_runtime::schema::Upgrade>,
    ) -> Box<impl ?Sized + Clone + Copy + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod schema_upgrade_step {
    fn has_variants(it: &specform_runtime::schema::UpgradeStep) {
        match it {
            specform_runtime::schema::UpgradeStep::Fold { from, to } => {
                let _: &&'static str = from;
                let _: &&'static str = to;
            }
            specform_runtime::schema::UpgradeStep::Move { from, to } => {
                let _: &&'static str = from;
                let _: &&'static str = to;
            }
            specform_runtime::schema::UpgradeStep::Retype(member0) => {
                let _: &&'static str = member0;
            }
            specform_runtime::schema::UpgradeStep::Default(member0, member1) => {
                let _: &&'static str = member0;
                let _: &specform_runtime::api::Literal = member1;
            }
            specform_runtime::schema::UpgradeStep::Remove(member0) => {
                let _: &&'static str = member0;
            }
        }
    }
    fn has_traits(
        it: Box<specform_runtime::schema::UpgradeStep>,
    ) -> Box<impl ?Sized + Clone + Copy + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod schema_zero {
    fn has_variants(it: &specform_runtime::schema::Zero) {
        match it {
            specform_runtime::schema::Zero::Sent => {}
            specform_runtime::schema::Zero::Exact => {}
            specform_runtime::schema::Zero::Unset => {}
        }
    }
    fn has_traits(
        it: Box<specform_runtime::schema::Zero>,
    ) -> Box<impl ?Sized + Clone + Copy + Eq + PartialEq + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod scope {
    fn get<'a>(it: &specform_runtime::Scope<'a>, path: &str) -> specform_runtime::Value {
        <specform_runtime::Scope<'a>>::get(it, path)
    }
    fn old<'a>(it: &specform_runtime::Scope<'a>, path: &str) -> specform_runtime::Value {
        <specform_runtime::Scope<'a>>::old(it, path)
    }
    fn provider<'a>(it: &specform_runtime::Scope<'a>, path: &str) -> specform_runtime::Value {
        <specform_runtime::Scope<'a>>::provider(it, path)
    }
    fn configured<'a>(it: &specform_runtime::Scope<'a>, path: &str) -> bool {
        <specform_runtime::Scope<'a>>::configured(it, path)
    }
    fn creating<'a>(it: &specform_runtime::Scope<'a>) -> bool {
        <specform_runtime::Scope<'a>>::creating(it)
    }
    fn changed<'a>(it: &specform_runtime::Scope<'a>, paths: &[&str]) -> bool {
        <specform_runtime::Scope<'a>>::changed(it, paths)
    }
    fn text<'a>(
        it: &specform_runtime::Scope<'a>,
        template: &str,
        values: &[specform_runtime::Value],
    ) -> specform_runtime::Value {
        <specform_runtime::Scope<'a>>::text(it, template, values)
    }
    fn has_traits<'a>(it: Box<specform_runtime::Scope<'a>>) -> Box<impl ?Sized + Send> {
        it
    }
}

mod secrets_functions {
    fn redact(text: &str) -> String {
        specform_runtime::secrets::redact(text)
    }
    fn remember(text: &str) {
        specform_runtime::secrets::remember(text)
    }
    fn remember_in(block: &specform_runtime::schema::Block, value: &specform_runtime::Value) {
        specform_runtime::secrets::remember_in(block, value)
    }
}

mod severity {
    fn has_variants(it: &specform_runtime::Severity) {
        match it {
            specform_runtime::Severity::Error => {}
            specform_runtime::Severity::Warning => {}
        }
    }
    fn has_traits(
        it: Box<specform_runtime::Severity>,
    ) -> Box<impl ?Sized + Clone + Copy + Eq + PartialEq + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod step {
    fn has_variants(it: &specform_runtime::Step) {
        match it {
            specform_runtime::Step::Attribute(member0) => {
                let _: &String = member0;
            }
            specform_runtime::Step::Key(member0) => {
                let _: &String = member0;
            }
            specform_runtime::Step::Index(member0) => {
                let _: &usize = member0;
            }
        }
    }
    fn has_traits(
        it: Box<specform_runtime::Step>,
    ) -> Box<impl ?Sized + Clone + Eq + PartialEq + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod transport_format {
    fn has_variants(it: &specform_runtime::transport::Format) {
        match it {
            specform_runtime::transport::Format::Json => {}
            specform_runtime::transport::Format::Yaml => {}
            specform_runtime::transport::Format::Text => {}
        }
    }
    fn has_traits(
        it: Box<specform_runtime::transport::Format>,
    ) -> Box<impl ?Sized + Clone + Copy + Eq + PartialEq + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod transport_http_client {
    fn new(
        options: specform_runtime::transport::http::Options,
    ) -> specform_runtime::Result<specform_runtime::transport::http::Client> {
        specform_runtime::transport::http::Client::new(options)
    }
    async fn send(
        it: &specform_runtime::transport::http::Client,
        request: &specform_runtime::transport::Request,
    ) -> specform_runtime::Result<specform_runtime::transport::Reply> {
        specform_runtime::transport::http::Client::send(it, request).await
    }
    async fn session(
        it: &specform_runtime::transport::http::Client,
        name: &str,
    ) -> specform_runtime::Result<specform_runtime::Value> {
        specform_runtime::transport::http::Client::session(it, name).await
    }
    fn has_traits(it: Box<specform_runtime::transport::http::Client>) -> Box<impl ?Sized + Send + Sync> {
        it
    }
}

mod transport_http_options {
    fn literal(
        user_agent: String,
        tls: specform_runtime::Value,
        headers: Vec<(String, String)>,
        error_messages: &'static [&'static str],
        auth: Vec<(specform_runtime::auth::Scheme, specform_runtime::Value)>,
    ) -> specform_runtime::transport::http::Options {
        specform_runtime::transport::http::Options { user_agent, tls, headers, error_messages, auth }
    }
    fn has_traits(it: Box<specform_runtime::transport::http::Options>) -> Box<impl ?Sized + Default + Send + Sync> {
        it
    }
}

mod transport_reply {
    fn literal(
        body: serde_json::Value,
        version: Option<specform_runtime::transport::Version>,
        next: Option<String>,
    ) -> specform_runtime::transport::Reply {
        specform_runtime::transport::Reply { body, version, next }
    }
    fn has_traits(
        it: Box<specform_runtime::transport::Reply>,
    ) -> Box<impl ?Sized + Clone + Default + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod transport_request {
    fn literal(
        method: specform_runtime::auth::reqwest::Method,
        base: String,
        path: String,
        query: Vec<(String, String)>,
        headers: Vec<(String, String)>,
        body: Option<serde_json::Value>,
        format: specform_runtime::transport::Format,
        version: Option<specform_runtime::transport::Version>,
    ) -> specform_runtime::transport::Request {
        specform_runtime::transport::Request { method, base, path, query, headers, body, format, version }
    }
    fn new(
        method: specform_runtime::auth::reqwest::Method,
        base: impl Into<String>,
        path: impl Into<String>,
    ) -> specform_runtime::transport::Request {
        specform_runtime::transport::Request::new(method, base, path)
    }
    fn has_traits(
        it: Box<specform_runtime::transport::Request>,
    ) -> Box<impl ?Sized + Clone + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod transport_store_functions {
    async fn assume_role(
        given: std::collections::BTreeMap<String, String>,
    ) -> specform_runtime::Result<std::collections::BTreeMap<String, String>> {
        specform_runtime::transport::store::assume_role(given).await
    }
    async fn send(
        request: &specform_runtime::transport::Request,
        environment: &std::collections::BTreeMap<String, String>,
    ) -> specform_runtime::Result<specform_runtime::transport::Reply> {
        specform_runtime::transport::store::send(request, environment).await
    }
}

mod transport_version {
    fn has_traits(
        it: Box<specform_runtime::transport::Version>,
    ) -> Box<impl ?Sized + Clone + Eq + PartialEq + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod value {
    fn has_variants(it: &specform_runtime::Value) {
        match it {
            specform_runtime::Value::Null => {}
            specform_runtime::Value::Unknown => {}
            specform_runtime::Value::Bool(member0) => {
                let _: &bool = member0;
            }
            specform_runtime::Value::Int(member0) => {
                let _: &i64 = member0;
            }
            specform_runtime::Value::Decimal(member0) => {
                let _: &String = member0;
            }
            specform_runtime::Value::String(member0) => {
                let _: &String = member0;
            }
            specform_runtime::Value::List(member0) => {
                let _: &Vec<specform_runtime::Value> = member0;
            }
            specform_runtime::Value::Map(member0) => {
                let _: &std::collections::BTreeMap<String, specform_runtime::Value> = member0;
            }
        }
    }
    fn or(it: specform_runtime::Value, other: impl Into<specform_runtime::Value>) -> specform_runtime::Value {
        specform_runtime::Value::or(it, other)
    }
    fn when(it: specform_runtime::Value, condition: bool) -> specform_runtime::Value {
        specform_runtime::Value::when(it, condition)
    }
    fn equals(it: &specform_runtime::Value, other: impl Into<specform_runtime::Value>) -> bool {
        specform_runtime::Value::equals(it, other)
    }
    fn number(it: &specform_runtime::Value) -> f64 {
        specform_runtime::Value::number(it)
    }
    fn is_in(it: &specform_runtime::Value, collection: specform_runtime::Value) -> bool {
        specform_runtime::Value::is_in(it, collection)
    }
    fn is_newer_than(it: &specform_runtime::Value, other: specform_runtime::Value) -> bool {
        specform_runtime::Value::is_newer_than(it, other)
    }
    fn matches(it: &specform_runtime::Value, pattern: &str) -> bool {
        specform_runtime::Value::matches(it, pattern)
    }
    fn extract(it: &specform_runtime::Value, pattern: &str) -> specform_runtime::Value {
        specform_runtime::Value::extract(it, pattern)
    }
    fn name(it: &specform_runtime::Value) -> specform_runtime::Value {
        specform_runtime::Value::name(it)
    }
    fn escaped(it: &specform_runtime::Value) -> specform_runtime::Value {
        specform_runtime::Value::escaped(it)
    }
    fn with_subdomain(it: &specform_runtime::Value, label: specform_runtime::Value) -> specform_runtime::Value {
        specform_runtime::Value::with_subdomain(it, label)
    }
    fn count(it: &specform_runtime::Value) -> specform_runtime::Value {
        specform_runtime::Value::count(it)
    }
    fn without(it: &specform_runtime::Value, other: specform_runtime::Value) -> specform_runtime::Value {
        specform_runtime::Value::without(it, other)
    }
    fn union(lists: &[specform_runtime::Value]) -> specform_runtime::Value {
        specform_runtime::Value::union(lists)
    }
    fn merge(maps: &[specform_runtime::Value]) -> specform_runtime::Value {
        specform_runtime::Value::merge(maps)
    }
    fn list(values: &[specform_runtime::Value]) -> specform_runtime::Value {
        specform_runtime::Value::list(values)
    }
    fn data(json: &'static str) -> specform_runtime::Value {
        specform_runtime::Value::data(json)
    }
    fn object() -> specform_runtime::Value {
        specform_runtime::Value::object()
    }
    fn is_null(it: &specform_runtime::Value) -> bool {
        specform_runtime::Value::is_null(it)
    }
    fn is_unknown(it: &specform_runtime::Value) -> bool {
        specform_runtime::Value::is_unknown(it)
    }
    fn is_true(it: &specform_runtime::Value) -> bool {
        specform_runtime::Value::is_true(it)
    }
    fn is_set(it: &specform_runtime::Value) -> bool {
        specform_runtime::Value::is_set(it)
    }
    fn is_zero(it: &specform_runtime::Value) -> bool {
        specform_runtime::Value::is_zero(it)
    }
    fn has_unknown(it: &specform_runtime::Value) -> bool {
        specform_runtime::Value::has_unknown(it)
    }
    fn known(it: &specform_runtime::Value) -> specform_runtime::Value {
        specform_runtime::Value::known(it)
    }
    fn from_members<'a>(
        members: impl IntoIterator<Item = (&'a str, specform_runtime::Value)>,
    ) -> specform_runtime::Value {
        specform_runtime::Value::from_members(members)
    }
    fn as_str<'it>(it: &'it specform_runtime::Value) -> Option<&'it str> {
        specform_runtime::Value::as_str(it)
    }
    fn as_f64(it: &specform_runtime::Value) -> Option<f64> {
        specform_runtime::Value::as_f64(it)
    }
    fn text(it: &specform_runtime::Value) -> Option<String> {
        specform_runtime::Value::text(it)
    }
    fn items<'it>(it: &'it specform_runtime::Value) -> &'it [specform_runtime::Value] {
        specform_runtime::Value::items(it)
    }
    fn entries<'it>(
        it: &'it specform_runtime::Value,
    ) -> &'it std::collections::BTreeMap<String, specform_runtime::Value> {
        specform_runtime::Value::entries(it)
    }
    fn member<'it>(it: &'it specform_runtime::Value, name: &str) -> &'it specform_runtime::Value {
        specform_runtime::Value::member(it, name)
    }
    fn at<'it>(it: &'it specform_runtime::Value, path: &str) -> &'it specform_runtime::Value {
        specform_runtime::Value::at(it, path)
    }
    fn set(it: &mut specform_runtime::Value, path: &str, value: specform_runtime::Value) {
        specform_runtime::Value::set(it, path, value)
    }
    fn to_json(it: &specform_runtime::Value) -> serde_json::Value {
        specform_runtime::Value::to_json(it)
    }
    fn has_traits<'l2, 'l1>(
        it: Box<specform_runtime::Value>,
    ) -> Box<
        impl ?Sized
        + Clone
        + Default
        + Eq
        + From<&'l1 serde_json::Value>
        + From<&'l2 str>
        + From<String>
        + From<bool>
        + From<f64>
        + From<i64>
        + From<serde_json::Value>
        + Ord
        + PartialEq
        + PartialOrd
        + Send
        + Sync
        + std::fmt::Debug
        + std::fmt::Display
        + std::hash::Hash,
    > {
        it
    }
}
