//! How a field travels to and from the API.

use super::field::Pair;
use super::finding::{Findings, Spot, lacking};
use super::pairing::Side;
use super::sameness::changed;
use super::tree::{Node, is_fixed};
use super::{Rule, Severity};
use crate::docs::markdown::code;
use crate::model::{ApiPath, Expr, Object, Place, Returned, SendAs, Type};

impl Pair<'_, '_> {
    pub(super) fn wire(&self, findings: &mut Findings) {
        self.reading(findings);
        self.location(findings);
        self.encoding(findings);
        if let (Some(old), Some(new)) = (self.old.field.ty.object(), self.new.field.ty.object()) {
            compare_objects(old, new, &self.spot, &self.name, findings);
        }
    }

    fn reading(&self, findings: &mut Findings) {
        let Pair { pairing, old, new, spot, name, noun } = self;
        let told_otherwise =
            new.field.write_only != old.field.write_only || new.field.derived.is_some() != old.field.derived.is_some();
        if old.is_read == new.is_read || told_otherwise || self.parents(|old, new| old.is_read != new.is_read) {
            return;
        }
        match (new.is_read, new.is_settable() && pairing.new.is_managed()) {
            (false, true) => {
                let message =
                    format!("{name} is no longer read back, so drift goes unseen and import leaves it unset.");
                findings.breaking(Rule::NotReadBack, spot, message);
            }
            (false, false) => {
                findings.breaking(Rule::NotReadBack, spot, format!("{name} no longer gets a value from the API."))
            }
            (true, true) => {
                let severity = if is_fixed(new.change) { Severity::Breaking } else { Severity::Notable };
                let message = format!(
                    "{name} is now read back, so the next plan {} each {noun} where it has drifted.",
                    self.outcome()
                );
                findings.add(severity, Rule::NowReadBack, spot, message);
            }
            (true, false) => findings.safe(Rule::NowReadBack, spot, format!("{name} now gets a value from the API.")),
        }
    }

    fn location(&self, findings: &mut Findings) {
        let Pair { pairing, old, new, spot, name, .. } = self;
        let (before, after) = (&old.field.wire, &new.field.wire);
        if before.place != Place::Local && after.place == Place::Local && old.is_settable() && new.is_settable() {
            let message = format!("{name} is no longer sent to the API, so setting it changes only the state.");
            return findings.breaking(Rule::WireChanged, &spot.becoming("local"), message);
        }
        // What counts is where the values end up, however the way there is shared out among their parents.
        let moves =
            |old: &Node, new: &Node| differ(&old.read, &new.read).is_some() || differ(&old.send, &new.send).is_some();
        let own = differ(&before.read, &after.read).or(differ(&before.send, &after.send));
        let moved = own.filter(|_| pairing.leaves(new).any(|(old, new)| moves(old, new)));
        if let Some((from, to)) = moved {
            let shown = |path: &ApiPath| code(if path.is_empty() { ".".to_owned() } else { path.to_string() });
            let effect = match new.is_settable() && new.is_read && pairing.new.is_managed() {
                true => {
                    format!("the next plan {} each {} that has its value under the old one", self.outcome(), self.noun)
                }
                false => "a value under the old one is left unused".to_owned(),
            };
            let message =
                format!("The API's name for {name} is now {} instead of {}, so {effect}.", shown(to), shown(from));
            findings.breaking(Rule::WireChanged, &spot.becoming(to), message);
        }
    }

    fn encoding(&self, findings: &mut Findings) {
        let Pair { pairing, old, new, spot, name, .. } = self;
        let (before, after) = (&old.field.wire, &new.field.wire);
        let was_allowed =
            |value: &String| !matches!(old.field.ty.innermost(), Type::Enum(values) if !values.contains(value));
        let is_allowed =
            |value: &String| !matches!(new.field.ty.innermost(), Type::Enum(values) if !values.contains(value));
        let mut translations = lacking(&before.translate, &after.translate)
            .into_iter()
            .chain(lacking(&after.translate, &before.translate));
        // Replies are read in either form.
        let form = |send_as: Option<SendAs>| send_as.filter(|form| *form != SendAs::String);
        let is_one = |node: &Node| matches!(node.field.ty, Type::Object(_));
        let meaning = [
            ("send_as", form(before.send_as) != form(after.send_as)),
            ("translate", translations.any(|(value, _)| was_allowed(value) && is_allowed(value))),
            ("keyed_by", before.keyed_by != after.keyed_by),
            ("unwrap", before.unwrap != after.unwrap),
            ("presence", before.presence != after.presence),
        ];
        if let Some(options) = changed(&meaning) {
            let message = format!(
                "{name} has another form in the API after a change to its {options}, so existing values may be misread."
            );
            let form = (after.send_as, &after.translate, &after.keyed_by, &after.unwrap, &after.presence);
            findings.breaking(Rule::WireChanged, &spot.becoming(format!("{form:?}")), message);
        }

        let link =
            |side, node: &Node| pairing.option(side, node, node.field.wire.link.clone().map(Expr::Text).as_ref());
        let sometimes = |returned| returned == Returned::Sometimes;
        let details = [
            ("type", old.shape() == new.shape() && is_one(old) != is_one(new)),
            ("in", before.place != after.place && after.place != Place::Local),
            (
                "api",
                before.update != after.update
                    || (before.place == after.place
                        && old.mode == new.mode
                        && before.sent_by_hook == after.sent_by_hook
                        && before.send.is_some() != after.send.is_some()),
            ),
            ("send_as", before.send_as != after.send_as && form(before.send_as) == form(after.send_as)),
            ("returned", old.is_read && new.is_read && sometimes(before.returned) != sometimes(after.returned)),
            ("by_hook", (before.sent_by_hook, before.read_by_hook) != (after.sent_by_hook, after.read_by_hook)),
            ("zero", before.zero != after.zero),
            ("link", link(Side::Old, old) != link(Side::New, new)),
            ("also_send", !same_items(&before.also_send, &after.also_send)),
            ("if_unset", before.if_unset != after.if_unset),
            ("if_removed", before.if_removed != after.if_removed),
            ("if_missing", before.if_missing != after.if_missing),
        ];
        if let Some(options) = changed(&details) {
            let message = format!("{name} is sent or read differently, because of a change to its {options}.");
            findings.notable(Rule::EncodingChanged, spot, message);
        }
    }
}

pub fn compare_objects(old: &Object, new: &Object, spot: &Spot, name: &str, findings: &mut Findings) {
    let options = [
        ("constants", !same_items(&old.constants, &new.constants)),
        ("hooks", old.expand_hook != new.expand_hook || old.flatten_hook != new.flatten_hook),
    ];
    if let Some(options) = changed(&options) {
        let message = format!("{name} is sent or read differently, because of a change to its {options}.");
        findings.notable(Rule::EncodingChanged, spot, message);
    }
}

fn differ<'p>(old: &'p Option<ApiPath>, new: &'p Option<ApiPath>) -> Option<(&'p ApiPath, &'p ApiPath)> {
    old.as_ref().zip(new.as_ref()).filter(|(old, new)| old != new)
}

pub fn same_items<T: PartialEq>(these: &[T], those: &[T]) -> bool {
    lacking(these, those).is_empty() && lacking(those, these).is_empty()
}
