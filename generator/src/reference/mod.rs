//! Describes the spec language, to editors and to readers, from the structs that define it.

mod editor;
mod manual;

use clap::ValueEnum;
pub use editor::editor_schema;
pub use manual::manual;
use schemars::generate::SchemaSettings;

use crate::spec::{self, Json};

/// The kinds of spec file.
#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum FileKind {
    /// provider.yaml
    Provider,
    /// A resource, data source or ephemeral resource
    Resource,
    /// A file in types/
    Type,
    /// A file in steps/
    Steps,
}

impl FileKind {
    /// The schema of its struct, which knows none of the shorter ways to write things.
    fn strict_schema(self) -> Json {
        let generator = SchemaSettings::draft07().with(|settings| settings.transforms.clear()).into_generator();
        let schema = match self {
            FileKind::Provider => generator.into_root_schema_for::<spec::Provider>(),
            FileKind::Resource => generator.into_root_schema_for::<spec::Resource>(),
            FileKind::Type => generator.into_root_schema_for::<spec::SharedType>(),
            FileKind::Steps => generator.into_root_schema_for::<spec::SharedSteps>(),
        };
        schema.to_value()
    }
}

/// A schema's description, without the line breaks of the comment that it came from.
fn description(schema: &Json) -> String {
    schema["description"].as_str().unwrap_or_default().split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The schema of an `Option`'s content, or else the schema itself.
fn unwrapped(schema: &Json) -> &Json {
    schema["anyOf"].get(0).unwrap_or(schema)
}

/// A schema's type, leaving aside the null that an `Option` adds.
fn type_of(schema: &Json) -> Option<&str> {
    schema["type"].get(0).unwrap_or(&schema["type"]).as_str()
}

fn entries(mapping: &Json) -> impl Iterator<Item = (&String, &Json)> {
    mapping.as_object().into_iter().flatten()
}
