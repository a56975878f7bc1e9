//! The calls about managed resources. All of them block.

use super::calls::{Answer, Calls, find};
use super::messages::{self as wire, IdentityData, RawState};
use super::{identity, private, report};
use crate::engine::{ImportKey, Outcome, Stored};
use crate::schema::{Resource, Style, Type};
use crate::{Diagnostic, Path, Step, Value, codec, state};

impl Calls {
    pub fn validate_resource(&self, request: wire::ValidateResourceRequest) -> Answer<wire::DiagnosticsResponse> {
        let resource = self.resource(&request.type_name)?;
        let config = self.decode(resource.block, &request.config)?;
        let mut diagnostics = self.validate(resource, &config);
        if !request.capabilities.is_some_and(|client| client.write_only_attributes_allowed) {
            refuse_write_only(&Type::Object(resource.block), &config, &[], &mut diagnostics);
        }
        Ok(wire::DiagnosticsResponse { diagnostics: self.report(resource.block, &diagnostics) })
    }

    pub fn upgrade_state(&self, request: wire::UpgradeRequest) -> Answer<wire::StateResponse> {
        let resource = self.resource(&request.type_name)?;
        let upgraded = self.open(resource, request.version, request.stored)?;
        let (state, diagnostics) = self.encode(resource.block, &upgraded, Vec::new());
        Ok(wire::StateResponse { state, diagnostics })
    }

    pub fn upgrade_identity(&self, request: wire::UpgradeRequest) -> Answer<wire::UpgradeIdentityResponse> {
        let resource = self.resource(&request.type_name)?;
        let upgraded = self.open(resource, request.version.min(resource.version), request.stored)?;
        Ok(wire::UpgradeIdentityResponse {
            identity: Some(identity::pack(resource, &upgraded, &self.stored_facts(resource, None))),
            diagnostics: Vec::new(),
        })
    }

    pub fn move_state(&self, request: wire::MoveRequest) -> Answer<wire::MoveResponse> {
        let resource = self.resource(&request.type_name)?;
        let source = request.source_type_name.as_str();
        if source != resource.name && !resource.renamed_from.contains(&source) {
            let accepted = [&[resource.name], resource.renamed_from].concat().join("`, `");
            let detail = format!("The state of `{source}` cannot be moved here, only that of `{accepted}`.");
            return Err(Diagnostic::error(format!("Cannot move to {}", resource.name), detail));
        }
        let moved = self.open(resource, request.source_version, request.source_state)?;
        let stored = Stored { state: moved, private: private::open(&request.private) };
        let wire::ReadResponse { state, diagnostics, private, identity } =
            self.store(resource, Outcome { stored, ..Outcome::default() }, None);
        Ok(wire::MoveResponse { state, diagnostics, private, identity })
    }

    pub fn read(&self, request: wire::ReadRequest) -> Answer<wire::ReadResponse> {
        let resource = self.resource(&request.type_name)?;
        let engine = self.for_module(&request.provider_meta)?;
        let outcome = engine.read(resource, self.stored(resource, &request.state, &request.private)?);
        Ok(self.store(resource, outcome, request.identity))
    }

    pub fn plan(&self, request: wire::PlanRequest) -> Answer<wire::PlanResponse> {
        let resource = self.resource(&request.type_name)?;
        let style = self.engine.provider.style;
        let config = self.decode(resource.block, &request.config)?;
        if config.is_null() {
            let (planned, diagnostics) = self.encode(resource.block, &Value::Null, Vec::new());
            let (private, identity) = (request.private, request.identity);
            return Ok(wire::PlanResponse { planned, diagnostics, private, identity, ..wire::PlanResponse::default() });
        }
        let prior = self.stored(resource, &request.prior, &request.private)?;
        // A new object gets its identity at apply, and an existing one keeps what it has.
        let facts = || self.stored_facts(resource, request.identity.as_ref());
        let identity =
            if prior.state.is_null() { None } else { identity::of(resource, &prior.state, facts).or(request.identity) };
        let outcome = self.engine.plan(resource, prior, &config);
        let (planned, diagnostics) = self.encode(resource.block, &outcome.stored.state, outcome.diagnostics);
        Ok(wire::PlanResponse {
            planned,
            requires_replace: outcome.replace.iter().map(|path| report::path(resource.block, style, path)).collect(),
            private: private::seal(&outcome.stored.private),
            diagnostics,
            legacy_type_system: style == Style::Blocks
                || request.config.is_some_and(|config| codec::has_long_double(&config.msgpack)),
            identity,
        })
    }

    pub fn apply(&self, request: wire::ApplyRequest) -> Answer<wire::ApplyResponse> {
        let applied = report::guard(|| {
            let resource = self.resource(&request.type_name)?;
            let prior = self.decode(resource.block, &request.prior)?;
            let planned = self.stored(resource, &request.planned, &request.private)?;
            let config = self.decode(resource.block, &request.config)?;
            let outcome = self.for_module(&request.provider_meta)?.apply(resource, &prior, planned, &config);
            Ok(self.store(resource, outcome, request.identity.clone()))
        });
        Ok(match applied {
            Ok(wire::ReadResponse { state, diagnostics, private, identity }) => {
                wire::ApplyResponse { state, diagnostics, private, identity }
            }
            // The CLI saves what a failed apply returns, so give back all that it had.
            Err(error) => wire::ApplyResponse {
                state: request.prior,
                diagnostics: vec![error],
                private: request.private,
                identity: request.identity,
            },
        })
    }

    pub fn import(&self, request: wire::ImportRequest) -> Answer<wire::ImportResponse> {
        let resource = self.resource(&request.type_name)?;
        let data = request.identity.as_ref().and_then(|identity| identity.data.clone());
        let key = match self.decode(resource.block, &data)? {
            Value::Null => ImportKey::Id(request.id),
            identity => ImportKey::Identity(identity),
        };
        let outcome = self.engine.import(resource, key);
        self.check_facts(resource, &outcome.stored.state, request.identity.as_ref())?;
        let found = !outcome.stored.state.is_null();
        let wire::ReadResponse { state, diagnostics, private, identity } =
            self.store(resource, outcome, request.identity);
        let imported = found.then_some(wire::Imported { type_name: request.type_name, state, private, identity });
        Ok(wire::ImportResponse { imported: imported.into_iter().collect(), diagnostics })
    }

    fn resource(&self, name: &str) -> Answer<&'static Resource> {
        find(self.engine.provider.resources, name)
    }

    fn open(&self, resource: &Resource, version: i64, stored: Option<RawState>) -> Answer<Value> {
        let RawState { json, flatmap } = stored.unwrap_or_default();
        let source = if json.is_empty() { state::Source::Flatmap(&flatmap) } else { state::Source::Json(&json) };
        state::open(resource, self.engine.provider.style, version, source)
            .map_err(|reason| Diagnostic::error(format!("Cannot read the stored state of {}", resource.name), reason))
    }

    fn stored(&self, resource: &Resource, state: &Option<wire::DynamicValue>, private: &[u8]) -> Answer<Stored> {
        Ok(Stored { state: self.decode(resource.block, state)?, private: private::open(private) })
    }

    /// What the CLI is to keep after an outcome. The `earlier` identity stands in while the state lacks one.
    fn store(
        &self,
        resource: &'static Resource,
        outcome: Outcome,
        earlier: Option<IdentityData>,
    ) -> wire::ReadResponse {
        let Stored { state: value, private } = outcome.stored;
        let has_identity = !value.is_null() && !resource.identity.is_empty();
        let facts = || self.facts(resource, &value, earlier.as_ref());
        let identity = if has_identity { identity::of(resource, &value, facts).or(earlier) } else { None };
        let (state, diagnostics) = self.encode(resource.block, &value, outcome.diagnostics);
        wire::ReadResponse { state, diagnostics, private: private::seal(&private), identity }
    }
}

/// An older CLI would save a write-only value in its plan file.
fn refuse_write_only(ty: &Type, value: &Value, at: &[Step], diagnostics: &mut Vec<Diagnostic>) {
    let below = |step| [at, &[step]].concat();
    match ty {
        Type::Object(block) => {
            for (name, member) in value.entries() {
                let Some(field) = block.field(name) else { continue };
                let path = Path(below(Step::Attribute(name.clone())));
                if field.write_only.is_some() {
                    let detail = format!("`{path}` is write-only, which needs Terraform or OpenTofu 1.11 or later.");
                    diagnostics.push(Diagnostic::error("Write-only attribute not supported", detail).at(path));
                } else {
                    refuse_write_only(&field.ty, member, &path.0, diagnostics);
                }
            }
        }
        Type::List(element) | Type::Set(element) | Type::Map(element) => {
            let items = value.items().iter().enumerate().map(|(index, item)| (Step::Index(index), item));
            let entries = value.entries().iter().map(|(key, entry)| (Step::Key(key.clone()), entry));
            items.chain(entries).for_each(|(step, child)| refuse_write_only(element, child, &below(step), diagnostics));
        }
        _ => {}
    }
}
