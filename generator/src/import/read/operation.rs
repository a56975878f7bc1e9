//! One operation of OpenAPI 3 or Swagger 2: its parameters, its body and its replies.

use indexmap::IndexMap;
use serde_json::Value as Json;

use super::documents::Node;
use super::schema::Schemas;
use crate::import::api::{Call, Kind, Location, Member, Parameter, Shape, ShapeId};
use crate::import::media::Media;
use crate::import::words::{ends_in, snake};

/// An operation, with what it inherits from.
#[derive(Clone, Copy)]
pub struct Operation<'a> {
    pub root: Node<'a>,
    pub item: Node<'a>,
    pub own: Node<'a>,
}

impl<'a> Operation<'a> {
    pub fn read(self, schemas: &mut Schemas<'a>, mut call: Call) -> Call {
        call.deprecated = self.own.flag("deprecated");
        call.prose = ["operationId", "summary", "description"].map(|key| self.own.text(key)).join(" ");
        call.long_running = self.own.entries().any(|(key, value)| marks_long_running(key, value.json));
        self.read_parameters(schemas, &mut call);
        if let Some(body) = schemas.resolve(self.own.get("requestBody")) {
            match best_content(body, Media::is_writable) {
                Some((media, content)) => (call.sends, call.body) = (media, schema_of(schemas, content)),
                None => {
                    let offered = body.get("content").entries().next().map(|(media, _)| media.to_owned());
                    call.foreign_body = offered.or(call.foreign_body);
                }
            }
        }
        self.read_replies(schemas, &mut call);
        call
    }

    /// Swagger's `consumes` or `produces`.
    fn media_types(self, key: &str) -> impl Iterator<Item = Media> {
        let listed = if self.own.has(key) { self.own } else { self.root }.get(key);
        listed.items().filter_map(|media| media.json.as_str()).map(Media::new)
    }

    fn read_parameters(self, schemas: &mut Schemas<'a>, call: &mut Call) {
        let mut form = IndexMap::new();
        for parameter in self.item.get("parameters").items().chain(self.own.get("parameters").items()) {
            let Some(parameter) = schemas.resolve(parameter) else { continue };
            let name = parameter.text("name").to_owned();
            let place = match parameter.text("in") {
                "path" => Location::Path,
                "query" => Location::Query,
                "header" => Location::Header,
                "body" => {
                    call.body = Some(schemas.shape(parameter.get("schema")));
                    call.sends = self.media_types("consumes").filter(Media::is_json).min().unwrap_or_default();
                    continue;
                }
                "formData" if parameter.text("type") == "file" => {
                    call.foreign_body = Some("a file".to_owned());
                    continue;
                }
                "formData" => {
                    form.insert(name, member_of(schemas, parameter));
                    continue;
                }
                _ => continue,
            };
            call.parameters.retain(|known| (known.place, &known.name) != (place, &name));
            call.parameters.push(Parameter { name, place, member: member_of(schemas, parameter) });
        }
        if form.is_empty() || call.foreign_body.is_some() {
            return;
        }
        let offered: Vec<Media> = self.media_types("consumes").collect();
        match offered.iter().find(|media| media.is_multipart()).filter(|_| !offered.contains(&Media::Form)) {
            Some(_) => call.foreign_body = Some("a multipart form".to_owned()),
            None => {
                call.sends = Media::Form;
                call.body = Some(schemas.add(Shape { kind: Kind::Object, members: form, ..Shape::default() }));
            }
        }
    }

    fn read_replies(self, schemas: &mut Schemas<'a>, call: &mut Call) {
        call.statuses = self.own.get("responses").entries().filter_map(|(status, _)| status.parse().ok()).collect();
        let successes = self.replies(schemas, &["2"]);
        for reply in if successes.is_empty() { self.replies(schemas, &["default"]) } else { successes } {
            for (name, header) in reply.get("headers").entries() {
                let prose = schemas.resolve(header).map_or("", |header| header.text("description"));
                call.reply_headers.push((name.to_owned(), prose.to_owned()));
            }
            let (media, content) = best_content(reply, Media::is_json).unwrap_or_else(|| {
                (self.media_types("produces").filter(Media::is_json).min().unwrap_or_default(), reply)
            });
            call.examples.extend(examples(schemas, content));
            if call.reply.is_none() {
                let is_text = |media: &Media| matches!(media, Media::Other(name) if name.starts_with("text/plain"));
                let offered = reply.get("content").entries().map(|(media, _)| Media::new(media));
                let offered: Vec<Media> =
                    offered.chain(self.media_types("produces").filter(|_| reply.has("schema"))).collect();
                let is_string = content.get("schema").text("type") == "string";
                (call.gets, call.reply) = (media, schema_of(schemas, content));
                if offered.iter().any(is_text)
                    && !offered.iter().any(Media::is_json)
                    && (is_string || call.reply.is_none())
                {
                    (call.gets, call.reply) = (Media::new("text/plain"), Some(ShapeId::TEXT));
                }
            }
        }
    }

    /// The replies whose status starts in one of these ways.
    fn replies(self, schemas: &mut Schemas<'a>, statuses: &[&str]) -> Vec<Node<'a>> {
        let replies = self.own.get("responses").entries();
        let wanted = replies.filter(|(status, _)| statuses.iter().any(|start| status.starts_with(start)));
        wanted.filter_map(|(_, reply)| schemas.resolve(reply)).collect()
    }

    /// The shape of its first error reply that has one.
    pub fn error(self, schemas: &mut Schemas<'a>) -> Option<ShapeId> {
        let content = |reply| best_content(reply, Media::is_json).map_or(reply, |(_, content)| content);
        self.replies(schemas, &["4", "default"]).into_iter().find_map(|reply| schema_of(schemas, content(reply)))
    }
}

fn marks_long_running(key: &str, value: &Json) -> bool {
    const MARKS: &[&str] = &["long_running", "long_running_operation", "async", "asynchronous", "async_operation"];
    key.starts_with("x-") && (value == true || value.is_object()) && ends_in(&snake(key), MARKS)
}

fn member_of<'a>(schemas: &mut Schemas<'a>, parameter: Node<'a>) -> Member {
    Member {
        required: parameter.flag("required"),
        deprecated: parameter.flag("deprecated"),
        description: parameter.text("description").to_owned(),
        ..schemas.member(if parameter.has("schema") { parameter.get("schema") } else { parameter })
    }
}

fn best_content(message: Node, fits: fn(&Media) -> bool) -> Option<(Media, Node)> {
    let offered = message.get("content").entries().map(|(media, content)| (Media::new(media), content));
    offered.filter(|(media, _)| fits(media)).min_by(|one, other| one.0.cmp(&other.0))
}

fn schema_of<'a>(schemas: &mut Schemas<'a>, content: Node<'a>) -> Option<ShapeId> {
    content.has("schema").then(|| schemas.shape(content.get("schema")))
}

/// OpenAPI 3 has an example's data under `value`; Swagger has it bare.
fn examples<'a>(schemas: &mut Schemas<'a>, content: Node<'a>) -> Vec<Json> {
    let named = content.get("examples").entries().map(|(_, example)| match example.reference() {
        Some(_) => schemas.resolve(example).map_or(example, |found| found.get("value")),
        None if example.has("value") => example.get("value"),
        None => example,
    });
    named.chain([content.get("example")]).map(|example| example.json).filter(|json| json.is_object()).cloned().collect()
}
