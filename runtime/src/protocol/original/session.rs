//! Starts the original when a call first needs it, and then tells it what the CLI has said so far.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::OnceCell;
use tokio_util::sync::CancellationToken;

use super::Wanted;
use super::child::Child;
use super::failure::{Failure, Fallible};
use super::fields::Fields;
use crate::protocol::messages::Diagnostic;

pub struct Session {
    wanted: Wanted,
    pub binary: PathBuf,
    child: OnceCell<Fallible<Child>>,
    /// In debug mode one process is configured once for each command.
    setup: Mutex<Arc<Setup>>,
}

/// The requests about the provider block, as the original is to get them.
#[derive(Default)]
struct Setup {
    validate: Option<Fields>,
    configure: Option<Fields>,
    outcome: OnceCell<Fallible<()>>,
    stop: CancellationToken,
}

impl Session {
    pub fn new(wanted: Wanted, binary: PathBuf) -> Self {
        Session { wanted, binary, child: OnceCell::new(), setup: Mutex::default() }
    }

    fn setup(&self) -> MutexGuard<'_, Arc<Setup>> {
        self.setup.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn validate_later(&self, request: Fields) {
        *self.setup() = Arc::new(Setup { validate: Some(request), ..Setup::default() });
    }

    pub fn configure_later(&self, request: Fields) {
        let mut setup = self.setup();
        *setup = Arc::new(Setup { validate: setup.validate.clone(), configure: Some(request), ..Setup::default() });
    }

    /// One that crashed is not started again, since it would have lost its locks and leases.
    pub async fn started(&self) -> Fallible<&Child> {
        self.child.get_or_init(|| Child::start(self.wanted, &self.binary)).await.as_ref().map_err(Failure::clone)
    }

    /// The original, configured, and for the first who asks its warnings about the provider block.
    pub async fn ready(&self, must_tell_schema: bool) -> Fallible<(&Child, Vec<Diagnostic>)> {
        let (setup, mut warnings) = (self.setup().clone(), Vec::new());
        let preparing = setup.outcome.get_or_init(|| async {
            let child = self.started().await?;
            if must_tell_schema {
                child.call("GetProviderSchema", &Fields::default()).await?;
            }
            let calls = [("ValidateProviderConfig", &setup.validate, 2), ("ConfigureProvider", &setup.configure, 1)];
            for (name, request, number) in calls {
                let Some(request) = request else { continue };
                let diagnostics = child.call(name, request).await?.messages(number)?;
                warnings.extend(Failure::unless_warnings(diagnostics.into_iter().map(about_settings).collect())?);
            }
            Ok(())
        });
        tokio::select! {
            biased;
            outcome = preparing => outcome.clone()?,
            // A stop ends only the work that the original already has.
            () = setup.stop.cancelled() => {
                return Err(Failure::new("Interrupted", "The original provider was not yet ready, and did nothing."));
            }
        }
        Ok((self.started().await?, warnings))
    }

    fn running(&self) -> Option<&Child> {
        self.child.get()?.as_ref().ok()
    }

    pub async fn stop(&self) -> Fields {
        self.setup().stop.cancel();
        let Some(child) = self.running() else { return Fields::default() };
        // The calls that a crash cut short report it.
        child.call("StopProvider", &Fields::default()).await.unwrap_or_default()
    }

    pub async fn end(&self) {
        if let Some(child) = self.running() {
            child.end().await;
        }
    }
}

/// The CLI will show it beside a resource, in which its path would lead astray.
fn about_settings(mut diagnostic: Diagnostic) -> Diagnostic {
    let steps = diagnostic.attribute.take().unwrap_or_default().steps;
    let place = match steps.into_iter().filter_map(|step| step.attribute).collect::<Vec<_>>().join(".") {
        path if path.is_empty() => String::new(),
        path => format!("`{path}` in "),
    };
    let detail = format!("{}\n\nThe original provider says this about {place}the provider block.", diagnostic.detail);
    Diagnostic { detail: detail.trim_start().to_owned(), ..diagnostic }
}
