//! Where a step stands: the object that its names start at, and the named paths that it can use.

use std::collections::HashMap;

use super::typing::View;
use crate::model::*;
use crate::problem::Site;
use crate::spec;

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
    pub paths: HashMap<String, Template>,
    /// The shared steps that lead here.
    pub uses: Vec<String>,
}

impl<'a> Context<'a> {
    pub fn new(
        provider: &'a Provider,
        lifecycle: &'a spec::Lifecycle,
        view: View<'a>,
        site: Site,
        paths: HashMap<String, Template>,
    ) -> Self {
        let view = View { spaces: RUN, ..view };
        Context { provider, lifecycle, site, phase: Phase::Other, view, prefix: String::new(), paths, uses: Vec::new() }
    }

    pub fn in_phase(&self, phase: Phase) -> Self {
        Context { phase, ..self.clone() }
    }

    fn named_path(&self, value: &Expr) -> Option<&Template> {
        match value {
            Expr::Ref(Ref { space: Space::New, root: false, path }) => self.paths.get(path),
            _ => None,
        }
    }

    pub fn expand_template(&self, template: Template) -> Template {
        let mut expanded = Template::default();
        for mut part in template.0 {
            if let Part::Value(value) | Part::Segments(value) = &mut part {
                if let Some(path) = self.named_path(value) {
                    path.0.iter().for_each(|part| expanded.push(part.clone()));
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
        match (self.named_path(value), &mut *value) {
            (Some(path), _) => *value = path.clone().into_expr(),
            (None, Expr::Text(template)) => *template = self.expand_template(std::mem::take(template)),
            (None, Expr::Call(Function::Changed | Function::Configured, _)) => {}
            (None, other) => other.children_mut().into_iter().for_each(|child| self.expand(child)),
        }
    }

    /// Makes the named paths mean the same from any object inside this one.
    pub fn anchor_paths(&mut self) {
        let references = self.paths.values_mut().flat_map(Template::values_mut).flat_map(Expr::refs_mut);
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
