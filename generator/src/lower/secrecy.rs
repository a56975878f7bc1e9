//! Hides whatever is made from a secret: it becomes sensitive, and a copy of a write-only value is not stored.

use std::collections::HashMap;
use std::sync::Arc;

use crate::model::*;

/// A field, by its object's owner and name and its own name. Shared types have one entry for all their uses.
type Key = (Owner, String, String);

/// The fields to hide. An output that a step copies a write-only value into also has that value's path.
type Hidden = HashMap<Key, Option<String>>;

pub(super) fn hide_derived(provider: &mut Provider) {
    // What is made from a hidden value is hidden in turn.
    loop {
        let mut hidden = Hidden::new();
        let roots = provider.resources.iter().map(|resource| (&resource.object, Some(&resource.lifecycle)));
        for (root, lifecycle) in roots.chain([(&provider.settings, None)]) {
            let mut flow = Flow { root, settings: &provider.settings, hidden: &mut hidden };
            flow.through_fields(root, "");
            lifecycle.into_iter().flat_map(Lifecycle::steps).for_each(|step| flow.through_step(step, root, ""));
        }
        if hidden.is_empty() {
            return;
        }
        let mut done = HashMap::new();
        let roots = provider.resources.iter_mut().map(|resource| &mut resource.object);
        roots.chain([&mut provider.settings]).for_each(|root| hide(root, &hidden, &mut done));
    }
}

struct Flow<'a> {
    root: &'a Object,
    settings: &'a Object,
    hidden: &'a mut Hidden,
}

impl Flow<'_> {
    fn through_fields(&mut self, here: &Object, prefix: &str) {
        for field in here.fields.iter().filter(|field| !field.sensitive) {
            let is_secret = |value: &Expr| !self.secrets_in(value, field, here, prefix).is_empty();
            let is_made_of_secret = match &field.derived {
                Some(Derived::Read(value) | Derived::Planned(value)) => is_secret(value),
                Some(Derived::Combined(sibling) | Derived::Unique(sibling)) => is_secret(&Expr::field(sibling)),
                _ => false,
            };
            let shares_variable =
                |setting: &Field| setting.sensitive && setting.env.iter().any(|name| field.env.contains(name));
            if is_made_of_secret
                || field.default_from.iter().chain(&field.wire.read_as).any(is_secret)
                || self.settings.fields.iter().any(shares_variable)
            {
                self.hidden.entry(key(here, field)).or_default();
            } else if let Some(inner) = field.ty.object() {
                self.through_fields(inner, &format!("{prefix}{}.", field.name));
            }
        }
    }

    fn through_step(&mut self, step: &Step, here: &Object, prefix: &str) {
        for (path, value) in &step.set {
            let (start, path) = path.strip_prefix('/').map_or((here, path.as_str()), |path| (self.root, path));
            let Some(&(object, field)) = along(start, path).last() else { continue };
            let secrets = self.secrets_in(value, field, here, prefix);
            let unstored =
                secrets.iter().flatten().next().filter(|_| field.mode == Mode::Output && field.derived.is_none());
            if unstored.is_some() || (!secrets.is_empty() && !field.sensitive) {
                let entry = self.hidden.entry(key(object, field)).or_default();
                *entry = unstored.cloned().or(entry.take());
            }
        }
        let Action::Group(group) = &step.action else { return };
        let (here, prefix) = match group.within.as_ref().map(|within| (&within.field, along(here, &within.field))) {
            Some((path, fields)) => {
                (fields.last().and_then(|(_, field)| field.ty.object()).unwrap_or(here), format!("{prefix}{path}."))
            }
            None => (here, prefix.to_owned()),
        };
        group.steps.iter().for_each(|step| self.through_step(step, here, &prefix));
    }

    /// One item for each secret that shows in a value for `target`: its path from the resource if it may be write-only.
    fn secrets_in(&self, value: &Expr, target: &Field, here: &Object, prefix: &str) -> Vec<Option<String>> {
        let shown = match value {
            Expr::Ref(reference) => return self.secret_at(reference, target, here, prefix).into_iter().collect(),
            // That a secret is set, or how many there are, gives none of them away.
            Expr::Call(function, _) if function.gives_bool() || *function == Function::Count => Vec::new(),
            Expr::Binary(_, operator, _) if *operator != Operator::Fallback => Vec::new(),
            Expr::When(_, value) => vec![&**value],
            other => other.children(),
        };
        shown.into_iter().flat_map(|value| self.secrets_in(value, target, here, prefix)).collect()
    }

    fn secret_at(&self, reference: &Ref, target: &Field, here: &Object, prefix: &str) -> Option<Option<String>> {
        let (start, prefix) = match reference.space {
            Space::Provider => (self.settings, ""),
            Space::Live | Space::Reply => (self.root, ""),
            Space::New | Space::Old if reference.root => (self.root, ""),
            Space::New | Space::Old | Space::Api | Space::OldApi => (here, prefix),
            _ => return None,
        };
        let is_api_path = matches!(reference.space, Space::Api | Space::OldApi | Space::Live | Space::Reply);
        let fields = if is_api_path { along_api(start, &reference.path) } else { along(start, &reference.path) };
        let names: Vec<&str> = fields.iter().map(|(_, field)| field.name.as_str()).collect();
        let path = format!("{prefix}{}", names.join("."));
        let has_twin = |(object, field): &(&Object, &Field)| {
            object.fields.iter().any(|twin| twin.write_only.as_ref() == Some(&field.name))
        };
        let (mut holds_secret, mut holds_write_only) =
            (fields.iter().any(|(_, field)| field.sensitive), fields.iter().any(has_twin));
        let mut look_inside = |_: &[&Field], inner: &Field| {
            holds_secret |= inner.sensitive;
            holds_write_only |= inner.write_only.is_some();
        };
        // A copy of the same type hides the same members by itself.
        let is_copied = |object: &Object| target.ty.object().is_some_and(|own| std::ptr::eq(own, object));
        if let Some(object) = fields.last().and_then(|(_, field)| field.ty.object()).filter(|it| !is_copied(it)) {
            object.walk(&mut look_inside);
        }
        (holds_secret || holds_write_only).then(|| holds_write_only.then_some(path))
    }
}

fn key(object: &Object, field: &Field) -> Key {
    (object.owner.clone(), object.name.clone(), field.name.clone())
}

/// The fields that a dotted path goes through, each with its object. Indexes and map keys are passed over.
fn along<'a>(start: &'a Object, path: &str) -> Vec<(&'a Object, &'a Field)> {
    let mut object = Some(start);
    let step = |name| {
        let found = object.and_then(|object| Some((object, object.field(name)?)))?;
        object = found.1.ty.object();
        Some(found)
    };
    path.split('.').filter_map(step).collect()
}

/// The same for a path in the API's object.
fn along_api<'a>(object: &'a Object, path: &str) -> Vec<(&'a Object, &'a Field)> {
    let through = |field: &'a Field| {
        let places = [&field.wire.send, &field.wire.read].into_iter().flatten().map(ToString::to_string);
        let rest = places
            .filter_map(|place| Some((path.strip_prefix(&place)?, place.is_empty())))
            .find(|(rest, is_flat)| *is_flat || rest.is_empty() || rest.starts_with(['.', '[']));
        let (rest, is_flat) = rest?;
        let rest = rest.trim_start_matches(|c: char| "[].".contains(c) || c.is_ascii_digit());
        let inner = field.ty.object().map(|inner| along_api(inner, rest)).unwrap_or_default();
        (!is_flat || !inner.is_empty()).then(|| [vec![(object, field)], inner].concat())
    };
    object.fields.iter().find_map(through).unwrap_or_default()
}

fn hide(object: &mut Arc<Object>, hidden: &Hidden, done: &mut HashMap<(Owner, String), Arc<Object>>) {
    let name = (object.owner.clone(), object.name.clone());
    if let Some(shared) = done.get(&name) {
        *object = shared.clone();
        return;
    }
    for field in &mut Arc::make_mut(object).fields {
        if let Some(write_only) = hidden.get(&(name.0.clone(), name.1.clone(), field.name.clone())) {
            field.sensitive = true;
            field.derived = write_only.as_ref().map(|secret| stored_only_with(field, secret)).or(field.derived.take());
        }
        let mut ty = &mut field.ty;
        while let Type::List(element) | Type::Set(element) | Type::Map(element) = ty {
            ty = element;
        }
        if let Type::Object(inner) = ty {
            hide(inner, hidden, done);
        }
    }
    done.insert(name, object.clone());
}

/// Keeps a field's value only while state holds the secret anyway, as it does until a write-only twin is used.
fn stored_only_with(field: &Field, secret: &str) -> Derived {
    let at = |space, root, path: &str| Expr::Ref(Ref { space, root, path: path.to_owned() });
    let is_stored = Expr::Call(Function::Set, vec![at(Space::New, true, secret)]);
    let value = Expr::field(&field.name).binary(Operator::Fallback, at(Space::Old, false, &field.name));
    Derived::Read(Expr::When(Box::new(is_stored), Box::new(value)))
}
