//! Checks what fields and rules refer to. This waits until a resource is whole, because a shared
//! type's `root.` is a different object in each resource that uses it.

use std::collections::HashSet;

use super::Lowering;
use super::typing::{PLAN, Shape, View, resolve};
use crate::model::{Derived, Field, Mode, Object, Rule, RuleKind, Space, Style, Type};
use crate::options::field::FIELD_OPTIONS;
use crate::options::held::{Formula, Gives, Held, Scope};

impl Lowering<'_> {
    pub(super) fn check_references(&mut self, root: &Object, settings: &Object) {
        let mut seen = HashSet::new();
        let mut waiting = vec![root];
        while let Some(here) = waiting.pop() {
            if seen.insert((&here.owner, &here.name)) {
                let view = View { here, root, settings, spaces: PLAN };
                here.fields.iter().for_each(|field| self.check_field(field, view));
                here.rules.iter().for_each(|rule| self.check_rule(rule, view));
                waiting.extend(here.fields.iter().filter_map(|field| field.ty.object()));
            }
        }
        root.walk(&mut |parents, field| self.check_placement(parents, field));
    }

    fn check_field(&mut self, field: &Field, view: View) {
        for option in FIELD_OPTIONS {
            let Held::Formula(Formula { of, scope, gives }) = option.held else { continue };
            let here = match scope {
                Scope::Siblings | Scope::Reply => Some(view.here),
                Scope::Members => field.ty.object(),
                Scope::Resource => Some(view.root),
            };
            let shape = match gives {
                Gives::Bool => Shape::Bool,
                Gives::Text => Shape::Text,
                // Replies may hold a number as text, so a formula may cut one out of text.
                Gives::Value if matches!((scope, Shape::of(&field.ty)), (Scope::Reply, Shape::Number)) => Shape::Any,
                Gives::Value => Shape::of(&field.ty),
                Gives::Anything => Shape::Any,
            };
            let spaces = match scope {
                Scope::Reply => &[Space::New, Space::Old, Space::Provider, Space::Reply],
                _ => view.spaces,
            };
            if let Some((formula, here)) = of(field).zip(here) {
                self.expect(&formula, shape, View { here, spaces, ..view }, &field.site.at(option.key));
            }
        }
    }

    fn check_rule(&mut self, rule: &Rule, view: View) {
        let paths = match &rule.kind {
            RuleKind::ExactlyOneOf(paths) | RuleKind::AtLeastOneOf(paths) | RuleKind::AtMostOneOf(paths) => {
                paths.as_slice()
            }
            RuleKind::Requires(_, path) => std::slice::from_ref(path),
            RuleKind::Error(condition, _) | RuleKind::Warning(condition, _) => {
                return self.check_condition(Some(condition), view, &rule.site.at("if"));
            }
        };
        for path in paths {
            let resolved =
                path.strip_prefix('/').map_or_else(|| resolve(view.here, path), |path| resolve(view.root, path));
            if let Err((message, help)) = resolved {
                self.problem(&rule.site, message, help);
            }
        }
    }

    /// What Terraform, or the runtime, allows only in some places.
    fn check_placement(&mut self, parents: &[&Field], field: &Field) {
        let style = self.folder.provider.spec.style;
        let is_set =
            |ty: &Type| std::iter::successors(Some(ty), |ty| ty.element()).any(|ty| matches!(ty, Type::Set(_)));
        let stored =
            |parent: &&Field| is_set(&parent.ty) || (style == Style::Attributes && parent.mode == Mode::Computed);
        if field.write_only.is_some() && parents.iter().any(stored) {
            let message = "Terraform allows no write-only value inside a set or a computed object";
            self.problem(
                &field.site.at("write_only"),
                message,
                "use `sensitive: true`, or make the parent a plain list or object",
            );
        }
        if matches!(field.derived, Some(Derived::Revision | Derived::ProviderVersion | Derived::Operation))
            && !parents.is_empty()
        {
            self.problem(
                &field.site.at("role"),
                "only a top-level field can have a `role`",
                "move the field to the resource",
            );
        }
        let is_grid = |parent: &&Field| parent.ty.element().and_then(Type::element).is_some();
        let is_supplied = !matches!(field.mode, Mode::Required | Mode::Optional)
            || field.default.is_some()
            || field.default_from.is_some()
            || !field.env.is_empty()
            || field.diff.keep_if.is_some();
        let is_unflagged = parents.iter().any(is_grid) && parents.iter().all(|parent| parent.is_settable());
        if is_unflagged && (field.write_only.is_some() || (is_supplied && style == Style::Attributes)) {
            let message = "inside a collection of collections, Terraform stores exactly what the user writes";
            self.problem(
                &field.site,
                message,
                "make it a plain optional or required field, or put an object between the collections",
            );
        }
        let is_in_attribute = parents.iter().any(|parent| !parent.is_block(style));
        if field.single_block && is_in_attribute && parents.iter().all(|parent| parent.is_settable()) {
            let help = "remove `single_block`, or make each of its parents a block";
            self.problem(&field.site.at("single_block"), "Terraform allows no block inside an attribute", help);
        }
        if field.name == "dynamic" && field.is_block(style) {
            self.problem(
                &field.site,
                "Terraform reserves the block name `dynamic`",
                "rename the field and add `api: dynamic`",
            );
        }
    }
}
