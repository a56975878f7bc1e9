//! Calls that list objects, and how their pages go on.

use super::envelope::is_trimming;
use crate::import::api::{Api, Call, Kind, Location, ShapeId};
use crate::import::notes::{Note, Noted};
use crate::import::words::{ends_in, singular, snake};
use crate::spec::{Pages, Step};
use crate::syntax::ApiPath;

/// The path of the list in a call's reply, unless the reply is the list, and the shape of its elements.
pub fn elements(api: &Api, call: &Call) -> Option<(Option<String>, ShapeId)> {
    const USUAL: &[&str] =
        &["items", "data", "results", "result", "value", "values", "resources", "records", "content"];
    let reply = &api[call.reply?];
    if let Kind::List(element) = reply.kind {
        return Some((None, element));
    }
    if let Some((key, _)) = &call.pages
        && let Kind::List(element) = api[reply.members.get(key)?.shape].kind
    {
        return Some((Some(ApiPath::key(key).to_string()), element));
    }
    if ["id", "name"].iter().any(|key| reply.members.contains_key(*key)) {
        return None;
    }
    let noun = singular(&snake(call.route.nouns().last()?));
    let lists = reply.members.iter().filter_map(|(key, member)| match api[member.shape].kind {
        Kind::List(element) if !is_trimming(key) => Some((key, element)),
        _ => None,
    });
    let is_contents = |(key, _): &(&String, ShapeId)| {
        let name = singular(&snake(key));
        USUAL.contains(&key.as_str())
            || ends_in(&name, &[&noun])
            || ends_in(&noun, &[&name])
            || reply.members.len() == 1
    };
    lists.into_iter().find(is_contents).map(|(key, element)| (Some(ApiPath::key(key).to_string()), element))
}

/// Adds `select` and `pages` to a step that makes this call.
pub fn follow(api: &Api, call: &Call, step: &mut Noted<Step>) {
    step.spec.select = elements(api, call).and_then(|(select, _)| select);
    step.spec.pages = call.pages.clone().map(|(_, pages)| pages).or_else(|| pages(api, call));
    if step.spec.pages.is_some() && call.pages.is_none() {
        step.note(&["pages"], [Note::guess("how pages go on, from the names of its parameters")]);
    }
}

fn pages(api: &Api, call: &Call) -> Option<Pages> {
    const TOKENS: &[&str] = &[
        "nextPageToken",
        "next_page_token",
        "nextToken",
        "next_token",
        "NextToken",
        "next_cursor",
        "nextCursor",
        "cursor",
        "metadata.continue",
        "meta.next_cursor",
        "pagination.next_cursor",
        "next_marker",
        "page_info.next_marker",
    ];
    const LINKS: &[&str] =
        &["next", "nextLink", "next_url", "next_page_url", "links.next", "links.pages.next", "_links.next.href"];
    let parameter = |names: &[&str]| {
        call.at(Location::Query)
            .map(|parameter| parameter.name.clone())
            .find(|name| names.contains(&snake(name).as_str()))
    };
    let in_reply = |paths: &[&'static str]| api.texts(call.reply?, paths).first().map(ToString::to_string);
    let token = parameter(&["page_token", "next_token", "next_page_token", "cursor", "continue", "marker", "after"]);
    if let Some((next, token)) = in_reply(TOKENS).zip(token) {
        return Some(Pages { next: Some(next), token: Some(token), ..Pages::default() });
    }
    let link = in_reply(LINKS).map(|next| Pages { next: Some(next), ..Pages::default() });
    let number = parameter(&["page", "page_number"]).map(|name| Pages { number: Some(name), ..Pages::default() });
    link.or(number).or(parameter(&["offset", "skip"]).map(|name| Pages { offset: Some(name), ..Pages::default() }))
}
