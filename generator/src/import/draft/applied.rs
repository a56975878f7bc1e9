//! Drafts a Kubernetes object, which is managed by server-side apply.

use super::lifecycle::Steps;
use super::slot::Slot;
use super::tree::{Field, Leaf, Object};
use super::{Manner, always};
use crate::import::api::{Api, Kind, Member, Shape};
use crate::import::words::{snake, unique};
use crate::spec::{self, Apply, Immutable, Json, Lifecycle, Place, Send, Step};

/// The setting that names the field manager.
pub const MANAGER: &str = "field_manager";

impl Steps<'_> {
    pub(super) fn applied(&self) -> Option<Lifecycle> {
        let (api, found) = (self.calls.api, self.calls.found);
        let name = unique("item", |name| self.slots.iter().any(|slot| slot.name == name));
        let item = Some(format!("{{{name}}}"));
        let apply = Step { patch: item.clone(), send: Some(Send::Applied), ..Step::default() };
        // As kubectl does. Some kinds would otherwise leave what they own behind.
        let query = [("propagationPolicy".to_owned(), always("Background"))].into();
        Some(Lifecycle {
            endpoint: self.calls.context.endpoint.clone(),
            paths: [(name, self.identity.path(api, found.read?, None)?)].into(),
            apply: Some(Apply { manager: Some(format!("{{provider.{MANAGER}}}")), ..Apply::default() }),
            timeouts: ["create", "update", "delete"].map(|phase| (phase.to_owned(), "20m".to_owned())).into(),
            create: Some(apply.clone()),
            read: vec![Step { get: item.clone(), ..Step::default() }],
            update: vec![apply],
            delete: vec![Step { delete: item, query, ..Step::default() }],
            ..Lifecycle::default()
        })
    }
}

/// Adds the arguments with which users force an apply and, if the kind has a status, wait for it.
pub fn add_arguments(apply: &mut Apply, object: &mut Object) {
    let has_status = object.fields.iter().any(|field| field.name == "status");
    let mut add = |name: &str, collections: Vec<&'static str>, leaf, description: &str| {
        let name = unique(name, |name| object.fields.iter().any(|field| field.name == name));
        let options =
            spec::Field { place: Place::Local, description: Some(description.to_owned()), ..Default::default() };
        object.fields.push(Field {
            name: name.clone(),
            collections,
            leaf: Leaf::Scalar(leaf),
            options,
            notes: Vec::new(),
        });
        name
    };
    apply.force = Some(add(
        "force_conflicts",
        vec![],
        "bool",
        "Takes fields over from other managers, where an apply would fail on a conflict.",
    ));
    let description = "Conditions in `status` that create and update wait for, such as `Ready` or `Paused=False`.";
    apply.wait_for = has_status.then(|| format!("{{{}}}", add("wait_for", vec!["list"], "string", description)));
}

/// The options that Kubernetes' marks give a settable field. `whole` is its shape, and `inner` that of its elements.
pub(super) fn add_options(slot: &Slot, field: &mut Field, outer: Manner, whole: &Shape, inner: &Shape) {
    let Some(member) = slot.sides.sent() else { return };
    if field.collections == ["list"] && field.object().is_some() {
        let key = whole.key.as_ref().filter(|key| inner.members.contains_key(*key));
        field.options.key = key.map(|key| snake(key));
    }
    // The server does not record which parts of an atomic value it filled in, so an import reads those too.
    if outer.atomic && field.collections.is_empty() && matches!(field.leaf, Leaf::Scalar(_)) && !field.options.required
    {
        field.options.unset_equals = default_of(member, inner);
    }
}

/// Where a built-in kind is the template for other objects, the server fills in its type and status.
pub(super) fn keep_template(shape: &Shape, slots: &mut Vec<Slot>) {
    let filled_in = ["apiVersion", "kind", "status"];
    if shape.name.is_some() && filled_in.iter().chain(&["metadata"]).all(|key| shape.members.contains_key(*key)) {
        slots.retain(|slot| !filled_in.contains(&slot.path.as_str()));
    }
}

/// The declared default. The built-in kinds mostly name theirs only in prose.
fn default_of(member: &Member, shape: &Shape) -> Option<Json> {
    let in_prose = || {
        let pattern = r#"[Dd]efaults? (?:to|is) "?([\w./-]*\w)|Value of (\w+) is implied"#;
        let words = regex_lite::Regex::new(pattern).ok()?.captures(&member.description)?;
        let word = words.get(1).or(words.get(2))?.as_str();
        // Anything else is the start of a phrase, such as "the namespace of the pod".
        let is_quoted = member.description.contains(&format!("\"{word}\""));
        let is_value = is_quoted || word.starts_with(char::is_uppercase);
        let fits = shape.values.is_empty() || shape.values.iter().any(|value| value == word);
        (is_value && fits && shape.kind == Kind::Text).then(|| word.into())
    };
    member.default.clone().filter(|value| !specform_core::Value::from(value).is_zero()).or_else(in_prose)
}

/// Makes the changes that a rule forbids replace the object, and no others.
pub(super) fn add_replacement(api: &Api, slot: &Slot, field: &mut Field, outer: Manner) {
    let Some(member) = slot.sides.sent().filter(|_| slot.sides.update.is_some() && !outer.fixed) else { return };
    let always_has_one = member.required || member.default.is_some() || member.keeps_presence;
    let name = slot.reference();
    let old = format!("old.{}", slot.name);
    match (member.keeps_value, member.keeps_presence) {
        (true, _) if (always_has_one && !outer.may_vanish) || !api.kubernetes => {
            field.options.immutable = Immutable::True
        }
        (true, _) => field.options.replace_if = Some(format!("set({name}) and set({old})")),
        (false, true) => field.options.replace_if = Some(format!("not set({name}) or not set({old})")),
        (false, false) => {}
    }
}
