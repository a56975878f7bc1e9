//! If an update fails: would it with fewer members in its body, or with more?

use super::changing::Record;
use super::{Bench, Carrier};
use crate::mock::json;
use crate::model::{ApiPath, ApiStep, Json, Send};
use crate::probe::data::at;
use crate::probe::driver::{Result, Tweak};
use crate::probe::finding::{Edit, Finding};
use crate::probe::lab::Specimen;

/// A field that cannot change fails with any body, so barer ones are tried only for the first few.
const FIELDS_TRIED: usize = 3;
const MEMBERS_TRIED: usize = 12;

/// Gives whether the last record's update needs another body.
pub fn examine<'a>(bench: &mut Bench<'a, '_>, specimen: &mut Specimen<'a>, records: &[Record<'a>]) -> Result<bool> {
    let Some(Record { subject, values, trial: failed, .. }) = records.last().filter(|it| it.has_failed()) else {
        return Ok(false);
    };
    let (Some(carrier), Some(change)) = (Carrier::of(bench.resource, subject), &failed.change) else {
        return Ok(false);
    };
    if bench.lab.report.corrects(&carrier.site) {
        return Ok(true);
    }
    // An update that works may be that of the one member which this one lacks, but it shows that none is too many.
    let may_be_too_full = !records.iter().any(Record::is_shown_to_work)
        && records.iter().filter(|it| it.has_failed()).count() <= FIELDS_TRIED;
    let baseline = specimen.config.clone();
    let bodies = bodies(bench, specimen, &carrier, &change.body).into_iter();
    for (says, tweak, edit) in bodies.filter(|(_, tweak, _)| may_be_too_full || tweak.take.is_empty()) {
        let trial = bench.lab.update(specimen, &subject.set(&baseline, &values[0]), &subject.keys, tweak)?;
        if trial.is_accepted() && trial.moved(&subject.keys) {
            let evidence = failed.evidence(subject.field).into_iter().chain(trial.evidence(subject.field));
            let says = format!("An update of `{}` works only {says}", subject.path());
            bench.lab.report.add(Finding::new(says, evidence).remedy([edit]));
            return Ok(true);
        }
        bench.lab.restore(specimen, &baseline)?;
    }
    Ok(false)
}

/// Gives whether updates work, so that one which fails says something of its field.
pub fn conclude(bench: &mut Bench, records: &[Record]) -> bool {
    let failed: Vec<&Record> = records.iter().filter(|it| it.has_failed()).collect();
    let is_about_the_call = |record: &&Record| {
        record.trial.change.as_ref().is_some_and(|call| !matches!(call.status, 200..300 | 400 | 409 | 422))
    };
    let works =
        records.iter().any(Record::is_shown_to_work) || (failed.len() <= 2 && !failed.iter().any(is_about_the_call));
    if !works {
        bench.lab.report.add(Finding::new("No update works", failed[0].trial.evidence(failed[0].subject.field)));
    }
    works
}

/// Other bodies than the one that failed, each with the edit that would send it.
fn bodies(bench: &Bench, specimen: &Specimen, carrier: &Carrier, body: &Json) -> Vec<(String, Tweak, Edit)> {
    let (site, envelope) = (&carrier.site, &carrier.call.envelope);
    let place = |key: &String| envelope.join(&ApiPath(vec![ApiStep::Key(key.clone())]));
    let sent = json::get(body, envelope).unwrap_or_default();
    let others: Vec<&String> = sent
        .as_object()
        .into_iter()
        .flat_map(|it| it.keys())
        .filter(|key| !carrier.place.0.starts_with(&place(key).0))
        .collect();
    let live = specimen.seen.call.reply.as_object().into_iter().flatten();
    let lacking: Vec<(&String, &Json)> =
        live.filter(|(key, value)| sent.get(*key).is_none() && !value.is_null()).collect();
    let taking =
        |keys: &[&String]| Tweak { take: keys.iter().map(|key| place(key).to_string()).collect(), ..Tweak::default() };
    let putting = |members: &[(&String, &Json)]| Tweak {
        put: members.iter().map(|(key, value)| (place(key).to_string(), (*value).clone())).collect(),
        ..Tweak::default()
    };
    let is_configured = |key: &String| {
        let mut fields = bench.resource.object.fields.iter();
        fields.any(|field| {
            field.wire.send.as_ref().is_some_and(|path| path.to_string() == *key)
                && !at(&specimen.config, std::slice::from_ref(&field.name)).is_null()
        })
    };
    let configured: Vec<_> = lacking.iter().copied().filter(|(key, _)| is_configured(key)).collect();

    let mut bodies = vec![
        ("with nothing but what changed".to_owned(), taking(&others), Edit::set(site, "send", "changed")),
        ("with the whole configuration".to_owned(), putting(&configured), Edit::set(site, "send", "object")),
        (
            "with the whole object as it is on the server".to_owned(),
            putting(&lacking),
            Edit::set(site, "send", "merged"),
        ),
    ];
    let without = |key: &&String| (format!("without `{key}`"), taking(&[key]), Edit::add(site, "omit", key.as_str()));
    bodies.extend(others.iter().take(MEMBERS_TRIED).map(without));
    // What a merged object lacks is left out on purpose.
    let is_full = carrier.call.send == Send::Merged;
    bodies.retain(|(_, tweak, _)| !tweak.take.is_empty() || !(is_full || tweak.put.is_empty()));
    bodies
}
