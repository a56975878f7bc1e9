//! The calls of the protocol, and how their messages travel over gRPC.

use bytes::{Buf, BufMut, Bytes};
use http::HeaderMap;
use http::header::{CONTENT_TYPE, TE};
use http_body_util::{BodyExt, Full};
use tonic::body::Body;
use tonic::{Code, Status};

use super::failure::{Failure, Fallible};
use super::fields::Fields;
use crate::protocol::messages::Diagnostic;

pub const SERVICE: &str = "/tfplugin6.Provider/";

/// A kind of thing that a provider serves, with the numbers under which the schema and the metadata list it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Kind {
    pub in_schema: u32,
    pub in_metadata: u32,
}

pub const RESOURCE: Kind = Kind { in_schema: 2, in_metadata: 4 };
pub const DATA_SOURCE: Kind = Kind { in_schema: 3, in_metadata: 3 };
pub const FUNCTION: Kind = Kind { in_schema: 7, in_metadata: 5 };
pub const EPHEMERAL: Kind = Kind { in_schema: 8, in_metadata: 6 };
pub const LIST: Kind = Kind { in_schema: 9, in_metadata: 7 };
const STATE_STORE: Kind = Kind { in_schema: 10, in_metadata: 8 };
pub const ACTION: Kind = Kind { in_schema: 11, in_metadata: 9 };
pub const KINDS: [Kind; 7] = [RESOURCE, DATA_SOURCE, FUNCTION, EPHEMERAL, LIST, STATE_STORE, ACTION];

/// A call about one type or function. The numbers are those of fields.
#[derive(Clone, Copy)]
pub struct Rpc {
    pub name: &'static str,
    pub kind: Kind,
    pub type_name: u32,
    pub provider_meta: Option<u32>,
    pub diagnostics: u32,
}

const fn about(kind: Kind, name: &'static str, diagnostics: u32) -> Rpc {
    Rpc { name, kind, type_name: 1, provider_meta: None, diagnostics }
}

const RPCS: &[Rpc] = &[
    about(RESOURCE, "ValidateResourceConfig", 1),
    about(RESOURCE, "UpgradeResourceState", 2),
    about(RESOURCE, "UpgradeResourceIdentity", 2),
    about(RESOURCE, "ImportResourceState", 2),
    about(RESOURCE, "GenerateResourceConfig", 2),
    Rpc { type_name: 5, ..about(RESOURCE, "MoveResourceState", 2) },
    Rpc { provider_meta: Some(4), ..about(RESOURCE, "ReadResource", 2) },
    Rpc { provider_meta: Some(6), ..about(RESOURCE, "PlanResourceChange", 4) },
    Rpc { provider_meta: Some(6), ..about(RESOURCE, "ApplyResourceChange", 3) },
    about(DATA_SOURCE, "ValidateDataResourceConfig", 1),
    Rpc { provider_meta: Some(3), ..about(DATA_SOURCE, "ReadDataSource", 2) },
    about(EPHEMERAL, "ValidateEphemeralResourceConfig", 1),
    about(EPHEMERAL, "OpenEphemeralResource", 1),
    about(EPHEMERAL, "RenewEphemeralResource", 1),
    about(EPHEMERAL, "CloseEphemeralResource", 1),
    about(FUNCTION, "CallFunction", 2),
    about(LIST, "ValidateListResourceConfig", 1),
    about(LIST, "ListResource", 4),
    about(ACTION, "ValidateActionConfig", 1),
    about(ACTION, "PlanAction", 1),
    about(ACTION, "InvokeAction", 1),
];

impl Rpc {
    pub fn named(name: &str) -> Option<Rpc> {
        RPCS.iter().copied().find(|rpc| rpc.name == name)
    }

    pub fn is_streamed(self) -> bool {
        matches!(self.name, "ListResource" | "InvokeAction")
    }
}

/// The answer to a call that failed.
pub fn refusal(name: &str, failure: Failure) -> http::Response<Body> {
    let diagnostics = match failure {
        Failure::Status(status) => return status.into_http(),
        failure => failure.diagnostics(),
    };
    let words = |one: &Diagnostic| format!("{}: {}", one.summary, one.detail);
    let text = || diagnostics.iter().map(words).collect::<Vec<_>>().join("\n");
    let at = |number| Fields::default().and_messages(number, &diagnostics);
    response(match (name, Rpc::named(name)) {
        ("CallFunction", _) => Fields::default().and(2, Fields::default().and(1, text()).to_bytes()),
        // The event that says the action is over.
        ("InvokeAction", _) => Fields::default().and(2, at(1).to_bytes()),
        (_, Some(rpc)) => at(rpc.diagnostics),
        ("ConfigureProvider", _) => at(1),
        ("GetMetadata" | "GetFunctions" | "GetResourceIdentitySchemas" | "ValidateProviderConfig", _) => at(2),
        ("GetProviderSchema", _) => at(4),
        _ => return Status::unknown(text()).into_http(),
    })
}

/// The path of a call, which is named as in protocol 6.
pub fn path(protocol: u8, name: &str) -> String {
    let name = match (protocol, name) {
        (5, "GetProviderSchema") => "GetSchema",
        (5, "ValidateProviderConfig") => "PrepareProviderConfig",
        (5, "ValidateResourceConfig") => "ValidateResourceTypeConfig",
        (5, "ValidateDataResourceConfig") => "ValidateDataSourceConfig",
        (5, "ConfigureProvider") => "Configure",
        (5, "StopProvider") => "Stop",
        _ => name,
    };
    format!("/tfplugin{protocol}.Provider/{name}")
}

/// A byte that says the message is not compressed, and four for its length.
const HEADING: usize = 5;

fn framed(message: &Fields) -> Full<Bytes> {
    let message = message.to_bytes();
    let mut frame = Vec::with_capacity(HEADING + message.len());
    frame.put_u8(0);
    frame.put_u32(message.len() as u32);
    frame.put_slice(&message);
    Full::new(frame.into())
}

pub fn body(message: &Fields) -> Body {
    Body::new(framed(message))
}

pub fn request(path: &str, body: Body) -> Fallible<http::Request<Body>> {
    let request = http::Request::post(format!("https://localhost{path}"));
    let request = request.header(CONTENT_TYPE, "application/grpc").header(TE, "trailers").body(body);
    request.map_err(|error| Status::invalid_argument(error.to_string()).into())
}

pub fn response(message: Fields) -> http::Response<Body> {
    let body = framed(&message).with_trailers(std::future::ready(Some(Ok(trailers(&Status::ok(""))))));
    let mut response = http::Response::new(Body::new(body));
    response.headers_mut().insert(CONTENT_TYPE, http::HeaderValue::from_static("application/grpc"));
    response
}

pub fn trailers(status: &Status) -> HeaderMap {
    let mut trailers = HeaderMap::new();
    // It fails only for details, which no status here has.
    let _ = status.add_header(&mut trailers);
    trailers
}

/// The one message of a request or a response. A failed call has its status in the headers or the trailers.
pub async fn message(headers: &HeaderMap, body: Body) -> Fallible<Fields> {
    let body = body.collect().await?;
    let failed = |headers| Status::from_header_map(headers).filter(|status| status.code() != Code::Ok);
    if let Some(status) = failed(headers).or_else(|| failed(body.trailers()?)) {
        return Err(status.into());
    }
    let mut frame = body.to_bytes();
    if frame.len() < HEADING || frame.get_u8() != 0 || frame.get_u32() as usize != frame.len() {
        return Err(Status::internal("expected one message, and no compression").into());
    }
    Ok(Fields::parse(frame)?)
}

pub async fn answer(response: http::Response<Body>) -> Fallible<Fields> {
    let (head, body) = response.into_parts();
    message(&head.headers, body).await
}
