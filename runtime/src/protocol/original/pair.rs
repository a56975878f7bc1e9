//! This provider and its original, as one.

use std::collections::HashSet;

use tonic::body::Body;

use super::catalog::{
    CAPABILITIES, Catalog, GENERATES_CONFIG, PLANS_DESTROY, PROVIDER_META, SCHEMA_IS_OPTIONAL, SETTINGS,
};
use super::child::Child;
use super::failure::{Failure, Fallible};
use super::fields::Fields;
use super::rpc::{self, FUNCTION, KINDS, Kind, RESOURCE, Rpc};
use super::session::Session;
use super::settings::{self, Shared};
use super::{Own, Wanted, find, generate};
use crate::protocol::messages::{Diagnostic, Schema};
use crate::protocol::schema;

pub struct Pair {
    wanted: Wanted,
    own: Own,
    catalog: Catalog,
    capabilities: Fields,
    settings: Shared,
    meta: Shared,
    /// The original's types, by kind.
    theirs: HashSet<(Kind, String)>,
    handed_back: Vec<String>,
}

/// In place of a list of types to hand back.
const ALL: &str = "all";

impl Pair {
    pub async fn new(wanted: Wanted, own: Own, catalog: Catalog, handed_back: Vec<String>) -> Fallible<Self> {
        let outline = catalog.outline().await?;
        let shared = |ours: Schema, number| -> Fallible<Shared> {
            Ok(Shared { ours: ours.block, theirs: outline.messages::<Schema>(number)?.pop().and_then(|one| one.block) })
        };
        let our_meta = schema::of_provider_meta(own.0.calls.extras.provider_meta, wanted.provider.style);
        let names = |kind: Kind| outline.all(kind.in_schema).map(move |entry| (kind, entry.key()));
        Ok(Pair {
            capabilities: outline.nested(CAPABILITIES)?,
            settings: shared(schema::of_settings(wanted.provider), SETTINGS)?,
            meta: shared(our_meta, PROVIDER_META)?,
            theirs: KINDS.into_iter().flat_map(names).collect(),
            wanted,
            own,
            catalog,
            handed_back,
        })
    }

    pub fn session(&self) -> &Session {
        &self.catalog.session
    }

    fn is_ours(&self, kind: Kind, name: &str) -> bool {
        let is_handed_back = self.handed_back.iter().any(|given| given == name || given == ALL);
        self.wanted.has_spec(kind, name) && !(is_handed_back && self.theirs.contains(&(kind, name.to_owned())))
    }

    pub async fn answer(&self, name: &str, request: http::Request<Body>) -> Fallible<http::Response<Body>> {
        let (head, body) = request.into_parts();
        if let Some(rpc) = Rpc::named(name) {
            let request = rpc::message(&head.headers, body).await?;
            return match self.is_ours(rpc.kind, &request.text(rpc.type_name)) {
                true => self.by_us(rpc, request).await,
                false => self.by_the_original(rpc, request).await,
            };
        }
        Ok(rpc::response(match name {
            "GetProviderSchema" => self.schema().await?,
            "GetMetadata" => {
                let numbers = KINDS.map(|kind| (kind.in_schema, kind.in_metadata));
                let ours = self.own.call(name, &Fields::default()).await?;
                let theirs = self.catalog.outline().await?.renumbered(&numbers);
                let merged = self.merged(&ours, &theirs, KINDS.map(|kind| (kind, kind.in_metadata)));
                merged.and(1, self.capabilities(ours.nested(1)?))
            }
            "GetResourceIdentitySchemas" => {
                let ours = self.own.call(name, &Fields::default()).await?;
                self.merged(&ours, &self.catalog.identities().await?, [(RESOURCE, 1)])
            }
            "GetFunctions" => self.catalog.schema().await?.renumbered(&[(FUNCTION.in_schema, 1)]),
            "ValidateProviderConfig" => {
                self.to_both(name, rpc::message(&head.headers, body).await?, 1, Session::validate_later).await?
            }
            "ConfigureProvider" => {
                self.check_handed_back()?;
                self.to_both(name, rpc::message(&head.headers, body).await?, 2, Session::configure_later).await?
            }
            // State stores, and whatever the protocol gains.
            _ => return self.ready().await?.0.stream(name, body).await,
        }))
    }

    async fn schema(&self) -> Fallible<Fields> {
        let ours = self.own.call("GetProviderSchema", &Fields::default()).await?;
        let types = self.merged(&ours, &self.catalog.schema().await?, KINDS.map(|kind| (kind, kind.in_schema)));
        let capabilities = self.capabilities(ours.nested(CAPABILITIES)?);
        Ok(types
            .and(SETTINGS, self.settings.schema())
            .and(PROVIDER_META, self.meta.schema())
            .and(CAPABILITIES, capabilities))
    }

    fn capabilities(&self, ours: Fields) -> bytes::Bytes {
        ours.and_flag(GENERATES_CONFIG, self.capabilities.flag(GENERATES_CONFIG)).to_bytes()
    }

    /// The entries about each type, from the side that serves it.
    fn merged(&self, ours: &Fields, theirs: &Fields, numbers: impl IntoIterator<Item = (Kind, u32)>) -> Fields {
        let mut merged = Fields::default();
        for (kind, number) in numbers {
            merged.0.extend(ours.all(number).filter(|entry| self.is_ours(kind, &entry.key())).cloned());
            merged.0.extend(theirs.all(number).filter(|entry| !self.is_ours(kind, &entry.key())).cloned());
        }
        merged
    }

    /// Gives each side its share of the provider block, which is the field `number`.
    async fn to_both(&self, name: &str, request: Fields, number: u32, later: fn(&Session, Fields)) -> Fallible<Fields> {
        let theirs = self.settings.theirs.clone().unwrap_or_default();
        let share = settings::share(request.clone(), number, Some(&theirs))?;
        settings::remember_secrets(&theirs, &share.nested(number)?);
        later(self.session(), share);
        // With every type handed back, nothing of ours may stand in the way.
        if !KINDS.iter().any(|kind| self.wanted.specs(*kind).iter().any(|spec| self.is_ours(*kind, spec.name))) {
            return Ok(Fields::default());
        }
        self.own.call(name, &settings::share(request, number, self.settings.ours.as_ref())?).await
    }

    /// A misspelt name must not leave someone believing that the type was handed back.
    fn check_handed_back(&self) -> Fallible<()> {
        let is_known = |given: &&String| *given == ALL || self.theirs.iter().any(|(_, name)| name == *given);
        let Some(unknown) = self.handed_back.iter().find(|given| !is_known(given)) else { return Ok(()) };
        let (variable, source) = (self.wanted.hand_back_variable(), self.wanted.source);
        let detail = format!("{variable} names `{unknown}`, which {source} does not have. It takes types, or `{ALL}`.");
        Err(Failure::new("Cannot hand a type back", detail))
    }

    async fn by_us(&self, rpc: Rpc, mut request: Fields) -> Fallible<http::Response<Body>> {
        if let Some(number) = rpc.provider_meta {
            request = settings::share(request, number, self.meta.ours.as_ref())?;
        }
        if rpc.name != "GenerateResourceConfig" {
            return self.own.route(rpc.name, &request).await;
        }
        let specs = self.wanted.specs(RESOURCE).iter().filter(|resource| resource.name == request.text(1));
        let mut blocks =
            specs.filter_map(|resource| schema::of_resource(resource, self.wanted.provider.style, true).block);
        let state = settings::unpack(&request.nested(2)?).unwrap_or(rmpv::Value::Nil);
        let configuration = generate::configuration(&blocks.next().unwrap_or_default(), state);
        Ok(rpc::response(Fields::default().and(1, settings::pack(&configuration))))
    }

    async fn ready(&self) -> Fallible<(&Child, Vec<Diagnostic>)> {
        self.session().ready(!self.capabilities.flag(SCHEMA_IS_OPTIONAL)).await
    }

    async fn by_the_original(&self, rpc: Rpc, mut request: Fields) -> Fallible<http::Response<Body>> {
        if let Some(number) = rpc.provider_meta {
            request = settings::share(request, number, self.meta.theirs.as_ref())?;
        }
        let (child, warnings) = self.ready().await?;
        if rpc.is_streamed() {
            return child.stream(rpc.name, rpc::body(&request)).await;
        }
        let destroys = || Ok::<_, Failure>(request.nested(3)?.bytes(1) == [0xc0][..]);
        let answer = match rpc.name {
            // We say that we plan a destroy. For an original that does not, answer as the CLI would.
            "PlanResourceChange" if !self.capabilities.flag(PLANS_DESTROY) && destroys()? => {
                request.renumbered(&[(3, 1), (5, 3), (8, 7)])
            }
            // To the CLI this is a move between providers. To the original nothing moves but the resource's name.
            "MoveResourceState" if self.is_either(&request.text(1)) && request.text(2) == request.text(5) => {
                let upgrade = request.renumbered(&[(5, 1), (3, 2), (4, 3)]);
                child.call("UpgradeResourceState", &upgrade).await?.and(3, request.bytes(6))
            }
            "MoveResourceState" if self.is_either(&request.text(1)) => {
                let host = request.text(1).split('/').next().unwrap_or_default().to_owned();
                let address = find::addresses(self.wanted).min_by_key(|address| !address.starts_with(&host));
                child.call(rpc.name, &request.with(1, address.unwrap_or_default())).await?
            }
            _ => child.call(rpc.name, &request).await?,
        };
        Ok(rpc::response(if rpc.kind == FUNCTION { answer } else { answer.and_messages(rpc.diagnostics, &warnings) }))
    }

    /// Whether an address is that of this provider or of its original.
    fn is_either(&self, address: &str) -> bool {
        let address = format!("/{address}");
        [self.wanted.provider.source, self.wanted.source]
            .iter()
            .any(|one| address.ends_with(&format!("/{}", one.to_lowercase())))
    }
}
