//! The life of a provider's process: handshake, connections, signals and exit.

use std::convert::Infallible;
use std::error::Error;
use std::io::Write;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;
use std::{env, io};

use hyper::server::conn::http2;
use hyper::service::service_fn;
use hyper_util::rt::{TokioExecutor, TokioIo};
use tokio::io::{AsyncRead, AsyncWrite};
#[cfg(unix)]
use tokio::signal::unix::{SignalKind, signal};
#[cfg(windows)]
use tokio::signal::windows;
use tokio::sync::Notify;
use tonic::body::Body;

use super::calls::Calls;
use super::grpc::{Front, Router};
use super::listener::Listener;
use super::tls::{Tls, TlsAcceptor};
use crate::engine::Engine;
use crate::schema::{Extras, Provider};
use crate::{json, log, secrets};

pub(super) const MAGIC_COOKIE: &str = "d602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2";

/// Calls recurse through deeply nested schemas. Only the pages that they touch take memory.
const STACK_BYTES: usize = 8 << 20;

const ORPHAN_CHECK: Duration = Duration::from_secs(1);

/// Serves the CLI until it says to exit. With `debug`, serves any number of commands until Ctrl-C.
pub fn serve(provider: &'static Provider, debug: bool) -> ExitCode {
    serve_with(provider, Extras::NONE, debug)
}

pub fn serve_with(provider: &'static Provider, extras: Extras, debug: bool) -> ExitCode {
    serve_behind(provider, extras, debug, &|router| Arc::new(router))
}

type MakeFront<'a> = &'a dyn Fn(Router) -> Arc<dyn Front>;

pub(super) fn serve_behind(provider: &'static Provider, extras: Extras, debug: bool, front: MakeFront) -> ExitCode {
    // The default hook would print a secret that a panic's message holds.
    std::panic::set_hook(Box::new(|panic| eprintln!("{}", secrets::redact(&panic.to_string()))));
    match start(provider, extras, debug, front) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("terraform-provider-{}: {error}", provider.name);
            ExitCode::FAILURE
        }
    }
}

fn start(provider: &'static Provider, extras: Extras, debug: bool, front: MakeFront) -> Result<(), Box<dyn Error>> {
    let tls = if debug { None } else { negotiate()? };
    // This thread does all the I/O, and each call in progress has a thread of its own.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().thread_stack_size(STACK_BYTES).build()?;
    let engine = Engine::new(provider, runtime.handle().clone());
    let shutdown = Arc::new(Notify::new());
    let front = front(Router { calls: Arc::new(Calls { engine, extras }), shutdown: shutdown.clone() });
    let result = runtime.block_on(listen(provider, &front, &shutdown, tls, debug));
    runtime.block_on(front.end());
    runtime.shutdown_background();
    Ok(result?)
}

/// Checks what the CLI put in the environment. It sends no certificate if its user turned TLS off.
fn negotiate() -> Result<Option<Tls>, Box<dyn Error>> {
    if env::var("TF_PLUGIN_MAGIC_COOKIE").as_deref() != Ok(MAGIC_COOKIE) {
        return Err("this is a plugin, which Terraform or OpenTofu starts. To run it yourself, pass --debug.".into());
    }
    if env::var("PLUGIN_PROTOCOL_VERSIONS").is_ok_and(|versions| !versions.split(',').any(|version| version == "6")) {
        return Err("this provider speaks plugin protocol 6, which needs Terraform 1.0 or later, or OpenTofu.".into());
    }
    env::var("PLUGIN_CLIENT_CERT").ok().filter(|pem| !pem.is_empty()).map(|pem| Tls::new(&pem)).transpose()
}

async fn listen(
    provider: &Provider,
    front: &Arc<dyn Front>,
    shutdown: &Notify,
    tls: Option<Tls>,
    debug: bool,
) -> io::Result<()> {
    #[cfg(unix)]
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    #[cfg(windows)]
    let (mut interrupt, mut terminate) = (windows::ctrl_c()?, windows::ctrl_close()?);
    // The CLI takes Ctrl-Break as it takes Ctrl-C. With no listener, it would end this process at once.
    #[cfg(windows)]
    let _ignored = (!debug).then(windows::ctrl_break).transpose()?;

    let mut orphaned = std::pin::pin!(orphaned());
    let listener = Listener::bind().await?;
    let greeting = if debug {
        reattach_advice(provider, &listener)
    } else {
        let certificate = tls.as_ref().map_or("", |tls| &tls.certificate);
        format!("1|6|{}|{}|grpc|{certificate}", Listener::NETWORK, listener.address)
    };
    writeln!(io::stdout(), "{greeting}")?;

    loop {
        tokio::select! {
            stream = listener.accept() => {
                tokio::spawn(connect(stream?, tls.as_ref().map(|tls| tls.acceptor.clone()), front.clone()));
            }
            // Ctrl-C reaches the CLI too, which then asks for a stop and waits for what is to be saved.
            _ = interrupt.recv() => if debug { return Ok(()) },
            _ = terminate.recv() => return Ok(()),
            () = &mut orphaned, if !debug => {
                // Programs that steps started get a moment to end too.
                front.stop();
                tokio::time::sleep(ORPHAN_CHECK).await;
                return Ok(());
            }
            () = shutdown.notified(), if !debug => return Ok(()),
        }
    }
}

/// Ends once the CLI is gone without a word, as after SIGKILL. Its connection is no sign, since it may close an idle one.
#[cfg(unix)]
fn orphaned() -> impl Future<Output = ()> {
    use std::os::unix::process::parent_id;
    let cli = parent_id();
    async move {
        while parent_id() == cli {
            tokio::time::sleep(ORPHAN_CHECK).await;
        }
    }
}

#[cfg(windows)]
fn orphaned() -> impl Future<Output = ()> {
    use crate::program::windows::Parent;
    let cli = Parent::find();
    async move {
        while !cli.as_ref().is_some_and(Parent::has_ended) {
            tokio::time::sleep(ORPHAN_CHECK).await;
        }
    }
}

fn reattach_advice(provider: &Provider, listener: &Listener) -> String {
    let providers = json!({ provider.source: {
        "Protocol": "grpc",
        "ProtocolVersion": 6,
        "Pid": std::process::id(),
        "Test": true,
        "Addr": { "Network": Listener::NETWORK, "String": listener.address },
    }});
    let assignment = specform_core::shell::assignment("TF_REATTACH_PROVIDERS", &providers.to_string());
    format!("The provider is running. To use it, set this for Terraform or OpenTofu:\n\n{assignment}")
}

pub(super) trait Stream: AsyncRead + AsyncWrite + Unpin + Send + 'static {}

impl<T: AsyncRead + AsyncWrite + Unpin + Send + 'static> Stream for T {}

async fn connect(stream: impl Stream, tls: Option<TlsAcceptor>, front: Arc<dyn Front>) {
    let stream: Box<dyn Stream> = match tls {
        None => Box::new(stream),
        Some(tls) => match tls.accept(stream).await {
            Ok(stream) => Box::new(stream),
            Err(error) => return log::warn(format_args!("refused a connection: {error}")),
        },
    };
    let service = service_fn(move |request: http::Request<_>| {
        let answer = front.answer(request.map(Body::new));
        async move { Ok::<_, Infallible>(answer.await) }
    });
    let mut server = http2::Builder::new(TokioExecutor::new());
    // The CLI's -parallelism is the only limit.
    server.max_concurrent_streams(None);
    if let Err(error) = server.serve_connection(TokioIo::new(stream), service).await {
        log::debug(format_args!("a connection ended: {error}"));
    }
}
