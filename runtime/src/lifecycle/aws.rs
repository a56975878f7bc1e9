//! Lets a hook ask AWS, as the identity that the provider's stores and programs have.

use super::Run;
use crate::transport::{store, tape};
use crate::{Error, Result};

impl Run<'_> {
    /// The XML that an API such as `ec2` answers to a form with its `Action` and `Version`. The call is retried, so it
    /// should change nothing. Without a region, it goes to the one in the environment.
    pub fn ask_aws(&self, service: &str, region: Option<&str>, form: &[(&str, &str)]) -> Result<String> {
        if tape::is_replaying() {
            return Err(Error::failed("a replay does not call AWS"));
        }
        let environment = self.job.host.environment()?;
        self.job.retrying(&[], || self.job.block(store::query(&environment, service, region, form)))
    }
}
