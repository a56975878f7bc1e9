//! Creates objects, and only where that cannot reach one that is there already.

use super::configuration::typed;
use super::data::{at, listed, same};
use super::driver::{Call, Halt, Outcome, Result, Stored, Tweak};
use super::experiments::{gone, types};
use super::finding::shown;
use super::lab::{Lab, Seen, Specimen, Trial};
use super::ledger::Entry;
use super::names::{Named, own_key};
use super::removal::describe;
use crate::mock::json;
use crate::model::{Action, Json, Provider, Resource, Step};

/// A new object with the trial that made it, or the trial that did not.
pub type Made<'a> = (Option<Specimen<'a>>, Trial<'a>);

/// Why no object of this resource may be made.
pub fn obstacle(provider: &Provider, resource: &Resource) -> Option<&'static str> {
    let lifecycle = &resource.lifecycle;
    let deletes =
        |step: &Step| !matches!(step.action, Action::Warn(_) | Action::Fail(_) | Action::Stop | Action::Nothing);
    let is_stored =
        |step: &Step| step.call().and_then(|call| provider.endpoint(&call.endpoint)).is_some_and(|it| it.store);
    Some(match () {
        () if lifecycle.steps().flat_map(Step::flattened).any(is_stored) => "it is kept in a store, not by a server",
        () if resource.create_calls().next().is_none() || resource.read_call().is_none() => {
            "it lacks a call to create or read it"
        }
        () if !lifecycle.delete.iter().any(deletes) => "nothing deletes it, so it could not be removed again",
        () if lifecycle.adopt_if.is_some() => "its create may take over an object that is there",
        () if resource.identity.is_empty() => "there is only one, which is not the probe's to change",
        () => return None,
    })
}

impl<'a> Lab<'a> {
    /// What the server answers to a read of the path that create would call. Nothing is changed.
    pub fn rehearse(&mut self, resource: &Resource, config: &Json) -> Result<Outcome> {
        let outcome =
            self.driver.apply(resource, &Stored::default(), config, &Tweak { rehearse: true, ..Tweak::default() })?;
        self.driver.may_go_on().map(|()| outcome)
    }

    /// Creates an example's object under as many new names as the server takes, and says which fields have those.
    pub fn create_example(
        &mut self,
        resource: &'a Resource,
        config: &Json,
    ) -> Result<(Specimen<'a>, Trial<'a>, Vec<Named<'a>>)> {
        if let Some(why) = obstacle(self.provider, resource) {
            return Err(Halt::Blocked(format!("{} cannot be made: {why}", resource.type_name)));
        }
        if let Some(error) = self.driver.ask("validate", resource, &Stored::default(), config)?.error {
            return Err(Halt::Blocked(format!("the example of {} is not valid: {error}", resource.type_name)));
        }
        let (names, mut others) = self.names.texts(resource, config);
        if !names.is_empty() {
            // Any other text that an object has already could be what the server tells objects apart by.
            let renamed = self.names.renamed(config, &names);
            let rehearsal = self.rehearse(resource, &renamed)?;
            let there = rehearsal.calls.last().map_or(Vec::new(), |call| listed(&call.reply));
            others.retain(|(keys, _)| there.iter().any(|object| shares(resource, object, config, keys)));
        }
        let mut choices = vec![[&names[..], &others].concat(), names.clone(), names.iter().take(1).cloned().collect()];
        choices.dedup_by_key(|choice| choice.len());
        let mut refusal = None;
        for choice in choices {
            match self.create(resource, config, &choice)? {
                (Some(specimen), trial) => return Ok((specimen, trial, choice)),
                (None, trial) => refusal = trial.error,
            }
        }
        Err(Halt::Blocked(refusal.unwrap_or_default()))
    }

    /// Creates an object with a new name in each of the `named` fields.
    pub fn create(&mut self, resource: &'a Resource, config: &Json, named: &[Named]) -> Result<Made<'a>> {
        let config = self.names.renamed(config, named);
        // Where the configuration gives the address, only a new address makes a new object.
        let counts = |keys: &[String]| is_assigned(resource) || own_key(resource) == keys.first();
        let is_unique = named.iter().any(|(keys, _)| counts(keys) && self.names.is_in(at(&config, keys)));
        let rehearsal = self.rehearse(resource, &config)?;
        if is_unique {
            gone::examine_absent(&mut self.report, resource, &rehearsal);
        } else if let Some(why) = self.clash(resource, &config, &rehearsal)? {
            return Ok((
                None,
                Trial { error: Some(format!("no name of it can be made unique, and {why}")), ..Trial::default() },
            ));
        }
        let (number, outcome) = self.send_create(resource, &config, is_unique, Tweak::default())?;
        let there = rehearsal.calls.last().map_or(Vec::new(), |call| listed(&call.reply));
        let is_same =
            |object: &&Json| is_identical(resource, &identified(resource, &config, object), &outcome.stored.state);
        if is_assigned(resource) && !outcome.stored.state.is_null() && there.iter().any(is_same) {
            self.ledger.strike(number)?;
            let call = outcome.change().map(|call| shown(call, &[], false)).unwrap_or_default();
            let name = describe(resource, &outcome.stored.state);
            return Err(Halt::Blocked(format!(
                "{call} answered with {name}, which was there before. Check that it is unchanged"
            )));
        }
        self.driver.may_go_on()?;
        types::examine(&mut self.report, resource, &outcome);
        let (change, applied) = (outcome.change().cloned(), outcome.stored.state.clone());
        let mut trial = Trial { error: outcome.error, change, applied, ..Trial::default() };
        if trial.error.is_some() {
            // A step after the create may have failed, and a create that got no answer may have worked.
            let entry = self.ledger.entries.iter().find(|entry| entry.number == number).cloned();
            entry.map_or(Ok(()), |entry| self.remove_entry(&entry))?;
            return Ok((None, trial));
        }
        let mut specimen =
            Specimen { resource, number, config, stored: outcome.stored, seen: Seen::default(), is_changed: false };
        self.look(&mut specimen)?;
        trial.after = specimen.seen.clone();
        Ok((Some(specimen), trial))
    }

    /// Sends the create, with the ledger kept true before and after.
    pub fn send_create(
        &mut self,
        resource: &Resource,
        config: &Json,
        is_unique: bool,
        tweak: Tweak,
    ) -> Result<(usize, Outcome)> {
        self.driver.may_go_on()?;
        let number = self.ledger.intend(resource, config, is_unique.then(|| self.names.mark.clone()))?;
        let outcome = self.driver.apply(resource, &Stored::default(), config, &tweak)?;
        let changes = || outcome.calls.iter().filter(|call| call.method != "GET");
        let from_reply = |call: &Call| {
            let objects =
                [&call.reply].into_iter().chain(call.reply.as_object().into_iter().flat_map(|it| it.values()));
            objects.map(|object| identified(resource, config, object)).find(|state| has_identity(resource, state))
        };
        if has_identity(resource, &outcome.stored.state) {
            self.ledger.record(number, resource, &outcome.stored)?;
        } else if let Some(state) = changes().find(|call| call.is_accepted()).and_then(from_reply) {
            self.ledger.record(number, resource, &Stored { state, ..Stored::default() })?;
        } else if outcome.stored.state.is_null()
            && self.driver.may_go_on().is_ok()
            && changes().all(|call| (400..500).contains(&call.status))
        {
            self.ledger.strike(number)?;
        }
        Ok((number, outcome))
    }

    /// For an object with no unique name: why its create might reach another.
    fn clash(&mut self, resource: &Resource, config: &Json, rehearsal: &Outcome) -> Result<Option<String>> {
        if !is_assigned(resource) {
            let read = self.driver.ask(
                "read",
                resource,
                &Stored { state: config.clone(), ..Stored::default() },
                &Json::Null,
            )?;
            let is_absent = read.error.is_none() && read.stored.state.is_null();
            return Ok((!is_absent && !resource.identity.iter().any(|name| self.is_own(&config[name])))
                .then(|| format!("{} may be there already", describe(resource, config))));
        }
        let members =
            config.as_object().into_iter().flatten().filter(|(_, value)| value.is_string() || value.is_number());
        let keys: Vec<Vec<String>> = members.map(|(name, _)| vec![name.clone()]).collect();
        // Nothing can be there already below a parent that the probe has just made.
        if keys.is_empty() || keys.iter().any(|keys| self.is_own(at(config, keys))) {
            return Ok(None);
        }
        let Some(list) = rehearsal.calls.last().filter(|call| call.is_accepted()) else {
            return Ok(Some("no list shows what is there already".to_owned()));
        };
        let shared =
            keys.iter().find(|keys| listed(&list.reply).iter().any(|object| shares(resource, object, config, keys)));
        Ok(shared.map(|keys| format!("an object with the same `{}` is there already", keys.join("."))))
    }

    /// Whether the value is a name or a long id of one of the probe's objects.
    fn is_own(&self, value: &Json) -> bool {
        let is_id =
            |entry: &Entry| value.as_str().is_some_and(|id| id.len() > 15) && entry.stored.state["id"] == *value;
        self.names.is_in(value) || self.ledger.entries.iter().any(is_id)
    }
}

/// Whether the server chooses part of what the object is found by.
pub fn is_assigned(resource: &Resource) -> bool {
    resource.identity.iter().filter_map(|name| resource.object.field(name)).any(|field| !field.is_settable())
}

pub fn has_identity(resource: &Resource, state: &Json) -> bool {
    let is_defaulted =
        |name: &String| resource.object.field(name).is_some_and(|it| it.default.is_some() || it.default_from.is_some());
    !state.is_null() && resource.identity.iter().all(|name| !state[name].is_null() || is_defaulted(name))
}

pub fn is_identical(resource: &Resource, one: &Json, other: &Json) -> bool {
    has_identity(resource, one)
        && resource.identity.iter().all(|name| one[name].is_null() || same(&one[name], &other[name]))
}

/// A configuration, with what the object is found by taken from the server's form of it.
pub fn identified(resource: &Resource, config: &Json, object: &Json) -> Json {
    let mut state = config.clone();
    for field in resource.identity.iter().filter_map(|name| resource.object.field(name)) {
        let found = field.wire.read.as_ref().and_then(|path| json::get(object, path));
        found.into_iter().for_each(|value| state[&field.name] = typed(&field.ty, value));
    }
    state
}

/// Whether the server's object has the configuration's value in a field.
pub fn shares(resource: &Resource, object: &Json, config: &Json, keys: &[String]) -> bool {
    let found = crate::mock::locate(&resource.object, &keys.join(".")).and_then(|(_, path)| json::get(object, &path));
    let spelled = |value: &Json| json::text(value).map(|text| text.trim().to_lowercase());
    found.is_some_and(|found| spelled(&found) == spelled(at(config, keys)))
}
