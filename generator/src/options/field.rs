//! The options of a field.

use super::group::Group::{self, *};
use super::held::Meaning::*;
use super::held::*;
use super::options;
use super::requirement::*;
use crate::model::{self, Change, Derived as From, Expr, Json, Mode, Returned, SendAs};
use crate::spec::Field;

/// In the order in which the reference lists each group.
pub static FIELD_OPTIONS: &[FieldOption] = options!(Field {
    ty: judged(Basic).key("type"),
    description: judged(Basic),
    fields: judged(Basic),
    include: judged(Basic),
    values: judged(Basic).suits(ENUMS),
    required: judged(Basic),
    output: judged(Basic).excludes(&["required"]),
    computed: judged(Basic).excludes(&["required", "output"]),
    default: judged(Basic).excludes(&["required", "output"]),
    env: judged(Basic).suits(SCALARS).excludes(&["output"]),
    immutable: judged(Basic).suits(BY_IMMUTABILITY).excludes(&["output"]),
    sensitive: judged(Basic),
    write_only: judged(Basic).suits(SECRETS).excludes(&["output", "default", "computed"]),
    api: judged(Basic).suits(BY_PATH).excludes(&["in"]),
    place: judged(Basic).key("in"),
    deprecated: judged(Basic),

    min: judged(Checks).suits(NUMBERS),
    max: judged(Checks).suits(NUMBERS),
    min_length: judged(Checks).suits(TEXT),
    max_length: judged(Checks).suits(TEXT),
    min_items: judged(Checks).suits(COLLECTIONS),
    max_items: judged(Checks).suits(COLLECTIONS),
    pattern: judged(Checks).suits(TEXT),
    key_pattern: judged(Checks).suits(MAPS),
    format: judged(Checks).suits(TEXT),
    conflicts_with: judged(Checks),
    requires: judged(Checks),
    rules: judged(Checks).suits(DECLARED_MEMBERS),

    // Replies are read with or without `send_as: string`.
    send_as: data(WireForm, Form, |it| words(it.wire.send_as.filter(|form| *form != SendAs::String))).suits(BY_FORM),
    translate: judged(WireForm).suits(SCALARS),
    read_as: formula(WireForm, Leniency, Gives::Value, |it| it.wire.read_as.clone())
        .scope(Scope::Reply)
        .needs(|it| (it.written.returned != Returned::False, "a field that replies hold"))
        .excludes(&["in"]),
    send_to: formula(WireForm, Encoding, Gives::Anything, |it| {
        let entries = it.wire.send_to.iter().map(|(path, value)| (path.to_string(), value.clone()));
        (!it.wire.send_to.is_empty()).then(|| Expr::Object(entries.collect()))
    })
    .excludes(&["output", "in"]),
    link: formula(WireForm, Encoding, Gives::Text, |it| it.wire.link.clone().map(Expr::Text))
        .scope(Scope::Resource)
        .suits(TEXT),
    keyed_by: data(WireForm, Form, |it| texts(&it.wire.keyed_by)).suits(LISTED_OBJECTS),
    at: judged(WireForm),
    single_block: judged(WireForm)
        .suits(ONE_OBJECT)
        .excludes(&["default", "default_from"])
        .needs(|it| { if it.written.computed { BLOCKS_STYLE(it) } else { NOTHING(it) } }),
    unwrap: data(WireForm, Form, |it| texts(&it.wire.unwrap)).suits(OBJECTS),
    presence: data(WireForm, Form, |it| texts(&it.wire.presence)).suits(ONE_OBJECT),
    tag: data(WireForm, Form, |it| constants(&it.wire.tag)).suits(ONE_OBJECT),
    also_send: data(WireForm, Encoding, |it| {
        constants(it.wire.also_send.iter().filter(|constant| !it.wire.tag.contains(constant)))
    }),

    zero: judged(Absent),
    unset_is_zero: data(Absent, Leniency, |it| flag(if it.ty.object().is_some() {
        it.diff.stays_null
    } else {
        it.diff.unset_is_zero
    }))
    .needs(|it| if it.written.unset_is_zero == Some(true) { BLOCKS_STYLE(it) } else { NOTHING(it) }),
    unset_equals: data(Absent, Tolerance, |it| literals(&it.diff.unset_equals)),
    if_unset: data(Absent, Encoding, |it| literals(&it.wire.if_unset)),
    if_removed: data(Absent, Encoding, |it| literals(&it.wire.if_removed)),
    if_missing: data(Absent, Leniency, |it| {
        let comes_with_tag = |value: &Json| !it.wire.tag.is_empty() && *value == serde_json::json!({});
        literals(it.wire.if_missing.iter().filter(|value| !comes_with_tag(value)))
    }),
    reset_if: condition(Absent, Removal, |it| it.diff.reset_if.clone())
        .needs(|it| (it.field.mode == Mode::Computed, "`computed: true`")),

    equivalent: data(Sameness, Tolerance, |it| words(&it.diff.equivalent)).suits(TEXT),
    aliases: data(Sameness, Tolerance, |it| {
        texts(it.diff.aliases.iter().map(|(short, long)| format!("{{ {short}: {long} }}")))
    })
    .suits(TEXT),
    unordered: data(Sameness, Tolerance, |it| flag(it.diff.unordered)).suits(LISTS),
    key: data(Sameness, Plan, |it| texts(&it.diff.key)).suits(LISTED_OBJECTS),
    server_entries: data(Sameness, Tolerance, |it| texts(&it.diff.server_entries)).suits(|it| (
        COLLECTIONS(it).0 || matches!(it.field.ty, crate::model::Type::Json),
        "lists, sets, maps and `json`"
    )),
    own_entries: data(Sameness, Tolerance, |it| flag(it.diff.own_entries)).suits(COLLECTIONS),
    returned: judged(Sameness)
        .needs(|it| (!it.written.output || it.written.returned != Returned::False, "`sometimes` on an output")),
    masked_as: data(Sameness, Leniency, |it| texts(&it.diff.masked_as)).suits(TEXT),
    read_if: condition(Sameness, Leniency, |it| it.diff.read_if.clone())
        .needs(|it| (it.field.is_read(), "a field that replies hold")),
    ignore_if: condition(Sameness, Leniency, |it| it.diff.ignore_if.clone())
        .scope(Scope::Members)
        .suits(BLOCKS)
        .needs(BLOCKS_STYLE),

    replace_if: condition(Planning, Judged, |it| match &it.change {
        Change::ReplaceIf(condition) => Some(condition.clone()),
        _ => None,
    })
    .excludes(&["output", "immutable"]),
    own_calls: data(Planning, Plan, |it| flag(it.diff.own_calls))
        .suits(|it| (LISTED_OBJECTS(it).0 && LISTS(it).0, "lists of objects"))
        .needs(|it| (it.written.key.is_some(), "`key`"))
        .excludes(&["output", "immutable", "keyed_by"]),
    keep_if: condition(Planning, Tolerance, |it| it.diff.keep_if.clone()).excludes(&["output"]),
    keep_warning: data(Planning, Wording, |it| texts(&it.diff.keep_warning))
        .needs(|it| (it.written.keep_if.is_some(), "`keep_if`")),
    volatile: data(Planning, Plan, |it| flag(it.diff.volatile)).needs(SET_BY_THE_API),
    changes_if: condition(Planning, Plan, |it| it.diff.changes_if.clone()).needs(SET_BY_THE_API),
    normalized: data(Planning, Plan, |it| flag(it.diff.normalized)).needs(BLOCKS_STYLE),
    normalized_if: condition(Planning, Plan, |it| it.diff.normalized_if.clone())
        .needs(|it| (it.written.normalized, "`normalized: true`")),

    default_from: formula(Derived, Judged, Gives::Value, |it| it.default_from.clone())
        .excludes(&["required", "output"]),
    value: formula(Derived, Plan, Gives::Value, |it| match &it.derived {
        Some(From::Read(value)) => Some(value.clone()),
        _ => None,
    })
    .excludes(&["required"]),
    merges: formula(Derived, Plan, Gives::Value, |it| match &it.derived {
        Some(From::Planned(value)) => Some(value.clone()),
        _ => None,
    })
    .suits(MAPS)
    .excludes(&["required", "value"]),
    combines: formula(Derived, Plan, Gives::Value, |it| match &it.derived {
        Some(From::Combined(sibling)) => Some(Expr::field(sibling)),
        _ => None,
    })
    .suits(MAPS)
    .excludes(&["required", "value", "merges"]),
    unique_after: formula(Derived, Plan, Gives::Value, |it| match &it.derived {
        Some(From::Unique(sibling)) => Some(Expr::field(sibling)),
        _ => None,
    })
    .suits(STRING)
    .excludes(&["required", "value", "merges", "combines"]),
    role: data(Derived, Plan, |it| {
        words(it.derived.iter().filter(|role| matches!(role, From::Revision | From::ProviderVersion | From::Operation)))
    })
    .suits(BY_ROLE)
    .excludes(&["required", "value", "merges", "combines", "unique_after"]),

    // The other hooks count as checks, or belong to the object.
    hooks: data(Hooks, Tolerance, |it| {
        let named = |hook: &model::Hook| Entry::Inner("equivalent", format!("{}::{}", hook.file, hook.function));
        it.diff.hook.iter().map(named).collect()
    }),
    by_hook: data(Hooks, Encoding, |it| {
        texts([it.wire.sent_by_hook.then_some("send"), it.wire.read_by_hook.then_some("read")].into_iter().flatten())
    })
    .excludes(&["in"]),
});

pub struct FieldOption {
    /// As a spec writes it.
    pub key: &'static str,
    pub group: Group,
    pub is_written: fn(&Field) -> bool,
    /// The types on which it does something.
    pub suits: Requirement,
    /// What else must hold for it to do something.
    pub needs: Requirement,
    /// The options that contradict it.
    pub excludes: &'static [&'static str],
    pub held: Held,
    pub meaning: Meaning,
}

/// An option that is plain data in the model.
const fn data(group: Group, meaning: Meaning, entries: fn(&model::Field) -> Vec<Entry>) -> FieldOption {
    let held = Held::Entries(entries);
    FieldOption { key: "", group, is_written: |_| false, suits: NOTHING, needs: NOTHING, excludes: &[], held, meaning }
}

/// An option that `diff` reads from the model by itself.
const fn judged(group: Group) -> FieldOption {
    data(group, Judged, |_| Vec::new())
}

const fn formula(group: Group, meaning: Meaning, gives: Gives, of: fn(&model::Field) -> Option<Expr>) -> FieldOption {
    FieldOption { held: Held::Formula(Formula { of, scope: Scope::Siblings, gives }), meaning, ..judged(group) }
}

const fn condition(group: Group, meaning: Meaning, of: fn(&model::Field) -> Option<Expr>) -> FieldOption {
    formula(group, meaning, Gives::Bool, of)
}

impl FieldOption {
    /// For an option whose key is no Rust name.
    const fn key(self, key: &'static str) -> Self {
        FieldOption { key, ..self }
    }

    const fn suits(self, suits: Requirement) -> Self {
        FieldOption { suits, ..self }
    }

    const fn needs(self, needs: Requirement) -> Self {
        FieldOption { needs, ..self }
    }

    const fn excludes(self, excludes: &'static [&'static str]) -> Self {
        FieldOption { excludes, ..self }
    }

    const fn scope(self, scope: Scope) -> Self {
        let Held::Formula(formula) = self.held else { panic!("only a formula has a scope") };
        FieldOption { held: Held::Formula(Formula { scope, ..formula }), ..self }
    }

    const fn of(self, member: &'static str, is_written: fn(&Field) -> bool) -> Self {
        FieldOption { key: if self.key.is_empty() { member } else { self.key }, is_written, ..self }
    }
}
