//! Does an update change a field, or is that refused or ignored?

use super::{Bench, clearing, defaults, erasing, spelling};
use crate::model::{Json, Mode, Returned, Type};
use crate::probe::data::{at, same};
use crate::probe::driver::{Result, Tweak};
use crate::probe::finding::Finding;
use crate::probe::lab::{Specimen, Trial};
use crate::probe::subject::Subject;

/// From what says least to what says most, as a field's values may fare differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// The provider sends no update for it.
    NotSent,
    Refused,
    Ignored,
    /// It changes, but not to what was sent.
    Altered,
    Works,
}

pub struct Record<'a> {
    pub subject: Subject<'a>,
    /// The one that gave the verdict comes first.
    pub values: Vec<Json>,
    pub verdict: Verdict,
    pub trial: Trial<'a>,
}

impl Record<'_> {
    pub fn has_failed(&self) -> bool {
        matches!(self.verdict, Verdict::Refused | Verdict::Ignored)
    }

    /// A field that is never returned seems to work whatever the server does.
    pub fn is_shown_to_work(&self) -> bool {
        self.verdict == Verdict::Works
            && self.subject.field.wire.returned == Returned::True
            && self.trial.moved(&self.subject.keys)
    }
}

/// None if there is no value to try.
pub fn examine<'a>(
    bench: &mut Bench<'a, '_>,
    specimen: &mut Specimen<'a>,
    subject: Subject<'a>,
    earlier: &[Record],
) -> Result<Option<Record<'a>>> {
    let (baseline, keys) = (specimen.config.clone(), subject.keys.clone());
    let present = [at(&baseline, &keys), at(&specimen.seen.state, &keys)].into_iter().find(|it| !it.is_null());
    let present = present.cloned().unwrap_or_default();
    let is_name = bench.named.iter().any(|(named, _)| *named == keys);
    let mut values = Vec::new();
    for value in subject.values(&present, bench.examples, bench.lab.names, is_name) {
        values.extend(bench.lab.is_valid(bench.resource, &subject.set(&baseline, &value))?.then_some(value));
    }
    if values.is_empty() {
        let why = if subject.is_risky() {
            "an invented value could reach other objects"
        } else {
            "no other value passes its checks"
        };
        bench.lab.report.untried.push((subject.path(), format!("{why}; set it in a second example")));
        return Ok(None);
    }

    let mut record = Record { subject, values: values.clone(), verdict: Verdict::NotSent, trial: Trial::default() };
    for (index, value) in values.iter().enumerate() {
        let (verdict, trial) = attempt(bench, specimen, &record.subject, value)?;
        let is_final = matches!(verdict, Verdict::Works | Verdict::NotSent)
            || (verdict, record.verdict) == (Verdict::Ignored, Verdict::Ignored);
        if verdict > record.verdict {
            (record.verdict, record.trial) = (verdict, trial);
            record.values.swap(0, index);
        }
        if is_final {
            break;
        }
    }
    let (subject, value) = (&record.subject, &record.values[0]);
    if record.verdict == Verdict::Altered {
        let says = format!("`{}` comes back as another value than was sent", subject.path());
        bench.lab.report.add(Finding::new(says, record.trial.evidence(subject.field)));
    }
    if record.verdict == Verdict::Works {
        erasing::examine(bench, subject, &record.trial);
        try_spellings(bench, specimen, subject, value)?;
        clearing::examine(bench, specimen, subject)?;
        // A switch that stayed on could stand in the way of the other experiments.
        let original = if present.is_null() && value.is_boolean() { Json::from(false) } else { present };
        if !original.is_null() && !same(at(&specimen.seen.state, &keys), &original) {
            bench.lab.restore(specimen, &subject.set(&baseline, &original))?;
        }
    }
    // One optional text stays, so that an update which erases the others has something to erase.
    let is_witness = |record: &Record| {
        let field = record.subject.field;
        record.is_shown_to_work()
            && field.mode != Mode::Required
            && matches!(field.ty, Type::String)
            && record.subject.parents.is_empty()
    };
    let has_witness = earlier.iter().any(|it| is_witness(it) && !at(&baseline, &it.subject.keys).is_null());
    let stays = is_witness(&record) && !has_witness;
    bench.lab.restore(specimen, &if stays { subject.set(&baseline, value) } else { baseline })?;
    Ok(Some(record))
}

fn attempt<'a>(
    bench: &mut Bench<'a, '_>,
    specimen: &mut Specimen<'a>,
    subject: &Subject,
    value: &Json,
) -> Result<(Verdict, Trial<'a>)> {
    let is_new = |depth: &usize| at(&specimen.seen.state, &subject.keys[..*depth]).is_null();
    let new_parent = (1..subject.keys.len()).find(is_new);
    let config = subject.set(&specimen.config, value);
    let trial = bench.lab.update(specimen, &config, &subject.keys, Tweak::default())?;
    if !trial.is_accepted() {
        return Ok((if trial.change.is_some() { Verdict::Refused } else { Verdict::NotSent }, trial));
    }
    let report = &mut bench.lab.report;
    if trial.moved(&subject.keys) {
        defaults::examine(report, &trial, &subject.keys[..new_parent.unwrap_or(subject.keys.len())]);
    }
    let gaps = trial.gaps_in(&subject.keys).filter(|gap| !gap.wanted.is_null());
    let verdict = match gaps.filter(|gap| !spelling::examine(report, &trial, gap)).count() {
        0 => Verdict::Works,
        _ if trial.moved(&subject.keys) => Verdict::Altered,
        _ => Verdict::Ignored,
    };
    Ok((verdict, trial))
}

fn try_spellings<'a>(
    bench: &mut Bench<'a, '_>,
    specimen: &mut Specimen<'a>,
    subject: &Subject,
    value: &Json,
) -> Result {
    for awkward in subject.awkward(bench.resource, value) {
        if bench.lab.is_valid(bench.resource, &subject.set(&specimen.config, &awkward))?
            && attempt(bench, specimen, subject, &awkward)?.1.is_accepted()
        {
            // A server that refuses a spelling in one call may refuse it in the next, which repeats it.
            return bench.lab.restore(specimen, &subject.set(&specimen.config, value));
        }
    }
    Ok(())
}
