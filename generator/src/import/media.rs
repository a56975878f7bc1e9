//! The media types of bodies and replies.

/// Where a call offers several, the one that is declared first here is used.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Media {
    #[default]
    Json,
    MergePatch,
    /// JSON under a name of the API's own, which often holds its version.
    Named(String),
    JsonPatch,
    Form,
    Other(String),
}

impl Media {
    pub fn new(written: &str) -> Self {
        let lower = written.to_lowercase();
        let (name, parameters) = lower.split_once(';').unwrap_or((&lower, ""));
        let is_bare = parameters.split(';').all(|part| part.trim().is_empty() || part.trim().starts_with("charset"));
        match name.trim() {
            "*/*" | "application/*" | "application/*+json" => Media::Json,
            "application/json" if is_bare => Media::Json,
            "application/merge-patch+json" => Media::MergePatch,
            "application/json-patch+json" => Media::JsonPatch,
            "application/x-www-form-urlencoded" => Media::Form,
            name if name.contains("json") => Media::Named(written.to_owned()),
            _ => Media::Other(written.to_owned()),
        }
    }

    pub fn is_json(&self) -> bool {
        !matches!(self, Media::Form | Media::Other(_))
    }

    /// Whether a step can send it.
    pub fn is_writable(&self) -> bool {
        !matches!(self, Media::Other(_))
    }

    pub fn is_multipart(&self) -> bool {
        matches!(self, Media::Other(name) if name.starts_with("multipart/"))
    }
}
