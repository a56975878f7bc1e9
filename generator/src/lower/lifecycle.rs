//! Lowers a resource's `lifecycle`, filling in the phases that it leaves to the defaults.

use super::Lowering;
use super::context::{Context, Phase};
use super::typing::{PLAN, View};
use crate::model::*;
use crate::problem::{Site, suggest};
use crate::spec;

impl Lowering<'_> {
    pub(super) fn lifecycle(
        &mut self,
        file: &spec::Resource,
        resource: &Resource,
        origin: Option<&Resource>,
        provider: &Provider,
    ) -> Lifecycle {
        let mut lifecycle = self.phases(file, resource, origin, provider, false);
        // Only expanded paths can be checked, so the second pass has nothing to add.
        let known_problems = self.problems.len();
        let mut by_name = self.phases(file, resource, origin, provider, true);
        self.problems.truncate(known_problems);
        for (step, same_step) in lifecycle.update.iter().zip(&mut by_name.update) {
            if let (Some(call), Action::Call(same_call)) = (step.call(), &mut same_step.action)
                && call.path.values().flat_map(Expr::refs).any(|reference| reference.space == Space::Old)
            {
                // It finds an object that is being renamed, which no named path does.
                same_call.path = call.path.clone();
            }
        }
        lifecycle.unexpanded = Some(Box::new(by_name));
        lifecycle
    }

    fn phases(
        &mut self,
        file: &spec::Resource,
        resource: &Resource,
        origin: Option<&Resource>,
        provider: &Provider,
        keeps_names: bool,
    ) -> Lifecycle {
        let (written, site) = (&file.lifecycle, resource.site.at("lifecycle"));
        let view = View { here: &resource.object, root: &resource.object, settings: &provider.settings, spaces: PLAN };
        let mut context = Context { keeps_names, ..Context::new(provider, written, view, site.clone()) };
        let mut paths = Vec::new();
        for (name, path) in id_paths(resource) {
            let named = context.define(name, path);
            paths.extend((!written.paths.contains_key(name)).then_some(named));
        }
        context.keep_names(&paths);
        for (name, text) in &written.paths {
            let named = self.name_path(&mut context, name, text, &site.at("paths").at(name));
            context.keep_names(named.as_slice());
            paths.extend(named);
        }
        // They go with the read too, so they cannot depend on one.
        let spaces = &[Space::New, Space::Old, Space::Provider, Space::Session];
        let before_any_call = Context { view: View { spaces, ..view }, ..context.clone() };
        context.headers = self.headers(&written.headers, &before_any_call, &site.at("headers"));
        context.query = self.step_cases(&written.query, &before_any_call, &site.at("query"));
        let mut phase =
            |phase: Phase, steps: &[spec::Step], key: &str| self.steps(steps, &context.in_phase(phase), &site.at(key));
        let mut lifecycle = Lifecycle {
            before_create: phase(Phase::Other, &written.before_create, "before_create"),
            create: phase(Phase::Create, written.create.as_slice(), "create").pop(),
            after_create: phase(Phase::Other, &written.after_create, "after_create"),
            read: phase(Phase::Other, &written.read, "read"),
            update: phase(Phase::Update, &written.update, "update"),
            delete: phase(Phase::Other, &written.delete, "delete"),
            find: phase(Phase::Other, written.find.as_slice(), "find").pop(),
            paths,
            ..Lifecycle::default()
        };
        lifecycle.sweep = written.sweep.as_ref().and_then(|sweep| self.sweep(sweep, &context, &site.at("sweep")));
        lifecycle.locks = written
            .lock
            .iter()
            .map(|lock| (self.path_template(&lock.key, &context, &site.at("lock")), lock.shared))
            .collect();
        lifecycle.retry = self.retries(&written.retry, &site.at("retry"));
        lifecycle.states = written.states.as_ref().map(|states| self.states(states, view, &site.at("states")));
        lifecycle.gone = self.gone(&written.gone, view, &site.at("gone"));
        lifecycle.keep_outside_changes = written.keep_outside_changes;
        lifecycle.refuse_at_apply = written.refuse_at_apply;
        lifecycle.apply = self.apply(written, &lifecycle, view, &site.at("apply"));
        lifecycle.timeouts = (written.timeouts.iter())
            .filter_map(|(phase, length)| {
                Some((phase.clone(), self.duration(Some(length), &site.at("timeouts").at(phase))?))
            })
            .collect();
        lifecycle.plan_hook =
            self.hook(file.hooks.plan.as_ref(), &["&mut Planning<Model>"], &resource.site.at("hooks").at("plan"));
        lifecycle.adopt_if = self.condition(&written.adopt_if, &site.at("adopt_if"));
        self.check_condition(lifecycle.adopt_if.as_ref(), view, &site.at("adopt_if"));

        match origin {
            Some(origin) if written.read.is_empty() => {
                let inherited = if keeps_names { origin.lifecycle.by_name() } else { &origin.lifecycle };
                lifecycle.read = inherited.read.clone();
                lifecycle.gone = lifecycle.gone.or_else(|| inherited.gone.clone());
                lifecycle.apply = inherited.apply.as_ref().map(|_| Apply::default());
                lifecycle.paths = inherited.paths.clone();
                lifecycle.retry.extend(inherited.retry.iter().cloned());
                self.check_inherited_read(origin, resource);
                for (key, _) in
                    [("headers", &written.headers), ("query", &written.query)].iter().filter(|it| !it.1.is_empty())
                {
                    let help = "give the data source a `lifecycle.read` of its own, or remove them";
                    self.problem(&site.at(key), format!("the read of `{}` has its own {key}", origin.name), help);
                }
            }
            _ => self.default_phases(&mut lifecycle, resource, &context),
        }
        self.check_phases(&lifecycle, written, resource.kind, &site);
        address_renamed_by_old_name(&mut lifecycle.update);
        lifecycle
    }

    fn check_inherited_read(&mut self, origin: &Resource, resource: &Resource) {
        for name in origin.identity.iter().filter(|name| !resource.object.field(name).is_some_and(Field::is_settable)) {
            let help = format!("add `{name}` to `arguments`, or give the data source a `lifecycle.read` of its own");
            self.problem(&resource.site.at("arguments"), format!("the read of `{}` needs `{name}`", origin.name), help);
        }
    }

    fn default_phases(&mut self, lifecycle: &mut Lifecycle, resource: &Resource, context: &Context) {
        let written = context.lifecycle;
        let calls_api =
            resource.kind != Kind::Resource || lifecycle.create.as_ref().is_some_and(|step| step.call().is_some());
        if written.read.is_empty() && resource.id.is_some() && calls_api {
            let get = spec::Step { get: Some("{id}".to_owned()), ..spec::Step::default() };
            lifecycle.read = self.steps(&[get], context, &resource.site.at("id"));
        }
        if written.delete.is_empty() && resource.kind == Kind::Resource && calls_api {
            let read = written.read.first();
            let path = read.map_or(resource.id.as_ref().map(|_| "{id}".to_owned()), |step| {
                step.get.clone().filter(|_| step.matching.is_empty())
            });
            let delete = spec::Step {
                delete: path,
                endpoint: read.and_then(|step| step.endpoint.clone()),
                ..spec::Step::default()
            };
            match delete.delete {
                Some(_) => {
                    let known = self.problems.len();
                    lifecycle.delete = self.steps(&[delete], context, &context.site.at("read"));
                    // A fault of the path has been reported where it is written.
                    let (old, new) = self.problems.split_at(known);
                    if new.iter().all(|new| old.iter().any(|old| old.message == new.message)) {
                        self.problems.truncate(known);
                    }
                }
                None => self.problem(
                    &context.site,
                    "the lifecycle has no `delete`",
                    "add one; `delete: { stop: true }` only forgets the object",
                ),
            }
        }
    }

    fn check_phases(&mut self, lifecycle: &Lifecycle, written: &spec::Lifecycle, kind: Kind, site: &Site) {
        if kind == Kind::Resource {
            if written.create.is_none() {
                self.problem(
                    site,
                    "the lifecycle has no `create`",
                    "add one, as in `create: { post: \"{collection}\" }`",
                );
            }
            let needs_read = [
                ("states", written.states.is_some()),
                ("gone", written.gone.is_some()),
                ("keep_outside_changes", written.keep_outside_changes),
                ("apply", lifecycle.apply.is_some()),
                ("adopt_if", written.adopt_if.is_some()),
                ("find", written.find.is_some()),
            ];
            for (key, _) in
                needs_read.iter().filter(|(_, used)| *used && written.read.is_empty() && lifecycle.read.is_empty())
            {
                self.problem(
                    &site.at(key),
                    format!("`{key}` needs a `read`"),
                    "add one, or give the resource an `id` template",
                );
            }
            return;
        }
        if written.read.is_empty() && lifecycle.read.is_empty() {
            self.problem(site, "the lifecycle has no `read`", "add one, as in `read: { get: \"things/{name}\" }`");
        }
        let changing = [
            ("before_create", !written.before_create.is_empty()),
            ("create", written.create.is_some()),
            ("after_create", !written.after_create.is_empty()),
            ("update", !written.update.is_empty()),
            ("delete", !written.delete.is_empty()),
            ("adopt_if", written.adopt_if.is_some()),
            ("find", written.find.is_some()),
            ("sweep", written.sweep.is_some()),
            ("lock", !written.lock.is_empty()),
            ("keep_outside_changes", written.keep_outside_changes),
            ("refuse_at_apply", written.refuse_at_apply),
            ("states", written.states.is_some()),
        ];
        for (key, _) in changing.iter().filter(|(_, used)| *used) {
            self.problem(&site.at(key), format!("only a managed resource can have `{key}`"), "remove it");
        }
    }

    pub(super) fn states(&mut self, written: &spec::States, view: View, site: &Site) -> States {
        if written.state.is_empty() || written.ready.is_empty() {
            self.problem(
                site,
                "`states` needs `state` and `ready`",
                "write it like `{ state: status, ready: RUNNING, error: FAILED }`",
            );
        }
        let condition = self.condition(&written.condition, &site.at("if"));
        self.check_condition(condition.as_ref(), View { spaces: PLAN, ..view }, &site.at("if"));
        States {
            state: self.api_path(if written.state.is_empty() { "." } else { &written.state }, &site.at("state")),
            ready: written.ready.clone(),
            resting: written.resting.clone(),
            error: written.error.clone(),
            reason: self.api_paths(&written.reason, &site.at("reason")),
            interval: self.duration(written.interval.as_ref(), &site.at("interval")),
            settle_first: written.settle_first,
            condition,
        }
    }

    fn sweep(&mut self, written: &spec::Sweep, context: &Context, site: &Site) -> Option<Sweep> {
        let name = written.name.clone().unwrap_or_else(|| "name".to_owned());
        let object = context.view.root;
        for field in written.inherit.keys().chain([&name]).filter(|field| object.field(field).is_none()) {
            self.problem(
                site,
                format!("there is no field `{field}`"),
                suggest(field, object.fields.iter().map(|field| &field.name)),
            );
        }
        if object.field(&name).is_some_and(|field| !field.is_read()) {
            self.problem(
                site,
                format!("`{name}` is never read, so a list cannot show it"),
                "name a field that replies hold",
            );
        }
        Some(Sweep {
            list: self.steps(std::slice::from_ref(&written.list), context, &site.at("list")).pop()?,
            name,
            parent: written.parent.as_ref().map(|parent| format!("{}_{parent}", context.provider.name)),
            inherit: written.inherit.clone().into_iter().collect(),
        })
    }

    pub(super) fn check_sweeps(&mut self, resources: &[Resource]) {
        fn swept(resource: &Resource) -> Option<(&Resource, &Sweep)> {
            Some((resource, resource.lifecycle.sweep.as_ref()?))
        }
        let parent_of = |sweep: &Sweep| {
            resources.iter().filter_map(swept).find(|(parent, _)| Some(&parent.type_name) == sweep.parent.as_ref())
        };
        for (resource, sweep) in resources.iter().filter_map(swept).filter(|(_, sweep)| sweep.parent.is_some()) {
            let site = resource.site.at("lifecycle").at("sweep");
            let ancestors = std::iter::successors(parent_of(sweep), |(_, sweep)| parent_of(sweep));
            let Some((parent, _)) =
                parent_of(sweep).filter(|_| ancestors.take(resources.len()).count() < resources.len())
            else {
                self.problem(
                    &site.at("parent"),
                    "the parent is not another resource that can be swept",
                    "name the resource that holds these objects, and give it a `sweep`",
                );
                continue;
            };
            for (_, field) in sweep.inherit.iter().filter(|(_, field)| parent.object.field(field).is_none()) {
                let help = suggest(field, parent.object.fields.iter().map(|field| &field.name));
                self.problem(&site.at("inherit"), format!("`{}` has no field `{field}`", parent.name), help);
            }
        }
    }
}

/// `{id}` and `{collection}`, for a resource whose id is a template.
fn id_paths(resource: &Resource) -> Vec<(&'static str, Template)> {
    let Some(mut id) = resource.id.clone() else { return Vec::new() };
    let mut paths = vec![("id", id.clone())];
    while let Some(part) = id.0.pop() {
        if let Part::Text(text) = part
            && let Some((before, _)) = text.rsplit_once('/')
        {
            id.push(Part::Text(before.to_owned()));
            // It comes first, since the id's template may name a field `id`.
            paths.splice(..0, resource.object.field("collection").is_none().then_some(("collection", id)));
            break;
        }
    }
    paths
}

/// Until the call that renames an object has been made, it is still found under its old name.
fn address_renamed_by_old_name(steps: &mut [Step]) {
    let mut not_yet_sent: Vec<String> = Vec::new();
    for step in steps.iter_mut().rev() {
        let Action::Call(call) = &mut step.action else { continue };
        not_yet_sent.extend(step.fields.iter().cloned());
        let route = call.path.0.iter_mut().take_while(|part| !matches!(part, Part::Text(text) if text.contains('?')));
        for part in route {
            let (Part::Value(value) | Part::Segments(value)) = part else { continue };
            for reference in value
                .refs_mut()
                .into_iter()
                .filter(|reference| reference.space == Space::New && not_yet_sent.contains(&reference.path))
            {
                reference.space = Space::Old;
            }
        }
    }
}
