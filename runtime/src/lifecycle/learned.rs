//! Gives unset settings what a scheme finds out by itself, such as the region in an AWS profile.

use tokio::runtime::Handle;

use super::Named;
use crate::auth::{Scheme, Wire};
use crate::schema::Provider;
use crate::scope::{Frame, Scope};
use crate::{Result, Value, log};

/// The generator adds this to a scheme's parameters: a map from session facts to the settings that they fill.
const COMPLETES: &str = "completes";

pub(super) fn fill(provider: &Provider, settings: &mut Value, runtime: &Handle) {
    for (scheme, parameters) in provider.service.auth {
        if parameters.iter().all(|(name, _)| *name != COMPLETES) {
            continue;
        }
        let scope = Scope::new(Frame::of(provider.settings, settings), settings);
        let values = |named: Named| Value::from_members(named.iter().map(|(name, it)| (*name, scope.evaluate(*it))));
        let (parameters, tls) = (values(parameters), values(provider.service.tls));
        for (fact, setting) in parameters.member(COMPLETES).entries() {
            let Some(setting) = setting.as_str() else { continue };
            if settings.at(setting).is_set() || settings.at(setting).is_unknown() {
                continue;
            }
            // The first call reports the same fault, and a plan that calls nothing does without.
            match runtime.block_on(ask(*scheme, &parameters, &tls, fact)) {
                Ok(found) => settings.set(setting, found),
                Err(why) => log::debug(format_args!("`{setting}` stays unset: {why}")),
            }
        }
    }
}

async fn ask(scheme: Scheme, parameters: &Value, tls: &Value, fact: &str) -> Result<Value> {
    if parameters.has_unknown() || tls.has_unknown() {
        return Ok(Value::Unknown);
    }
    let Some(authenticator) = scheme(parameters)? else { return Ok(Value::Null) };
    authenticator.session(fact, &Wire::new("specform".to_owned(), tls, &[])?).await
}
