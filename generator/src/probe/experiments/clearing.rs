//! What clears a field: null, an empty value, leaving it out, or nothing?

use serde_json::json;

use super::{Bench, Carrier, importing};
use crate::model::{Json, Method, Mode, Returned, Type};
use crate::probe::data::{at, is_blank, opened, with};
use crate::probe::driver::{Result, Tweak};
use crate::probe::finding::{Edit, Finding};
use crate::probe::lab::{Specimen, Trial};
use crate::probe::subject::Subject;

/// What a request has for the field. None leaves it out.
type Way = Option<Json>;

/// The specimen has a value in the field.
pub fn examine<'a>(bench: &mut Bench<'a, '_>, specimen: &mut Specimen<'a>, subject: &Subject) -> Result {
    let (field, keys, site) = (subject.field, &subject.keys, &subject.field.site);
    let is_clear = |state: &Json| is_blank(&opened(&field.ty, at(state, keys)));
    let (set, unset) = (specimen.config.clone(), with(&specimen.config, keys, Json::Null));
    let has_default = field.default.is_some() || field.default_from.is_some();
    if field.mode == Mode::Required || has_default || !bench.lab.is_valid(bench.resource, &unset)? {
        return Ok(());
    }
    // Only an object that was made without the field shows what the server puts there.
    let shows =
        |(config, state): &&(Json, Json)| at(config, keys).is_null() && !at(state, &keys[..keys.len() - 1]).is_null();
    let defaults: Vec<bool> = bench.created.iter().filter(shows).map(|(_, state)| !is_clear(state)).collect();
    let is_computed = field.mode == Mode::Computed && field.diff.reset_if.is_none();
    let is_unseen = field.wire.returned != Returned::True || is_clear(&specimen.seen.state);
    if (defaults.contains(&true) && field.diff.read_if.is_none())
        || (is_computed && (defaults.is_empty() || is_unseen || is_shared(bench, subject)))
    {
        return Ok(());
    }

    let mut failed = None;
    if !is_computed {
        let had = specimen.stored.clone();
        let mut trial = bench.lab.update(specimen, &unset, keys, Tweak::default())?;
        if trial.change.is_none() || (trial.is_accepted() && is_unseen) {
            return Ok(());
        }
        // State may hide what the user has not set, so the object is read as if it still were.
        (specimen.config, specimen.stored) = (set.clone(), had);
        bench.lab.look(specimen)?;
        let is_gone =
            trial.gaps_in(keys).next().is_none() && specimen.seen.gaps.iter().any(|gap| gap.keys.starts_with(keys));
        if trial.is_accepted() && is_gone {
            let leaves_zero = importing::zero_as_unset(field, at(&specimen.seen.state, keys)).is_some();
            specimen.config = unset;
            bench.lab.look(specimen)?;
            return if leaves_zero { importing::examine(bench.lab, specimen) } else { Ok(()) };
        }
        trial.after = specimen.seen.clone();
        failed = Some(trial);
    }

    let carrier = Carrier::of(bench.resource, subject);
    for (index, way) in
        carrier.iter().flat_map(|carrier| ways(carrier, &field.ty)).enumerate().skip(usize::from(!is_computed))
    {
        let Some(carrier) = &carrier else { break };
        let trial = send(bench, specimen, subject, carrier, &way)?;
        if !trial.is_accepted() || !(is_unseen || is_clear(&trial.after.state)) {
            continue;
        }
        let says = way.as_ref().map_or("leaving it out".to_owned(), |value| format!("sending {value}"));
        let says = format!("`{}` is cleared by {says}", subject.path());
        let mut edits = if is_computed { vec![Edit::remove(site, "computed")] } else { Vec::new() };
        edits.extend(match way {
            _ if index == 0 => None,
            Some(value) => {
                Some(Edit::set(site, if carrier.carried.is_some() { "if_removed" } else { "if_unset" }, value))
            }
            None => Some(Edit::set(&carrier.site, "clear", "omit")),
        });
        edits.extend(importing::zero_as_unset(field, at(&trial.after.state, keys)));
        bench.lab.report.add(Finding::new(says, trial.evidence(field)).remedy(edits));
        return Ok(());
    }
    if let Some(trial) = failed {
        let finding = Finding::new(
            format!("`{}` cannot be cleared, so removing it keeps its value", subject.path()),
            trial.evidence(field),
        );
        let edits =
            [Edit::set(site, "computed", true), Edit::remove(site, "if_removed"), Edit::remove(site, "read_if")];
        bench.lab.report.add(finding.remedy(edits));
    }
    Ok(())
}

/// The first is what the spec would send by itself.
fn ways(carrier: &Carrier, ty: &Type) -> Vec<Way> {
    let own = match carrier.carried {
        Some(carried) => carried.cleared.clone(),
        None => (carrier.call.method == Method::Patch).then_some(Json::Null),
    };
    let empty = match ty {
        Type::Bool => vec![json!(false)],
        Type::Int | Type::Float => vec![json!(0)],
        Type::List(_) | Type::Set(_) => vec![json!([])],
        Type::Map(_) => vec![json!({})],
        Type::Json => vec![json!({}), json!([])],
        _ => vec![json!("")],
    };
    let others = [Json::Null].into_iter().chain(empty).map(Some).chain([None]).filter(|way| *way != own);
    [own.clone()].into_iter().chain(others).collect()
}

/// Has the provider send the field's value again, and swaps that for the way.
fn send<'a>(
    bench: &mut Bench<'a, '_>,
    specimen: &mut Specimen<'a>,
    subject: &Subject,
    carrier: &Carrier,
    way: &Way,
) -> Result<Trial<'a>> {
    let (place, kept, config) = (carrier.place.to_string(), specimen.stored.clone(), specimen.config.clone());
    let tweak = Tweak {
        put: way.iter().map(|value| (place.clone(), value.clone())).collect(),
        take: vec![place],
        ..Tweak::default()
    };
    specimen.stored.state = with(&kept.state, &subject.keys, Json::Null);
    let trial = bench.lab.update(specimen, &config, &subject.keys, tweak)?;
    if !trial.is_accepted() {
        specimen.stored = kept;
    } else {
        // The failed update left the field out of state, which could hide it from the read.
        specimen.stored.state = with(&specimen.stored.state, &subject.keys, at(&config, &subject.keys).clone());
        bench.lab.look(specimen)?;
    }
    Ok(Trial { after: specimen.seen.clone(), ..trial })
}

/// Whether another place has the same field, through a shared type. What holds here need not hold there.
pub fn is_shared(bench: &Bench, subject: &Subject) -> bool {
    let mut uses = 0;
    for resource in bench.lab.provider.resources.iter().filter(|it| it.kind == bench.resource.kind) {
        resource.object.walk(&mut |_, field| uses += usize::from(field.site == subject.field.site));
    }
    uses > 1
}
