//! Kubernetes' kinds, whether a definition or an API server's own description names them.

use super::documents::{Documents, Node};
use super::schema::Schemas;
use crate::import::api::{Api, Call, Kind, Member, Method, Scheme, Shape, ShapeId};
use crate::import::words::listed;

/// How the pattern of a quantity in a definition ends its list of suffixes.
const QUANTITY_SUFFIXES: &str = "[KMGTPE]i)|[numkMGTPE]";

pub struct ObjectKind {
    pub name: String,
    pub api_version: String,
    pub collection: String,
    pub object: ShapeId,
}

/// The kinds in an API server's OpenAPI. None for any other description.
pub fn served(documents: &Documents) -> Option<Api> {
    let mut schemas = Schemas::new(documents);
    let (mut kinds, mut lists, mut others) = (Vec::new(), Vec::new(), Vec::new());
    for (path, item) in documents.root().get("paths").entries() {
        let (get, marks) = (item.get("get"), item.get("get").get("x-kubernetes-group-version-kind"));
        let reply = get.get("responses").get("200");
        let reply = if reply.has("schema") { reply } else { reply.get("content").get("application/json") };
        match (get.text("x-kubernetes-action"), path.strip_suffix("/{name}")) {
            ("get", Some(collection)) if takes_apply(item.get("patch")) && item.has("delete") => {
                kinds.push(ObjectKind {
                    name: marks.text("kind").to_owned(),
                    api_version: [marks.text("group"), marks.text("version")]
                        .join("/")
                        .trim_start_matches('/')
                        .to_owned(),
                    collection: collection.to_owned(),
                    object: schemas.shape(reply.get("schema")),
                })
            }
            ("get", Some(_)) => others.push(marks.text("kind").to_owned()),
            ("list", _) => {
                lists.push(Call { reply: Some(schemas.shape(reply.get("schema"))), ..Call::new(Method::Get, path) })
            }
            _ => {}
        }
    }
    let notes = (!others.is_empty()).then(|| format!("the kinds that cannot be applied: {}", listed(&others)));
    let api = Api { calls: lists, notes: notes.into_iter().collect(), ..Api::default() };
    (!kinds.is_empty()).then(|| with_kinds(schemas.finish(api), kinds))
}

fn takes_apply(patch: Node) -> bool {
    const APPLY: &str = "application/apply-patch+yaml";
    patch.get("requestBody").get("content").has(APPLY) || patch.get("consumes").items().any(|media| media.json == APPLY)
}

/// Gives each kind its calls, and all shapes what the conventions say and no schema does.
pub fn with_kinds(api: Api, kinds: Vec<ObjectKind>) -> Api {
    let mut api = Api { title: "Kubernetes".to_owned(), kubernetes: true, auth: vec![Scheme::Kubernetes], ..api };
    api.shapes.iter_mut().for_each(follow_conventions);
    for kind in kinds {
        let (object, item) = (object(&mut api, &kind), format!("{}/{{name}}", kind.collection));
        let calls =
            [(Method::Post, &kind.collection), (Method::Get, &item), (Method::Put, &item), (Method::Delete, &item)];
        for (method, path) in calls {
            let body = matches!(method, Method::Post | Method::Put).then_some(object);
            api.calls.push(Call { body, reply: Some(object), ..Call::new(method, path) });
        }
    }
    api
}

fn follow_conventions(shape: &mut Shape) {
    let is_named = |name: &str| shape.name.as_deref() == Some(name);
    let has_pattern = shape.pattern.as_ref().is_some_and(|pattern| pattern.contains(QUANTITY_SUFFIXES));
    if is_named("Quantity") || has_pattern {
        (shape.kind, shape.format) = (Kind::Text, "quantity".to_owned());
    } else if is_named("ObjectMeta") {
        // That of a template, in which the server's own members are never set.
        shape.members.retain(|key, _| ["name", "namespace", "labels", "annotations"].contains(&key.as_str()));
    }
}

/// The kind's shape with its fixed `apiVersion` and `kind`, and the part of `metadata` that users write.
fn object(api: &mut Api, kind: &ObjectKind) -> ShapeId {
    let mut object = Shape { name: Some(kind.name.clone()), kind: Kind::Object, ..api[kind.object].clone() };
    let mut add = |shape: Shape| {
        api.shapes.push(shape);
        ShapeId(api.shapes.len() - 1)
    };
    let text = || Shape { kind: Kind::Text, ..Shape::default() };
    let (optional, required) =
        (|shape| Member { shape, ..Member::default() }, |shape| Member { shape, required: true, ..Member::default() });
    let texts = add(Shape { kind: Kind::Map(ShapeId::TEXT), ..Shape::default() });
    let members = [
        Some(("name", required(add(Shape { bounds: vec![("max_length", 253.0)], ..text() })))),
        kind.collection.contains("{namespace}").then(|| ("namespace", required(ShapeId::TEXT))),
        Some(("labels", optional(texts))),
        Some(("annotations", optional(texts))),
        Some(("uid", Member { read_only: true, ..optional(ShapeId::TEXT) })),
    ];
    let members = members.into_iter().flatten().map(|(key, member)| (key.to_owned(), member)).collect();
    let head = [
        ("metadata", Shape { kind: Kind::Object, members, ..Shape::default() }),
        ("kind", Shape { values: vec![kind.name.clone()], ..text() }),
        ("apiVersion", Shape { values: vec![kind.api_version.clone()], ..text() }),
    ];
    for (key, shape) in head {
        object.members.shift_insert(0, key.to_owned(), required(add(shape)));
    }
    if (kind.api_version.as_str(), kind.name.as_str()) == ("v1", "Secret") {
        object
            .members
            .iter_mut()
            .for_each(|(key, member)| member.secret = ["data", "stringData"].contains(&key.as_str()));
    }
    add(object)
}
