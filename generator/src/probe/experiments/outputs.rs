//! Does an update move an output that the plan promised to keep?

use std::time::Duration;

use super::Bench;
use super::changing::Record;
use crate::model::{Field, Json, Mode};
use crate::probe::data::same;
use crate::probe::driver::Result;
use crate::probe::finding::{Edit, Finding, about};
use crate::probe::lab::Specimen;
use crate::probe::subject::is_time;

/// An output that more fields than this move is taken to move with all.
const MAX_MOVERS: usize = 2;

fn kept<'a>(bench: &Bench<'a, '_>) -> impl Iterator<Item = &'a Field> + use<'a> {
    let resource = bench.resource;
    let is_kept = |field: &&Field| field.mode == Mode::Output && !field.diff.volatile && field.derived.is_none();
    resource.object.fields.iter().filter(is_kept).filter(move |field| !resource.identity.contains(&field.name))
}

fn is_clock(value: &Json) -> bool {
    value.as_str().is_some_and(is_time) || value.as_f64().is_some_and(|number| number > 1e9)
}

/// A time in whole seconds would otherwise move in one run and not in the next.
pub fn let_time_pass(bench: &Bench, specimen: &Specimen) -> Result {
    let has_clock =
        kept(bench).any(|field| is_clock(&specimen.seen.state[&field.name]) && !field.name.contains("creat"));
    bench.lab.driver.pause(Duration::from_millis(if has_clock { 1100 } else { 0 }))
}

pub fn conclude(bench: &mut Bench, records: &[Record]) {
    let clean: Vec<&Record> = records.iter().filter(|it| it.trial.is_accepted() && it.trial.error.is_none()).collect();
    for field in kept(bench) {
        let moves =
            |record: &&Record| !same(&record.trial.applied[&field.name], &record.trial.after.state[&field.name]);
        let movers: Vec<&Record> = clean.iter().copied().filter(moves).collect();
        let Some(first) = movers.first() else { continue };
        let read = |call| about(field, call);
        let evidence = [
            read(&first.trial.before.call),
            first.trial.evidence(first.subject.field).swap_remove(0),
            read(&first.trial.after.call),
        ];
        let mut finding = Finding::new(format!("`{}` moves with an update", field.name), evidence);
        let is_particular = movers.len() <= MAX_MOVERS && movers.len() < clean.len() && field.diff.changes_if.is_none();
        if is_particular && !is_clock(&first.trial.after.state[&field.name]) {
            let changed: Vec<String> =
                movers.iter().map(|record| format!("changed({})", record.subject.path())).collect();
            finding = finding.remedy([Edit::set(&field.site, "changes_if", changed.join(" or "))]);
        }
        bench
            .lab
            .report
            .add(finding.remedy([Edit::set(&field.site, "volatile", true), Edit::remove(&field.site, "changes_if")]));
    }
}
