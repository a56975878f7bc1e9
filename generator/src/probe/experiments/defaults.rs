//! Does the server fill in a field that was left unset?

use super::Bench;
use crate::model::{Field, Json, Mode, Object, Type};
use crate::probe::data::{at, same, with};
use crate::probe::driver::Result;
use crate::probe::finding::{Edit, Finding, Report};
use crate::probe::lab::{Specimen, Trial};

/// Looks at the fields below `within`, which were unset before as well or have only just come to be.
pub fn examine(report: &mut Report, trial: &Trial, within: &[String]) {
    for gap in trial.gaps_in(within).filter(|gap| gap.wanted.is_null() && gap.field.mode == Mode::Optional) {
        let names: Vec<&str> =
            gap.keys.iter().map(String::as_str).filter(|key| key.parse::<usize>().is_err()).collect();
        let finding = Finding::new(
            format!("`{}` gets a value from the server when it is unset", names.join(".")),
            trial.evidence(gap.field),
        );
        report.add(finding.remedy([Edit::set(&gap.field.site, "computed", true)]));
    }
}

/// Tries an object without the example's optional fields, and gives a specimen like the example's again.
pub fn examine_bare<'a>(bench: &mut Bench<'a, '_>, specimen: Specimen<'a>) -> Result<Specimen<'a>> {
    let (resource, example) = (bench.resource, &bench.examples[0]);
    let named =
        |bare: Json| bench.named.iter().fold(bare, |bare, (keys, _)| with(&bare, keys, at(example, keys).clone()));
    // The members of an object may be needed although the spec does not say so.
    let mut bare =
        vec![named(required(&resource.object, example, true)), named(required(&resource.object, example, false))];
    bare.retain(|config| !same(config, example));
    bare.dedup_by(|one, other| same(one, other));
    if bare.is_empty() {
        return Ok(specimen);
    }
    // One object at a time, as two might clash or exceed a quota.
    bench.lab.remove(specimen)?;
    for config in bare {
        if bench.lab.is_valid(resource, &config)?
            && let (Some(specimen), trial) = bench.lab.create(resource, &config, &bench.named)?
        {
            examine(&mut bench.lab.report, &trial, &[]);
            bench.created.push((config, trial.after.state));
            bench.lab.remove(specimen)?;
            break;
        }
    }
    bench.fresh()
}

/// The values without the optional ones, also inside single objects if it is `deep`.
fn required(object: &Object, values: &Json, deep: bool) -> Json {
    let fields = object.fields.iter().filter(|field| field.mode == Mode::Required || field.wire.send.is_none());
    let value = |field: &Field| match (&field.ty, &values[&field.name]) {
        (Type::Object(inner), value) if deep && !value.is_null() => required(inner, value, deep),
        (_, value) => value.clone(),
    };
    fields.map(|field| (field.name.clone(), value(field))).collect()
}
