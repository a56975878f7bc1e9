//! Does a field that the spec takes for immutable change in place after all?

use super::changing::Record;
use super::{Bench, Carrier, clearing, sent_at};
use crate::model::{Change, Json};
use crate::probe::data::{at, opened, same, with};
use crate::probe::driver::{Result, Tweak};
use crate::probe::finding::{Edit, Finding};
use crate::probe::lab::Specimen;

/// The provider sends no update for such a field, so its value rides along with that of one which works.
pub fn examine<'a>(bench: &mut Bench<'a, '_>, specimen: &mut Specimen<'a>, records: &[Record<'a>]) -> Result {
    let resource = bench.resource;
    let mut working = records
        .iter()
        .filter(|record| record.is_shown_to_work() && !resource.identity.contains(&record.subject.path()));
    let Some((ride, carrier)) = working.find_map(|record| Some((record, Carrier::of(resource, &record.subject)?)))
    else {
        return Ok(());
    };
    for Record { subject, values, .. } in records {
        let (field, keys) = (subject.field, &subject.keys);
        let is_plain = field.ty.object().is_none() && field.forms().is_empty() && field.is_read();
        let is_fixed =
            matches!(field.change, Change::Replace | Change::Refuse) && !resource.identity.contains(&keys[0]);
        let Some(place) =
            sent_at(resource, subject).filter(|_| is_plain && is_fixed && !clearing::is_shared(bench, subject))
        else {
            continue;
        };

        let (baseline, kept) = (specimen.config.clone(), specimen.stored.clone());
        let riding = [at(&baseline, &ride.subject.keys), &ride.values[0]].into_iter().find(|it| !it.is_null());
        let config = ride.subject.set(&baseline, riding.unwrap_or(&Json::Null));
        specimen.stored.state = with(&kept.state, &ride.subject.keys, Json::Null);
        let value = opened(&field.ty, &values[0]);
        let put = vec![(carrier.call.envelope.join(&place).to_string(), value.clone())];
        let trial = bench.lab.update(specimen, &config, keys, Tweak { put, ..Tweak::default() })?;
        if !trial.is_accepted() {
            specimen.stored = kept;
        } else if same(&opened(&field.ty, at(&trial.after.state, keys)), &value) {
            let finding = Finding::new(format!("`{}` changes in place", subject.path()), trial.evidence(field));
            let freed = Edit::remove(&field.site, "immutable");
            let carried = Edit::add(&carrier.site, "fields", subject.path());
            bench.lab.report.add(finding.remedy([freed.clone()]).remedy([freed, carried]));
        }
    }
    Ok(())
}
