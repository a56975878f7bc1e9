//! Lowers one field's options.

use super::Lowering;
use super::formulas::{is_about_reply, is_own_value};
use super::object::Position;
use crate::model::*;
use crate::problem::{Site, suggest};
use crate::spec::{self, Direction, Immutable, Role, WriteOnly};
use crate::syntax::naming;

impl Lowering<'_> {
    pub(super) fn add_field(
        &mut self,
        object: &mut Object,
        name: &str,
        written: &spec::Field,
        parent: &Position,
        site: &Site,
    ) {
        self.check_name(name, site);
        let mut position = parent.clone();
        position.path.push(name.to_owned());
        let Some(ty) = self.field_type(written, &position, site) else {
            // A stand-in that fits anywhere, so that what names this field is not blamed too.
            let wire = Wire { place: Place::Local, ..Wire::default() };
            return object.fields.push(Field { name: name.to_owned(), wire, site: site.clone(), ..Field::default() });
        };
        let field = self.field(name, written, ty, site);
        self.check_applicable(written, &field, site);
        match &written.at {
            Some(path) => self.set_aside(field, written, path),
            None => self.add_lowered(object, field, written),
        }
    }

    pub(super) fn add_lowered(&mut self, object: &mut Object, field: Field, written: &spec::Field) {
        let site = field.site.clone();
        self.add_field_rules(object, &field.name, written, &site);
        add_with_write_only(object, field, written.write_only, &site);
    }

    fn field(&mut self, name: &str, written: &spec::Field, ty: Type, site: &Site) -> Field {
        let derived = self.derived(written, site);
        let mode = match &derived {
            _ if written.required => Mode::Required,
            Some(Derived::Unique(_)) => Mode::Computed,
            Some(Derived::Read(_) | Derived::Planned(_)) if written.computed => Mode::Computed,
            Some(_) => Mode::Output,
            None if written.output => Mode::Output,
            None if written.computed => Mode::Computed,
            None => Mode::Optional,
        };
        let description = written.description.as_ref().or(ty.object().map(|object| &object.description));
        let mut field = Field {
            name: name.to_owned(),
            description: description.map_or("", |text| text.trim()).to_owned(),
            mode,
            sensitive: written.sensitive,
            single_block: written.single_block,
            deprecated: written.deprecated.clone(),
            default: self.literal(written.default.as_ref(), &ty, &site.at("default")),
            default_from: self.first_case(&written.default_from, &site.at("default_from")),
            env: written.env.clone(),
            derived,
            change: match (written.immutable, self.condition(&written.replace_if, &site.at("replace_if"))) {
                (Immutable::True, _) => Change::Replace,
                (Immutable::Presence, _) => Change::ReplaceOnPresence,
                (Immutable::Refuse, _) => Change::Refuse,
                (Immutable::False, condition) => condition.map_or(Change::Update, Change::ReplaceIf),
            },
            checks: self.checks(written, site),
            ty,
            site: site.clone(),
            ..Field::default()
        };
        field.wire = self.wire(written, &field, site);
        field.diff = self.diff(written, &field, site);
        field
    }

    fn derived(&mut self, written: &spec::Field, site: &Site) -> Option<Derived> {
        let merged = self.cases(&written.merges, &site.at("merges"));
        let kinds = [
            self.first_case(&written.value, &site.at("value")).map(Derived::Read),
            (!merged.is_empty()).then_some(Derived::Planned(Expr::Call(Function::Merge, merged))),
            written.combines.clone().map(Derived::Combined),
            written.unique_after.clone().map(Derived::Unique),
            written.role.map(|role| match role {
                Role::Revision => Derived::Revision,
                Role::ProviderVersion => Derived::ProviderVersion,
                Role::Operation => Derived::Operation,
            }),
        ];
        kinds.into_iter().flatten().next()
    }

    fn checks(&mut self, written: &spec::Field, site: &Site) -> Checks {
        Checks {
            min: written.min,
            max: written.max,
            min_length: written.min_length,
            max_length: written.max_length,
            min_items: written.min_items,
            max_items: written.max_items,
            pattern: self.pattern(&written.pattern, &site.at("pattern")),
            key_pattern: self.pattern(&written.key_pattern, &site.at("key_pattern")),
            format: written.format,
            hook: self.hook(written.hooks.validate.as_ref(), &["&str"], &site.at("hooks").at("validate")),
        }
    }

    fn wire(&mut self, written: &spec::Field, field: &Field, site: &Site) -> Wire {
        let provider = &self.folder.provider.spec;
        let api = written.api.clone().unwrap_or_default();
        let [both, send, read, update] =
            [api.path, api.send, api.read, api.update].map(|path| Some(self.api_path(&path?, &site.at("api"))));
        // The provider works these out, so they are in the API only if the spec says where.
        let worked_out = !matches!(field.derived, None | Some(Derived::Combined(_) | Derived::Unique(_)));
        let by_name = send.is_none() && read.is_none() && written.place == Place::Body && !worked_out;
        let read_as = self.read_as(written, field, &site.at("read_as"));
        let send_to = self.send_to(written, &site.at("send_to"));
        let sends_itself = both.is_some() || send.is_some() || send_to.is_empty();
        let reads_itself = read_as.as_ref().is_none_or(|it| it.refs().iter().any(|it| is_own_value(it, field)));
        let both = both.or_else(|| by_name.then(|| ApiPath::key(&naming::api_key(&field.name, provider.case))));
        let [sent_by_hook, read_by_hook] = [Direction::Send, Direction::Read].map(|way| written.by_hook.contains(&way));
        let sendable = field.is_settable() || matches!(field.derived, Some(Derived::Combined(_)));
        let send = send.or(both.clone()).filter(|_| sendable && sends_itself && !sent_by_hook);
        if send.iter().chain(&update).any(|path| path.0.contains(&ApiStep::Each)) {
            self.problem(
                &site.at("api"),
                "a path with `[]` can only be read",
                "make the field an output, or give it `api: { send: ..., read: ... }`",
            );
        }
        let readable = written.returned != Returned::False && written.write_only != WriteOnly::True && !read_by_hook;
        let tag = self.constants(&written.tag, &site.at("tag"));
        Wire {
            place: written.place,
            send,
            read: read.or(both).filter(|_| readable && reads_itself),
            update,
            returned: written.returned,
            sent_by_hook,
            read_by_hook,
            zero: written.zero.unwrap_or(match (provider.zero, &field.ty) {
                (Zero::Omitted, Type::Object(_)) => Zero::Exact,
                (zero, _) => zero,
            }),
            send_as: written.send_as,
            translate: written.translate.clone().into_iter().collect(),
            reply_at: read_as.as_ref().filter(|it| it.any(&is_about_reply)).map(|_| ApiPath::default()),
            read_as,
            send_to,
            link: written.link.as_ref().map(|link| self.template(link, &site.at("link"))),
            keyed_by: self.member_path(&written.keyed_by, &field.ty, &site.at("keyed_by")),
            unwrap: self.member_path(&written.unwrap, &field.ty, &site.at("unwrap")),
            presence: written.presence.as_ref().map(|path| self.api_path(path, &site.at("presence"))),
            also_send: [self.constants(&written.also_send, &site.at("also_send")), tag.clone()].concat(),
            if_unset: written.if_unset.clone(),
            if_removed: written.if_removed.clone(),
            if_missing: match field.ty.object() {
                Some(_) => written.if_missing.clone().or_else(|| (!tag.is_empty()).then(|| serde_json::json!({}))),
                None => self.literal(written.if_missing.as_ref(), &plain(&field.ty), &site.at("if_missing")),
            },
            tag,
        }
    }

    fn member<'t>(&mut self, name: &Option<String>, ty: &'t Type, site: &Site) -> Option<&'t Field> {
        let (name, object) = (name.as_ref()?, ty.object()?);
        let member = object.field(name);
        if member.is_none() {
            self.problem(
                site,
                format!("the object has no member `{name}`"),
                suggest(name, object.fields.iter().map(|field| &field.name)),
            );
        }
        member
    }

    fn member_path(&mut self, name: &Option<String>, ty: &Type, site: &Site) -> Option<ApiPath> {
        let wire = &self.member(name, ty, site)?.wire;
        wire.send.clone().or(wire.read.clone())
    }

    fn diff(&mut self, written: &spec::Field, field: &Field, site: &Site) -> Diff {
        if written.masked_as.iter().any(|mask| mask.trim().is_empty()) {
            let help = "write what replies hold, such as \"***\"; for a secret that they leave out, use `returned`";
            self.problem(&site.at("masked_as"), "a blank mask would hide ordinary text", help);
        }
        Diff {
            equivalent: written.equivalent.clone(),
            aliases: written.aliases.clone().into_iter().collect(),
            masked_as: written.masked_as.clone(),
            unset_equals: self.literal(written.unset_equals.as_ref(), &plain(&field.ty), &site.at("unset_equals")),
            hook: self.hook(written.hooks.equivalent.as_ref(), &["&str", "&str"], &site.at("hooks").at("equivalent")),
            unset_is_zero: written.unset_is_zero.unwrap_or(self.folder.provider.spec.unset_is_zero),
            normalized: written.normalized,
            normalized_if: self.condition(&written.normalized_if, &site.at("normalized_if")),
            ignore_if: self.condition(&written.ignore_if, &site.at("ignore_if")),
            unordered: written.unordered,
            key: self
                .member(&written.key, &field.ty, &site.at("key"))
                .map(|member| member.name.clone())
                .or(written.keyed_by.clone()),
            own_entries: written.own_entries
                || (!written.merges.is_empty() && field.wire.read.is_some() && written.read_as.is_empty()),
            own_calls: written.own_calls,
            stays_null: written.unset_is_zero == Some(false)
                && self.folder.provider.spec.unset_is_zero
                && field.ty.object().is_some(),
            server_entries: written.server_entries.clone(),
            keep_if: self.condition(&written.keep_if, &site.at("keep_if")),
            keep_warning: written.keep_warning.clone(),
            reset_if: self.condition(&written.reset_if, &site.at("reset_if")),
            read_if: self.condition(&written.read_if, &site.at("read_if")),
            volatile: written.volatile,
            changes_if: self.condition(&written.changes_if, &site.at("changes_if")),
        }
    }
}

/// The API's own values need not be among those that users may write.
fn plain(ty: &Type) -> Type {
    if matches!(ty, Type::Enum(_)) { Type::String } else { ty.clone() }
}

/// Adds the field, and the attributes through which it can be set without being stored.
fn add_with_write_only(object: &mut Object, mut field: Field, write_only: WriteOnly, site: &Site) {
    let name = field.name.clone();
    let secret = match write_only {
        WriteOnly::False => return object.fields.push(field),
        WriteOnly::True => name.clone(),
        WriteOnly::Twin => format!("{name}_wo"),
    };
    let version = format!("{secret}_version");
    let companion =
        Field { wire: Wire { place: Place::Local, ..Wire::default() }, site: site.clone(), ..Field::default() };
    let mut companions = vec![Field {
        name: version.clone(),
        description: format!(
            "Change this number to send `{secret}` again; a write-only value cannot show a change by itself."
        ),
        ty: Type::Int,
        version_of: Some(name.clone()),
        change: field.change.clone(),
        ..companion.clone()
    }];
    field.sensitive = true;
    if write_only == WriteOnly::True {
        field.write_only = Some(name);
        field.diff.unset_is_zero = false;
    } else {
        let pair = vec![name.clone(), secret.clone()];
        let kind =
            if field.mode == Mode::Required { RuleKind::ExactlyOneOf(pair) } else { RuleKind::AtMostOneOf(pair) };
        object.rules.push(Rule { kind, site: site.clone() });
        if field.mode == Mode::Required {
            field.mode = Mode::Optional;
        }
        let twin = Field {
            name: secret.clone(),
            description: format!("As `{name}`, but never stored in a plan or in state."),
            ty: field.ty.clone(),
            sensitive: true,
            checks: field.checks.clone(),
            write_only: Some(name),
            ..companion
        };
        companions.insert(0, twin);
    }
    object.rules.push(Rule { kind: RuleKind::Requires(version, secret), site: site.clone() });
    object.fields.push(field);
    object.fields.extend(companions);
}
