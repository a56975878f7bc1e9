//! The experiments, one to a file, and the order in which they run.

mod body;
mod changing;
mod clearing;
mod creating;
mod defaults;
mod erasing;
mod fixed;
pub mod gone;
mod importing;
mod outputs;
mod spelling;
pub mod types;
mod upsert;

use self::changing::{Record, Verdict};
use super::driver::{Halt, Result};
use super::lab::{Lab, Specimen};
use super::names::Named;
use super::subject::{self, Subject};
use crate::model::{ApiPath, Call, Carried, Json, Resource, Send};
use crate::problem::Site;

/// What the experiments on one resource share.
struct Bench<'a, 'l> {
    lab: &'l mut Lab<'a>,
    resource: &'a Resource,
    examples: &'l [Json],
    /// The fields that get a new name in each object.
    named: Vec<Named<'a>>,
    /// The configurations of new objects, the first example's and a barer one, with what the server made of each.
    created: Vec<(Json, Json)>,
}

impl<'a> Bench<'a, '_> {
    /// Another object like the first example's.
    fn fresh(&mut self) -> Result<Specimen<'a>> {
        let (specimen, trial) = self.lab.create(self.resource, &self.examples[0], &self.named)?;
        specimen.ok_or_else(|| Halt::Blocked(trial.error.unwrap_or_default()))
    }
}

pub fn run<'a>(lab: &mut Lab<'a>, resource: &'a Resource, examples: &[Json], progress: &mut dyn FnMut(&str)) -> Result {
    progress("create");
    let (mut specimen, created, named) = lab.create_example(resource, &examples[0])?;
    defaults::examine(&mut lab.report, &created, &[]);
    created.after.gaps.iter().for_each(|gap| _ = spelling::examine(&mut lab.report, &created, gap));
    importing::examine(lab, &specimen)?;
    upsert::examine(lab, &specimen)?;

    let created = vec![(examples[0].clone(), created.after.state)];
    let mut bench = Bench { lab, resource, examples, named, created };
    progress("defaults");
    specimen = defaults::examine_bare(&mut bench, specimen)?;

    outputs::let_time_pass(&bench, &specimen)?;
    let mut records = Vec::new();
    for subject in subject::all(resource, &examples[0]) {
        progress(&subject.path());
        let was_changed = specimen.is_changed;
        let mut record = changing::examine(&mut bench, &mut specimen, subject.clone(), &records)?;
        // What earlier experiments left in the object could be why this one failed.
        if was_changed && record.as_ref().is_some_and(Record::has_failed) {
            bench.lab.remove(specimen)?;
            specimen = bench.fresh()?;
            record = changing::examine(&mut bench, &mut specimen, subject, &records)?;
        }
        let Some(record) = record else { continue };
        records.push(record);
        if body::examine(&mut bench, &mut specimen, &records)? {
            bench
                .lab
                .report
                .untried
                .push(("the other fields".to_owned(), "the update must be corrected first".to_owned()));
            return bench.lab.remove(specimen);
        }
    }
    outputs::conclude(&mut bench, &records);
    let updates = body::conclude(&mut bench, &records);
    fixed::examine(&mut bench, &mut specimen, &records)?;
    bench.lab.remove(specimen)?;

    progress("create with every field");
    creating::examine(&mut bench, &records, updates)?;
    let report = &mut bench.lab.report;
    if records.iter().any(Record::is_shown_to_work) {
        report.tested.extend((0..resource.lifecycle.update.len()).map(|index| phase(resource, "update").at(index)));
    }
    if report.untried.is_empty() && records.iter().any(|record| record.verdict == Verdict::Works) {
        report.tested.push(Site::file(&resource.site.file).at("fields"));
    }
    Ok(())
}

fn lifecycle(resource: &Resource) -> Site {
    Site::file(&resource.site.file).at("lifecycle")
}

fn phase(resource: &Resource, name: &str) -> Site {
    lifecycle(resource).at(name)
}

/// The update step that sends a field.
struct Carrier<'a> {
    site: Site,
    call: &'a Call,
    /// Set if the step names the field itself, rather than an object around it.
    carried: Option<&'a Carried>,
    /// Where its body has the field.
    place: ApiPath,
}

impl<'a> Carrier<'a> {
    /// None for a field that shared steps, a hook or a body of the step's own send.
    fn of(resource: &'a Resource, subject: &Subject) -> Option<Self> {
        let path = subject.path();
        let leads =
            |field: &String| path.strip_prefix(field).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'));
        let (index, step) =
            resource.lifecycle.update.iter().enumerate().find(|(_, step)| step.fields.iter().any(leads))?;
        let call = step.call().filter(|call| call.send != Send::Nothing)?;
        let carried = carried(call).iter().find(|carried| carried.field == path);
        let place = carried.map(|carried| carried.to.clone()).or_else(|| sent_at(resource, subject))?;
        Some(Carrier { site: phase(resource, "update").at(index), call, carried, place: call.envelope.join(&place) })
    }
}

fn carried(call: &Call) -> &[Carried] {
    match &call.send {
        Send::Fields(carried) | Send::Changed(carried) => carried,
        _ => &[],
    }
}

/// Where the API's object has a field that is sent.
fn sent_at(resource: &Resource, subject: &Subject) -> Option<ApiPath> {
    crate::mock::locate_sent(&resource.object, &subject.path()).map(|(_, path)| path)
}
