//! Points an API's complaint about a field at the attribute that the field is made from.
//!
//! A provider has no table of API names, and a hook can put a value anywhere. So the attribute is found by trial:
//! it is the one without which the field is not sent as it was.

use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::schema::{Block, Mode, Resource, Type};
use crate::scope::{Frame, Scope};
use crate::transport::reason::{self, complaint};
use crate::{Diagnostic, Json, Path, Step, Value};

/// A resource's way to the API's form, with all that it may look at.
pub(crate) struct Mapping<'a> {
    pub resource: &'static Resource,
    pub old: &'a Value,
    pub config: &'a Value,
    pub settings: &'a Value,
}

/// A diagnostic for each refused attribute, the first of which has the whole error; or else the error as it is.
pub(crate) fn pointed(error: Diagnostic, refused: Vec<(Path, String)>) -> Vec<Diagnostic> {
    let point = |(path, text): (Path, String)| {
        Diagnostic::error(&error.summary, format!("The API refuses `{path}`: {text}")).at(path)
    };
    let mut diagnostics: Vec<_> = refused.into_iter().map(point).collect();
    let Some(first) = diagnostics.first_mut() else { return vec![error] };
    first.detail += &format!("\n\n{}", error.detail);
    diagnostics
}

impl Mapping<'_> {
    /// The attributes that the body of an error reply complains of, each with the API's words.
    pub fn refused(&self, sent: &Value, body: &str) -> Vec<(Path, String)> {
        let complaints = complaint::all(&body.parse::<Json>().unwrap_or_default().into());
        let located =
            complaints.iter().map(|it| Some((self.attribute(sent, &it.steps())?, reason::shortened(&it.text)?)));
        located.flatten().collect()
    }

    fn attribute(&self, sent: &Value, steps: &[String]) -> Option<Path> {
        let block = self.resource.block;
        // A field that is missing from the request shows only once its attribute has a value.
        let readings = [filled(&Type::Object(block), sent), sent.clone()].map(|value| {
            let json = self.expand(&value);
            (place(&json, steps).unwrap_or_default(), json, value)
        });
        let (place, json, value) = readings.iter().max_by_key(|(place, ..)| place.len())?;
        let traced = at(json, place).filter(|_| !place.is_empty()).map(|wanted| {
            let is_sent =
                |value: &Value| at(&self.expand(value), place).is_some_and(|found| found == wanted || has_parts(found));
            let is_whole_list = wanted.is_array() && place.iter().all(|step| step.parse::<usize>().is_err());
            trace(&Type::Object(block), value, &is_sent, is_whole_list)
        });
        traced.filter(|steps| !steps.is_empty()).map(Path).or_else(|| namesake(block, steps))
    }

    /// Null if it fails, as a hook may with values that no user could give.
    fn expand(&self, value: &Value) -> Json {
        let frame = Frame { block: self.resource.block, new: value, old: self.old, config: self.config };
        let expand = || (self.resource.lifecycle.expand)(value, &Scope::new(frame, self.settings));
        catch_unwind(AssertUnwindSafe(expand)).ok().and_then(Result::ok).unwrap_or_default()
    }
}

/// The steps down to the smallest part of `value` that `is_sent` needs. They end at a set or a secret.
fn trace(ty: &Type, value: &Value, is_sent: &dyn Fn(&Value) -> bool, is_whole_list: bool) -> Vec<Step> {
    let parts: Vec<(Step, &Value)> = match ty {
        Type::Object(_) => value.entries().iter().map(|(name, it)| (Step::Attribute(name.clone()), it)).collect(),
        Type::Map(_) => value.entries().iter().map(|(key, it)| (Step::Key(key.clone()), it)).collect(),
        Type::List(_) if !is_whole_list => {
            value.items().iter().enumerate().map(|(at, it)| (Step::Index(at), it)).collect()
        }
        _ => return Vec::new(),
    };
    let made_of = |parts: &[(Step, &Value)]| match ty {
        Type::List(_) => Value::List(parts.iter().map(|(_, part)| (*part).clone()).collect()),
        _ => Value::from_members(parts.iter().filter_map(|(step, part)| match step {
            Step::Attribute(name) | Step::Key(name) => Some((name.as_str(), (*part).clone())),
            Step::Index(_) => None,
        })),
    };
    let counts: Vec<usize> = (0..parts.len()).collect();
    let Some(index) = counts.partition_point(|count| !is_sent(&made_of(&parts[..*count]))).checked_sub(1) else {
        return Vec::new();
    };
    let (step, part) = &parts[index];
    let (inner, is_secret) = match (ty, step) {
        (Type::Object(block), Step::Attribute(name)) => block.field(name).map(|it| (&it.ty, it.is_secret())).unzip(),
        _ => (ty.element(), None),
    };
    // Several parts may go into one object of the API, which is then about none of them.
    let is_needed =
        matches!(step, Step::Index(_)) || !is_sent(&made_of(&[&parts[..index], &parts[index + 1..]].concat()));
    let Some(inner) = inner.filter(|_| is_needed) else { return Vec::new() };
    let is_sent_with = |other: &Value| {
        let mut parts = parts.clone();
        parts[index].1 = other;
        is_sent(&made_of(&parts))
    };
    let below = if is_secret == Some(true) { Vec::new() } else { trace(inner, part, &is_sent_with, is_whole_list) };
    [vec![step.clone()], below].concat()
}

/// The value with something in every attribute that a user could set.
fn filled(ty: &Type, value: &Value) -> Value {
    match ty {
        Type::Object(block) => {
            let settable = block.fields.iter().filter(|field| field.mode != Mode::Output);
            Value::from_members(settable.map(|field| (field.name, filled(&field.ty, value.member(field.name)))))
        }
        Type::List(element) | Type::Set(element) => match value.items() {
            [] => Value::List(vec![filled(element, &Value::Null)]),
            items => Value::List(items.iter().map(|item| filled(element, item)).collect()),
        },
        Type::Map(element) if value.entries().is_empty() => {
            Value::from_members([("key", filled(element, &Value::Null))])
        }
        Type::Map(element) => {
            Value::from_members(value.entries().iter().map(|(key, item)| (key.as_str(), filled(element, item))))
        }
        _ if !value.is_zero() => value.clone(),
        Type::Int | Type::Float => Value::Int(1),
        Type::Bool => Value::Bool(true),
        Type::Duration => "1s".into(),
        _ => "1".into(),
    }
}

/// The keys of what a server's steps mean in the object. Those may start in an envelope around it or below its top,
/// may be in another letter case, and may go on where the object ends.
fn place(object: &Json, steps: &[String]) -> Option<Vec<String>> {
    let walks = (0..steps.len()).map(|skipped| walk(object, &steps[skipped..]));
    walks.rev().max_by_key(Vec::len).filter(|keys| !keys.is_empty()).or_else(|| {
        let inside = object.as_object()?.iter().filter(|(_, member)| member.is_object());
        let mut found = inside.filter_map(|(key, member)| Some([vec![key.clone()], place(member, steps)?].concat()));
        found.next().filter(|_| found.next().is_none())
    })
}

/// The keys of as many steps as can be followed.
fn walk(json: &Json, steps: &[String]) -> Vec<String> {
    let Some((step, rest)) = steps.split_first() else { return Vec::new() };
    let alike = || json.as_object()?.keys().find(|key| letters(key) == letters(step));
    let found = [Some(step), alike()].into_iter().flatten().find_map(|key| Some((key, child(json, key)?)));
    found.map_or(Vec::new(), |(key, inner)| [vec![key.clone()], walk(inner, rest)].concat())
}

/// For a parameter of the path or the query, which is in no body.
fn namesake(block: &Block, steps: &[String]) -> Option<Path> {
    let name = letters(steps.last().filter(|_| steps.len() <= 2)?);
    let field = block.fields.iter().find(|field| field.mode != Mode::Output && letters(field.name) == name)?;
    Some(Path(vec![Step::Attribute(field.name.to_owned())]))
}

fn letters(name: &str) -> String {
    name.replace(['_', '-'], "").to_lowercase()
}

fn child<'a>(json: &'a Json, key: &str) -> Option<&'a Json> {
    json.get(key).or_else(|| json.get(key.parse::<usize>().ok()?))
}

fn at<'a>(json: &'a Json, keys: &[String]) -> Option<&'a Json> {
    keys.iter().try_fold(json, |json, key| child(json, key))
}

/// An empty list may be what is sent for an unset attribute.
fn has_parts(json: &Json) -> bool {
    json.is_object() || json.as_array().is_some_and(|items| !items.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::api::path;
    use crate::json;
    use crate::schema::{Field, Lifecycle};

    static DISK: Block =
        Block { fields: &[Field::optional("size", Type::Int), Field::optional("kind", Type::String)], rules: &[] };
    static MACHINE: Resource = Resource {
        name: "acme_machine",
        description: "",
        deprecated: None,
        block: &Block {
            fields: &[
                Field::required("zone", Type::String),
                Field::optional("cpu", Type::Int),
                Field::optional("memory", Type::Int),
                Field::optional("boot", Type::Object(&DISK)),
                Field::optional("disks", Type::List(&Type::Object(&DISK))),
            ],
            rules: &[],
        },
        version: 0,
        upgrades: &[],
        renamed_from: &[],
        identity: &[],
        lifecycle: &Lifecycle { expand: |value, _| Ok(machine(value)), ..Lifecycle::NONE },
    };

    fn object<const N: usize>(members: [(&str, Json); N]) -> Json {
        let mut object = json!({});
        members.into_iter().filter(|(_, it)| !it.is_null()).for_each(|(at, it)| path::put(&mut object, at, it));
        object
    }

    fn machine(value: &Value) -> Json {
        let disk = |it: &Value| object([("sizeGb", it.at("size").to_json()), ("class", it.at("kind").to_json())]);
        object([
            ("spec.limits.cores", value.at("cpu").to_json()),
            ("spec.limits.ram", value.at("memory").to_json()),
            ("spec.bootDisk", if value.at("boot").is_null() { Json::Null } else { disk(value.at("boot")) }),
            ("spec.volumes", value.at("disks").items().iter().map(disk).collect()),
        ])
    }

    #[test]
    fn api_names_lead_to_attributes() {
        let sent = json!({ "zone": "a", "cpu": 1, "memory": 2, "disks": [{ "size": 1 }, { "size": 1 }] }).into();
        let mapping = Mapping { resource: &MACHINE, old: &Value::Null, config: &sent, settings: &Value::Null };
        for (field, expected) in [
            ("spec.limits.ram", "memory"),
            ("/machine/spec/volumes/1/size_gb", "disks[1].size"),
            ("spec.volumes[0].class", "disks[0].kind"),
            ("spec.volumes[1]", "disks[1]"),
            ("spec.volumes", "disks"),
            ("boot_disk.size_gb", "boot.size"),
            ("spec.bootDisk", "boot"),
            ("spec.bootDisk.unheard", "boot"),
            ("path.zone", "zone"),
            ("spec.limits", ""),
            ("colour", ""),
        ] {
            let refused = mapping.refused(&sent, &json!([{ "field": field, "message": "no" }]).to_string());
            assert_eq!(refused.first().map(|(path, _)| path.to_string()).unwrap_or_default(), expected, "{field}");
        }
    }
}
