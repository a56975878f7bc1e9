//! A request and a reply, apart from how they travel.

use specform_core::number;

use crate::model::{BodyFormat, Json};

pub struct Request {
    pub method: String,
    /// Still escaped.
    pub path: String,
    pub query: Vec<(String, String)>,
    pub text: String,
}

impl Request {
    pub fn new(method: &str, url: &str, text: String) -> Self {
        let (path, query) = url.split_once('?').unwrap_or((url, ""));
        let query = form_urlencoded::parse(query.as_bytes()).into_owned().collect();
        Request { method: method.to_owned(), path: path.to_owned(), query, text }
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
            BodyFormat::Json => number::parse(&self.text).map_err(|error| error.to_string()),
            BodyFormat::Yaml => crate::load::yaml::parse(&self.text).map_err(|error| error.message),
            BodyFormat::Text => Ok(self.text.as_str().into()),
        }
    }
}

pub struct Reply {
    pub status: u16,
    pub headers: Vec<(&'static str, String)>,
    pub content_type: &'static str,
    pub body: String,
}

impl Reply {
    pub fn json(status: u16, body: &Json) -> Self {
        Reply { status, headers: Vec::new(), content_type: "application/json", body: number::print(body) }
    }
}
