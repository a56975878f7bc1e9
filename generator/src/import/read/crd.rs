//! Kubernetes CustomResourceDefinitions, as the calls that an API server has for them.

use serde_json::{Value as Json, json};

use super::documents::Documents;
use super::schema::Schemas;
use crate::import::api::{Api, Call, Method, Scheme};

/// The definitions among a file's documents, and in any `List` there.
pub fn definitions(documents: &[Json]) -> Vec<&Json> {
    let listed = documents.iter().filter_map(|document| document["items"].as_array()).flatten();
    documents.iter().chain(listed).filter(|document| document["kind"] == "CustomResourceDefinition").collect()
}

pub fn read(definitions: &[&Json]) -> Api {
    let mut api =
        Api { title: "Kubernetes".to_owned(), kubernetes: true, auth: vec![Scheme::Bearer], ..Api::default() };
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
    let mut names = Vec::new();
    for kind in documents.root().items() {
        let object = schemas.shape(kind.get("schema"));
        let (collection, item) = (kind.text("path"), format!("{}/{{name}}", kind.text("path")));
        let calls = [(Method::Post, collection), (Method::Get, &item), (Method::Put, &item), (Method::Delete, &item)];
        for (method, path) in calls {
            let body = matches!(method, Method::Post | Method::Put).then_some(object);
            api.calls.push(Call { body, reply: Some(object), ..Call::new(method, path) });
        }
        names.push((object, kind.text("name").to_owned()));
    }
    let mut api = schemas.finish(api);
    for (object, name) in names {
        api.shapes[object.0].name = Some(name);
    }
    api
}

/// The name, collection path and whole schema of the version that is stored.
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
    let declared = &declared["openAPIV3Schema"];
    let namespaced = spec["scope"] != "Cluster";
    let mut properties = json!({
        "apiVersion": { "const": format!("{group}/{version}") },
        "kind": { "const": name },
        "metadata": metadata(namespaced),
    });
    // A definition with no schema takes anything.
    let anything = json!({ "spec": {}, "status": {} });
    for (key, schema) in declared["properties"].as_object().or(anything.as_object())? {
        properties.as_object_mut()?.entry(key).or_insert_with(|| schema.clone());
    }
    let mut required = vec![json!("apiVersion"), json!("kind"), json!("metadata")];
    required.extend(declared["required"].as_array().into_iter().flatten().cloned());
    Some(json!({
        "name": name,
        "path": format!("apis/{group}/{version}/{}{plural}", if namespaced { "namespaces/{namespace}/" } else { "" }),
        "schema": { "description": declared["description"], "properties": properties, "required": required },
    }))
}

fn metadata(namespaced: bool) -> Json {
    let texts = json!({ "type": "object", "additionalProperties": { "type": "string" } });
    let mut properties = json!({ "name": { "type": "string", "maxLength": 253 } });
    if namespaced {
        properties["namespace"] = json!({ "type": "string" });
    }
    properties["labels"] = texts.clone();
    properties["annotations"] = texts;
    properties["uid"] = json!({ "type": "string", "readOnly": true });
    json!({ "properties": properties, "required": ["name", "namespace"] })
}
