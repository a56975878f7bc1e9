//! What the original serves, in the terms of protocol 6. It comes from the cache where it can.

use tonic::Code;

use super::cache::Cache;
use super::failure::{Failure, Fallible};
use super::fields::Fields;
use super::rpc::{ACTION, DATA_SOURCE, EPHEMERAL, KINDS, LIST, RESOURCE};
use super::session::Session;

/// The fields of a schema response that are not about one type.
pub const SETTINGS: u32 = 1;
pub const DIAGNOSTICS: u32 = 4;
pub const PROVIDER_META: u32 = 5;
pub const CAPABILITIES: u32 = 6;

/// The fields of the capabilities.
pub const PLANS_DESTROY: u32 = 1;
pub const SCHEMA_IS_OPTIONAL: u32 = 2;
pub const GENERATES_CONFIG: u32 = 4;

pub struct Catalog {
    pub session: Session,
    pub cache: Option<Cache>,
}

impl Catalog {
    /// The schema with only the names of the types. Every process needs this much, and only one needs the rest.
    pub async fn outline(&self) -> Fallible<Fields> {
        self.cached("outline", async {
            let mut schema = self.schema().await?;
            for entry in schema.0.iter_mut().filter(|field| KINDS.iter().any(|kind| kind.in_schema == field.number)) {
                entry.value = Fields::default().and(1, entry.key()).to_bytes();
            }
            Ok(schema)
        })
        .await
    }

    pub async fn schema(&self) -> Fallible<Fields> {
        self.cached("schema", async {
            let child = self.session.started().await?;
            let schema = child.call("GetProviderSchema", &Fields::default()).await?;
            Failure::unless_warnings(schema.messages(DIAGNOSTICS)?)?;
            Ok(if child.protocol == 5 { from_protocol_5(schema)? } else { schema })
        })
        .await
    }

    pub async fn identities(&self) -> Fallible<Fields> {
        self.cached("identities", async {
            match self.session.started().await?.call("GetResourceIdentitySchemas", &Fields::default()).await {
                Err(Failure::Status(status)) if status.code() == Code::Unimplemented => Ok(Fields::default()),
                answer => answer.and_then(|answer| Failure::unless_warnings(answer.messages(2)?).map(|_| answer)),
            }
        })
        .await
    }

    async fn cached(&self, part: &str, ask: impl Future<Output = Fallible<Fields>>) -> Fallible<Fields> {
        if let Some(kept) = self.cache.as_ref().and_then(|cache| cache.get(part)) {
            return Ok(Fields::parse(kept)?);
        }
        let answer = ask.await?;
        self.cache.iter().for_each(|cache| cache.put(part, &answer.to_bytes()));
        Ok(answer)
    }
}

type Rewritten = Result<Fields, prost::DecodeError>;

/// The two protocols' messages differ in one place: protocol 6 put `nested_type` at 10 in an attribute, and so has
/// `write_only` and `deprecation_message` one further on.
pub fn from_protocol_5(mut response: Fields) -> Rewritten {
    // The ways to a block: through a map's value, if there is a map, and a schema.
    let of_types = [RESOURCE, DATA_SOURCE, EPHEMERAL, LIST].map(|kind| vec![kind.in_schema, 2, 2]);
    for path in of_types.into_iter().chain([vec![ACTION.in_schema, 2, 1, 2], vec![SETTINGS, 2], vec![PROVIDER_META, 2]])
    {
        response = rewrite(response, &path, block)?;
    }
    Ok(response)
}

fn block(fields: Fields) -> Rewritten {
    rewrite(rewrite(fields, &[2], attribute)?, &[3, 2], block)
}

fn attribute(mut fields: Fields) -> Rewritten {
    fields.0.retain(|field| field.number <= 11);
    fields.0.iter_mut().filter(|field| field.number >= 10).for_each(|field| field.number += 1);
    Ok(fields)
}

/// Changes every message that a path of field numbers leads to.
fn rewrite(mut fields: Fields, path: &[u32], change: fn(Fields) -> Rewritten) -> Rewritten {
    let [number, rest @ ..] = path else { return change(fields) };
    for field in fields.0.iter_mut().filter(|field| field.number == *number) {
        field.value = rewrite(Fields::parse(field.value.clone())?, rest, change)?.to_bytes();
    }
    Ok(fields)
}
