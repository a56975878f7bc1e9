//! The members of a resource's identity that no field holds, such as the account that made the object.

use super::calls::{Answer, Calls};
use super::messages::IdentityData;
use crate::schema::{IdentityFact, Resource};
use crate::{Diagnostic, Value, codec, log};

/// Each fact's name, with its value or null.
pub type Facts = Vec<(&'static str, Value)>;

impl Calls {
    fn facts_of(&self, resource: &Resource) -> impl Iterator<Item = &'static IdentityFact> {
        self.extras.identity_facts.iter().filter(|fact| fact.resource == resource.name)
    }

    /// The facts as an identity has them.
    pub(super) fn stored_facts(&self, resource: &Resource, identity: Option<&IdentityData>) -> Facts {
        let data = identity.and_then(|identity| identity.data.as_ref());
        let stored = data.and_then(|data| codec::parse_msgpack(&data.msgpack).ok()).unwrap_or_default();
        self.facts_of(resource).map(|fact| (fact.name, stored.member(fact.name).known())).collect()
    }

    /// An identity never changes, so only what it lacks is worked out. What fails is tried again by the next run.
    pub(super) fn facts(&self, resource: &'static Resource, state: &Value, earlier: Option<&IdentityData>) -> Facts {
        let complete = |(fact, (name, stored)): (&IdentityFact, (&'static str, Value))| match stored {
            Value::Null => (name, self.work_out(resource, state, fact)),
            stored => (name, stored),
        };
        self.facts_of(resource).zip(self.stored_facts(resource, earlier)).map(complete).collect()
    }

    /// An import that names another account must not take this account's object of that name.
    pub(super) fn check_facts(
        &self,
        resource: &'static Resource,
        state: &Value,
        given: Option<&IdentityData>,
    ) -> Answer<()> {
        let given = self.facts_of(resource).zip(self.stored_facts(resource, given));
        for (fact, (name, given)) in given.filter(|(_, (_, given))| given.is_set()) {
            let actual = self.work_out(resource, state, fact);
            if actual.is_set() && actual != given {
                let detail = format!("The identity has `{name}` = {given}, but the provider works with {actual}.");
                return Err(Diagnostic::error(format!("Cannot import {}", resource.name), detail));
            }
        }
        Ok(())
    }

    fn work_out(&self, resource: &'static Resource, state: &Value, fact: &IdentityFact) -> Value {
        let value = self.engine.evaluate(resource, state, fact.value).unwrap_or_else(|error| {
            log::warn(format_args!("{}: its identity lacks `{}`: {error}", resource.name, fact.name));
            Value::Null
        });
        value.text().map_or(Value::Null, Value::from)
    }
}
