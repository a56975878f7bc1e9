//! Refuses options that would do nothing on a field, or that contradict each other.

use super::Lowering;
use super::literal::fit;
use crate::model::{Derived, Field, Mode, Place, SendAs, Style, Type};
use crate::problem::Site;
use crate::spec::{self, Immutable, WriteOnly};

impl Lowering<'_> {
    pub(super) fn check_applicable(&mut self, written: &spec::Field, field: &Field, site: &Site) {
        self.check_types(written, field, site);
        self.check_modes(written, field, site);
        self.check_bounds(field, site);
        let inline = written.fields.is_some() || !written.include.is_empty();
        let hooks: &[&str] = match field.ty.innermost() {
            text if text.is_text() => &["validate", "equivalent"],
            _ if inline => &["expand", "flatten"],
            _ => &[],
        };
        self.check_hook_kinds(&written.hooks, hooks, "this field", site);
        for (value, _) in &field.wire.translate {
            if let Err(help) = fit(&value.as_str().into(), field.ty.innermost()) {
                self.problem(&site.at("translate").at(value), format!("`{value}` is not a value of this field"), help);
            }
        }
    }

    pub(super) fn check_hook_kinds(&mut self, hooks: &spec::Hooks, allowed: &[&str], what: &str, site: &Site) {
        let spec::Hooks { validate, equivalent, expand, flatten, plan } = hooks;
        let kinds = [
            ("validate", validate, "a text field"),
            ("equivalent", equivalent, "a text field"),
            ("expand", expand, "the file or field that declares an object's `fields`"),
            ("flatten", flatten, "the file or field that declares an object's `fields`"),
            ("plan", plan, "a managed resource"),
        ];
        for (kind, _, home) in kinds.iter().filter(|(kind, hook, _)| hook.is_some() && !allowed.contains(kind)) {
            self.problem(
                &site.at("hooks").at(kind),
                format!("{what} cannot have a `{kind}` hook"),
                format!("move it to {home}"),
            );
        }
    }

    fn check_types(&mut self, written: &spec::Field, field: &Field, site: &Site) {
        let (ty, inner) = (&field.ty, field.ty.innermost());
        let text = (inner.is_text(), "text");
        let number = (matches!(inner, Type::Int | Type::Float), "numbers");
        let scalar = (ty.object().is_none(), "text, numbers and bools");
        let collection = (ty.element().is_some(), "lists, sets and maps");
        let map = (matches!(ty, Type::Map(_)), "maps");
        let objects = (
            matches!(ty, Type::List(of) | Type::Set(of) if matches!(**of, Type::Object(_))),
            "lists and sets of objects",
        );
        let object = (ty.object().is_some(), "objects");
        let single = (matches!(ty, Type::Object(_)), "a single object");
        let string = (matches!(ty, Type::String), "a string");
        let send_as = match written.send_as {
            None => scalar,
            Some(SendAs::String) => (number.0 || matches!(inner, Type::Bool), "numbers and bools"),
            Some(SendAs::UpperCase | SendAs::Base64) => text,
            Some(SendAs::Negated | SendAs::Presence) => (matches!(ty, Type::Bool), "a bool"),
            Some(SendAs::Entries) => map,
            Some(SendAs::First) => objects,
        };
        let role = match field.derived {
            Some(Derived::Revision) => (matches!(ty, Type::Int), "an int"),
            _ => string,
        };
        let in_place = [&field.wire.send, &field.wire.read].into_iter().flatten().any(|path| path.is_empty());
        let options = [
            ("values", !written.values.is_empty(), (matches!(inner, Type::Enum(_)), "enums")),
            ("min", written.min.is_some(), number),
            ("max", written.max.is_some(), number),
            ("min_length", written.min_length.is_some(), text),
            ("max_length", written.max_length.is_some(), text),
            ("pattern", written.pattern.is_some(), text),
            ("format", written.format.is_some(), text),
            ("equivalent", !written.equivalent.is_empty(), text),
            ("aliases", !written.aliases.is_empty(), text),
            ("link", written.link.is_some(), text),
            ("translate", !written.translate.is_empty(), scalar),
            ("env", !written.env.is_empty(), scalar),
            ("min_items", written.min_items.is_some(), collection),
            ("max_items", written.max_items.is_some(), collection),
            ("own_entries", written.own_entries, collection),
            ("server_entries", !written.server_entries.is_empty(), collection),
            ("unordered", written.unordered, (matches!(ty, Type::List(_)), "lists")),
            ("key_pattern", written.key_pattern.is_some(), map),
            ("merges", !written.merges.is_empty(), map),
            ("combines", written.combines.is_some(), map),
            ("key", written.key.is_some(), objects),
            (
                "ignore_if",
                written.ignore_if.is_some(),
                (single.0 || objects.0, "a single object, and lists and sets of objects"),
            ),
            ("keyed_by", written.keyed_by.is_some(), objects),
            ("unwrap", written.unwrap.is_some(), object),
            ("immutable", written.immutable == Immutable::Presence, object),
            ("tag", !written.tag.is_empty(), single),
            ("presence", written.presence.is_some(), single),
            ("api", in_place, (single.0 || map.0, "a single object or a map, when it is `.`")),
            (
                "rules",
                !written.rules.is_empty(),
                (
                    written.fields.is_some() || !written.include.is_empty(),
                    "the field or file that declares an object's members",
                ),
            ),
            ("send_as", written.send_as.is_some(), send_as),
            ("unique_after", written.unique_after.is_some(), string),
            ("role", written.role.is_some(), role),
            (
                "write_only",
                written.write_only != WriteOnly::False,
                (scalar.0 && !matches!(ty, Type::Set(_)), "anything but objects and sets"),
            ),
        ];
        for (key, _, (_, wanted)) in options.iter().filter(|(_, used, (fits, _))| *used && !fits) {
            self.problem(
                &site.at(key),
                format!("this `{key}` does not apply to a field of type `{ty}`"),
                format!("remove it; it is for {wanted}"),
            );
        }
    }

    fn check_modes(&mut self, written: &spec::Field, field: &Field, site: &Site) {
        let on = |key: &'static str, used: bool| used.then_some(key);
        let (required, computed) = (on("required", written.required), on("computed", written.computed));
        let output = on("output", written.output);
        let default = on("default", written.default.is_some());
        let default_from = on("default_from", !written.default_from.is_empty());
        let env = on("env", !written.env.is_empty());
        let immutable = on("immutable", written.immutable != Immutable::False);
        let replace_if = on("replace_if", written.replace_if.is_some());
        let write_only = on("write_only", written.write_only != WriteOnly::False);
        let (value, merges) = (on("value", !written.value.is_empty()), on("merges", !written.merges.is_empty()));
        let (combines, role) = (on("combines", written.combines.is_some()), on("role", written.role.is_some()));
        let unique = on("unique_after", written.unique_after.is_some());
        let elsewhere = on("in", written.place != Place::Body);
        let exclusive: [&[Option<&str>]; 11] = [
            &[required, output, computed],
            &[required, output, default, write_only.filter(|_| !written.required)],
            &[required, output, default_from],
            &[output, env],
            &[output, immutable, replace_if],
            &[required, value, merges, combines, unique, role],
            &[computed, write_only],
            &[elsewhere, on("api", written.api.is_some())],
            &[elsewhere, on("by_hook", !written.by_hook.is_empty())],
            &[output, on("returned", written.returned == spec::Returned::False)],
            &[output, on("keep_if", written.keep_if.is_some())],
        ];
        for group in exclusive {
            if let [first, second, ..] = group.iter().flatten().collect::<Vec<_>>()[..] {
                self.problem(
                    &site.at(second),
                    format!("`{second}` cannot be used with `{first}`"),
                    "remove one of them",
                );
            }
        }

        let blocks = (self.folder.provider.spec.style == Style::Blocks, "`style: blocks` in provider.yaml");
        let computed = (matches!(field.mode, Mode::Computed | Mode::Output), "`output: true` or `computed: true`");
        let needs = [
            ("normalized", written.normalized, blocks),
            ("normalized_if", written.normalized_if.is_some(), (written.normalized, "`normalized: true`")),
            ("ignore_if", written.ignore_if.is_some(), blocks),
            ("unset_is_zero", written.unset_is_zero == Some(true), blocks),
            ("keep_warning", written.keep_warning.is_some(), (written.keep_if.is_some(), "`keep_if`")),
            ("reset_if", written.reset_if.is_some(), (field.mode == Mode::Computed, "`computed: true`")),
            ("read_if", written.read_if.is_some(), (field.is_read(), "a field that replies hold")),
            ("volatile", written.volatile, computed),
            ("changes_if", written.changes_if.is_some(), computed),
        ];
        for (key, _, (_, needed)) in needs.iter().filter(|(_, used, (met, _))| *used && !met) {
            self.problem(&site.at(key), format!("`{key}` needs {needed}"), format!("add that, or remove `{key}`"));
        }
    }

    fn check_bounds(&mut self, field: &Field, site: &Site) {
        let checks = &field.checks;
        let count = |bound: Option<usize>| bound.map(|bound| bound as f64);
        let ranges = [
            ("min", checks.min, "max", checks.max),
            ("min_length", count(checks.min_length), "max_length", count(checks.max_length)),
            ("min_items", count(checks.min_items), "max_items", count(checks.max_items)),
        ];
        for (low_key, low, high_key, high) in ranges {
            if low.zip(high).is_some_and(|(low, high)| low > high) {
                self.problem(
                    &site.at(low_key),
                    format!("`{low_key}` is more than `{high_key}`, so no value can pass"),
                    "swap or correct them",
                );
            }
            for (key, _) in [(low_key, low), (high_key, high)]
                .iter()
                .filter(|(_, bound)| bound.is_some_and(|bound| !bound.is_finite()))
            {
                self.problem(&site.at(key), format!("`{key}` is not a finite number"), "remove it to have no bound");
            }
        }
        let outside =
            |number: f64| checks.min.is_some_and(|min| number < min) || checks.max.is_some_and(|max| number > max);
        if field.default.as_ref().and_then(|default| default.as_f64()).is_some_and(outside) {
            self.problem(
                &site.at("default"),
                "the default is outside `min` and `max`",
                "correct the default or the bounds",
            );
        }
    }
}
