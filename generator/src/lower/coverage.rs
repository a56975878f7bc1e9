//! Holds a resource to the promise that nothing a user sets is silently ignored.

use std::collections::HashSet;

use super::Lowering;
use super::carried;
use super::resource::dotted;
use crate::model::*;

impl Lowering<'_> {
    pub(super) fn check_coverage(&mut self, resource: &Resource, provider: &Provider) {
        // A step that failed to lower claims nothing, and its fields should not be blamed for that.
        let in_steps = |problem: &crate::problem::Problem| {
            problem.site.file.contains("/steps/")
                || (problem.site.file == resource.site.file
                    && problem.site.keys.first().is_some_and(|key| key == "lifecycle"))
        };
        if self.problems.iter().any(in_steps) {
            return;
        }
        let claimed: HashSet<String> = carried::claimed(resource.lifecycle.update.iter()).into_iter().collect();
        let named = named_by_steps(&resource.lifecycle, provider);
        resource.object.walk(&mut |parents, field| {
            let line: Vec<&Field> = parents.iter().copied().chain([field]).collect();
            let has_members = field.ty.object().is_some_and(|object| object.fields.iter().any(Field::is_settable));
            if has_members || line.iter().any(|field| !field.is_settable() || field.wire.place == Place::Local) {
                return;
            }
            let path = dotted(parents, field);
            let siblings = parents.last().and_then(|parent| parent.ty.object()).unwrap_or(&resource.object);
            let carrier = carrier(siblings, field);
            let is_claimed = (0..parents.len()).map(|depth| dotted(&parents[..depth], parents[depth])).chain([dotted(parents, carrier), path.clone()]).any(|path| claimed.contains(&path));
            // An element with another key is another element.
            let is_key = parents.last().is_some_and(|list| list.diff.own_calls && list.diff.key.as_ref() == Some(&field.name));
            if !is_claimed && !is_key && !line.iter().any(|field| matches!(field.change, Change::Replace | Change::Refuse)) {
                let help = match resource.lifecycle.update.is_empty() {
                    true => "add an `update` to the lifecycle, or mark it `immutable: true`",
                    false => "name it in the `fields` of an update step, or mark it `immutable: true`, `immutable: refuse` or `in: local`",
                };
                self.problem(&field.site, format!("changing `{path}` of `{}` would do nothing", resource.name), help);
            }
            let by_hook = line.iter().any(|field| field.wire.is_sent_indirectly());
            let sent = by_hook || (parents.iter().chain([&carrier])).all(|field| field.wire.send.is_some());
            let is_named = line.iter().any(|field| named.contains(&field.name)) || resource.id.iter().flat_map(Template::values).flat_map(Expr::refs).any(|reference| reference.path == path);
            if !sent && !is_named && !is_claimed {
                self.problem(&field.site, format!("`{path}` of `{}` is never sent", resource.name), "use it in a step, or mark it `in: local` if only conditions read it");
            }
        });
        self.check_identity(resource);
        self.check_own_calls(resource);
    }

    /// After create, the read must have what it needs to find the object.
    fn check_identity(&mut self, resource: &Resource) {
        let assigned = |name: &String| {
            resource
                .lifecycle
                .steps()
                .flat_map(Step::flattened)
                .any(|step| step.set.iter().any(|(field, _)| field == name))
        };
        for field in
            resource.identity.iter().filter(|name| !assigned(name)).filter_map(|name| resource.object.field(name))
        {
            if field.mode == Mode::Output && !field.is_read() {
                let help = format!("let replies hold it, or give create `set: {{ {}: \"{{reply.id}}\" }}`", field.name);
                self.problem(
                    &field.site,
                    format!("the read needs `{}`, but nothing gives it a value", field.name),
                    help,
                );
            }
        }
    }
}

/// The sibling that a field's entries are merged into and sent with, or else the field itself.
fn carrier<'a>(siblings: &'a Object, field: &'a Field) -> &'a Field {
    let takes = |sibling: &Field, source: &Field| {
        sibling.merges_in(source) || sibling.derived == Some(Derived::Unique(source.name.clone()))
    };
    let next = |source: &&'a Field| match source.wire.send {
        Some(_) => None,
        None => siblings.fields.iter().find(|sibling| takes(sibling, source)),
    };
    std::iter::successors(Some(field), next).take(4).last().unwrap_or(field)
}

/// Every name in a path that a step mentions, or the endpoint that it calls.
fn named_by_steps(lifecycle: &Lifecycle, provider: &Provider) -> HashSet<String> {
    let steps = || lifecycle.steps().flat_map(Step::flattened);
    let endpoints = steps().filter_map(|step| provider.endpoint(&step.call()?.endpoint));
    let templates = endpoints.flat_map(|it| it.url.iter().chain(it.signing.iter().map(|(_, value)| value)));
    let values = steps().flat_map(Step::values).chain(templates.flat_map(Template::values));
    let references = values.flat_map(Expr::refs).filter(|reference| reference.space.has_fields());
    references.flat_map(|reference| reference.path.split('.').map(str::to_owned)).collect()
}
