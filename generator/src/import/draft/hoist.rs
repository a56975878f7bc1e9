//! Moves what a lifecycle's steps repeat up into the lifecycle.

use crate::import::api::Method;
use crate::spec::{Lifecycle, Step};

fn calls(lifecycle: &mut Lifecycle) -> Vec<&mut Step> {
    let Lifecycle { create, after_create, read, update, delete, find, .. } = lifecycle;
    let steps = create.iter_mut().chain(after_create).chain(read).chain(update).chain(delete).chain(find);
    steps.filter(|step| step.warn.is_none()).collect()
}

pub fn path(lifecycle: &mut Lifecycle, name: String, path: String) {
    for step in calls(lifecycle) {
        for method in Method::ALL {
            if let Some(text) = method.path_in(step).as_mut().filter(|text| text.starts_with(&path)) {
                text.replace_range(..path.len(), &format!("{{{name}}}"));
            }
        }
    }
    lifecycle.paths.insert(name, path);
}

/// The waiter that most of the changes use. The others then say that they use another, or none.
pub fn waiter(lifecycle: &mut Lifecycle) {
    let mut changes = calls(lifecycle);
    changes.retain(|step| step.get.is_none());
    let uses = |name: &String| changes.iter().filter(|step| step.wait.as_ref() == Some(name)).count();
    let Some(most) = changes.iter().filter_map(|step| step.wait.clone()).find(|name| uses(name) * 2 > changes.len())
    else {
        return;
    };
    for step in changes {
        step.wait = Some(step.wait.take().unwrap_or("none".to_owned())).filter(|name| *name != most);
    }
    lifecycle.wait = Some(most);
}

/// The headers that every call has, which polls then get too. The read's media type serves calls that name none.
pub fn headers(lifecycle: &mut Lifecycle) {
    let Some(mut shared) = lifecycle.read.first().map(|read| read.headers.clone()) else { return };
    let mut steps = calls(lifecycle);
    shared.retain(|name, value| name == "Accept" || steps.iter().all(|step| step.headers.get(name) == Some(value)));
    steps.iter_mut().for_each(|step| step.headers.retain(|name, value| shared.get(name) != Some(value)));
    lifecycle.headers = shared;
}
