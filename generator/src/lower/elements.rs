//! Checks that a list with `own_calls` has the steps that add and remove an element, and that only such a list has.

use super::Lowering;
use super::context::{Context, Phase};
use super::resource::dotted;
use crate::model::*;
use crate::problem::Site;

impl Lowering<'_> {
    pub(super) fn each(&mut self, written: Option<Each>, within: &str, context: &Context, site: &Site) -> Each {
        let each = written.unwrap_or(Each::Kept);
        let mut names = within.split('.');
        let first = names.next().and_then(|name| context.view.here.field(name));
        let list = first.and_then(|first| names.try_fold(first, |field, name| field.ty.object()?.field(name)));
        if each != Each::Kept && context.phase != Phase::Update {
            self.problem(site, "only in an update do elements come and go", "remove `each`");
        } else if each != Each::Kept && list.is_some_and(|list| !list.diff.own_calls) {
            self.problem(
                site,
                format!("`{within}` lacks `own_calls`"),
                "add `own_calls: true` to it, or remove `each`",
            );
        }
        each
    }

    pub(super) fn check_own_calls(&mut self, resource: &Resource) {
        let mut steps = Vec::new();
        gather(&resource.lifecycle.update, "", &mut steps);
        resource.object.walk(&mut |parents, field| {
            let Some(members) = field.ty.object().filter(|_| field.diff.own_calls) else { return };
            let (path, site) = (dotted(parents, field), field.site.at("own_calls"));
            if parents.iter().any(|parent| parent.ty.element().is_some()) {
                return self.problem(&site, "a list inside a list cannot have `own_calls`", "remove it");
            }
            let mut can_be_replaced = false;
            members.walk(&mut |parents, member| {
                let is_key = parents.is_empty() && field.diff.key.as_ref() == Some(&member.name);
                can_be_replaced |= !is_key && !matches!(member.change, Change::Update | Change::Refuse);
            });
            let position = |each: Each| steps.iter().position(|step| *step == (path.clone(), each));
            let needed = [(Each::Added, "added"), (Each::Removed, "removed"), (Each::Replaced, "replaced")];
            for (each, word) in needed.into_iter().filter(|(each, _)| *each != Each::Replaced || can_be_replaced) {
                if position(each).is_none() {
                    let help = format!("add `{{ use: STEPS, within: {path}, each: {word} }}` to the update");
                    self.problem(&site, format!("no step is for an element of `{path}` that is {word}"), help);
                }
            }
            if position(Each::Added).is_some() && position(Each::Replaced) > position(Each::Added) {
                let message = format!("an element of `{path}` would be made again before it is deleted");
                self.problem(&site, message, "put the step with `each: replaced` before the one with `each: added`");
            }
        });
    }
}

/// The whole path and the `each` of every `within`, in order.
fn gather(steps: &[Step], prefix: &str, found: &mut Vec<(String, Each)>) {
    for step in steps {
        let Action::Group(group) = &step.action else { continue };
        found.extend(group.within.iter().map(|within| (format!("{prefix}{}", within.field), within.each)));
        let inner = group.within.as_ref().map(|within| format!("{}.", within.field)).unwrap_or_default();
        gather(&group.steps, &format!("{prefix}{inner}"), found);
    }
}
