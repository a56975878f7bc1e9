//! A step for a call, with the query, headers and media types that the call requires.

use super::always;
use super::identity::Identity;
use super::parameters::Source;
use crate::import::api::{Api, Call, Location, Method};
use crate::import::find::changes;
use crate::import::media::Media;
use crate::import::notes::Noted;
use crate::spec::{BodyFormat, Step};

/// None if the call requires something that nothing gives.
pub fn step(api: &Api, identity: &Identity, call: &Call) -> Option<Noted<Step>> {
    let mut step = Step::default();
    *call.method.path_in(&mut step) = Some(identity.path(api, call, None)?);
    if let Some((name, key)) = identity.create_query.as_ref().zip(identity.key.as_ref())
        && call.body.is_some()
        && call.at(Location::Query).any(|parameter| parameter.name == *name)
    {
        step.query.insert(name.clone(), always(format!("{{{}}}", key.field)));
    }
    for parameter in call.parameters.iter().filter(|parameter| parameter.member.required) {
        let values = match parameter.place {
            Location::Path => continue,
            Location::Query if step.query.contains_key(&parameter.name) => continue,
            Location::Query => &mut step.query,
            Location::Header => &mut step.headers,
        };
        let template = match Source::of(api, call, parameter) {
            Some(source) => source.template(),
            None => Some(identity.queries.get(&parameter.name)?.clone()),
        };
        values.extend(template.map(|template| (parameter.name.clone(), always(template))));
    }
    if needs_etag(call) {
        step.etag = Some("If-Match".to_owned());
    }
    add_media_types(api, call, &mut step);
    Some(step.into())
}

/// 428 is the answer to a request that lacks a precondition.
fn needs_etag(call: &Call) -> bool {
    let mut declared = call.at(Location::Header).filter(|header| header.name.eq_ignore_ascii_case("if-match"));
    call.method != Method::Get && declared.any(|header| header.member.required || call.statuses.contains(&428))
}

fn add_media_types(api: &Api, call: &Call, step: &mut Step) {
    let is_json_patch = changes::is_json_patch(api, call);
    let content_type = match &call.sends {
        Media::Named(name) => Some(name.as_str()),
        Media::Json if is_json_patch => Some("application/json"),
        Media::JsonPatch if !is_json_patch => Some("application/json-patch+json"),
        _ => None,
    };
    step.format = match call.sends {
        _ if is_json_patch => Some(BodyFormat::JsonPatch),
        Media::MergePatch => Some(BodyFormat::MergePatch),
        Media::Form if call.body.is_some() => Some(BodyFormat::Form),
        _ => None,
    };
    let accept = if let Media::Named(name) | Media::Other(name) = &call.gets { Some(name.as_str()) } else { None };
    for (header, media) in [("Content-Type", content_type), ("Accept", accept)] {
        step.headers.extend(media.map(|media| (header.to_owned(), always(crate::import::words::literal(media)))));
    }
}
