//! The calls about the provider itself, data sources and ephemeral resources. All of them block.
//!
//! None relies on an earlier call for the schema: the CLI asks only one of a command's processes for it.

use super::messages::{self as wire, DiagnosticsResponse, DynamicValue, Empty};
use super::{identity, report, schema};
use crate::engine::Engine;
use crate::schema::{Block, Extras, Resource};
use crate::transport::tape;
use crate::{Diagnostic, Value, codec, secrets};

pub type Answer<T> = Result<T, Diagnostic>;

const CAPABILITIES: wire::ServerCapabilities =
    wire::ServerCapabilities { plan_destroy: true, get_provider_schema_optional: true, move_resource_state: true };

pub struct Calls {
    pub engine: Engine,
    pub extras: Extras,
}

impl Calls {
    pub fn metadata(&self, _: Empty) -> Answer<wire::MetadataResponse> {
        let provider = self.engine.provider;
        let names = |all: &[&Resource]| all.iter().map(|one| wire::Named { name: one.name.to_owned() }).collect();
        Ok(wire::MetadataResponse {
            capabilities: Some(CAPABILITIES),
            diagnostics: Vec::new(),
            data_sources: names(provider.data_sources),
            resources: names(provider.resources),
            ephemeral_resources: names(provider.ephemeral_resources),
        })
    }

    pub fn schema(&self, _: Empty) -> Answer<wire::SchemaResponse> {
        let provider = self.engine.provider;
        let schemas = |all: &[&Resource], managed| {
            all.iter().map(|one| (one.name.to_owned(), schema::of_resource(one, provider.style, managed))).collect()
        };
        Ok(wire::SchemaResponse {
            provider: Some(schema::of_settings(provider)),
            provider_meta: Some(schema::of_provider_meta(self.extras.provider_meta, provider.style)),
            resources: schemas(provider.resources, true),
            data_sources: schemas(provider.data_sources, false),
            ephemeral_resources: schemas(provider.ephemeral_resources, false),
            capabilities: Some(CAPABILITIES),
            diagnostics: Vec::new(),
        })
    }

    pub fn identity_schemas(&self, _: Empty) -> Answer<wire::IdentitySchemasResponse> {
        let resources = self.engine.provider.resources.iter().filter(|resource| !resource.identity.is_empty());
        let schemas = resources
            .map(|resource| (resource.name.to_owned(), identity::schema(resource, &self.stored_facts(resource, None))))
            .collect();
        Ok(wire::IdentitySchemasResponse { schemas, diagnostics: Vec::new() })
    }

    pub fn validate_provider(&self, request: wire::ValidateProviderRequest) -> Answer<wire::ValidateProviderResponse> {
        let block = self.engine.provider.settings;
        let diagnostics = self.engine.validate(block, &self.decode(block, &request.config)?);
        Ok(wire::ValidateProviderResponse { diagnostics: self.report(block, &diagnostics) })
    }

    pub fn configure(&self, request: wire::ConfigureRequest) -> Answer<DiagnosticsResponse> {
        let block = self.engine.provider.settings;
        let diagnostics = self.engine.configure(&self.decode(block, &request.config)?);
        Ok(DiagnosticsResponse { diagnostics: self.report(block, &diagnostics) })
    }

    pub fn validate_data_source(&self, request: wire::ConfigRequest) -> Answer<DiagnosticsResponse> {
        self.validate_look_up(self.engine.provider.data_sources, &request)
    }

    pub fn validate_ephemeral(&self, request: wire::ConfigRequest) -> Answer<DiagnosticsResponse> {
        self.validate_look_up(self.engine.provider.ephemeral_resources, &request)
    }

    pub fn read_data_source(&self, request: wire::ReadDataSourceRequest) -> Answer<wire::StateResponse> {
        let resource = find(self.engine.provider.data_sources, &request.type_name)?;
        self.look_up(&self.for_module(&request.provider_meta)?, resource, &request.config)
    }

    pub fn open_ephemeral(&self, request: wire::ConfigRequest) -> Answer<wire::OpenResponse> {
        let resource = find(self.engine.provider.ephemeral_resources, &request.type_name)?;
        let response = self.look_up(&self.engine, resource, &request.config)?;
        Ok(wire::OpenResponse { result: response.state, diagnostics: response.diagnostics })
    }

    fn validate_look_up(
        &self,
        among: &[&'static Resource],
        request: &wire::ConfigRequest,
    ) -> Answer<DiagnosticsResponse> {
        let resource = find(among, &request.type_name)?;
        let diagnostics = self.validate(resource, &self.decode(resource.block, &request.config)?);
        Ok(DiagnosticsResponse { diagnostics: self.report(resource.block, &diagnostics) })
    }

    fn look_up(
        &self,
        engine: &Engine,
        resource: &'static Resource,
        config: &Option<DynamicValue>,
    ) -> Answer<wire::StateResponse> {
        let outcome = engine.look_up(resource, &self.decode(resource.block, config)?);
        let (state, diagnostics) = self.encode(resource.block, &outcome.stored.state, outcome.diagnostics);
        Ok(wire::StateResponse { state, diagnostics })
    }

    pub(super) fn validate(&self, resource: &Resource, config: &Value) -> Vec<Diagnostic> {
        let mut diagnostics = self.engine.validate(resource.block, config);
        let deprecation = |advice| Diagnostic::warning(format!("{} is deprecated", resource.name), advice);
        diagnostics.extend(resource.deprecated.map(deprecation));
        diagnostics
    }

    pub(super) fn decode(&self, block: &'static Block, value: &Option<DynamicValue>) -> Answer<Value> {
        let parsed = match value {
            Some(value) if !value.msgpack.is_empty() => codec::parse_msgpack(&value.msgpack),
            Some(value) if !value.json.is_empty() => codec::parse_json(&value.json),
            _ => Ok(Value::Null),
        };
        let style = self.engine.provider.style;
        let value = parsed
            .and_then(|parsed| codec::decode(block, style, parsed).map_err(|mismatch| mismatch.to_string()))
            .map_err(|reason| Diagnostic::error("Invalid value", format!("The provider cannot read it: {reason}.")))?;
        secrets::remember_in(block, &value);
        Ok(value)
    }

    /// Encodes a result together with its diagnostics, which may quote secrets that are new in it.
    pub(super) fn encode(
        &self,
        block: &'static Block,
        value: &Value,
        mut diagnostics: Vec<Diagnostic>,
    ) -> (Option<DynamicValue>, Vec<wire::Diagnostic>) {
        secrets::remember_in(block, value);
        diagnostics
            .extend(tape::share_secrets().err().map(|error| Diagnostic::error("The test has ended", error.message)));
        let (msgpack, mismatches) = codec::encode(block, self.engine.provider.style, value);
        diagnostics.extend(mismatches.into_iter().map(|mismatch| {
            let detail = format!("This is a bug in the provider: {mismatch}.");
            Diagnostic::error("The provider produced a value of the wrong type", detail).at(mismatch.path)
        }));
        (Some(DynamicValue { msgpack, json: Vec::new() }), self.report(block, &diagnostics))
    }

    pub(super) fn report(&self, block: &'static Block, diagnostics: &[Diagnostic]) -> Vec<wire::Diagnostic> {
        let located = |diagnostic: &Diagnostic| {
            let path = report::path(block, self.engine.provider.style, &diagnostic.path);
            // The CLI prints the lines that a diagnostic points at, and a secret may be written there.
            let is_shown = !path.steps.is_empty() && !report::points_at_secret(block, &path);
            wire::Diagnostic { attribute: is_shown.then_some(path), ..report::diagnostic(diagnostic) }
        };
        diagnostics.iter().map(located).collect()
    }
}

pub(super) fn find(among: &[&'static Resource], name: &str) -> Answer<&'static Resource> {
    let missing = || Diagnostic::error("Unknown type", format!("This provider has no `{name}` of that kind."));
    among.iter().copied().find(|resource| resource.name == name).ok_or_else(missing)
}
