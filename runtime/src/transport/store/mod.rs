//! A folder or a bucket of documents, addressed like a REST API.
//!
//! | Call | Does | Fails with |
//! |---|---|---|
//! | `GET name` | reads | 404 |
//! | `GET folder/` | lists the names below it, at any depth | |
//! | `POST name` | creates | 409 if it exists |
//! | `PUT name` | writes atomically | 412 if it is no longer at the request's version |
//! | `DELETE name` | removes | 404 |
//! | `DELETE folder/` | removes all below it | |

mod bucket;
mod connect;
mod folder;
mod identity;

use std::collections::BTreeMap;
use std::path::PathBuf;

pub use identity::for_program as assume_role;
pub(crate) use identity::{for_program, query};
use percent_encoding::percent_decode_str;

use super::{Answer, Method, Pending, Reply, Request, Transport, Version};
use crate::{Error, ErrorKind, Json, Result, log};

enum Action {
    Read,
    List,
    Create(Vec<u8>),
    Replace(Vec<u8>, Option<Version>),
    Remove,
    RemoveAll,
}

enum Outcome {
    Document(Vec<u8>, Version),
    Names(Vec<String>),
    Written(Version),
    Removed,
}

/// The stores that these variables give access to.
pub(crate) struct Stores(pub BTreeMap<String, String>);

impl Transport for Stores {
    fn exchange<'a>(&'a self, request: &'a Request) -> Pending<'a, Result<Answer>> {
        Box::pin(async move {
            match send(request, &self.0).await {
                Ok(Reply { body, version, .. }) => Ok(Answer { status: 200, body, version, ..Answer::default() }),
                Err(error @ Error { kind: ErrorKind::Status(status), .. }) => {
                    Ok(Answer { status, refusal: Some(error), ..Answer::default() })
                }
                Err(error) => Err(error),
            }
        })
    }
}

/// Settings come from `environment` first, then from the process.
pub async fn send(request: &Request, environment: &BTreeMap<String, String>) -> Result<Reply> {
    let call =
        format!("{} {}/{}", request.method, request.base.trim_end_matches('/'), request.path.trim_start_matches('/'));
    log::debug(&call);
    attempt(request, environment).await.map_err(|error| Error { message: format!("{call}: {error}"), ..error })
}

async fn attempt(request: &Request, environment: &BTreeMap<String, String>) -> Result<Reply> {
    let name = decode(&request.path)?;
    let content = || match &request.body {
        Some(body) => Ok(request.format.encode(body)),
        None => Err(Error::failed("there is nothing to write")),
    };
    let action = match (&request.method, name.is_empty() || request.path.ends_with('/')) {
        (&Method::GET, false) => Action::Read,
        (&Method::GET, true) => Action::List,
        (&Method::POST, false) => Action::Create(content()?),
        (&Method::PUT, false) => Action::Replace(content()?, request.version.clone()),
        (&Method::DELETE, false) => Action::Remove,
        (&Method::DELETE, true) if name.is_empty() => return Err(Error::failed("refusing to delete the whole store")),
        (&Method::DELETE, true) => Action::RemoveAll,
        _ => return Err(Error::failed("a store has no such call")),
    };

    let outcome = match request.base.split_once("://") {
        None if request.base.is_empty() => return Err(Error::failed("no store was given")),
        None => folder::perform(PathBuf::from(&request.base), name, action).await?,
        Some(("file", root)) if !root.is_empty() => folder::perform(local_path(root), name, action).await?,
        Some((scheme, place)) => {
            let (bucket, prefix) = place.split_once('/').unwrap_or((place, ""));
            let store = connect::open(scheme, bucket, environment).await?;
            bucket::perform(&*store, &format!("{}/{name}", prefix.trim_matches('/')), action).await?
        }
    };
    let (body, version) = match outcome {
        Outcome::Document(bytes, version) => {
            let body = request.format.decode(&bytes).map_err(|why| Error::failed(format!("the document is {why}")))?;
            (body, Some(version))
        }
        Outcome::Names(mut names) => {
            names.sort();
            (names.into(), None)
        }
        // Like an API, a store answers a write with the object.
        Outcome::Written(version) => (request.body.clone().unwrap_or_default(), Some(version)),
        Outcome::Removed => (Json::Null, None),
    };
    Ok(Reply { body, version, next: None })
}

/// What follows `file://`, where a drive comes after a slash, as in `file:///C:/state`.
fn local_path(root: &str) -> PathBuf {
    let has_drive = |rest: &&str| cfg!(windows) && rest.get(1..2) == Some(":");
    root.strip_prefix('/').filter(has_drive).unwrap_or(root).into()
}

/// The unescaped name, of which no segment can reach outside its folder.
fn decode(path: &str) -> Result<String> {
    let segments = path.strip_prefix('/').unwrap_or(path).split_terminator('/').map(|escaped| {
        let segment = percent_decode_str(escaped).decode_utf8().unwrap_or_default();
        let separates = |c: char| c == '/' || c == '\\' || c.is_control();
        // There a colon names a drive or a stream, and a last dot or space is dropped.
        let is_misread = cfg!(windows) && (segment.contains(':') || segment.ends_with(['.', ' ']));
        if matches!(&*segment, "" | "." | "..") || segment.contains(separates) || is_misread {
            return Err(Error::failed(format!("{segment:?} cannot be the name of a document or folder")));
        }
        Ok(segment)
    });
    Ok(segments.collect::<Result<Vec<_>>>()?.join("/"))
}

fn absent() -> Error {
    Error::new(ErrorKind::Status(404), "it does not exist")
}

fn present() -> Error {
    Error::new(ErrorKind::Status(409), "it already exists")
}

fn changed() -> Error {
    Error::new(ErrorKind::Status(412), "it was changed by someone else since it was read")
}
