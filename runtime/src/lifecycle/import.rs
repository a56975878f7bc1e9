//! Reads an import id.

use super::{Done, Job};
use crate::schema::Resource;
use crate::template::{Piece, pieces};
use crate::{Error, Result, Value, plan};

/// The fields that the id gives, by the first form that it fits.
pub(crate) fn import(resource: &Resource, id: &str) -> Result<Value> {
    let forms = resource.lifecycle.imports;
    let id = id.trim();
    forms.iter().find_map(|form| parse(resource, form, id)).ok_or_else(|| match forms {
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

fn parse(resource: &Resource, form: &str, id: &str) -> Option<Value> {
    let mut names = Vec::new();
    // An id that is one value may hold slashes, since nothing else could be meant.
    let is_whole = pieces(form).count() == 1 && resource.lifecycle.imports.len() == 1;
    let pattern: String = pieces(form)
        .map(|piece| match piece {
            Piece::Text(text) => regex_lite::escape(text),
            Piece::Placeholder { name, slashes } => {
                names.push(name);
                if slashes || is_whole { "(.+)" } else { "([^/]+)" }.to_owned()
            }
        })
        .collect();
    let groups = regex_lite::Regex::new(&format!("^{pattern}$")).ok()?.captures(id)?;
    let values = names
        .iter()
        .zip(groups.iter().skip(1))
        .map(|(name, text)| Some((*name, plan::from_text(&resource.block.field(name)?.ty, text?.as_str())?)));
    values.collect::<Option<Vec<_>>>().map(Value::from_members)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::TestRunner;

    use super::*;
    use crate::schema::{Block, Field, Lifecycle, Type};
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
