//! Reads a list to its end.

use super::absence::{is_empty_list, not_about_the_object};
use super::send::selected;
use super::{Call, Job, Pages};
use crate::api::path;
use crate::transport::{Answer, Request, reason};
use crate::{Error, Json, Result};

impl Job<'_> {
    pub(super) fn all_pages(&self, call: &Call, first: Request) -> Result<Json> {
        let get = |request: &Request| self.retrying(&[], || self.attempt(call.endpoint, request.clone()));
        let Some(pages) = call.pages else {
            let answer = get(&first)?;
            return Ok(if call.matching.is_empty() {
                selected(call, answer.body)
            } else {
                page(call, &answer)?.into()
            });
        };
        let (mut items, mut last_page, mut request) = (Vec::new(), Vec::new(), first.clone());
        let with = |name: &str, value: String| Request {
            query: [first.query.clone(), vec![(name.to_owned(), value)]].concat(),
            ..first.clone()
        };
        let at = |link: String| Request { path: link, query: Vec::new(), ..first.clone() };
        for number in 2.. {
            let answer = match get(&request) {
                // Some APIs say so that there are no more pages.
                Err(error)
                    if error.is_not_found() && number > 2 && matches!(pages, Pages::Number(_) | Pages::Offset(_)) =>
                {
                    self.prove_absence()?;
                    break;
                }
                Err(error) if number > 2 => return Err(not_about_the_object(error)),
                answer => answer?,
            };
            let marker = |path: &str| Some(path::text(answer.body(), path)).filter(|text| !text.is_empty());
            let page = page(call, &answer)?;
            // An API that ignores the parameter gives its one page again and again.
            if !page.is_empty() && page == last_page {
                break;
            }
            items.extend(page.iter().cloned());
            let next = match pages {
                Pages::Header => answer.next_page().map(at),
                Pages::Link(path) => {
                    next_link(&path::get(answer.body(), path)).and_then(|link| absolute(&first.base, &link)).map(at)
                }
                Pages::Token(path, name) => marker(path).map(|token| with(name, token)),
                Pages::Number(_) | Pages::Offset(_) if page.is_empty() => None,
                Pages::Number(name) => Some(with(name, i64::to_string(&number))),
                Pages::Offset(name) => Some(with(name, items.len().to_string())),
            };
            match next.filter(|next| (&next.path, &next.query) != (&request.path, &request.query)) {
                Some(next) => (request, last_page) = (next, page),
                None => break,
            }
        }
        Ok(Json::Array(items))
    }
}

/// The elements in one answer. A reply that is no list must not read as an empty one, in which the object would be gone.
fn page(call: &Call, answer: &Answer) -> Result<Vec<Json>> {
    let (body, at) = (answer.body(), call.select.unwrap_or_default());
    match path::get(body, at).into_owned() {
        Json::Array(page) => Ok(page),
        Json::Null if call.matching.is_empty() || answer.status() == 204 || is_empty_list(body, at) => Ok(Vec::new()),
        // Servers written in Go give null for an empty list.
        Json::Null if at.is_empty() && answer.header("content-length").is_some_and(|length| length != "0") => {
            Ok(Vec::new())
        }
        _ => Err(not_a_list(call, body)),
    }
}

pub(super) fn not_a_list(call: &Call, reply: &Json) -> Error {
    Error::failed(format!("{} did not answer with a list: {}", call.path, reason::quote(reply)))
}

/// A URL, or a list of `{rel, href}` that may also lead backwards.
fn next_link(links: &Json) -> Option<String> {
    let link = match links {
        Json::Array(links) => &links.iter().find(|link| link["rel"] == "next")?["href"],
        link => link,
    };
    Some(path::text(link, "")).filter(|text| !text.is_empty())
}

fn absolute(base: &str, link: &str) -> Option<String> {
    Some(url::Url::parse(&format!("{}/", base.trim_end_matches('/'))).ok()?.join(link).ok()?.into())
}
