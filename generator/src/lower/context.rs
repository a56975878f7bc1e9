//! Where a step stands: the object that its names start at, and the named paths that it can use.

use std::collections::{HashMap, HashSet};

use super::typing::View;
use crate::model::*;
use crate::problem::Site;
use crate::spec;
use crate::syntax::naming;

/// What a running step can see.
const RUN: &[Space] = {
    use Space::*;
    &[New, Old, Provider, Api, OldApi, Live, Reply, Saved, Session, Temp]
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Phase {
    Create,
    Update,
    Other,
}

/// Where a step stands.
#[derive(Clone)]
pub(super) struct Context<'a> {
    pub provider: &'a Provider,
    pub lifecycle: &'a spec::Lifecycle,
    /// The lifecycle's.
    pub site: Site,
    pub phase: Phase,
    pub view: View<'a>,
    /// The path from the resource to `view.here`, ending in a dot, with `*` for the current element.
    pub prefix: String,
    /// The named paths, expanded.
    pub paths: HashMap<String, Template>,
    /// Those that are left as their names.
    pub by_name: HashSet<String>,
    /// The lifecycle's.
    pub headers: Vec<(String, Expr)>,
    /// The lifecycle's.
    pub query: Vec<(String, Expr)>,
    /// The shared steps that lead here.
    pub uses: Vec<String>,
    /// Whether this is the pass for [`Lifecycle::by_name`].
    pub keeps_names: bool,
}

impl<'a> Context<'a> {
    pub fn new(provider: &'a Provider, lifecycle: &'a spec::Lifecycle, view: View<'a>, site: Site) -> Self {
        let view = View { spaces: RUN, ..view };
        let (prefix, paths, by_name, headers, query, uses) = Default::default();
        Context {
            provider,
            lifecycle,
            site,
            phase: Phase::Other,
            view,
            prefix,
            paths,
            by_name,
            headers,
            query,
            uses,
            keeps_names: false,
        }
    }

    pub fn in_phase(&self, phase: Phase) -> Self {
        Context { phase, ..self.clone() }
    }

    /// From here on, these paths are left as their names where generated code can have a function for them.
    pub fn keep_names(&mut self, paths: &[NamedPath]) {
        if !self.keeps_names {
            return;
        }
        // A path in the API's object starts wherever it is used, so no one function gives it.
        let is_relative = |reference: &Ref| matches!(reference.space, Space::Api | Space::OldApi);
        for NamedPath { name, value, .. } in paths {
            if naming::is_snake_case(name) && !value.refs().into_iter().any(is_relative) {
                self.by_name.insert(name.clone());
            }
        }
    }

    /// What takes the place of a value that is a named path's name. `form` says whether it is in a path.
    fn named_path(&self, value: &Expr, form: Space) -> Option<Template> {
        let Expr::Ref(Ref { space: Space::New, root: false, path: name }) = value else { return None };
        let path = self.paths.get(name)?;
        // `pool` and `pool_path` would be functions of one name.
        let rival = format!("{name}_path");
        let has_function = self.by_name.contains(name)
            && !self.paths.contains_key(&rival)
            && !self.lifecycle.paths.contains_key(&rival);
        // A field that stands alone is more than its value: a body takes it in the API's form.
        let is_field =
            matches!(&path.0[..], [Part::Value(Expr::Ref(field))] if field.space.has_fields() && !field.root);
        let is_kept = has_function && (form == Space::NamedPath || !(self.uses.is_empty() || is_field));
        let by_name = Expr::Ref(Ref { space: form, root: false, path: name.clone() });
        Some(if is_kept { Template(vec![Part::Value(by_name)]) } else { path.clone() })
    }

    pub fn expand_text(&self, template: Template) -> Template {
        self.expand_template(template, Space::NamedValue)
    }

    pub fn expand_path(&self, template: Template) -> Template {
        let mut path = self.expand_template(template, Space::NamedPath);
        shorten_links(&mut path, self.view.here, self.view.root);
        path
    }

    fn expand_template(&self, template: Template, form: Space) -> Template {
        let mut expanded = Template::default();
        for mut part in template.0 {
            if let Part::Value(value) | Part::Segments(value) = &mut part {
                if let Some(path) = self.named_path(value, form) {
                    path.0.into_iter().for_each(|part| expanded.push(part));
                    continue;
                }
                self.expand(value);
            }
            expanded.push(part);
        }
        expanded
    }

    /// Puts named paths in place of their names.
    pub fn expand(&self, value: &mut Expr) {
        use Function::*;
        match (self.named_path(value, Space::NamedValue), &mut *value) {
            (Some(path), _) => *value = path.into_expr(),
            (None, Expr::Text(template)) => *template = self.expand_text(std::mem::take(template)),
            (None, Expr::Call(Changed | Configured, _)) => {}
            // These take a field or a pattern as it is written.
            (None, Expr::Call(Added | Removed | Matches | Extract, _)) if self.keeps_names => {
                self.expanding().expand(value)
            }
            (None, other) => other.children_mut().into_iter().for_each(|child| self.expand(child)),
        }
    }

    /// The same place, where no path is left as its name.
    pub fn expanding(&self) -> Self {
        Context { keeps_names: false, by_name: HashSet::new(), ..self.clone() }
    }

    /// Gives a template a name.
    pub fn define(&mut self, name: &str, template: Template) -> NamedPath {
        let mut value = self.expand_text(template.clone());
        shorten_links(&mut value, self.view.here, self.view.root);
        let named =
            NamedPath { name: name.to_owned(), path: self.expand_path(template.clone()), value: value.into_expr() };
        self.paths.insert(name.to_owned(), self.expanding().expand_path(template));
        self.by_name.remove(name);
        named
    }

    /// Makes the named paths, the headers and the query mean the same from any object inside this one.
    pub fn anchor_paths(&mut self) {
        let headers = self.headers.iter_mut().chain(&mut self.query).map(|(_, value)| value);
        let references = self.paths.values_mut().flat_map(Template::values_mut).chain(headers).flat_map(Expr::refs_mut);
        for reference in references.filter(|reference| reference.space.has_fields() && !reference.root) {
            *reference = Ref { root: true, path: format!("{}{}", self.prefix, reference.path), space: reference.space };
        }
    }
}

/// A field that may hold a link stands in a path as its short name.
pub(super) fn shorten_links(template: &mut Template, here: &Object, root: &Object) {
    for part in &mut template.0 {
        if let Part::Value(value) = part
            && let Expr::Ref(reference) = value
            && reference.space.has_fields()
            && let Some(field) = if reference.root { root } else { here }.field(&reference.path)
            && field.diff.equivalent.contains(&Equivalence::Link)
        {
            *value = Expr::Call(Function::Name, vec![value.clone()]);
        }
    }
}
