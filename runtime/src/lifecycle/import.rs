//! Reads an import id.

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
