//! Lowers steps, with shared steps in the place of each `use`.

use super::Lowering;
use super::carried;
use super::context::{Context, Phase};
use super::typing::{Shape, resolve};
use crate::model::*;
use crate::problem::{Site, suggest};
use crate::spec::{self, IndexMap};

/// Shared steps that use shared steps multiply, so their depth is bounded.
const MAX_USE_DEPTH: usize = 4;

impl Lowering<'_> {
    pub(super) fn step_template(&mut self, text: &str, context: &Context, site: &Site) -> Template {
        let template = context.expand_text(self.template(text, site));
        self.check_template(&template, context.view, site);
        template
    }

    pub(super) fn path_template(&mut self, text: &str, context: &Context, site: &Site) -> Template {
        let template = context.expand_path(self.template(text, site));
        self.check_template(&template, context.view, site);
        template
    }

    pub(super) fn name_path(
        &mut self,
        context: &mut Context,
        name: &str,
        text: &str,
        site: &Site,
    ) -> Option<NamedPath> {
        let template = self.template(text, site);
        let expanded = context.expanding().expand_path(template.clone());
        self.check_template(&expanded, context.view, site);
        if context.view.here.field(name).is_some() {
            self.problem(site, format!("`{name}` is already a field"), "give the template another name");
        } else if expanded.0.len() > 100 {
            self.problem(site, "this template has more than 100 parts", "shorten it");
        } else {
            return Some(context.define(name, template));
        }
        None
    }

    pub(super) fn checked(&mut self, mut value: Expr, shape: Shape, context: &Context, site: &Site) -> Expr {
        context.expand(&mut value);
        self.expect(&value, shape, context.view, site);
        value
    }

    fn step_condition(&mut self, text: &Option<String>, context: &Context, site: &Site) -> Option<Expr> {
        let condition = self.condition(text, site)?;
        Some(self.checked(condition, Shape::Bool, context, site))
    }

    pub(super) fn step_cases(
        &mut self,
        entries: &IndexMap<String, Vec<spec::Case>>,
        context: &Context,
        site: &Site,
    ) -> Vec<(String, Expr)> {
        let values = self.named_cases(entries, site);
        values
            .into_iter()
            .map(|(name, value)| (name.clone(), self.checked(value, Shape::Any, context, &site.at(name))))
            .collect()
    }

    pub(super) fn steps(&mut self, written: &[spec::Step], context: &Context, site: &Site) -> Vec<Step> {
        let site_of = |index: usize| if written.len() == 1 { site.clone() } else { site.at(index) };
        let carries_rest = |step: &spec::Step| context.phase == Phase::Update && carried::carries_the_rest(step);
        let mut steps: Vec<Option<Step>> = (written.iter().enumerate())
            .map(
                |(index, step)| if carries_rest(step) { None } else { self.step(step, None, context, &site_of(index)) },
            )
            .collect();
        // What is left is known only once the other steps have claimed their fields.
        let claimed = carried::claimed(steps.iter().flatten());
        for (count, (index, step)) in written.iter().enumerate().filter(|(_, step)| carries_rest(step)).enumerate() {
            if count > 0 {
                self.problem(
                    &site_of(index),
                    "only one update call can go without `fields`",
                    "list the fields that this call carries",
                );
            }
            steps[index] = self.step(step, Some(&claimed), context, &site_of(index));
        }
        steps.into_iter().flatten().collect()
    }

    /// `claimed` is given to the step that carries every field but those.
    fn step(
        &mut self,
        written: &spec::Step,
        claimed: Option<&[String]>,
        context: &Context,
        site: &Site,
    ) -> Option<Step> {
        let here = context.view.here;
        if context.phase != Phase::Update && !written.fields.is_empty() {
            self.problem(
                &site.at("fields"),
                "only a step of an update can have `fields`",
                "use `if`, as in `if: set(name)`",
            );
        }
        for (key, path) in
            written.fields.iter().map(|path| ("fields", path)).chain(written.set.keys().map(|path| ("set", path)))
        {
            if let Err((message, help)) = resolve(here, path) {
                self.problem(&site.at(key), message, help);
            }
        }
        let fields = claimed.map_or_else(|| written.fields.clone(), |claimed| carried::the_rest(here, claimed));
        let step = Step {
            action: self.action(written, &fields, claimed.is_some(), context, site)?,
            fields,
            condition: self.step_condition(&written.condition, context, &site.at("if")),
            until: self.step_condition(&written.until, context, &site.at("until")),
            states: written.states.as_ref().map(|states| self.states(states, context.view, &site.at("states"))),
            interval: written.interval.as_ref().map(|text| {
                self.duration(Some(text).filter(|text| !text.contains('{')), &site.at("interval"));
                self.step_template(text, context, &site.at("interval")).into_expr()
            }),
            timeout: written
                .timeout
                .as_ref()
                .map(|text| self.step_template(text, context, &site.at("timeout")).into_expr()),
            tolerate_if: self.step_condition(&written.tolerate_if, context, &site.at("tolerate_if")),
            into: written.into.clone(),
            set: self.step_cases(&written.set, context, &site.at("set")),
        };
        // With nothing left to carry it would otherwise run on every update.
        (claimed.is_none() || !step.fields.is_empty()).then_some(step)
    }

    fn action(
        &mut self,
        written: &spec::Step,
        fields: &[String],
        rest: bool,
        context: &Context,
        site: &Site,
    ) -> Option<Action> {
        let calls = [
            ("get", Method::Get, &written.get),
            ("post", Method::Post, &written.post),
            ("put", Method::Put, &written.put),
            ("patch", Method::Patch, &written.patch),
            ("delete", Method::Delete, &written.delete),
        ];
        let mut actions: Vec<(&str, Action)> = Vec::new();
        for (key, method, path) in calls {
            if let Some(path) = path {
                let path = self.path_template(path, context, &site.at(key));
                actions.push((
                    key,
                    Action::Call(Box::new(self.call(written, (method, path), (fields, rest), context, site))),
                ));
            }
        }
        if !written.run.is_empty() {
            let arguments = written
                .run
                .iter()
                .enumerate()
                .map(|(index, text)| self.step_template(text, context, &site.at("run").at(index)))
                .collect();
            let environment = self.step_cases(&written.environment, context, &site.at("environment"));
            actions.push(("run", Action::Program(Program { arguments, environment, ignore: written.ignore.clone() })));
        }
        actions.extend(
            self.hook(written.hook.as_ref(), &["&Run"], &site.at("hook")).map(|hook| ("hook", Action::Hook(hook))),
        );
        actions.extend(
            written
                .fail
                .as_ref()
                .map(|text| ("fail", Action::Fail(self.step_template(text, context, &site.at("fail"))))),
        );
        actions.extend(
            written
                .warn
                .as_ref()
                .map(|text| ("warn", Action::Warn(self.step_template(text, context, &site.at("warn"))))),
        );
        actions.extend(written.stop.then_some(("stop", Action::Stop)));
        if let Some(name) = &written.uses {
            actions.push(("use", Action::Group(self.group(name, written, context, site)?)));
        }
        match &actions[..] {
            [] if !written.set.is_empty() => actions.push(("set", Action::Nothing)),
            [] => self.problem(site, "the step does nothing", "give it one of `get`, `post`, `put`, `patch`, `delete`, `run`, `hook`, `use`, `fail`, `warn`, `stop` and `set`"),
            [_] => {}
            [(first, _), (second, _), ..] => self.problem(&site.at(second), format!("a step cannot have both `{first}` and `{second}`"), "make them two steps"),
        }
        let (key, action) = actions.into_iter().next()?;
        self.check_step_options(written, key, site);
        Some(action)
    }

    fn group(&mut self, name: &String, written: &spec::Step, context: &Context, site: &Site) -> Option<Group> {
        let Some(file) = self.folder.steps.get(name) else {
            self.problem(
                &site.at("use"),
                format!("there are no shared steps `{name}`"),
                suggest(name, self.folder.steps.keys()),
            );
            return None;
        };
        if context.uses.contains(name) || context.uses.len() >= MAX_USE_DEPTH {
            let message = format!(
                "shared steps use each other in a circle or more than {MAX_USE_DEPTH} deep: {} -> {name}",
                context.uses.join(" -> ")
            );
            self.problem(&site.at("use"), message, "write these steps out here");
            return None;
        }
        self.check_name(name, &Site::file(&file.path));
        self.used_steps.insert(name.clone());
        let mut inner = context.clone();
        let within = match &written.within {
            Some(path) => {
                let each = self.each(written.each, path, context, &site.at("each"));
                Some(self.enter(path, each, &mut inner, &site.at("within"))?)
            }
            None => None,
        };
        let with: Vec<NamedPath> = (written.with.iter())
            .filter_map(|(name, text)| self.name_path(&mut inner, name, text, &site.at("with").at(name)))
            .collect();
        inner.keep_names(&with);
        inner.uses.push(name.clone());
        let steps = self.steps(&file.spec.steps, &inner, &Site::file(&file.path).at("steps"));
        Some(Group {
            name: name.clone(),
            file: file.path.clone(),
            description: file.spec.description.clone().unwrap_or_default(),
            within,
            with,
            steps,
        })
    }

    fn enter(&mut self, path: &str, each: Each, context: &mut Context, site: &Site) -> Option<Within> {
        let ty = resolve(context.view.here, path).map_err(|(message, help)| self.problem(site, message, help)).ok()?;
        let (object, element) = match ty {
            Type::Object(object) => (Some(object), ""),
            Type::List(element) => (if let Type::Object(object) = &**element { Some(object) } else { None }, "*."),
            _ => (None, ""),
        };
        let Some((object, (_, api))) = object.zip(carried::sent_at(context.view.here, path)) else {
            self.problem(
                site,
                format!("`{path}` is not an object, or a list of objects, that is sent"),
                "name one, or remove `within`",
            );
            return None;
        };
        context.anchor_paths();
        context.prefix = format!("{}{path}.{element}", context.prefix);
        context.view.here = object;
        if each != Each::Kept {
            // These steps are about a whole element, and not about the fields that change.
            context.phase = Phase::Other;
        }
        Some(Within { field: path.to_owned(), api, each })
    }
}
