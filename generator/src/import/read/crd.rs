//! Kubernetes CustomResourceDefinitions, as the calls that an API server has for them.

use serde_json::{Value as Json, json};

use super::documents::Documents;
use super::kubernetes::{ObjectKind, with_kinds};
use super::schema::Schemas;
use crate::import::api::Api;

/// The definitions among a file's documents, and in any `List` there.
pub fn definitions(documents: &[Json]) -> Vec<&Json> {
    let listed = documents.iter().filter_map(|document| document["items"].as_array()).flatten();
    documents.iter().chain(listed).filter(|document| document["kind"] == "CustomResourceDefinition").collect()
}

pub fn read(definitions: &[&Json]) -> Api {
    let mut api = Api::default();
    let mut kinds = Vec::new();
    for definition in definitions {
        match kind(&definition["spec"], &mut api.notes) {
            Some(kind) => kinds.push(kind),
            None => api.notes.push(format!(
                "the definition {}, which lacks a group, names or a version",
                definition["metadata"]["name"]
            )),
        }
    }
    let documents = Documents::of(Json::Array(kinds));
    let mut schemas = Schemas::new(&documents);
    let kinds = documents.root().items().map(|kind| ObjectKind {
        name: kind.text("name").to_owned(),
        api_version: kind.text("version").to_owned(),
        collection: kind.text("path").to_owned(),
        object: schemas.shape(kind.get("schema")),
    });
    let kinds = kinds.collect();
    with_kinds(schemas.finish(api), kinds)
}

/// The name, collection path and schema of the version that is stored.
fn kind(spec: &Json, notes: &mut Vec<String>) -> Option<Json> {
    let (group, name, plural) =
        (spec["group"].as_str()?, spec["names"]["kind"].as_str()?, spec["names"]["plural"].as_str()?);
    let versions: Vec<&Json> =
        spec["versions"].as_array().into_iter().flatten().filter(|v| v["served"] != false).collect();
    let chosen = versions.iter().find(|version| version["storage"] == true).or(versions.first()).copied();
    let version = chosen.map_or(&spec["version"], |version| &version["name"]).as_str()?;
    for other in versions.iter().filter_map(|other| other["name"].as_str()).filter(|other| *other != version) {
        notes.push(format!("version {other} of {name}, since the draft is of {version}"));
    }

    let declared = chosen.and_then(|version| version.get("schema")).unwrap_or(&spec["validation"]);
    let mut schema = declared["openAPIV3Schema"].as_object().cloned().unwrap_or_default();
    // A definition with no schema takes anything.
    schema.entry("properties").or_insert_with(|| json!({ "spec": {}, "status": {} }));
    let namespace = if spec["scope"] == "Cluster" { "" } else { "namespaces/{namespace}/" };
    let version = format!("{group}/{version}");
    Some(
        json!({ "name": name, "path": format!("apis/{version}/{namespace}{plural}"), "version": version, "schema": schema }),
    )
}
