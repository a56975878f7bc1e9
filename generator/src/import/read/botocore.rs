//! AWS's service models as botocore has them: `service-2.json`, with its waiters and paginators beside it.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use super::documents::{Documents, Node};
use crate::import::api::*;
use crate::import::words::snake;
use crate::spec::{Pages, States};

pub fn is_model(root: Node) -> bool {
    root.has("operations") && root.has("shapes") && root.get("metadata").has("protocol")
}

pub fn read(root: Node, path: &Path) -> Result<Api, String> {
    let metadata = root.get("metadata");
    let protocol = metadata.text("protocol");
    if protocol != "rest-json" {
        return Err(format!("its protocol is `{protocol}`, and only `rest-json` models can be read"));
    }
    let beside = |name: &str| {
        let path = path.with_file_name(name);
        if path.is_file() { Documents::load(&path) } else { Ok(Documents::of(serde_json::Value::Null)) }
    };
    let (waiters, paginators) = (beside("waiters-2.json")?, beside("paginators-1.json")?);
    let host = metadata.text("endpointPrefix");
    let service = if metadata.has("signingName") { metadata.text("signingName") } else { host };
    let mut model = Model::new(root);
    let mut calls = Vec::new();
    for (name, operation) in root.get("operations").entries() {
        let Some(mut call) = model.call(name, operation) else { continue };
        call.pages = pages(operation, root, paginators.root().get("pagination").get(name));
        call.awaited = awaited(name, waiters.root());
        calls.push(call);
    }
    // The members of a collection come after it, and a part after its owner.
    calls.sort_by_key(|call| call.route.parameters.len());
    let is_error = |(_, shape): &(&str, Node)| shape.flag("exception");
    Ok(Api {
        title: metadata.text("serviceId").to_owned(),
        version: metadata.text("apiVersion").to_owned(),
        server: format!("https://{host}.amazonaws.com"),
        auth: vec![Scheme::Aws { service: service.to_owned(), host: Some(host.to_owned()) }],
        error: root.get("shapes").entries().find(is_error).map(|(name, _)| model.ids[name]),
        calls,
        shapes: model.shapes,
        ..Api::default()
    })
}

struct Model<'a> {
    definitions: Node<'a>,
    ids: HashMap<&'a str, ShapeId>,
    shapes: Vec<Shape>,
}

/// After plain text comes what a name that leads nowhere stands for.
const ANY: ShapeId = ShapeId(1);

impl<'a> Model<'a> {
    /// Every shape has its id before any is read, so cycles need no care.
    fn new(root: Node<'a>) -> Self {
        let definitions = root.get("shapes");
        let shapes = vec![Shape { kind: Kind::Text, ..Shape::default() }, Shape::default()];
        let ids = definitions.entries().zip(shapes.len()..).map(|((name, _), id)| (name, ShapeId(id))).collect();
        let mut model = Model { definitions, ids, shapes };
        let members = definitions.entries().flat_map(|(_, shape)| shape.get("members").entries());
        let tokens = members.filter(|(_, member)| member.flag("idempotencyToken")).map(|(key, _)| key).collect();
        for (name, definition) in definitions.entries() {
            let shape = model.shape(name, definition, &tokens);
            model.shapes.push(shape);
        }
        model
    }

    fn id(&self, reference: Node) -> ShapeId {
        self.ids.get(reference.text("shape")).copied().unwrap_or(ANY)
    }

    fn shape(&self, name: &str, definition: Node, tokens: &HashSet<&str>) -> Shape {
        // An object may echo the token of the request that made it.
        let is_kept = |(key, member): &(&str, Node)| {
            !member.has("location") && (member.flag("idempotencyToken") || !tokens.contains(key))
        };
        let members = (definition.get("members").entries().filter(is_kept))
            .map(|(key, member)| (wire_name(key, member).to_owned(), self.member(definition, key, member)));
        let mut shape = Shape { members: members.collect(), description: prose(definition), ..Shape::default() };
        let (kind, bounds) = match definition.text("type") {
            "structure" if !shape.members.is_empty() => (Kind::Object, None),
            "list" => (Kind::List(self.id(definition.get("member"))), Some(["min_items", "max_items"])),
            "map" => (Kind::Map(self.id(definition.get("value"))), None),
            "string" => (Kind::Text, Some(["min_length", "max_length"])),
            "blob" | "timestamp" => (Kind::Text, None),
            "integer" | "long" => (Kind::Int, Some(["min", "max"])),
            "float" | "double" => (Kind::Float, Some(["min", "max"])),
            "boolean" => (Kind::Bool, None),
            _ => (Kind::Any, None),
        };
        let limits = bounds.into_iter().flatten().zip(["min", "max"]);
        shape.bounds = limits.filter_map(|(option, key)| Some((option, definition.number(key)?))).collect();
        shape.values = definition.get("enum").items().filter_map(|value| super::scalar_text(value.json)).collect();
        shape.pattern = definition.get("pattern").json.as_str().map(str::to_owned);
        shape.choices.extend(definition.flag("union").then(|| shape.members.keys().cloned().collect()));
        shape.format = match (definition.text("type"), definition.text("timestampFormat")) {
            ("timestamp", "" | "unixTimestamp") => "unix-time",
            ("timestamp", "iso8601") => "date-time",
            _ => "",
        }
        .to_owned();
        Shape { name: Some(name.to_owned()), kind, ..shape }
    }

    fn member(&self, owner: Node, key: &str, member: Node) -> Member {
        Member {
            shape: self.id(member),
            description: prose(member),
            // The SDKs always fill a token in, so that a call which is sent again acts once.
            required: member.flag("idempotencyToken") || owner.get("required").items().any(|name| name.json == key),
            secret: self.definitions.get(member.text("shape")).flag("sensitive"),
            deprecated: member.flag("deprecated"),
            ..Member::default()
        }
    }

    fn call(&mut self, name: &str, operation: Node) -> Option<Call> {
        let http = operation.get("http");
        let method = Method::ALL.into_iter().find(|method| method.key().eq_ignore_ascii_case(http.text("method")))?;
        let mut call = Call::new(method, http.text("requestUri"));
        let input = self.definitions.get(operation.get("input").text("shape"));
        for (key, member) in input.get("members").entries() {
            let (place, mut name) = match member.text("location") {
                "uri" => (Location::Path, wire_name(key, member)),
                "querystring" => (Location::Query, wire_name(key, member)),
                "header" => (Location::Header, wire_name(key, member)),
                _ => continue,
            };
            // The member's name says more: `/clusters/{name}/addons` takes a `clusterName`.
            if let Some(slot) = call.route.parameters.iter_mut().find(|it| place == Location::Path && *it == name) {
                name = key;
                key.clone_into(slot);
            }
            call.parameters.push(Parameter { name: name.to_owned(), place, member: self.member(input, key, member) });
        }
        let errors = operation.get("errors").items().map(|error| self.definitions.get(error.text("shape")));
        let statuses = errors.filter_map(|error| error.get("error").number("httpStatusCode"));
        call.statuses = http.number("responseCode").into_iter().chain(statuses).map(|status| status as u16).collect();
        [call.body, call.reply] = ["input", "output"].map(|key| self.body(operation.get(key)));
        call.prose = format!("{} {}", snake(name).replace('_', " "), prose(operation));
        call.deprecated = operation.flag("deprecated");
        Some(call)
    }

    /// One member may be the whole body.
    fn body(&self, reference: Node) -> Option<ShapeId> {
        let structure = self.definitions.get(reference.text("shape"));
        let whole =
            if structure.has("payload") { structure.get("members").get(structure.text("payload")) } else { reference };
        Some(self.id(whole)).filter(|id| self.shapes[id.0].kind != Kind::Any)
    }
}

fn wire_name<'a>(key: &'a str, member: Node<'a>) -> &'a str {
    if member.has("locationName") { member.text("locationName") } else { key }
}

/// Documentation is HTML.
fn prose(node: Node) -> String {
    let html = node.text("documentation").replace("<code>", "`").replace("</code>", "`").replace("</p>", " ");
    let mut pieces = html.split('<');
    let first = pieces.next().into_iter();
    let text: String = first.chain(pieces.map(|piece| piece.split_once('>').map_or(piece, |(_, text)| text))).collect();
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    text.replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", "\"").replace("&amp;", "&")
}

/// Steps can send a token only in the query.
fn pages(operation: Node, root: Node, paginator: Node) -> Option<(String, Pages)> {
    let member = |side: &str, key: &str| {
        let name = paginator.text(key);
        let member = root.get("shapes").get(operation.get(side).text("shape")).get("members").get(name);
        member.has("shape").then(|| (wire_name(name, member).to_owned(), member.text("location")))
    };
    let (token, _) = member("input", "input_token").filter(|(_, location)| *location == "querystring")?;
    let ((next, _), (list, _)) = (member("output", "output_token")?, member("output", "result_key")?);
    Some((list, Pages { next: Some(next), token: Some(token), ..Pages::default() }))
}

/// The states that the waiters on an operation name. One that waits for an object to go says nothing of a living one.
fn awaited(operation: &str, file: Node) -> Option<States> {
    let waiters = file.get("waiters").entries().map(|(_, waiter)| waiter);
    waiters.filter(|waiter| waiter.text("operation") == operation).find_map(|waiter| {
        let acceptors = |state| waiter.get("acceptors").items().filter(move |it| it.text("state") == state);
        let first =
            acceptors("success").next().filter(|_| acceptors("success").all(|it| it.text("matcher") == "path"))?;
        let state = first.text("argument");
        let values = |of| {
            let on_state = acceptors(of).filter(|acceptor| acceptor.text("argument") == state);
            on_state.filter_map(|acceptor| super::scalar_text(acceptor.get("expected").json)).collect()
        };
        Some(States {
            state: state.to_owned(),
            ready: values("success"),
            error: values("failure"),
            ..States::default()
        })
    })
}
