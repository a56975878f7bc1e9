//! Checks specs and lowers them to the model.

use crate::problem::Problem;
use crate::{model, spec};

/// The model is whole only if no problem was added.
pub fn provider(folder: &spec::Folder, _problems: &mut Vec<Problem>) -> model::Provider {
    model::Provider { name: folder.name.clone(), ..Default::default() }
}
