//! What the name of a call below an object's path says that it does.

use crate::import::api::{Api, Call, Method};
use crate::import::words::{among, ends_in, singular, snake};

/// The verbs of the calls that set fields.
const VERBS: &str =
    "scale rescale resize upgrade set update updates change modify edit rename extend expand grow configure";
/// Some APIs PUT every action, also those that make or wipe something.
const OTHER_VERBS: &str = "clone copy restore reset rebuild reinstall revert start stop restart reboot \
    evict rotate export import create delete move promote cancel abort complete check rollback auto";

/// These change a field, but not by taking its new value.
const PARTIAL_VERBS: &str = "add remove attach detach enable disable assign unassign";

/// A call that sets something.
pub struct Action {
    /// What it is named after: `type` for `change_type`, and nothing for `resize`.
    pub subject: String,
    /// It may restart or rebuild the object.
    pub is_heavy: bool,
    /// Its name or method says that it sets, and does not add or make something.
    pub is_sure: bool,
    upgrades: bool,
}

impl Action {
    pub fn of(call: &Call, name: &str) -> Option<Action> {
        let name = snake(name);
        let words: Vec<&str> = name.split('_').collect();
        let subject = match words[..] {
            ["rename"] => "name".to_owned(),
            [verb, ref rest @ ..] if among(verb, VERBS) || among(verb, PARTIAL_VERBS) => rest.join("_"),
            [verb, ..] if among(verb, OTHER_VERBS) => return None,
            [noun, verb] if among(verb, VERBS) => noun.to_owned(),
            _ if call.body.is_some() => name.clone(),
            _ => return None,
        };
        let is_heavy = words.iter().any(|word| among(word, "scale rescale resize upgrade"));
        let has_verb = words.iter().any(|word| among(word, VERBS));
        let is_sure = !among(words[0], PARTIAL_VERBS) && (has_verb || call.method != Method::Post);
        Some(Action { subject, is_heavy, is_sure, upgrades: words.contains(&"upgrade") })
    }

    /// Whether its name alone shows that it changes this field.
    pub fn concerns(&self, field: &str) -> bool {
        let field = field.replace('.', "_");
        match self.subject.as_str() {
            "" if self.upgrades => ends_in(&field, &["version"]),
            "" => self.is_heavy && ends_in(&field, &["size", "count", "replicas", "capacity", "flavor", "plan"]),
            subject => ends_in(&field, &[subject]),
        }
    }
}

/// For a path such as `/actions`: the member that says which action is meant, and its values.
pub fn selector<'a>(api: &'a Api, call: &Call, name: &str) -> Option<(&'a str, &'a [String])> {
    let body = api.object(call.body).filter(|_| among(&singular(name), "action operation command"))?;
    let mut members = api[body].members.iter().filter(|(key, _)| among(key, "type action operation command op"));
    members
        .find(|(_, member)| !api[member.shape].values.is_empty())
        .map(|(key, member)| (&**key, &*api[member.shape].values))
}
