//! Reads a list to its end.

use super::send::selected;
use super::{Call, Job, Pages};
use crate::api::path;
use crate::transport::Request;
use crate::{Error, Json, Result};

impl Job<'_> {
    pub(super) fn all_pages(&self, call: &Call, first: Request) -> Result<Json> {
        let get = |request: &Request| self.retrying(&[], || self.attempt(call, request.clone()));
        let Some(pages) = call.pages else { return Ok(selected(call, get(&first)?.body)) };
        let (mut items, mut last_page, mut request) = (Vec::new(), Vec::new(), first.clone());
        let with = |name: &str, value: String| Request {
            query: [first.query.clone(), vec![(name.to_owned(), value)]].concat(),
            ..first.clone()
        };
        let at = |link: String| Request { path: link, query: Vec::new(), ..first.clone() };
        for number in 2.. {
            let reply = get(&request)?;
            let marker = |path: &str| Some(path::text(&reply.body, path)).filter(|text| !text.is_empty());
            let page = match call
                .select
                .map_or(std::borrow::Cow::Borrowed(&reply.body), |at| path::get(&reply.body, at))
                .into_owned()
            {
                Json::Array(page) => page,
                Json::Null => Vec::new(),
                _ => return Err(Error::failed(format!("{} did not answer with a list", call.path))),
            };
            // An API that ignores the parameter gives its one page again and again.
            if !page.is_empty() && page == last_page {
                break;
            }
            items.extend(page.iter().cloned());
            let next = match pages {
                Pages::Header => reply.next.clone().map(at),
                Pages::Link(path) => {
                    next_link(&path::get(&reply.body, path)).and_then(|link| absolute(&first.base, &link)).map(at)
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
