//! How a field travels to and from the API.

use super::finding::{Findings, Spot, changed, lacking, listed, same_items};
use super::pair::{Edit, Pair};
use super::rule::{Rule, Severity};
use super::tree::{Node, is_fixed};
use crate::docs::markdown::code;
use crate::model::{ApiPath, Object, Place, Returned, SendAs, Type};
use crate::options::held::Meaning;

impl Pair<'_, '_> {
    pub(super) fn wire(&self, findings: &mut Findings) {
        self.reading(findings);
        self.location(findings);
        self.form(findings);
        self.encoding(findings);
        if let (Some(old), Some(new)) = (self.old.field.ty.object(), self.new.field.ty.object()) {
            compare_objects(old, new, &self.spot, &self.name, findings);
        }
    }

    fn reading(&self, findings: &mut Findings) {
        let Pair { pairing, old, new, spot, name, noun, .. } = self;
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

    fn form(&self, findings: &mut Findings) {
        let Pair { old, new, spot, name, .. } = self;
        let (before, after) = (&old.field.wire, &new.field.wire);
        let is_allowed = |value: &String| {
            [old, new].iter().all(|node| !matches!(node.field.ty.innermost(), Type::Enum(all) if !all.contains(value)))
        };
        let mut translations = lacking(&before.translate, &after.translate);
        translations.extend(lacking(&after.translate, &before.translate));
        translations.retain(|(value, _)| is_allowed(value));

        let mut keys = self.edited_keys(Meaning::Form);
        keys.extend((!translations.is_empty()).then_some("translate"));
        if keys.is_empty() {
            return;
        }
        let shown =
            |edit: &Edit| if edit.gained.is_empty() { vec![format!("no-{}", edit.key)] } else { edit.gained.clone() };
        let mut entries: Vec<String> = self.edits(Meaning::Form).flat_map(shown).collect();
        entries.extend(after.translate.iter().map(|(ours, theirs)| format!("translate: {ours}: {theirs}")));
        entries.extend((after.translate.is_empty() && !translations.is_empty()).then(|| "no-translate".to_owned()));
        entries.sort();
        // Earlier releases named this change in a way that depends on the order of `translate`, and leaves `tag` out.
        let released = (after.send_as, &after.translate, &after.keyed_by, &after.unwrap, &after.presence);
        let formerly = (keys != ["tag"]).then(|| spot.becoming(format!("{released:?}")).subject);
        let message = format!(
            "{name} has another form in the API after a change to its {}, so existing values may be misread.",
            listed(keys)
        );
        let spot = Spot { formerly, ..spot.becoming(entries.join(".").replace(": ", ".").replace('"', "")) };
        findings.breaking(Rule::WireChanged, &spot, message);
    }

    fn encoding(&self, findings: &mut Findings) {
        let Pair { old, new, spot, name, .. } = self;
        let (before, after) = (&old.field.wire, &new.field.wire);
        let is_one = |node: &Node| matches!(node.field.ty, Type::Object(_));
        let sometimes = |returned| returned == Returned::Sometimes;
        let starts_or_stops = before.place == after.place
            && old.mode == new.mode
            && before.sent_by_hook == after.sent_by_hook
            && before.send.is_some() != after.send.is_some();
        let quoted =
            matches!((before.send_as, after.send_as), (None, Some(SendAs::String)) | (Some(SendAs::String), None));
        let mut options = vec![
            ("type", old.shape() == new.shape() && is_one(old) != is_one(new)),
            ("in", before.place != after.place && after.place != Place::Local),
            ("api", before.update != after.update || starts_or_stops),
            ("send_as", quoted),
            ("returned", old.is_read && new.is_read && sometimes(before.returned) != sometimes(after.returned)),
            ("zero", before.zero != after.zero),
        ];
        let told = self.strictness(findings);
        options.retain(|(key, _)| !told.contains(key));
        options.extend(self.edits(Meaning::Encoding).map(|edit| (edit.key, true)));
        if let Some(options) = changed(&options) {
            let message = format!("{name} is sent or read differently, because of a change to its {options}.");
            findings.notable(Rule::EncodingChanged, spot, message);
        }
    }
}

pub fn compare_objects(old: &Object, new: &Object, spot: &Spot, name: &str, findings: &mut Findings) {
    // Its members and rules are compared one by one, and an inherited hook where it comes from.
    let Object {
        owner: _,
        name: _,
        description: _,
        fields: _,
        rules: _,
        constants,
        expand_hook,
        flatten_hook,
        inherited_hook: _,
    } = old;
    let options = [
        ("constants", !same_items(constants, &new.constants)),
        ("hooks", *expand_hook != new.expand_hook || *flatten_hook != new.flatten_hook),
    ];
    if let Some(options) = changed(&options) {
        let message = format!("{name} is sent or read differently, because of a change to its {options}.");
        findings.notable(Rule::EncodingChanged, spot, message);
    }
}

fn differ<'p>(old: &'p Option<ApiPath>, new: &'p Option<ApiPath>) -> Option<(&'p ApiPath, &'p ApiPath)> {
    old.as_ref().zip(new.as_ref()).filter(|(old, new)| old != new)
}
