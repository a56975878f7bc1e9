//! Does a create take each field? With what its update did, that says whether it is immutable, set late or not returned.

use serde_json::json;

use super::changing::{Record, Verdict};
use super::{Bench, Carrier, carried, defaults, lifecycle, phase, sent_at, spelling};
use crate::import::edit::Document;
use crate::mock::json;
use crate::model::{Json, Method, Mode, Send};
use crate::probe::corrections::written_keys;
use crate::probe::data::{at, is_blank};
use crate::probe::driver::Result;
use crate::probe::finding::{Edit, Finding, may_be_secret};
use crate::probe::lab::Trial;

#[derive(Clone, Copy, PartialEq)]
enum Fate {
    Refused,
    Missed,
    Taken,
}

/// A field with the value to try.
type Sample<'r, 'a> = (&'r Record<'a>, Json);
type Outcomes<'r, 'a> = Vec<(&'r Record<'a>, Fate, Trial<'a>)>;

fn sample<'r, 'a>(record: &'r Record<'a>) -> Sample<'r, 'a> {
    (record, record.values[0].clone())
}

/// `updates` says that updates work, so that a failed one is its field's fault.
pub fn examine<'a>(bench: &mut Bench<'a, '_>, records: &[Record<'a>], updates: bool) -> Result {
    let (doubtful, sound): (Vec<&Record>, Vec<&Record>) =
        records.iter().partition(|it| it.verdict == Verdict::Refused && updates);
    let mut outcomes = create(bench, &sound.into_iter().map(sample).collect::<Vec<_>>())?;
    for record in doubtful {
        outcomes.extend(create(bench, &[sample(record)])?);
    }
    // A field that no update tried has had only one of its values.
    for (record, fate, trial) in
        outcomes.iter_mut().filter(|(it, fate, _)| *fate == Fate::Refused && it.verdict == Verdict::NotSent)
    {
        if let Some(value) = record.values.get(1) {
            (_, *fate, *trial) = create(bench, &[(*record, value.clone())])?.swap_remove(0);
        }
    }
    let unspelled =
        outcomes.iter().filter(|(record, fate, _)| *fate == Fate::Taken && record.verdict != Verdict::Works);
    let awkward = |record: &Record| record.subject.awkward(bench.resource, &record.values[0]).pop();
    let awkward: Vec<Sample> = unspelled.filter_map(|(record, ..)| Some((*record, awkward(record)?))).collect();
    create(bench, &awkward)?;

    outcomes.iter().for_each(|(record, fate, trial)| conclude(bench, record, *fate, trial, updates));
    set_late(bench, &outcomes);
    Ok(())
}

/// Makes one object with all the values, and smaller groups of them only where that leaves a doubt.
fn create<'r, 'a>(bench: &mut Bench<'a, '_>, samples: &[Sample<'r, 'a>]) -> Result<Outcomes<'r, 'a>> {
    if samples.is_empty() {
        return Ok(Vec::new());
    }
    let config =
        samples.iter().fold(bench.examples[0].clone(), |config, (record, value)| record.subject.set(&config, value));
    let (specimen, trial) = match bench.lab.is_valid(bench.resource, &config)? {
        true => bench.lab.create(bench.resource, &config, &bench.named)?,
        false => (None, Trial::default()),
    };
    let Some(specimen) = specimen else {
        let (first, second) = samples.split_at(samples.len() / 2);
        return match samples {
            [(record, _)] => Ok(vec![(*record, Fate::Refused, trial)]),
            _ => Ok(create(bench, first)?.into_iter().chain(create(bench, second)?).collect()),
        };
    };
    bench.lab.remove(specimen)?;
    let report = &mut bench.lab.report;
    let (missed, taken): (Vec<Sample>, Vec<Sample>) = samples.iter().cloned().partition(|(record, _)| {
        defaults::examine(report, &trial, &record.subject.keys);
        let gaps = trial.gaps_in(&record.subject.keys).filter(|gap| !gap.wanted.is_null());
        gaps.filter(|gap| !spelling::examine(report, &trial, gap)).count() > 0
    });
    let mut outcomes: Outcomes = taken.iter().map(|(record, _)| (*record, Fate::Taken, trial.clone())).collect();
    // One field may have overruled another.
    outcomes.extend(match taken.is_empty() {
        true => missed.iter().map(|(record, _)| (*record, Fate::Missed, trial.clone())).collect(),
        false => create(bench, &missed)?,
    });
    Ok(outcomes)
}

fn conclude(bench: &mut Bench, record: &Record, fate: Fate, created: &Trial, updates: bool) {
    let (subject, field) = (&record.subject, record.subject.field);
    let evidence = || created.evidence(field).into_iter().chain(record.trial.evidence(field));
    let finding = |what: &str| Finding::new(format!("`{}` {what}", subject.path()), evidence());
    let read_at = crate::mock::locate(&bench.resource.object, &subject.path()).map(|(_, path)| path);
    let held = |reply: &Json| json::get(reply, read_at.as_ref()?);
    let is_needed = may_be_secret(field) || !at(&bench.examples[0], &subject.keys).is_null();
    let is_withheld = held(&created.after.call.reply).is_none_or(|value| is_blank(&value) && is_needed);
    // A member that replies are said to hold may belong to another variant of its object.
    let is_withheld = is_withheld && (is_needed || subject.parents.is_empty() || field.mode != Mode::Computed);
    let (report, immutable) = (&mut bench.lab.report, Edit::set(&field.site, "immutable", true));
    match (fate, record.verdict) {
        (Fate::Taken, Verdict::Refused) if updates => {
            report.add(finding("is taken by create, and refused by an update").remedy([immutable]))
        }
        (Fate::Taken, Verdict::Ignored) if updates => {
            report.add(finding("is taken by create, and ignored by an update").remedy([immutable]))
        }
        (Fate::Missed, Verdict::NotSent | Verdict::Refused | Verdict::Ignored) if is_withheld => {
            let is_shown_once =
                created.change.as_ref().and_then(|call| held(&call.reply)).is_some_and(|it| !is_blank(&it));
            let returned = if is_shown_once { json!("sometimes") } else { json!(false) };
            let edits = [
                Edit::set(&field.site, "returned", returned),
                Edit::remove(&field.site, "computed"),
                Edit::remove(&field.site, "read_if"),
            ];
            report.add(finding("is not returned by a read").remedy(edits));
        }
        (Fate::Missed, Verdict::NotSent | Verdict::Refused | Verdict::Ignored) => {
            report.add(finding("did not take the value, so it is an output or needs another value"));
        }
        (Fate::Refused, Verdict::NotSent | Verdict::Refused | Verdict::Ignored) => {
            let said = evidence().next().or(created.error.clone()).unwrap_or_default();
            return report.untried.push((
                subject.path(),
                format!("the server takes no invented value; set it in a second example\n{said}"),
            ));
        }
        (_, Verdict::Refused | Verdict::Ignored) => {
            return report.untried.push((subject.path(), "it needs an update that works".to_owned()));
        }
        _ => {}
    }
    report.tried.push(subject.path());
    report.tested.push(field.site.clone());
}

/// What only an update takes is sent by that call once more, after create.
fn set_late(bench: &mut Bench, outcomes: &Outcomes) {
    let resource = bench.resource;
    let method = |trial: &Trial| trial.change.as_ref().map(|call| call.method.to_lowercase());
    let is_create = |trial: &Trial| {
        resource.create_calls().any(|call| method(trial) == Some(format!("{:?}", call.method).to_lowercase()))
    };
    let late = outcomes
        .iter()
        .filter(|(record, fate, trial)| record.is_shown_to_work() && *fate != Fate::Taken && is_create(trial));
    let late: Vec<_> = late.filter_map(|outcome| Some((outcome, Carrier::of(resource, &outcome.0.subject)?))).collect();
    let Some(file) = bench.lab.sources.files.get(&*resource.site.file).and_then(|file| Document::read(file).ok())
    else {
        return;
    };
    for group in late.chunk_by(|(_, one), (_, other)| one.site == other.site) {
        let (((first, _, trial), carrier), spec) = (&group[0], file.value());
        let paths: Vec<String> = group.iter().map(|((record, ..), _)| record.subject.path()).collect();
        let mut step = at(spec, &written_keys(spec, &carrier.site)).as_object().cloned().unwrap_or_default();
        if !matches!(carrier.call.send, Send::Object | Send::Merged | Send::Applied) {
            let mut body = step.shift_remove("body").filter(Json::is_object).unwrap_or(json!({}));
            let is_needed = |path: &str| {
                carrier.call.method != Method::Patch
                    || resource.object.field(path).is_some_and(|it| it.mode == Mode::Required)
            };
            let needed = carried(carrier.call)
                .iter()
                .filter(|it| matches!(carrier.call.send, Send::Fields(_)) && is_needed(&it.field));
            let needed = needed.map(|it| (carrier.call.envelope.join(&it.to), &it.field));
            for (place, path) in needed.chain(group.iter().map(|(_, it)| it.place.clone()).zip(&paths)) {
                body[place.to_string()] = format!("{{{path}}}").into();
            }
            step.retain(|key, _| !["send", "envelope", "omit", "clear", "mask"].contains(&key.as_str()));
            step.insert("body".into(), body);
        }
        step.shift_remove("fields");
        step.insert(
            "if".into(),
            paths.iter().map(|path| format!("set({path})")).collect::<Vec<_>>().join(" or ").into(),
        );

        let refused = group.iter().filter(|((_, fate, _), _)| *fate == Fate::Refused);
        let omitted = refused.filter_map(|((record, ..), _)| sent_at(resource, &record.subject));
        let mut edits: Vec<Edit> =
            omitted.map(|path| Edit::add(&phase(resource, "create"), "omit", path.to_string())).collect();
        edits.push(Edit::add(&lifecycle(resource), "after_create", step));
        let says = format!("Only an update sets `{}`", paths.join("`, `"));
        let evidence = trial.evidence(first.subject.field).into_iter().chain(first.trial.evidence(first.subject.field));
        bench.lab.report.add(Finding::new(says, evidence).remedy(edits));
    }
}
