//! Gives the calls that were drafted from the API the names of the attributes.

use indexmap::IndexSet;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::spec::{Json, Lifecycle, Step};
use crate::syntax::{Expr, Ref, Template};

/// Pairs of a dotted path in the API's draft and the one that takes its place.
pub struct Renaming(pub Vec<(String, String)>);

impl Renaming {
    pub fn get(&self, path: &str) -> Option<&str> {
        self.0.iter().find(|(from, _)| from == path).map(|(_, to)| to.as_str())
    }

    /// The attributes that hold the field at `path`: its own, or those that were lifted out of it.
    pub fn holders(&self, path: &str) -> Vec<String> {
        if let Some(own) = self.get(path) {
            return vec![own.to_owned()];
        }
        let inside: Vec<&String> = self.0.iter().filter(|(from, _)| is_inside(from, path)).map(|(_, to)| to).collect();
        inside.iter().filter(|to| !inside.iter().any(|outer| is_inside(to, outer))).map(|to| to.to_string()).collect()
    }

    /// True if it changed any.
    fn apply(&self, references: Vec<&mut Ref>) -> bool {
        let rename = |reference: &mut Ref| {
            let to = self.get(&reference.path).filter(|to| reference.space.has_fields() && *to != reference.path)?;
            reference.path = to.to_owned();
            Some(())
        };
        references.into_iter().filter_map(rename).count() > 0
    }

    /// Renames in every template of a part of a spec.
    pub fn templates<T: Serialize + DeserializeOwned>(&self, part: &mut T) {
        edit_texts(part, &mut |text| {
            let Ok(mut template) = Template::parse(text) else { return };
            if self.apply(template.values_mut().flat_map(Expr::refs_mut).collect()) {
                *text = template.to_string();
            }
        });
    }

    /// All but the steps' `fields`, which [`Renaming::holders`] gives.
    pub fn lifecycle(&self, lifecycle: &mut Lifecycle) {
        let renamed = |name: String| self.get(&name).map_or(name.clone(), str::to_owned);
        self.templates(lifecycle);
        lifecycle.paths = lifecycle.paths.drain(..).map(|(name, path)| (renamed(name), path)).collect();
        for step in steps(lifecycle) {
            step.set = step.set.drain(..).map(|(name, value)| (renamed(name), value)).collect();
            for text in [&mut step.condition, &mut step.until].into_iter().flatten() {
                if let Ok(mut condition) = Expr::parse(text)
                    && self.apply(condition.refs_mut())
                {
                    *text = condition.to_string();
                }
            }
        }
    }
}

pub fn is_inside(path: &str, outer: &str) -> bool {
    path.strip_prefix(outer).is_some_and(|rest| rest.starts_with('.'))
}

pub fn steps(lifecycle: &mut Lifecycle) -> impl Iterator<Item = &mut Step> {
    let Lifecycle { before_create, create, after_create, read, update, delete, find, .. } = lifecycle;
    before_create.iter_mut().chain(create).chain(after_create).chain(read).chain(update).chain(delete).chain(find)
}

/// The fields and named paths in the templates of a part of a spec.
pub fn names_in(part: &impl Serialize) -> IndexSet<String> {
    let mut names = IndexSet::new();
    each_text(&mut serde_json::json!(part), &mut |text| {
        names.extend(Template::parse(text).unwrap_or_default().values().flat_map(fields));
    });
    names
}

pub fn fields(value: &Expr) -> Vec<String> {
    let references = value.refs().into_iter().filter(|reference| reference.space.has_fields());
    references.map(|reference| reference.path.clone()).collect()
}

pub fn edit_texts<T: Serialize + DeserializeOwned>(part: &mut T, edit: &mut dyn FnMut(&mut String)) {
    let mut value = serde_json::json!(part);
    let before = value.clone();
    each_text(&mut value, edit);
    if value != before {
        *part = serde_json::from_value(value).expect("only the texts of templates changed");
    }
}

fn each_text(value: &mut Json, visit: &mut dyn FnMut(&mut String)) {
    match value {
        Json::String(text) => visit(text),
        Json::Array(items) => items.iter_mut().for_each(|item| each_text(item, visit)),
        Json::Object(entries) => entries.values_mut().for_each(|entry| each_text(entry, visit)),
        _ => {}
    }
}
