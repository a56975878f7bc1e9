//! Finds the objects that tests left behind, and deletes them.

use super::{Host, Job, Private, Sweep};
use crate::plan::{self, Reading};
use crate::schema::{Field, Resource};
use crate::value::NULL;
use crate::{Error, Result, Value};

pub(crate) struct Leftover {
    resource: &'static Resource,
    state: Value,
    /// For the user.
    pub label: String,
}

/// Every object whose name starts with the prefix, with its children before it. `given` has values for fields.
pub(crate) fn find(host: &Host, prefix: &str, given: &Value) -> Result<Vec<Leftover>> {
    if swept(host).next().is_none() {
        return Err(Error::failed("none of this provider's resources can be swept"));
    }
    let mut found = Vec::new();
    for (resource, sweep) in swept(host).filter(|(_, sweep)| sweep.parent.is_none()) {
        visit(host, resource, sweep, given.clone(), prefix, &mut found)?;
    }
    Ok(found)
}

fn swept(host: &Host) -> impl Iterator<Item = (&'static Resource, &'static Sweep)> {
    host.provider.resources.iter().filter_map(|resource| Some((*resource, resource.lifecycle.sweep.as_ref()?)))
}

fn visit(
    host: &Host,
    resource: &'static Resource,
    sweep: &Sweep,
    mut known: Value,
    prefix: &str,
    found: &mut Vec<Leftover>,
) -> Result {
    let is_identity = |field: &Field| resource.is_identity(field);
    plan::fill_defaults(resource.block, &mut known, &host.settings, &is_identity)?;
    let job = Job::new(host, resource, Value::Null, known.clone(), &NULL, Private::default());
    job.begin("read");
    let listed = job.fetch_with(sweep.list)?.unwrap_or_default();
    for item in listed["items"].as_array().into_iter().flatten() {
        let mut state = job.state(&known, &job.flatten(item)?, Reading::Import);
        // Guards that live only in state, such as deletion protection, are not known here and do not apply.
        resource
            .block
            .fields
            .iter()
            .filter(|field| field.local && !is_identity(field))
            .for_each(|field| state.set(field.name, Value::Null));
        let is_match = state.member(sweep.name).as_str().is_some_and(|name| name.starts_with(prefix));
        for (child, its) in swept(host).filter(|(_, its)| its.parent == Some(resource.name)) {
            let inherited =
                Value::from_members(its.inherit.iter().map(|(field, from)| (*field, state.member(from).clone())));
            visit(host, child, its, inherited, if is_match { "" } else { prefix }, found)?;
        }
        if is_match {
            let label = format!(
                "{}: {}",
                resource.name,
                Job::new(host, resource, Value::Null, state.clone(), &NULL, Private::default()).describe()
            );
            found.push(Leftover { resource, state, label });
        }
    }
    Ok(())
}

impl Leftover {
    pub fn delete(&self, host: &Host) -> Result {
        let job = Job::new(host, self.resource, self.state.clone(), self.state.clone(), &NULL, Private::default());
        super::delete(&job).error.map_or(Ok(()), Err)
    }
}
