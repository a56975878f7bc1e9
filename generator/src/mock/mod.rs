//! A stateful fake of a provider's API, derived from the model and served on loopback.

mod api;
mod body;
mod fault;
mod gone;
mod head;
pub mod json;
mod message;
mod operation;
mod pages;
mod record;
mod route;
mod server;
mod settings;
mod shape;
mod write;

use std::io;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::path::PathBuf;

pub use api::record_type;
pub use fault::Fault;
pub use record::Record;
pub use server::Exchange;
pub use settings::{Gap, gaps};
pub(crate) use shape::{locate, locate_sent};

use self::server::{Server, Shared};
use crate::model::{Json, Provider, Resource};

#[derive(Clone, Debug)]
pub struct Options {
    /// 0 takes any free port.
    pub port: u16,
    /// How many polls find an operation or an object still busy.
    pub polls: u32,
    /// The folder for store endpoints. Defaults to a temporary one.
    pub store: Option<PathBuf>,
}

impl Default for Options {
    fn default() -> Self {
        Options { port: 0, polls: 2, store: None }
    }
}

/// A running fake. Dropping it stops it.
pub struct Mock {
    address: SocketAddr,
    settings: Json,
    state: Shared,
    server: Server,
    _store: tempfile::TempDir,
}

impl Mock {
    pub fn start(provider: &Provider, options: &Options) -> io::Result<Mock> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, options.port))?;
        let address = listener.local_addr()?;
        let temporary = tempfile::tempdir()?;
        let base = format!("http://{address}");
        let settings = settings::derive(provider, &base, options.store.as_deref().unwrap_or(temporary.path()));
        let state = Shared::new(api::Api::new(provider.clone(), base, options.polls));
        let server = Server::start(listener, state.clone())?;
        Ok(Mock { address, settings, state, server, _store: temporary })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// The provider settings that point at it, by name.
    pub fn settings(&self) -> &Json {
        &self.settings
    }

    /// Those settings as HCL.
    pub fn provider_block(&self) -> String {
        crate::example::provider_block(&self.state.lock().api.provider, &self.settings)
    }

    /// What it stores, oldest first.
    pub fn objects(&self) -> Vec<Record> {
        self.state.lock().api.records.clone()
    }

    /// Replaces all that it stores, with what [`Mock::objects`] gave.
    pub fn restore(&self, records: Vec<Record>) {
        self.state.lock().api.restore(records);
    }

    /// Changes a stored object behind the provider's back. Returns whether there is one with this number.
    pub fn alter(&self, number: u64, change: impl FnOnce(&mut Json)) -> bool {
        self.state.lock().api.alter(number, change)
    }

    /// Removes an object, and those below it, behind the provider's back.
    pub fn remove(&self, number: u64) -> bool {
        self.state.lock().api.remove(number)
    }

    /// Whether any call removes objects of this resource.
    pub fn deletes(&self, resource: &Resource) -> bool {
        self.state.lock().api.deletes(resource)
    }

    /// The requests to the API so far.
    pub fn requests(&self) -> Vec<Exchange> {
        self.state.lock().log.clone()
    }

    /// The first fault that fits a request applies to it.
    pub fn inject(&self, fault: Fault) {
        self.state.lock().faults.push(fault);
    }

    pub fn clear_faults(&self) {
        self.state.lock().faults.clear();
    }

    /// Prints a line for each request to standard error, until the process ends.
    pub fn serve_forever(self) {
        self.state.lock().echo = true;
        self.server.wait();
    }
}
