//! The command's end of the line to the provider: a loopback port, and a line of JSON each way for each connection.

use std::io::{self, BufRead, BufReader, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use crate::model::Json;
use crate::problem::failure::Failure;

const PATIENCE: Duration = Duration::from_secs(60);

pub trait Listener: Send {
    fn begin(&mut self, stage: &str);
    /// Every message has `secrets`. It may have `settings`, or a `request` and perhaps its `reply`.
    fn answer(&mut self, message: Json) -> Json;
}

/// Listens while `test` runs, which gets the port and a function to call as each stage begins.
pub fn listen<L: Listener, T>(
    listener: L,
    progress: &mut dyn FnMut(&str),
    test: impl FnOnce(u16, &mut dyn FnMut(&str)) -> Result<T, Failure>,
) -> Result<(T, L), Failure> {
    let cannot = |error| Failure::Finding(format!("cannot listen for the provider: {error}"));
    let socket = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).map_err(cannot)?;
    let port = socket.local_addr().map_err(cannot)?.port();
    let (listener, is_over) = (Mutex::new(listener), AtomicBool::new(false));
    let locked = || listener.lock().unwrap_or_else(PoisonError::into_inner);
    let outcome = std::thread::scope(|scope| {
        scope.spawn(|| {
            // A provider that gets no answer fails its call, so a broken connection needs no report of its own.
            for stream in socket.incoming().take_while(|_| !is_over.load(Ordering::SeqCst)) {
                stream.and_then(|stream| talk(stream, |message| locked().answer(message))).ok();
            }
        });
        let _hang_up = HangUp(port, &is_over);
        test(port, &mut |stage| {
            locked().begin(stage);
            progress(stage);
        })
    })?;
    Ok((outcome, listener.into_inner().unwrap_or_else(PoisonError::into_inner)))
}

fn talk(mut stream: TcpStream, answer: impl FnOnce(Json) -> Json) -> io::Result<()> {
    stream.set_read_timeout(Some(PATIENCE))?;
    let mut line = String::new();
    BufReader::new(&stream).read_line(&mut line)?;
    let message = Json::Object(serde_json::from_str(&line)?);
    stream.write_all(format!("{}\n", answer(message)).as_bytes())
}

/// Ends the listening thread, also after a panic.
struct HangUp<'a>(u16, &'a AtomicBool);

impl Drop for HangUp<'_> {
    fn drop(&mut self) {
        self.1.store(true, Ordering::SeqCst);
        TcpStream::connect((Ipv4Addr::LOCALHOST, self.0)).ok();
    }
}
