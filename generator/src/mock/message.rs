//! A request and a reply, apart from how they travel.

use std::collections::BTreeMap;

use specform_core::number;

use super::body;
use crate::model::{BodyFormat, Json};

pub struct Request {
    pub method: String,
    /// Still escaped.
    pub path: String,
    pub query: Vec<(String, String)>,
    /// By name in lower case.
    pub headers: BTreeMap<String, String>,
    pub text: String,
}

impl Request {
    pub fn new(method: &str, url: &str, headers: BTreeMap<String, String>, text: String) -> Self {
        let (path, query) = url.split_once('?').unwrap_or((url, ""));
        let query = form_urlencoded::parse(query.as_bytes()).into_owned().collect();
        Request { method: method.to_owned(), path: path.to_owned(), query, headers, text }
    }

    pub fn parameter(&self, name: &str) -> Option<&str> {
        self.query.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    pub fn json(&self) -> Json {
        self.body(BodyFormat::Json).unwrap_or_else(|_| self.text.as_str().into())
    }

    pub fn body(&self, format: BodyFormat) -> Result<Json, String> {
        match format {
            _ if self.text.is_empty() => Ok(Json::Null),
            BodyFormat::Json | BodyFormat::MergePatch | BodyFormat::JsonPatch => {
                number::parse(&self.text).map_err(|error| error.to_string())
            }
            BodyFormat::Yaml => crate::load::yaml::parse(&self.text).map_err(|error| error.message),
            BodyFormat::Text => Ok(self.text.as_str().into()),
            BodyFormat::Form => Ok(body::form(&self.text)),
        }
    }
}

pub struct Reply {
    pub status: u16,
    pub headers: Vec<(String, String)>,
    pub content_type: &'static str,
    pub body: String,
}

impl Reply {
    pub fn json(status: u16, body: &Json) -> Self {
        Reply { status, headers: Vec::new(), content_type: "application/json", body: number::print(body) }
    }

    pub fn text(status: u16, body: &str) -> Self {
        Reply { status, headers: Vec::new(), content_type: "text/plain", body: body.to_owned() }
    }

    pub fn with(mut self, header: &str, value: impl ToString) -> Self {
        self.headers.push((header.to_owned(), value.to_string()));
        self
    }
}
