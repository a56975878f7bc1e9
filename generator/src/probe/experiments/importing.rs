//! Is the plan empty after an import?

use crate::lifecycle_test::import_id;
use crate::model::{Field, Json, Returned};
use crate::probe::data::is_blank;
use crate::probe::driver::{Result, Stored};
use crate::probe::finding::{Edit, Finding, about};
use crate::probe::gap;
use crate::probe::lab::{Lab, Specimen, object_read};

pub fn examine(lab: &mut Lab, specimen: &Specimen) -> Result {
    let resource = specimen.resource;
    let Some(id) = import_id(resource, &specimen.stored.state) else { return Ok(()) };
    let mut outcome = lab.driver.ask("import", resource, &Stored::default(), &id.as_str().into())?;
    if outcome.error.is_none() {
        outcome = lab.driver.ask("read", resource, &outcome.stored, &Json::Null)?;
    }
    if outcome.error.is_some() || outcome.stored.state.is_null() {
        lab.report.add(Finding::new(format!("An import of `{id}` does not find the object"), outcome.error));
        return Ok(());
    }
    let planned = lab.driver.ask("plan", resource, &outcome.stored, &specimen.config)?.stored.state;
    let mut gaps = gap::between(&resource.object, &planned, &outcome.stored.state);
    // No import can give what no read does, and the other gaps have findings of their own.
    gaps.retain(|gap| {
        gap.field.wire.returned == Returned::True && specimen.seen.gaps.iter().all(|known| known.keys != gap.keys)
    });
    for gap in gaps {
        let says = format!("After an import, the plan changes `{}`", gap.keys.join("."));
        let finding = Finding::new(says, [about(gap.field, &object_read(resource, &outcome))]);
        let site = &gap.field.site;
        lab.report.add(match zero_as_unset(gap.field, &gap.got) {
            _ if !gap.wanted.is_null() => finding,
            Some(edit) => finding.remedy([edit]),
            // The server fills it in, which only `read_if` kept out of state.
            None => finding.remedy([Edit::set(site, "computed", true), Edit::remove(site, "read_if")]),
        });
    }
    Ok(())
}

/// An import takes `false` and 0 for values that were set. This is the edit if `unset` is one of them.
pub fn zero_as_unset(field: &Field, unset: &Json) -> Option<Edit> {
    ((unset.is_boolean() || unset.is_number()) && is_blank(unset)).then(|| Edit::set(&field.site, "zero", "omitted"))
}
