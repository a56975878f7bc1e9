//! Serves a list one small page at a time, so that a few objects are enough to exercise paging.

use super::json;
use super::message::{Reply, Request};
use crate::model::{ApiPath, Call, Json};

const SIZE: usize = 2;
/// The query parameter in the links that the mock makes itself.
const OWN_PARAMETER: &str = "mock_offset";

pub fn reply(call: &Call, request: &Request, base: &str, items: Vec<Json>) -> Reply {
    let Some(pages) = &call.pages else { return Reply::json(200, &json::wrapped(call.select.as_ref(), items.into())) };
    let parameter = [&pages.token, &pages.number, &pages.offset].into_iter().flatten().next();
    let given = request.parameter(parameter.map_or(OWN_PARAMETER, String::as_str));
    let given: usize = given.and_then(|text| text.parse().ok()).unwrap_or_default();
    let start = if pages.number.is_some() { given.saturating_sub(1).saturating_mul(SIZE) } else { given };
    let next = start.saturating_add(SIZE);
    let more = next < items.len();
    let mut body = json::wrapped(call.select.as_ref(), items.into_iter().skip(start).take(SIZE).collect());

    let mut query = form_urlencoded::Serializer::new(String::new());
    query.extend_pairs(request.query.iter().filter(|(name, _)| name != OWN_PARAMETER));
    let link = format!("{base}{}?{}", request.path, query.append_pair(OWN_PARAMETER, &next.to_string()).finish());
    let mut headers = Vec::new();
    match pages.next.as_deref().map(ApiPath::parse) {
        Some(Ok(path)) if more => {
            json::put(&mut body, &path, if pages.token.is_some() { next.to_string() } else { link }.into());
        }
        None if more && parameter.is_none() => headers.push(("Link".to_owned(), format!("<{link}>; rel=\"next\""))),
        _ => {}
    }
    Reply { headers, ..Reply::json(200, &body) }
}
