//! The original as a process: its start, the connection to it, and its end.

use std::error::Error;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;

use futures_util::stream;
use http_body_util::{BodyExt, StreamBody};
use hyper::body::{Frame, Incoming};
use hyper::client::conn::http2::{self, SendRequest};
use hyper_util::rt::{TokioExecutor, TokioIo};
use tokio::io::BufReader;
use tokio::process::Command;
use tokio::sync::watch;
use tokio::time::timeout;
use tokio_util::sync::{CancellationToken, DropGuard};
use tonic::Status;
use tonic::body::Body;

use super::failure::{Failure, Fallible};
use super::fields::Fields;
use super::output::{Output, next_line};
use super::tls::Identity;
use super::{Wanted, rpc};
use crate::protocol::server::{MAGIC_COOKIE, Stream};
use crate::{log, secrets};

/// As long as the CLI would wait.
const START: Duration = Duration::from_secs(60);
/// For an exit that is asked for or expected. The CLI gives this process two seconds for its own.
const EXIT: Duration = Duration::from_secs(1);
/// For the last output, as something that the original started may hold its pipes open.
const LINGER: Duration = Duration::from_millis(200);

/// What a provider prints in place of a handshake when it finds that it was started as its own original.
pub const REFUSAL: &str = "This provider cannot be its own original.";

pub struct Child {
    pub protocol: u8,
    sender: SendRequest<Body>,
    process: Process,
    kill: CancellationToken,
    _killed_on_drop: DropGuard,
    socket: Option<PathBuf>,
}

#[derive(Clone)]
struct Process {
    binary: PathBuf,
    output: Output,
    /// How it ended, once it has.
    ending: watch::Receiver<Option<String>>,
}

impl Child {
    pub async fn start(wanted: Wanted, binary: &Path) -> Fallible<Child> {
        let cannot = |error: &dyn std::fmt::Display| {
            Failure::new("Cannot start the original provider", format!("{}: {error}", binary.display()))
        };
        log::info(format_args!("starting the original provider, {}", binary.display()));
        let identity = Identity::new().map_err(|error| cannot(&error))?;
        let mut spawned = command(wanted, binary, &identity).spawn().map_err(|error| cannot(&error))?;
        let mut stdout = BufReader::new(spawned.stdout.take().expect("it is piped"));
        let stderr = BufReader::new(spawned.stderr.take().expect("it is piped"));

        let (output, kill, (ended, ending)) = (Output::default(), CancellationToken::new(), watch::channel(None));
        let (reading, killed) = (tokio::spawn(output.clone().follow(stderr)), kill.clone());
        // So that it ends even if this process is killed.
        #[cfg(windows)]
        let job = crate::program::windows::Job::of(&spawned).map(crate::program::windows::Job::killed_on_close);
        tokio::spawn(async move {
            #[cfg(windows)]
            let _job = job;
            killed.run_until_cancelled(spawned.wait()).await;
            let _ = spawned.start_kill();
            let status = spawned.wait().await.map_or_else(|error| error.to_string(), |status| status.to_string());
            let _ = timeout(LINGER, reading).await;
            ended.send_replace(Some(status));
        });
        let (process, guard) = (Process { binary: binary.to_owned(), output, ending }, kill.clone().drop_guard());

        let connecting = async {
            let line = next_line(&mut stdout).await.ok_or("it made no handshake")?;
            if line == REFUSAL {
                return Ok(None);
            }
            tokio::spawn(process.output.clone().follow(stdout));
            connect(&line, identity).await.map(Some)
        };
        let connected =
            timeout(START, connecting).await.unwrap_or_else(|_| Err("it took over a minute to start".into()));
        let (protocol, sender, socket) = match connected.map_err(|error| error.to_string()) {
            Ok(connection) => connection.ok_or(Failure::Ourselves)?,
            Err(reason) => return Err(Failure::new("Cannot start the original provider", process.loss(&reason).await)),
        };
        let child = Child { protocol, sender, process, kill, _killed_on_drop: guard, socket };
        child.follow_stdio()?;
        Ok(child)
    }

    /// After its handshake, a Go provider sends what it prints as a stream, and blocks if nobody reads that.
    fn follow_stdio(&self) -> Fallible<()> {
        let request = rpc::request("/plugin.GRPCStdio/StreamStdio", rpc::body(&Fields::default()))?;
        let (response, output) = (self.sender.clone().send_request(request), self.process.output.clone());
        tokio::spawn(async move {
            let Ok(response) = response.await else { return };
            let decoder = tonic_prost::ProstDecoder::<StdioData>::default();
            let mut printed = tonic::Streaming::new_request(decoder, response.into_body(), None, None);
            while let Ok(Some(piece)) = printed.message().await {
                String::from_utf8_lossy(&piece.data).lines().for_each(|line| output.add(line));
            }
        });
        Ok(())
    }

    pub async fn call(&self, name: &str, message: &Fields) -> Fallible<Fields> {
        let (head, body) = self.send(&rpc::path(self.protocol, name), rpc::body(message)).await?.into_parts();
        match body.collect().await {
            Ok(body) => rpc::message(&head.headers, Body::new(body)).await,
            Err(error) => Err(self.process.crash(&error).await),
        }
    }

    /// Makes a call whose messages go either way as they come.
    pub async fn stream(&self, name: &str, body: Body) -> Fallible<http::Response<Body>> {
        let response = self.send(&rpc::path(self.protocol, name), body).await?;
        let next = |state: Option<(Incoming, Process)>| async move {
            let (mut body, process) = state?;
            Some(match body.frame().await? {
                Ok(frame) => (Ok::<_, Status>(frame), Some((body, process))),
                Err(error) => {
                    let status = Status::unknown(process.loss(&error.to_string()).await);
                    (Ok(Frame::trailers(rpc::trailers(&status))), None)
                }
            })
        };
        let frames = |body| stream::StreamExt::fuse(stream::unfold(Some((body, self.process.clone())), next));
        Ok(response.map(|body| match hyper::body::Body::is_end_stream(&body) {
            true => Body::empty(),
            false => Body::new(StreamBody::new(frames(body))),
        }))
    }

    async fn send(&self, path: &str, body: Body) -> Fallible<http::Response<Incoming>> {
        match self.sender.clone().send_request(rpc::request(path, body)?).await {
            Ok(response) => Ok(response),
            Err(error) => Err(self.process.crash(&error).await),
        }
    }

    /// Asks it to exit, and kills it if it does not.
    pub async fn end(&self) {
        let asking = async {
            if let Ok(request) = rpc::request("/plugin.GRPCController/Shutdown", rpc::body(&Fields::default())) {
                // It exits without an answer.
                let _ = self.sender.clone().send_request(request).await;
            }
            self.process.ended().await
        };
        if timeout(EXIT, asking).await.is_err() {
            self.kill.cancel();
            self.process.ended().await;
        }
        // One that crashed or was killed leaves its socket behind.
        self.socket.iter().for_each(|socket| drop(std::fs::remove_file(socket)));
    }
}

#[derive(prost::Message)]
struct StdioData {
    #[prost(bytes, tag = 2)]
    data: Vec<u8>,
}

impl Process {
    async fn ended(&self) -> Option<String> {
        self.ending.clone().wait_for(Option::is_some).await.ok()?.clone()
    }

    /// Says what became of it, now that it has stopped answering.
    async fn loss(&self, reason: &str) -> String {
        let ending = timeout(EXIT, self.ended()).await.ok().flatten();
        let fate = ending.map_or("does not answer".to_owned(), |status| format!("ended with {status}"));
        secrets::redact(&format!("{} {fate} ({reason}). {}", self.binary.display(), self.output.last()))
    }

    async fn crash(&self, error: &hyper::Error) -> Failure {
        Failure::new("The original provider crashed", self.loss(&error.to_string()).await)
    }
}

fn command(wanted: Wanted, binary: &Path, identity: &Identity) -> Command {
    let mut command = Command::new(binary);
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).kill_on_drop(true);
    command.env("TF_PLUGIN_MAGIC_COOKIE", MAGIC_COOKIE).env("PLUGIN_PROTOCOL_VERSIONS", "5,6");
    command.env("PLUGIN_CLIENT_CERT", identity.pem()).env_remove("PLUGIN_MULTIPLEX_GRPC");
    wanted.mark(&mut command);
    // So that it ends even if this process is killed. The signal comes when the thread that started it ends, and
    // that is the main one.
    // SAFETY: `prctl` may be called between fork and exec.
    #[cfg(target_os = "linux")]
    unsafe {
        command.pre_exec(|| {
            libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL);
            Ok(())
        });
    }
    command
}

/// Follows a handshake line to the protocol's version, a connection, and the socket's file if it has one.
async fn connect(
    line: &str,
    identity: Identity,
) -> Result<(u8, SendRequest<Body>, Option<PathBuf>), Box<dyn Error + Send + Sync>> {
    let ["1", protocol @ ("5" | "6"), network, address, "grpc", certificate, ..] =
        line.split('|').collect::<Vec<_>>()[..]
    else {
        return Err(format!("it printed `{line:.200}`, which is no handshake of plugin protocol 5 or 6").into());
    };
    let connector = identity.connector(certificate)?;
    let stream = connector.connect("localhost".try_into()?, dial(network, address).await?).await?;
    let (sender, connection) = http2::handshake(TokioExecutor::new(), TokioIo::new(stream)).await?;
    tokio::spawn(connection);
    Ok((protocol.parse()?, sender, (network == "unix").then(|| address.into())))
}

async fn dial(network: &str, address: &str) -> io::Result<Box<dyn Stream>> {
    #[cfg(unix)]
    if network == "unix" {
        return Ok(Box::new(tokio::net::UnixStream::connect(address).await?));
    }
    if network != "tcp" {
        return Err(io::Error::other(format!("the network `{network}` is not known")));
    }
    let stream = tokio::net::TcpStream::connect(address).await?;
    stream.set_nodelay(true)?;
    Ok(Box::new(stream))
}
