//! Steps in a form that is equal when they make the same requests.

use std::collections::{BTreeSet, HashSet};

use super::pairing::{Pairing, Side, below, whole_path};
use crate::model::{Action, ApiPath, Call, Expr, Function, Send, Space, Step, Template};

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

    /// The steps in order with groups opened, each with the whole paths of the fields that make it run.
    pub fn steps<'s>(&self, steps: impl IntoIterator<Item = &'s Step>) -> Vec<(Outline, Vec<String>)> {
        let mut all = Vec::new();
        steps.into_iter().for_each(|step| self.add(step, &Enclosing::default(), &mut all));
        all
    }

    fn add(&self, step: &Step, enclosing: &Enclosing, all: &mut Vec<(Outline, Vec<String>)>) {
        let scope = enclosing.scope.as_str();
        let own_fields: Vec<String> =
            step.fields.iter().map(|path| self.pairing.path(self.side, &below(scope, path))).collect();
        let fields = if own_fields.is_empty() { enclosing.fields.clone() } else { own_fields };
        let text = |value: &Expr| self.pairing.value(self.side, scope, value).to_string();
        let mut options = enclosing.options.clone();
        let values = [
            ("if", &step.condition),
            ("until", &step.until),
            ("timeout", &step.timeout),
            ("tolerate_if", &step.tolerate_if),
        ];
        options.extend(values.into_iter().filter_map(|(name, value)| Some((name, text(value.as_ref()?)))));
        options.extend(step.states.iter().map(|states| ("states", format!("{states:?}"))));
        options.extend(step.into.iter().map(|name| ("into", name.clone())));
        let is_shared = |path: &String| !self.unpaired.contains(&(false, below(scope, path)));
        options.extend(
            step.set
                .iter()
                .filter(|(path, _)| is_shared(path))
                .map(|(path, value)| ("set", format!("{path}={}", text(value)))),
        );

        let mut endpoint = String::new();
        let action = match &step.action {
            Action::Group(group) => {
                let (scope, api) = match &group.within {
                    Some(within) => (below(scope, &within.field), enclosing.api.join(&within.api)),
                    None => (scope.to_owned(), enclosing.api.clone()),
                };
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
                endpoint = provider
                    .endpoint(&call.endpoint)
                    .and_then(|endpoint| endpoint.url.as_ref())
                    .map(Template::to_string)
                    .unwrap_or_default();
                format!("{} {}", format!("{:?}", call.method).to_uppercase(), self.path(&call.path, scope))
            }
            Action::Program(program) => {
                options.extend(
                    program.environment.iter().map(|(name, value)| ("environment", format!("{name}={}", text(value)))),
                );
                options.insert(("ignore", format!("{:?}", program.ignore)));
                let arguments = program
                    .arguments
                    .iter()
                    .map(|argument| self.pairing.template(self.side, scope, argument).to_string());
                arguments.collect::<Vec<_>>().join(" ")
            }
            Action::Hook(hook) => format!("hook {}::{}", hook.file, hook.function),
            Action::Fail(_) => "fail".to_owned(),
            Action::Warn(_) => "warn".to_owned(),
            Action::Stop => "stop".to_owned(),
            Action::Nothing => "set".to_owned(),
        };
        all.push((Outline { action, endpoint, options }, fields));
    }

    fn call_options(&self, call: &Call, enclosing: &Enclosing) -> Vec<(&'static str, String)> {
        let is_shared = |value: &Expr| {
            value.refs().iter().all(|reference| {
                !self.unpaired.contains(&match reference.space {
                    Space::New | Space::Old => (false, whole_path(&enclosing.scope, reference)),
                    Space::Api | Space::OldApi => (true, below(&enclosing.api.to_string(), &reference.path)),
                    _ => return true,
                })
            })
        };
        let query = call.query.iter().map(|(key, value)| ("query", key.clone(), value));
        let body = call.body.iter().map(|(path, value)| ("body", path.to_string(), value));
        let matching = call.matching.iter().map(|(path, value)| ("where", path.to_string(), value));
        let entries = query.chain(body).chain(matching).filter(|(_, _, value)| is_shared(value));
        let entries = entries.map(|(name, key, value)| {
            (name, format!("{key}={}", self.pairing.value(self.side, &enclosing.scope, value)))
        });
        let send = match call.send {
            Send::Nothing => "none",
            Send::Object => "object",
            Send::Merged => "merged",
            Send::Fields(_) => "fields",
            Send::Changed(_) => "changed",
        };
        let others = [
            ("send", send.to_owned()),
            ("envelope", call.envelope.to_string()),
            ("mask", format!("{:?}", call.mask)),
            ("etag", format!("{:?}", call.etag)),
            ("format", format!("{:?}", call.format)),
            ("wait", format!("{:?}", call.waiter)),
            ("select", format!("{:?}", call.select)),
            ("pages", format!("{:?}", call.pages)),
            ("ignore", format!("{:?}", call.ignore)),
        ];
        entries.chain(others).collect()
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
