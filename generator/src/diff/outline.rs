//! Steps in a form that is equal when they make the same requests.

use std::collections::{BTreeSet, HashSet};

use super::finding::listed;
use super::pairing::{Pairing, Side};
use super::path::{below, whole_path};
use super::payload::Payload;
use crate::model::{Action, ApiPath, Call, Each, Expr, Function, Program, Send, Space, Step, Template, Type};

/// One step that is not a group.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Outline {
    /// Such as `PATCH {id}`.
    pub action: String,
    /// The URL of a call's endpoint.
    pub endpoint: String,
    /// Each of its other options, by name.
    pub options: BTreeSet<(&'static str, String)>,
}

/// An outline, and what its step has to do with fields.
pub struct Outlined {
    pub outline: Outline,
    /// The whole paths of the fields that make it run, in the new version's spelling.
    pub fields: Vec<String>,
    /// The options of its query that name a field, and so say which object is meant.
    pub keys: BTreeSet<(&'static str, String)>,
    pub payload: Payload,
}

pub struct Outliner<'p, 'a> {
    pairing: &'p Pairing<'a>,
    side: Side,
    /// The paths of the fields that the other side lacks, here and in the API. What sends them is no change of call.
    unpaired: HashSet<(bool, String)>,
}

impl<'p, 'a> Outliner<'p, 'a> {
    pub fn new(pairing: &'p Pairing<'a>, side: Side) -> Self {
        let mut unpaired = HashSet::new();
        for node in pairing.unpaired(side) {
            unpaired.insert((false, node.path.clone()));
            unpaired.extend(node.send.as_ref().map(|path| (true, path.to_string())));
        }
        Outliner { pairing, side, unpaired }
    }

    /// The steps in order with groups opened.
    pub fn steps<'s>(&self, steps: impl IntoIterator<Item = &'s Step>) -> Vec<Outlined> {
        let mut all = Vec::new();
        steps.into_iter().for_each(|step| self.add(step, &Enclosing::default(), &mut all));
        all
    }

    fn add(&self, step: &Step, enclosing: &Enclosing, all: &mut Vec<Outlined>) {
        let Step { fields, condition, action, until, states, interval, timeout, tolerate_if, into, set } = step;
        let scope = enclosing.scope.as_str();
        let own_fields: Vec<String> =
            fields.iter().map(|path| self.pairing.path(self.side, &below(scope, path))).collect();
        let fields = if own_fields.is_empty() { enclosing.fields.clone() } else { own_fields };
        let text = |value: &Expr| self.pairing.value(self.side, scope, value).to_string();
        let template = |template: &Template| self.pairing.template(self.side, scope, template).to_string();
        let mut options = enclosing.options.clone();
        let values = [
            ("if", condition),
            ("until", until),
            ("interval", interval),
            ("timeout", timeout),
            ("tolerate_if", tolerate_if),
        ];
        options.extend(values.into_iter().filter_map(|(name, value)| Some((name, text(value.as_ref()?)))));
        options.extend(states.iter().map(|states| ("states", format!("{states:?}"))));
        options.extend(into.iter().map(|name| ("into", name.clone())));
        let is_shared = |path: &String| !self.unpaired.contains(&(false, below(scope, path)));
        options.extend(
            set.iter()
                .filter(|(path, _)| is_shared(path))
                .map(|(path, value)| ("set", format!("{path}={}", text(value)))),
        );

        let mut endpoint = String::new();
        let action = match action {
            Action::Group(group) => {
                let (scope, api) = match &group.within {
                    Some(within) => (below(scope, &within.field), enclosing.api.join(&within.api)),
                    None => (scope.to_owned(), enclosing.api.clone()),
                };
                let node = group.within.as_ref().and_then(|_| self.pairing.tree(self.side).at(&scope));
                if node.is_some_and(|node| matches!(node.field.ty, Type::List(_))) {
                    options.insert(("within", self.pairing.path(self.side, &scope)));
                }
                let each = group.within.iter().filter(|within| within.each != Each::Kept);
                options.extend(each.map(|within| ("each", format!("{:?}", within.each))));
                let enclosing = Enclosing { scope, api, fields, options };
                return group.steps.iter().for_each(|step| self.add(step, &enclosing, all));
            }
            Action::Call(call) => {
                options.extend(self.call_options(call, enclosing));
                // One that is in both versions under the same name has its changes told for the provider.
                let other = self.pairing.tree(self.side.other()).provider;
                let provider = if self.side == Side::Old && other.endpoint(&call.endpoint).is_some() {
                    other
                } else {
                    self.pairing.tree(self.side).provider
                };
                if let Some(called) = provider.endpoint(&call.endpoint) {
                    endpoint = called.url.as_ref().map(Template::to_string).unwrap_or_default();
                    options.insert(("endpoint", format!("{:?} {}", called.setting, called.store)));
                }
                format!("{} {}", format!("{:?}", call.method).to_uppercase(), self.path(&call.path, scope))
            }
            Action::Program(Program { arguments, environment, ignore }) => {
                options
                    .extend(environment.iter().map(|(name, value)| ("environment", format!("{name}={}", text(value)))));
                options.extend(ignore.iter().map(|code| ("ignore", code.to_string())));
                let arguments: Vec<String> = arguments.iter().map(template).collect();
                options.insert(("run", format!("{arguments:?}")));
                arguments.join(" ")
            }
            Action::Hook(hook) => format!("hook {}::{}", hook.file, hook.function),
            Action::Fail(message) | Action::Warn(message) => {
                options.insert(("message", template(message)));
                if matches!(action, Action::Fail(_)) { "fail" } else { "warn" }.to_owned()
            }
            Action::Stop => "stop".to_owned(),
            Action::Nothing => "set".to_owned(),
        };
        let names_a_field = |value: &Expr| value.refs().iter().any(|reference| reference.space.has_fields());
        let query = step.call().into_iter().flat_map(|call| &call.query).filter(|(_, value)| names_a_field(value));
        let keys = query.map(|(key, value)| ("query", format!("{key}={}", text(value))));
        let keys = keys.filter(|key| options.contains(key)).collect();
        let payload = Payload::of(&step.action, scope, &enclosing.api);
        all.push(Outlined { outline: Outline { action, endpoint, options }, fields, keys, payload });
    }

    fn call_options(&self, call: &Call, enclosing: &Enclosing) -> Vec<(&'static str, String)> {
        // The first three are the outline's action and endpoint.
        let Call {
            method: _,
            path: _,
            endpoint: _,
            query,
            headers,
            if_match,
            send,
            // Each field's `if_removed` is compared with its other options.
            removals: _,
            envelope,
            omit,
            body,
            mask,
            etag,
            counters,
            format,
            waiter,
            select,
            pages,
            matching,
            cache,
            retry_for,
            idempotent,
            ignore,
        } = call;
        let is_shared = |value: &Expr| {
            value.refs().iter().all(|reference| {
                !self.unpaired.contains(&match reference.space {
                    Space::New | Space::Old => (false, whole_path(&enclosing.scope, reference)),
                    Space::Api | Space::OldApi => (true, below(&enclosing.api.to_string(), &reference.path)),
                    _ => return true,
                })
            })
        };
        let query = query.iter().map(|(key, value)| ("query", key.clone(), value));
        let headers = headers.iter().map(|(name, value)| ("headers", name.to_lowercase(), value));
        let body = body.iter().map(|(path, value)| ("body", path.to_string(), value));
        let matching = matching.iter().map(|(path, value)| ("where", path.to_string(), value));
        let entries = query.chain(headers).chain(body).chain(matching).filter(|(_, _, value)| is_shared(value));
        let entries = entries.map(|(name, key, value)| {
            (name, format!("{key}={}", self.pairing.value(self.side, &enclosing.scope, value)))
        });
        let send = match send {
            Send::Nothing => "none",
            Send::Object => "object",
            Send::Merged => "merged",
            Send::Applied => "applied",
            Send::Fields(_) => "fields",
            Send::Changed(_) => "changed",
        };
        let others = [
            ("send", send.to_owned()),
            ("envelope", envelope.to_string()),
            ("mask", format!("{mask:?}")),
            ("etag", format!("{etag:?} {if_match}")),
            ("format", format!("{format:?}")),
            ("wait", format!("{waiter:?}")),
            ("select", format!("{select:?}")),
            ("pages", format!("{pages:?}")),
            ("cache", format!("{cache:?}")),
            ("idempotent", idempotent.to_string()),
            ("retry_for", format!("{retry_for:?}")),
        ];
        let omitted = omit.iter().map(|path| enclosing.api.join(path).to_string());
        let omitted = omitted.filter(|path| !self.unpaired.contains(&(true, path.clone()))).map(|path| ("omit", path));
        let counters = counters.iter().map(|(counter, part)| ("counters", format!("{counter}={part}")));
        let ignored = ignore.iter().map(|status| ("ignore", status.to_string()));
        entries.chain(others).chain(omitted).chain(counters).chain(ignored).collect()
    }

    /// A path as a spec writes it, with `{id}` and `{collection}`, so that a new id is told only once.
    fn path(&self, path: &Template, scope: &str) -> String {
        let path = plain(self.pairing.template(self.side, scope, path));
        let id_of = |side| Some(plain(self.pairing.template(side, "", self.pairing.tree(side).resource?.id.as_ref()?)));
        let shorten = |(start, name): (&str, &str)| {
            let rest = path.strip_prefix(start).filter(|rest| rest.is_empty() || rest.starts_with(['/', '?', ':']))?;
            Some(format!("{name}{rest}"))
        };
        let shorten_by =
            |id: String| shorten((&id, "{id}")).or_else(|| shorten((id.rsplit_once('/')?.0, "{collection}")));
        // A path that stays as it was while the id changes matches the other side's id.
        [self.side, self.side.other()].into_iter().filter_map(id_of).find_map(shorten_by).unwrap_or(path.clone())
    }
}

/// What a step has from the groups around it.
#[derive(Default)]
struct Enclosing {
    scope: String,
    api: ApiPath,
    fields: Vec<String>,
    options: BTreeSet<(&'static str, String)>,
}

/// A template without what lowering adds: short names for links, and old names for what an update renames.
pub fn plain(mut template: Template) -> String {
    for value in template.values_mut() {
        if let Expr::Call(Function::Name, arguments) = value
            && let [argument] = &arguments[..]
        {
            *value = argument.clone();
        }
        value
            .refs_mut()
            .into_iter()
            .filter(|reference| reference.space == Space::Old)
            .for_each(|reference| reference.space = Space::New);
    }
    template.to_string()
}

pub fn outlines<'s>(steps: impl IntoIterator<Item = &'s Outlined>) -> Vec<&'s Outline> {
    steps.into_iter().map(|step| &step.outline).collect()
}

/// The rest of a sentence that says how steps changed.
pub fn difference(before: &[&Outline], after: &[&Outline]) -> Option<String> {
    let actions = |steps: &[&Outline]| match steps {
        [] => "no step".to_owned(),
        _ => listed(steps.iter().map(|step| &step.action)),
    };
    if !before.iter().map(|step| &step.action).eq(after.iter().map(|step| &step.action)) {
        return Some(format!("now uses {} instead of {}", actions(after), actions(before)));
    }
    let (old, new) = before.iter().zip(after).find(|(old, new)| old != new)?;
    let mut options: BTreeSet<&str> = old.options.symmetric_difference(&new.options).map(|(name, _)| *name).collect();
    options.extend((old.endpoint != new.endpoint).then_some("endpoint"));
    Some(format!("now uses {} with another {}", listed([&new.action]), listed(options)))
}
