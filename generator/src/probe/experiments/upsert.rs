//! Is a create an upsert? It is sent again for the probe's own object, so that no other can be harmed.

use crate::probe::custody::{is_assigned, is_identical};
use crate::probe::driver::{Call, Result, Tweak};
use crate::probe::finding::{Finding, shown};
use crate::probe::lab::{Lab, Seen, Specimen};

pub fn examine<'a>(lab: &mut Lab<'a>, specimen: &Specimen<'a>) -> Result {
    let resource = specimen.resource;
    // Of two objects with one name in a list, neither could be found again.
    if resource.read_call().is_some_and(|read| !read.matching.is_empty()) && !is_assigned(resource) {
        return Ok(());
    }
    let is_unique = lab.names.is_in(&specimen.config);
    let (number, again) =
        lab.send_create(resource, &specimen.config, is_unique, Tweak { blind: true, ..Tweak::default() })?;
    let is_same = is_identical(resource, &again.stored.state, &specimen.stored.state);
    if is_same || !is_assigned(resource) {
        lab.ledger.strike(number)?;
    }
    lab.driver.may_go_on()?;
    let Some(call) = again.change().filter(|call| Call::is_accepted(call) && again.error.is_none()) else {
        return Ok(());
    };
    if !is_same {
        return lab.remove(Specimen { number, stored: again.stored, seen: Seen::default(), ..specimen.clone() });
    }
    let says = match is_assigned(resource) {
        true => "Create is an upsert, so a configuration that repeats a name takes over that object",
        false => "Create is an upsert, which the provider guards against by reading first",
    };
    lab.report.add(Finding::new(says, [shown(call, &resource.identity, false) + ", the second time"]));
    Ok(())
}
