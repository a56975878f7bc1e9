//! Removes what the probe made, in this run or an earlier one.

use super::custody::{has_identity, identified, is_assigned, shares};
use super::data::listed;
use super::driver::{Halt, Result};
use super::experiments::gone;
use super::lab::{Lab, Seen, Specimen, object_read};
use super::ledger::Entry;
use crate::model::{Json, Kind, Resource};

impl Lab<'_> {
    /// Once begun, it is seen through.
    pub fn remove(&mut self, specimen: Specimen) -> Result {
        let Specimen { resource, number, stored, seen, .. } = specimen;
        let was_tidying = std::mem::replace(&mut self.driver.is_tidying, true);
        let deleted = self.driver.ask("delete", resource, &stored, &Json::Null);
        let gone = deleted.and_then(|deleted| gone::examine(self, resource, &stored, &seen.call.reply, &deleted));
        self.driver.is_tidying = was_tidying;
        gone.and_then(|()| self.ledger.strike(number))
    }

    /// Removes what a ledger entry stands for, if that is there and is still the probe's.
    pub fn remove_entry(&mut self, entry: &Entry) -> Result {
        let resource = self.provider.resource(Kind::Resource, &entry.resource);
        let resource = resource.ok_or_else(|| Halt::Blocked("its spec is gone".to_owned()))?;
        let is_marked =
            |value: &Json| entry.mark.as_ref().is_some_and(|mark| value.to_string().to_lowercase().contains(mark));
        let mut stored = entry.stored.clone();
        if stored.state.is_null() && is_assigned(resource) {
            let rehearsal = self.rehearse(resource, &entry.config)?;
            let list = rehearsal.calls.last().filter(|call| call.is_accepted() && entry.mark.is_some());
            let Some(list) = list else {
                self.ledger.strike(entry.number)?;
                let name = describe(resource, &entry.config);
                self.report
                    .untried
                    .push((name, "its create got no clear answer, so look for it and remove it by hand".to_owned()));
                return Ok(());
            };
            let members = || entry.config.as_object().into_iter().flatten().filter(|(_, value)| is_marked(value));
            let is_it = |object: &&Json| {
                members().all(|(name, _)| {
                    shares(resource, object, &entry.config, std::slice::from_ref(name))
                        || resource.object.field(name).is_some_and(|field| !field.is_read())
                })
            };
            let found = listed(&list.reply).into_iter().filter(|object| is_marked(object)).find(is_it);
            stored.state = found.map_or(Json::Null, |object| identified(resource, &entry.config, object));
        } else if stored.state.is_null() {
            stored.state = entry.config.clone();
        }
        if !has_identity(resource, &stored.state) {
            return self.ledger.strike(entry.number);
        }
        let read = self.driver.ask("read", resource, &stored, &Json::Null)?;
        // An id of an earlier run may have gone to another object since.
        let is_earlier = entry.mark.as_ref().is_some_and(|mark| *mark != self.names.mark);
        if read.error.is_none()
            && (read.stored.state.is_null() || (is_earlier && !is_marked(&read.stored.state)))
            && (is_earlier || entry.stored.state.is_null())
        {
            return self.ledger.strike(entry.number);
        }
        let seen = Seen { call: object_read(resource, &read), ..Seen::default() };
        self.remove(Specimen { resource, number: entry.number, config: Json::Null, stored, seen, is_changed: true })
    }

    /// Removes all that the ledger has, children first. Gives what is left, each with the reason.
    pub fn tidy(&mut self) -> Vec<String> {
        self.driver.is_tidying = true;
        let mut left = Vec::new();
        for entry in self.ledger.entries.clone().iter().rev() {
            let removed = match self.ledger.is_here(entry) {
                true => self.remove_entry(entry),
                false => Err(Halt::Blocked("it was made with other settings".to_owned())),
            };
            if let Err(Halt::Blocked(why) | Halt::Stopped(why)) = removed {
                let known = if entry.stored.state.is_null() { &entry.config } else { &entry.stored.state };
                let resource = self.provider.resource(Kind::Resource, &entry.resource);
                left.push(format!("{}: {why}", resource.map_or(entry.resource.clone(), |it| describe(it, known))));
            }
        }
        self.driver.is_tidying = false;
        left
    }
}

/// The object's type, and the values by which a person would find it.
pub fn describe(resource: &Resource, values: &Json) -> String {
    let is_telling = |(name, value): &(&String, &Json)| {
        value.is_string() && value.to_string().contains("probe")
            || (resource.identity.contains(name) && !value.is_null())
    };
    let telling = values.as_object().into_iter().flatten().filter(is_telling).take(4);
    let telling: Vec<String> = telling.map(|(name, value)| format!("{name} = {value}")).collect();
    format!("{} with {}", resource.type_name, telling.join(", "))
}
