//! Serves this provider's own types, and passes every other to the provider that it takes over from.
//!
//! Messages are passed on as bytes, since the runtime's own are a subset of what the original may use.

mod cache;
mod catalog;
mod child;
mod failure;
mod fields;
mod find;
mod folders;
mod generate;
mod output;
mod pair;
mod placeholders;
mod rpc;
mod session;
mod settings;
#[cfg(test)]
mod tests;
mod tls;
mod wanted;

use std::process::ExitCode;
use std::sync::Arc;

use specform_core::original::OFF;
use tokio::sync::OnceCell;
use tonic::Status;
use tonic::body::Body;

use self::cache::Cache;
use self::catalog::Catalog;
use self::failure::{Failure, Fallible};
use self::fields::Fields;
use self::folders::Environment;
use self::pair::Pair;
use self::rpc::Rpc;
use self::session::Session;
pub use self::wanted::Wanted;
use super::grpc::{Front, Pending, Request, Router};
use super::{report, server};
use crate::schema::Extras;
use crate::{Diagnostic, log};

pub fn serve(wanted: Wanted, extras: Extras, debug: bool) -> ExitCode {
    if wanted.is_started_by_itself() {
        println!("{}", child::REFUSAL);
        return ExitCode::FAILURE;
    }
    server::serve_behind(wanted.provider, extras, debug, &|own| Arc::new(Passthrough::new(wanted, own)))
}

struct Passthrough {
    wanted: Wanted,
    own: Own,
    environment: Environment,
    presence: OnceCell<Fallible<Presence>>,
}

enum Presence {
    Found(Box<Pair>),
    /// With a sentence for each file that will not do.
    Missing(Vec<String>),
    TurnedOff,
}

/// The provider as it is without an original.
#[derive(Clone)]
struct Own(Router);

impl Own {
    async fn route(&self, name: &str, request: &Fields) -> Fallible<http::Response<Body>> {
        Ok(self.0.clone().route(rpc::request(&rpc::path(6, name), rpc::body(request))?).await)
    }

    async fn call(&self, name: &str, request: &Fields) -> Fallible<Fields> {
        rpc::answer(self.route(name, request).await?).await
    }
}

impl Front for Arc<Passthrough> {
    fn answer(&self, request: Request) -> Pending<http::Response<Body>> {
        let this = self.clone();
        Box::pin(async move {
            let Some(name) = request.uri().path().strip_prefix(rpc::SERVICE).map(str::to_owned) else {
                return this.own.0.clone().route(request).await;
            };
            this.route(&name, request).await.unwrap_or_else(|failure| rpc::refusal(&name, failure))
        })
    }

    fn stop(&self) {
        let this = self.clone();
        tokio::spawn(async move { this.stop_both().await });
    }

    fn end(&self) -> Pending<()> {
        let this = self.clone();
        Box::pin(async move {
            if let Some(session) = this.session() {
                session.end().await;
            }
        })
    }
}

impl Passthrough {
    fn new(wanted: Wanted, own: Router) -> Arc<Self> {
        Arc::new(Passthrough { wanted, own: Own(own), environment: Environment::current(), presence: OnceCell::new() })
    }

    fn session(&self) -> Option<&Session> {
        if let Ok(Presence::Found(pair)) = self.presence.get()? { Some(pair.session()) } else { None }
    }

    async fn stop_both(&self) -> Fields {
        self.own.0.stop();
        match self.session() {
            Some(session) => session.stop().await,
            None => Fields::default(),
        }
    }

    async fn route(self: &Arc<Self>, name: &str, request: Request) -> Fallible<http::Response<Body>> {
        if name == "StopProvider" {
            return Ok(rpc::response(self.stop_both().await));
        }
        match self.presence.get_or_init(|| self.look()).await.as_ref().map_err(Failure::clone)? {
            Presence::Found(pair) => pair.answer(name, request).await,
            Presence::Missing(notes) => self.alone(name, request, notes).await,
            Presence::TurnedOff => Ok(self.own.0.clone().route(request).await),
        }
    }

    fn handed_back(&self) -> Vec<String> {
        let list = self.environment.get(&self.wanted.hand_back_variable()).map(|list| list.to_string_lossy());
        list.unwrap_or_default().split([',', ' ']).filter(|name| !name.is_empty()).map(str::to_owned).collect()
    }

    async fn look(&self) -> Fallible<Presence> {
        let (wanted, environment) = (self.wanted, &self.environment);
        if environment.get(&wanted.path_variable()).is_some_and(|value| value == OFF) {
            let note = format!("{} is `{OFF}`.", wanted.path_variable());
            return Ok(if self.handed_back().is_empty() { Presence::TurnedOff } else { Presence::Missing(vec![note]) });
        }
        // This blocks, but the CLI waits for the first answer before it asks anything else.
        let find::Search { found, mut notes } = find::search(wanted, environment);
        for file in found {
            let reason = match find::runnable(wanted, &file, environment) {
                Err(reason) => reason,
                Ok(binary) => {
                    log::debug(format_args!("the original provider is {}", binary.display()));
                    let cache = Cache::of(&binary, environment).ok();
                    let catalog = Catalog { session: Session::new(wanted, binary), cache };
                    match Pair::new(wanted, self.own.clone(), catalog, self.handed_back()).await {
                        Err(Failure::Ourselves) => find::ITSELF.to_owned(),
                        pair => return Ok(Presence::Found(Box::new(pair?))),
                    }
                }
            };
            notes.push(format!("{} {reason}.", file.display()));
        }
        Ok(Presence::Missing(notes))
    }

    /// Answers as the provider would by itself, except that it says what the original is missed for.
    async fn alone(self: &Arc<Self>, name: &str, request: Request, notes: &[String]) -> Fallible<http::Response<Body>> {
        let (wanted, (head, body)) = (self.wanted, request.into_parts());
        let request = rpc::message(&head.headers, body).await?;
        if let Some(rpc) = Rpc::named(name).filter(|rpc| !wanted.has_spec(rpc.kind, &request.text(rpc.type_name))) {
            let summary = format!("`{}` needs the original provider", request.text(rpc.type_name));
            return Err(Failure::new(summary, wanted.advice(notes)));
        }
        let more = match name {
            "GetProviderSchema" => {
                let this = self.clone();
                let scan = tokio::task::spawn_blocking(move || placeholders::placeholders(wanted, &this.environment));
                scan.await.map_err(|error| Status::internal(error.to_string()))?
            }
            "ConfigureProvider" if !self.handed_back().is_empty() => {
                let summary = format!("{} needs the original provider", wanted.hand_back_variable());
                return Err(Failure::new(summary, wanted.advice(notes)));
            }
            "ConfigureProvider" if self.environment.get(&wanted.path_variable()).is_some() => {
                let warning = Diagnostic::warning(format!("{} is not used", wanted.path_variable()), notes.join(" "));
                Fields::default().and_messages(1, &[report::diagnostic(&warning)])
            }
            _ => return self.own.route(name, &request).await,
        };
        let mut answer = self.own.call(name, &request).await?;
        answer.0.extend(more.0);
        Ok(rpc::response(answer))
    }
}
