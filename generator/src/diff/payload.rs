//! Which fields' values a step sends.

use super::path::{below, inside, whole_path};
use super::tree::Node;
use crate::model::{Action, ApiPath, Expr, Json, Send, Space, Template};

/// Paths are whole, and spelled as in the step's own version.
#[derive(Default)]
pub struct Payload {
    /// It is a hook, which may send anything.
    is_opaque: bool,
    /// It sends the object, or as much of it as makes it run.
    has_object: bool,
    /// Paths in the API's object.
    omitted: Vec<String>,
    /// What its path, query, headers, body or arguments name.
    named_fields: Vec<String>,
    named_in_api: Vec<String>,
    /// Each field that it carries, with what it sends once that is removed.
    cleared: Vec<(String, Option<Json>)>,
}

impl Payload {
    /// `scope` and `api` lead to the object that the step's names start at.
    pub fn of(action: &Action, scope: &str, api: &ApiPath) -> Self {
        let mut payload = Payload { is_opaque: matches!(action, Action::Hook(_)), ..Payload::default() };
        let values: Vec<&Expr> = match action {
            Action::Call(call) => {
                payload.has_object = call.send != Send::Nothing;
                payload.omitted = call.omit.iter().map(|path| api.join(path).to_string()).collect();
                if let Send::Fields(carried) | Send::Changed(carried) = &call.send {
                    payload.cleared =
                        carried.iter().map(|one| (below(scope, &one.field), one.cleared.clone())).collect();
                }
                let named = values_of(&call.query).chain(values_of(&call.headers)).chain(values_of(&call.body));
                call.path.values().chain(named).collect()
            }
            Action::Program(program) => {
                program.arguments.iter().flat_map(Template::values).chain(values_of(&program.environment)).collect()
            }
            _ => Vec::new(),
        };
        for reference in values.into_iter().flat_map(Expr::refs) {
            match reference.space {
                Space::New => payload.named_fields.push(whole_path(scope, reference)),
                Space::Api => payload.named_in_api.push(below(&api.to_string(), &reference.path)),
                _ => {}
            }
        }
        payload
    }

    pub fn holds(&self, node: &Node) -> bool {
        let in_api = |path: String| {
            let is_omitted = self.omitted.iter().any(|omitted| inside(&path, omitted).is_some());
            (self.has_object && !is_omitted) || self.named_in_api.iter().any(|named| overlap(named, &path))
        };
        self.is_opaque
            || self.named_fields.iter().any(|named| overlap(named, &node.path))
            || node.send.as_ref().map_or(self.has_object, |path| in_api(path.to_string()))
    }

    /// What is sent once the field, or the parent that it is carried in, has been removed.
    pub fn cleared(&self, node: &Node) -> Option<&Json> {
        self.cleared.iter().find(|(carried, _)| inside(&node.path, carried).is_some())?.1.as_ref()
    }
}

fn values_of<K>(pairs: &[(K, Expr)]) -> impl Iterator<Item = &Expr> {
    pairs.iter().map(|(_, value)| value)
}

/// Whether one path leads into the other. Indexes do not count, since a field's own path has none.
fn overlap(one: &str, other: &str) -> bool {
    fn names(path: &str) -> impl Iterator<Item = &str> {
        path.split(['.', '[', ']']).filter(|name| !name.bytes().all(|byte| byte.is_ascii_digit()))
    }
    names(one).zip(names(other)).all(|(one, other)| one == other)
}
