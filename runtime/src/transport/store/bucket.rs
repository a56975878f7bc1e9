//! A store in a cloud bucket.

use object_store::client::{HttpError, HttpErrorKind};
use object_store::path::Path;
use object_store::{Error as Fault, ObjectMeta, ObjectStore, ObjectStoreExt, PutMode, PutPayload, UpdateVersion};

use super::{Action, Outcome, absent, changed, present};
use crate::transport::{Version, causes, check_size, describe, reason, wire};
use crate::{Error, ErrorKind, Result};

pub(super) async fn perform(store: &dyn ObjectStore, name: &str, action: Action) -> Result<Outcome> {
    let path = Path::parse(if name == "/" { "" } else { name }).map_err(|error| Error::failed(error.to_string()))?;
    match action {
        Action::Read => {
            let found = store.get(&path).await.map_err(explain)?;
            check_origin(&found.meta)?;
            check_size(found.meta.size, "the document")?;
            let version = Version { etag: found.meta.e_tag.clone(), generation: found.meta.version.clone() };
            Ok(Outcome::Document(found.bytes().await.map_err(explain)?.into(), version))
        }
        Action::List => {
            let relative = |name: &Path| name.as_ref()[path.as_ref().len()..].trim_start_matches('/').to_owned();
            Ok(Outcome::Names(list(store, &path).await?.iter().map(relative).collect()))
        }
        // Some S3 servers ignore conditions, so each is also checked beforehand.
        Action::Create(content) => match current(store, &path).await? {
            Some(_) => Err(present()),
            None => write(store, &path, content.into(), PutMode::Create).await,
        },
        Action::Replace(content, Some(Version { etag: etag @ Some(_), generation })) => {
            if current(store, &path).await?.is_none_or(|now| now.e_tag != etag) {
                return Err(changed());
            }
            write(store, &path, content.into(), PutMode::Update(UpdateVersion { e_tag: etag, version: generation }))
                .await
        }
        Action::Replace(content, _) => write(store, &path, content.into(), PutMode::Overwrite).await,
        Action::Remove => {
            current(store, &path).await?.ok_or_else(absent)?;
            store.delete(&path).await.map_err(explain)?;
            Ok(Outcome::Removed)
        }
        Action::RemoveAll => {
            // The folder's own documents show that it is there, so they go last and a run that fails finds it again.
            // It is listed twice, as a gateway's page reads as an empty list.
            for least_depth in [2, 1] {
                let is_due = |name: &&Path| name.parts().count() >= path.parts().count() + least_depth;
                for name in list(store, &path).await?.iter().rev().filter(is_due) {
                    if_present(store.delete(name).await)?;
                }
            }
            Ok(Outcome::Removed)
        }
    }
}

async fn current(store: &dyn ObjectStore, path: &Path) -> Result<Option<ObjectMeta>> {
    let found = if_present(store.head(path).await)?;
    found.as_ref().map(check_origin).transpose()?;
    Ok(found)
}

/// Every store sends an etag, so a success without one is a gateway's page, and worth another try.
fn check_origin(found: &ObjectMeta) -> Result {
    match found.e_tag {
        Some(_) => Ok(()),
        None => Err(Error::new(ErrorKind::Lost, "the reply has no ETag, so it is not the store's own")),
    }
}

async fn write(store: &dyn ObjectStore, path: &Path, content: PutPayload, mode: PutMode) -> Result<Outcome> {
    let written = match store.put_opts(path, content.clone(), mode.into()).await.map_err(explain) {
        Err(Error { kind: ErrorKind::Status(501), .. }) => store.put(path, content).await.map_err(explain),
        outcome => outcome,
    }?;
    Ok(Outcome::Written(Version { etag: written.e_tag, generation: written.version }))
}

async fn list(store: &dyn ObjectStore, folder: &Path) -> Result<Vec<Path>> {
    let (mut names, mut folders) = (Vec::new(), vec![folder.clone()]);
    while let Some(folder) = folders.pop() {
        let level = store.list_with_delimiter(Some(&folder)).await.map_err(explain)?;
        // Consoles mark a folder with an empty object of its own name.
        let below = |name: &Path| *name != folder && name.prefix_matches(&folder);
        names.extend(level.objects.into_iter().map(|object| object.location).filter(below));
        folders.extend(level.common_prefixes.into_iter().filter(below));
    }
    Ok(names)
}

fn if_present<T>(outcome: Result<T, Fault>) -> Result<Option<T>> {
    match outcome.map_err(explain) {
        Err(error) if error.is_not_found() => Ok(None),
        outcome => outcome.map(Some),
    }
}

fn explain(fault: Fault) -> Error {
    let text = describe(&fault);
    let unanswered = causes(&fault).find_map(|cause| cause.downcast_ref::<HttpError>()).map(HttpError::kind);
    // The library gives other statuses, and the body, only as text.
    let status = text.split_once("status code: ").and_then(|(_, rest)| rest.get(..3)?.parse::<u16>().ok());
    let asked_the_machine = text.contains("/latest/api/token") || text.contains("/computeMetadata/");
    let kind = match (&fault, unanswered, status) {
        _ if asked_the_machine => return Error::failed(format!("no credentials were found for the store: {text}")),
        // Taking a mistyped bucket for a deleted document would drop the resource from state.
        _ if text.contains("NoSuchBucket") => return Error::failed("the bucket does not exist"),
        (Fault::NotFound { .. }, ..) => return absent(),
        (Fault::AlreadyExists { .. }, ..) => return present(),
        (Fault::Precondition { .. }, ..) => return changed(),
        (Fault::NotImplemented { .. }, ..) => ErrorKind::Status(501),
        _ if wire::is_tls_refusal(&fault) => ErrorKind::Failed,
        (_, Some(HttpErrorKind::Connect), _) => ErrorKind::Unsent,
        (_, Some(_), _) => ErrorKind::Lost,
        // The library's own `check_origin`, after a write.
        _ if text.contains("Unable to extract metadata") => ErrorKind::Lost,
        (_, None, Some(status @ (401 | 403 | 408 | 429 | 500..))) => ErrorKind::Status(status),
        _ => ErrorKind::Failed,
    };
    let said = text.find('<').and_then(|start| reason::find(&text[start..], &[]));
    match status.zip(said) {
        Some((status, said)) => {
            Error { body: text, ..Error::new(kind, format!("the store answered {status}: {said}")) }
        }
        None => Error::new(kind, text),
    }
}
