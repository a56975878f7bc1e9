//! Takes the place of `tls.rs` in a build without cryptography, which serves only a CLI that asks for none.

use std::error::Error;
use std::io;

pub struct Tls {
    pub acceptor: TlsAcceptor,
    pub certificate: String,
}

impl Tls {
    pub fn new(_client_pem: &str) -> Result<Self, Box<dyn Error>> {
        Err("this build is for `specform test`, and has no TLS. Make another with `specform build`.".into())
    }
}

/// There is never one.
#[derive(Clone)]
pub enum TlsAcceptor {}

impl TlsAcceptor {
    pub async fn accept<S>(&self, _stream: S) -> io::Result<S> {
        match *self {}
    }
}
