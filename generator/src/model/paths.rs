//! Where resources are created and read, which is how they are found to belong together.

use std::collections::HashMap;

use super::{Call, Kind, Method, Part, Resource, Step};

impl Resource {
    /// The call that gives the object.
    pub fn read_call(&self) -> Option<&Call> {
        self.lifecycle.read.iter().flat_map(Step::flattened).find_map(Step::call)
    }

    /// The create call, or else the read.
    pub fn first_call(&self) -> Option<&Call> {
        self.create_calls().next().or_else(|| self.read_call())
    }

    /// The calls that make the object. Shared steps may hold several, and reads between them.
    pub fn create_calls(&self) -> impl Iterator<Item = &Call> {
        self.lifecycle.create.iter().flat_map(|step| {
            let is_shared = step.call().is_none();
            step.flattened()
                .into_iter()
                .filter_map(Step::call)
                .filter(move |call| !is_shared || call.method != Method::Get)
        })
    }
}

impl Call {
    /// The segments of its path, without the query or the names in placeholders.
    pub fn shape(&self) -> Vec<String> {
        let parts = self.path.0.iter().map(|part| match part {
            Part::Text(text) => text.as_str(),
            Part::Value(_) => "{}",
            Part::Segments(_) => "{+}",
        });
        let text: String = parts.collect();
        text.split('?').next().unwrap_or_default().trim_matches('/').split('/').map(str::to_owned).collect()
    }
}

/// The positions of the managed resources, by the shapes of the paths at which they are created and read.
#[derive(Clone, Debug, Default)]
pub struct PathIndex(HashMap<Vec<String>, Vec<usize>>);

impl PathIndex {
    pub fn new(resources: &[Resource]) -> Self {
        let mut index = PathIndex::default();
        for (position, resource) in resources.iter().enumerate() {
            if resource.kind == Kind::Resource && resource.lifecycle.create.is_some() {
                for call in resource.first_call().into_iter().chain(resource.read_call()) {
                    index.0.entry(call.shape()).or_default().push(position);
                }
            }
        }
        index
    }

    /// Those at a start of `shape`, at all of it, or one key below it, in order.
    pub fn along(&self, shape: &[String]) -> Vec<usize> {
        let below = [shape, &["{}".to_owned()]].concat();
        let found = (1..=below.len()).filter_map(|length| self.0.get(&below[..length]));
        let mut positions: Vec<usize> = found.flatten().copied().collect();
        positions.sort_unstable();
        positions.dedup();
        positions
    }
}
