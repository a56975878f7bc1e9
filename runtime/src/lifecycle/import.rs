//! Reads an import id.

use super::{Done, Job};
use crate::schema::{Check, Field, Resource};
use crate::template::{Piece, pieces};
use crate::{Error, Result, Value, plan};

/// The fields that the id gives, by the first form that it fits. A form whose values match their fields' patterns
/// comes before any other, and the patterns also say where a value ends that could hold the text after it.
pub(crate) fn import(resource: &Resource, id: &str) -> Result<Value> {
    let forms = resource.lifecycle.imports;
    let id = id.trim();
    let first = |by_pattern| forms.iter().find_map(|form| parse(resource, form, id, by_pattern));
    first(true).or_else(|| first(false)).ok_or_else(|| match forms {
        [] => Error::failed(format!("{} cannot be imported, as there is nothing to read", resource.name)),
        _ => Error::failed(format!("the id {id:?} has none of these forms:\n  {}", forms.join("\n  "))),
    })
}

/// Looks up what the id leaves out and the read needs, as when it has a name and the API wants its own id.
pub(crate) fn complete_import(job: &Job) -> Done {
    job.begin("read");
    let found = match job.is_identified() || job.resource.lifecycle.find.is_none() {
        true => Ok(()),
        false => job.locate().and_then(|found| {
            found.map(drop).ok_or_else(|| Error::failed(format!("there is no such object: {}", job.describe())))
        }),
    };
    Done::new(job.new.borrow().clone().when(found.is_ok()), found)
}

fn parse(resource: &Resource, form: &str, id: &str, by_pattern: bool) -> Option<Value> {
    let mut fields = Vec::new();
    // An id that is one value may hold slashes, since nothing else could be meant.
    let is_whole = pieces(form).count() == 1 && resource.lifecycle.imports.len() == 1;
    let pattern: Option<String> = pieces(form)
        .map(|piece| match piece {
            Piece::Text(text) => Some(regex_lite::escape(text)),
            Piece::Placeholder { name, slashes } => {
                let (field, slashes) = (resource.block.field(name)?, slashes || is_whole);
                let group = format!("value{}", fields.len());
                let pattern = anchored_pattern(field).filter(|_| by_pattern);
                let text = format!("(?P<{group}>{})", pattern.unwrap_or(if slashes { ".+" } else { "[^/]+" }));
                fields.push((field, group, slashes));
                Some(text)
            }
        })
        .collect();
    let groups = regex_lite::Regex::new(&format!("^{}$", pattern?)).ok()?.captures(id)?;
    let values = fields.iter().map(|(field, group, slashes)| {
        let text = Some(groups.name(group)?.as_str()).filter(|it| !it.is_empty() && (*slashes || !it.contains('/')))?;
        Some((field.name, plan::from_text(&field.ty, text)?))
    });
    values.collect::<Option<Vec<_>>>().map(Value::from_members)
}

/// A pattern that is for the whole value, without its anchors.
fn anchored_pattern(field: &Field) -> Option<&'static str> {
    field.checks.iter().find_map(|check| match check {
        Check::Pattern(pattern) => pattern.strip_prefix('^')?.strip_suffix('$'),
        _ => None,
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::TestRunner;

    use super::*;
    use crate::schema::{Block, Lifecycle, Type};
    use crate::template;

    static RESOURCE: Resource = Resource {
        name: "acme_disk",
        description: "",
        deprecated: None,
        block: &Block {
            fields: &[Field::required("zone", Type::String), Field::required("number", Type::Int)],
            rules: &[],
        },
        version: 0,
        upgrades: &[],
        renamed_from: &[],
        identity: &[],
        lifecycle: &Lifecycle { imports: &["zones/{zone}/disks(v1)/{number}", "{zone},{number}"], ..Lifecycle::NONE },
    };

    #[test]
    fn an_id_gives_back_the_values_that_it_was_made_of() {
        let result = TestRunner::deterministic().run(&("[^/\\s]+", any::<i64>()), |(zone, number)| {
            let values = Value::from_members([("zone", zone.into()), ("number", number.into())]);
            for form in RESOURCE.lifecycle.imports {
                let id = template::text(form, &[], &|name| values.member(name).clone());
                prop_assert_eq!(&import(&RESOURCE, id.as_str().unwrap()).unwrap(), &values);
            }
            Ok(())
        });
        result.unwrap();
    }

    #[test]
    fn patterns_choose_the_form_and_say_where_a_value_ends() {
        static GRANT: Resource = Resource {
            block: &Block {
                fields: &[
                    Field { checks: &[Check::Pattern("^[a-z]+$")], ..Field::required("cluster", Type::String) },
                    Field { checks: &[Check::Pattern("^arn:.+$")], ..Field::required("user", Type::String) },
                    Field { checks: &[Check::Pattern(r"^[a-z]+-\d$")], ..Field::optional("region", Type::String) },
                ],
                rules: &[],
            },
            lifecycle: &Lifecycle { imports: &["{cluster}:{+user}@{region}", "{cluster}:{+user}"], ..Lifecycle::NONE },
            ..RESOURCE
        };
        let read = |id| import(&GRANT, id).unwrap().to_json();
        assert_eq!(read("a:arn:x/b@c.io"), crate::json!({ "cluster": "a", "user": "arn:x/b@c.io" }));
        assert_eq!(read("a:arn:x/b@c@eu-1"), crate::json!({ "cluster": "a", "user": "arn:x/b@c", "region": "eu-1" }));
        assert_eq!(read("A:b"), crate::json!({ "cluster": "A", "user": "b" }));
    }

    #[test]
    fn any_other_text_is_answered_with_the_forms() {
        let result = TestRunner::deterministic().run(&"(zones|/|,|\\PC|\\(|\\{|\n){0,9}[a-z]", |id| {
            let message = import(&RESOURCE, &id).unwrap_err().message;
            prop_assert!(message.ends_with("\n  {zone},{number}"), "{message}");
            Ok(())
        });
        result.unwrap();
    }

    #[test]
    fn a_value_in_a_path_stays_one_segment() {
        let result = TestRunner::deterministic().run(&"(.|/|\\?|#|%|\n)+", |zone| {
            let path = template::path("zones/{}", &[zone.as_str().into()], &|_| Value::Null).unwrap();
            let segment = path.strip_prefix("zones/").unwrap();
            prop_assert!(!segment.contains(['/', '?', '#']));
            prop_assert_eq!(percent_encoding::percent_decode_str(segment).decode_utf8().unwrap(), zone);
            Ok(())
        });
        result.unwrap();
    }
}
