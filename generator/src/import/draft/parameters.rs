//! The required parameters that say how to make a call, and are no part of any object.

use crate::import::api::{Api, Call, Location, Parameter, Scheme};
use crate::import::read::scalar_text;
use crate::import::words::{among, ends_in, is_plain, literal, mentions, snake};

/// The template for a value that no other call has had.
pub const UNIQUE: &str = "{uuid()}";

/// Where a parameter's value comes from, if not from a field.
#[derive(Debug, PartialEq)]
pub enum Source {
    /// The provider sends it anyway, or a key of the step does.
    Handled,
    Fixed(String),
    Unique,
    /// A setting, and the value to use without it.
    Setting {
        name: String,
        fallback: Option<String>,
    },
}

impl Source {
    pub fn of(api: &Api, call: &Call, parameter: &Parameter) -> Option<Source> {
        let (name, values) = (snake(&parameter.name), &api[parameter.member.shape].values);
        let default = parameter.member.default.as_ref().and_then(scalar_text);
        Some(match (parameter.place, &values[..]) {
            _ if is_handled(api, parameter, &name) => Source::Handled,
            (_, [only]) => Source::Fixed(only.clone()),
            _ if is_api_version(call, parameter, &name) => {
                let stable = values.iter().find(|value| !mentions(value, &["alpha", "beta", "preview"]));
                let described = (parameter.place != Location::Path).then_some(&api.version);
                let fallback = default.or(stable.or(values.first()).or(described).cloned());
                Source::Setting { name: "api_version".to_owned(), fallback: fallback.filter(|value| is_plain(value)) }
            }
            (Location::Path, _) => return None,
            _ if is_request_id(&name) => Source::Unique,
            (Location::Header, _) if name == "if_none_match" => Source::Fixed("*".to_owned()),
            (Location::Header, _) => {
                let name = setting_name(name.strip_prefix("x_").unwrap_or(&name));
                Source::Setting { name, fallback: default.filter(|value| is_plain(value)) }
            }
            (Location::Query, [first, ..]) if among(&name, "view projection detail details format") => {
                let fullest = values.iter().find(|value| among(&snake(value), "full all json detailed"));
                Source::Fixed(fullest.cloned().or(default).unwrap_or_else(|| first.clone()))
            }
            (Location::Query, _) => Source::Fixed(default?),
        })
    }

    pub fn template(&self) -> Option<String> {
        Some(match self {
            Source::Handled => return None,
            Source::Fixed(value) => literal(value),
            Source::Unique => UNIQUE.to_owned(),
            Source::Setting { name, fallback: None } => format!("{{provider.{name}}}"),
            Source::Setting { name, fallback: Some(value) } => format!("{{provider.{name} ?? '{value}'}}"),
        })
    }
}

/// A name that neither Terraform nor every drafted provider has taken.
pub fn setting_name(name: &str) -> String {
    match snake(name) {
        name if among(&name, "alias version count for_each depends_on source endpoint poll_interval") => {
            format!("api_{name}")
        }
        name => name,
    }
}

fn is_handled(api: &Api, parameter: &Parameter, name: &str) -> bool {
    let is_credential = |scheme: &Scheme| match (scheme, parameter.place) {
        (Scheme::HeaderKey { header: key, .. }, Location::Header) | (Scheme::QueryKey(key), Location::Query) => {
            key.eq_ignore_ascii_case(&parameter.name)
        }
        _ => false,
    };
    let by_http = "content_type content_length accept authorization host connection transfer_encoding if_match";
    api.auth.iter().any(is_credential)
        || is_mask(parameter)
        || (parameter.place == Location::Header && among(name, by_http))
}

pub fn is_mask(parameter: &Parameter) -> bool {
    among(&snake(&parameter.name), "update_mask field_mask")
}

/// A bare `version` is as often the object's own.
fn is_api_version(call: &Call, parameter: &Parameter, name: &str) -> bool {
    let is_of_api = || {
        parameter.member.description.split(|c: char| !c.is_alphanumeric()).any(|word| word == "API")
            || (parameter.place == Location::Path && call.route.noun_before(0).is_none_or(|noun| noun == "api"))
                && call.route.parameters.first() == Some(&parameter.name)
    };
    ends_in(name, &["api_version", "apiversion"])
        || (ends_in(name, &["version", "ver"]) && (parameter.place == Location::Header || is_of_api()))
}

pub fn is_request_id(name: &str) -> bool {
    const NAMES: &[&str] = &["request_id", "request_token", "client_token", "correlation_id", "trace_id", "nonce"];
    name.contains("idempoten") || ends_in(name, NAMES)
}

/// Whether it makes the call only check the request.
pub fn is_rehearsal(name: &str) -> bool {
    ends_in(name, &["dry_run", "dryrun", "validate_only", "check_only", "preview_only", "what_if", "simulate"])
}

/// Whether a member of a body says how to carry the call out.
pub fn is_call_option(name: &str) -> bool {
    among(name.split('_').next().unwrap_or(name), "force wait async skip notify")
        || ends_in(name, &["notification", "notifications"]) && name.starts_with("send_")
}

/// Whether a parameter says where a new object goes.
pub fn is_placement(name: &str) -> bool {
    const PLACES: &str = "id name parent project account tenant organization org team workspace namespace region \
        zone location datacenter";
    among(name.rsplit('_').next().unwrap_or(name), PLACES)
}
