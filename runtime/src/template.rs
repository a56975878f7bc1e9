//! The core's templates, with the runtime's errors.

pub(crate) use specform_core::template::*;

use crate::{Error, Result, Value};

pub(crate) fn path(template: &str, values: &[Value], field: Fields) -> Result<String> {
    specform_core::template::path(template, values, field).map_err(Error::failed)
}
