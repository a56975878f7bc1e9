//! Reads each format of description into an [`Api`].

mod botocore;
mod crd;
mod discovery;
mod documents;
mod kubernetes;
mod marks;
mod openapi;
mod operation;
mod schema;
mod transitions;
mod variants;

use std::path::Path;

use serde_json::Value as Json;

use super::api::Api;
use documents::Documents;

pub fn read(path: &Path) -> Result<Api, String> {
    let documents = Documents::load(path)?;
    let root = documents.root();
    let described = |message: String| format!("{}: {message}", path.display());
    if let Some(api) = kubernetes::served(&documents) {
        Ok(api)
    } else if root.has("openapi") || root.has("swagger") {
        openapi::read(&documents).map_err(described)
    } else if botocore::is_model(root) {
        botocore::read(root, path).map_err(described)
    } else if root.has("discoveryVersion") {
        Ok(discovery::read(&documents))
    } else {
        let definitions = crd::definitions(documents.all());
        if definitions.is_empty() {
            return Err(described(
                "this is not OpenAPI, Swagger, Google Discovery, an AWS service model or a Kubernetes CustomResourceDefinition: it has no \
                 `openapi`, `swagger`, `discoveryVersion` or `operations` key and no `kind: CustomResourceDefinition`"
                    .to_owned(),
            ));
        }
        Ok(crd::read(&definitions))
    }
}

/// A scalar as text, since people leave versions and enum values unquoted.
pub fn scalar_text(value: &Json) -> Option<String> {
    match value {
        Json::String(text) => Some(text.clone()),
        Json::Number(_) | Json::Bool(_) => Some(value.to_string()),
        _ => None,
    }
}
