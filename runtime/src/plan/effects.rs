//! What an update brings about: replacement, refusal, and outputs that are no longer known.

use super::walk::{Place, Sides, each_removed, map_objects};
use super::{Refusal, Request, Target, claiming_entries, defaults, write_only};
use crate::compare::{Compare, is_blank, is_sent};
use crate::schema::{Change, Derived, Field, Mode, Type, Zero};
use crate::scope::{Frame, Scope};
use crate::{Diagnostic, Path, Value};

pub(super) fn add(request: &Request, target: &mut Target) {
    let frame = request.frame(&target.value);
    let reaches_api = request.config.has_unknown() || reaches_api(frame);
    let is_update = reaches_api || changes_locally(frame, request.trusting);
    let judged = |old: &Value| {
        let (scope, trusting) = (request.scope(&target.value), request.trusting);
        let mut effects = Effects { scope, trusting, reaches_api, is_update, found: Target::default() };
        let value = effects.object(Frame { old, ..frame }, &Place::default(), false);
        effects.found.replace.dedup();
        Target { value, ..effects.found }
    };
    let mut found = judged(request.prior);
    // Entries that import could not tell from other people's are presumed to be there.
    let claimed = request.trusting.then(|| claiming_entries(frame.block, request.prior, &target.value));
    if let Some(claimed) = claimed.filter(|claimed| claimed != request.prior) {
        let Target { replace, replaced_elements, refused, .. } = judged(&claimed);
        found.refused.retain(|it| refused.contains(it));
        found.diagnostics.extend(found.replace.iter().filter(|path| !replace.contains(path)).map(taken_on_trust));
        found.replace = replace;
        found.replaced_elements.retain(|(path, _)| replaced_elements.iter().any(|(still, _)| still == path));
    }
    target.replace.extend(found.replace);
    target.refused.extend(found.refused);
    target.replaced_elements = found.replaced_elements;
    target.diagnostics.extend(found.diagnostics);
    target.value = found.value;
}

fn taken_on_trust(path: &Path) -> Diagnostic {
    let detail = "Import could not read this value. The configured one is stored without being checked or sent.";
    Diagnostic::warning(format!("`{path}` is taken on trust"), detail).at(path.clone())
}

/// Whether anything changes that the API will see.
fn reaches_api(frame: Frame) -> bool {
    let merges_unknown =
        |field: &Field| matches!(field.derived, Some(Derived::Combined(_))) && frame.sides(field).new.is_unknown();
    (frame.block.fields.iter().filter(|field| !field.local && is_sent(field))).any(|field| {
        merges_unknown(field) || !Compare::CHANGES.same(field, frame.sides(field).new, frame.sides(field).old)
    })
}

/// Whether a field changes that only state holds. A read may depend on it.
fn changes_locally(frame: Frame, trusting: bool) -> bool {
    let compare = Compare { zero_is_unset: trusting, blank_is_unset: trusting, ..Compare::CHANGES };
    let mut local = frame.block.fields.iter().filter(|field| field.local && field.write_only.is_none());
    local.any(|field| !compare.same(field, frame.sides(field).new, frame.sides(field).old))
}

/// Whether the stored value may be only what import left for lack of the real one.
fn is_unreadable(field: &Field, stored: &Value) -> bool {
    let is_default = (field.unread || field.sometimes_read) && *stored == defaults::literal(field);
    let may_lack_parts = field.is_masked() && (matches!(field.ty, Type::Json) || field.ty.element().is_some());
    is_default || may_lack_parts || ((field.may_be_withheld() || field.own_entries) && stored.is_zero())
}

/// Whether an object that is unknown as a whole may bring an immutable value. The CLI does not let an update turn
/// into a replacement once that is known.
fn hides_immutable(field: &Field, config: &Value) -> bool {
    fn has_immutable(ty: &Type) -> bool {
        let mut members = ty.block().into_iter().flat_map(|block| block.fields).filter(|it| it.mode != Mode::Output);
        members.any(|it| matches!(it.change, Change::Replace | Change::ReplaceOnPresence) || has_immutable(&it.ty))
    }
    let mut elements = config.items().iter().chain(config.entries().values());
    (config.is_unknown() || (field.ty.element().is_some() && elements.any(Value::is_unknown)))
        && has_immutable(&field.ty)
}

struct Effects<'a> {
    scope: Scope<'a>,
    trusting: bool,
    reaches_api: bool,
    is_update: bool,
    found: Target,
}

impl<'a> Effects<'a> {
    /// `decided` says that a parent's own rule covers everything in here.
    fn object(&mut self, frame: Frame<'a>, place: &Place, decided: bool) -> Value {
        let scope = self.scope.within(frame);
        let members = frame.block.fields.iter().filter(|field| field.write_only.is_none()).map(|field| {
            let (sides, place) = (frame.sides(field), place.field(field));
            let decided = decided
                || field.mode == Mode::Output
                || write_only::is_moving_to_twin(frame, field)
                || self.judge(field, frame, &scope, &place);
            if !decided && !field.has_own_calls() {
                self.judge_removed(field, sides, &place);
                self.found.replace.extend(hides_immutable(field, sides.config).then(|| place.path.clone()));
            }
            let is_due = field.changes_if.is_some_and(|condition| scope.decide(condition) != Some(false));
            let moves = (field.volatile && self.reaches_api) || (is_due && self.is_update);
            let is_defaulted =
                field.default.is_some() || matches!(field.derived, Some(Derived::Planned(_) | Derived::Combined(_)));
            match moves && !sides.config.is_set() && !is_defaulted {
                true => (field.name, Value::Unknown),
                false => (
                    field.name,
                    map_objects(field, sides, &place, &mut |inner, place| match field.has_own_calls() {
                        true => self.element(inner, place, decided),
                        false => self.object(inner, place, decided),
                    }),
                ),
            }
        });
        Value::from_members(members.collect::<Vec<_>>())
    }

    /// What would replace the resource replaces only an element that has calls of its own.
    fn element(&mut self, frame: Frame<'a>, place: &Place, decided: bool) -> Value {
        let before = self.found.replace.len();
        let value = self.object(frame, place, decided || frame.old.is_null());
        let cause = self.found.replace.drain(before..).next();
        self.found.replaced_elements.extend(cause.map(|cause| (cause, frame.old.clone())));
        value
    }

    /// An object that goes takes its members with it, and some of those may be immutable.
    fn judge_removed(&mut self, field: &Field, sides: Sides<'a>, place: &Place) {
        if sides.new.is_unknown() && !sides.config.is_unknown() {
            return;
        }
        each_removed(field, &field.ty, sides, place, &mut |removed, place| drop(self.object(removed, place, false)));
    }

    /// Returns whether the field's rule covers its members too.
    fn judge(&mut self, field: &Field, frame: Frame, scope: &Scope, place: &Place) -> bool {
        let sides = frame.sides(field);
        let forces = match field.change {
            Change::Update => return false,
            Change::Replace | Change::Refuse => self.really_changes(field, frame, scope, place),
            Change::ReplaceOnPresence => self.comes_or_goes(field, sides),
            Change::ReplaceIf(condition) => {
                self.really_changes(field, frame, scope, place) && scope.decide(condition) != Some(false)
            }
        };
        match field.change {
            // Apply sees the value, and refuses then if it differs.
            Change::Refuse if !forces || Compare::CHANGES.same(field, sides.new, sides.old) => {}
            Change::Refuse => self.found.refused.push(Refusal::of_immutable(place.path.clone())),
            _ if forces => self.found.replace.push(place.path.clone()),
            _ => {}
        }
        forces || matches!(field.change, Change::Replace | Change::Refuse)
    }

    fn really_changes(&mut self, field: &Field, frame: Frame, scope: &Scope, place: &Place) -> bool {
        let Sides { new, old, config } = frame.sides(field);
        let never_set = config.is_null()
            && (old.is_null()
                || (new.is_null()
                    && (field.mode == Mode::Computed && frame.new.is_null() || *old == defaults::literal(field))));
        let strict = Compare { zero_is_unset: true, ..Compare::CHANGES };
        if never_set || (!config.has_unknown() && strict.same(field, new, old)) {
            return false;
        }
        // Import gives an unread field its default, which says no more of the object than null does.
        let was_unreadable = is_unreadable(field, old)
            || (field.unread && defaults::dynamic(field, scope).is_ok_and(|default| default == *old));
        let lenient = Compare { blank_is_unset: true, ..strict };
        if self.trusting
            && (was_unreadable
                || (!config.has_unknown() && Compare { is_open: is_unreadable, ..lenient }.same(field, new, old)))
        {
            if !lenient.same(field, new, old) {
                self.found.diagnostics.push(taken_on_trust(&place.path));
            }
            return false;
        }
        true
    }

    fn comes_or_goes(&self, field: &Field, sides: Sides) -> bool {
        let count = |value: &Value| match field.ty {
            Type::Object(block) => usize::from(
                !(value.is_null() || (self.trusting && field.zero != Zero::Exact && is_blank(block, value))),
            ),
            _ => value.items().len() + value.entries().len(),
        };
        sides.config.is_unknown() || (!sides.new.is_unknown() && count(sides.new) != count(sides.old))
    }
}
