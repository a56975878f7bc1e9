//! Schemes whose signature depends on the endpoint that is called.

use std::time::Duration;

use super::{Pending, Request, Wire};
use crate::{Result, Value};

pub trait Signs: Send + Sync {
    /// `signing` is the endpoint's. With a lifetime, the signature goes in the URL.
    fn sign<'a>(
        &'a self,
        request: &'a mut Request,
        signing: &'a Value,
        lifetime: Option<Duration>,
        wire: &'a Wire,
    ) -> Pending<'a, Result>;
}
