//! A provider's pages, in the layout that the registries read.

mod entry;
pub mod markdown;
mod schema;

use std::sync::LazyLock;
use std::time::Duration;

use minijinja::{Environment, Value, context};
use rayon::prelude::*;

use self::markdown::{blocks, code, fenced};
use crate::emit::with_source;
use crate::model::{Field, Json, Kind, Mode, Owner, Part, Provider, Resource, Template};
use crate::output::template::{self, template};
use crate::{Files, example};

/// In characters. It keeps the banner near the top of the page.
const LONGEST_SUMMARY: usize = 200;

static TEMPLATES: LazyLock<Environment<'static>> = LazyLock::new(|| {
    let mut environment = template::environment();
    for (name, source) in [
        ("index", template!("docs/index.md.jinja")),
        ("resource", template!("docs/resource.md.jinja")),
        ("schema", template!("docs/schema.md.jinja")),
    ] {
        environment.add_template(name, source).expect("the templates are valid");
    }
    environment
});

/// The `docs/` of a provider's folder, by path from that folder.
pub fn provider(provider: &Provider) -> Files {
    let mut files: Files = provider.resources.par_iter().map(|resource| resource_page(provider, resource)).collect();
    files.insert("docs/index.md".into(), with_source(index_page(provider), provider.spec_file(&Owner::Settings)));
    files
}

fn render(name: &str, values: Value) -> String {
    TEMPLATES.get_template(name).and_then(|template| template.render(values)).expect("the templates are valid")
}

fn index_page(provider: &Provider) -> String {
    let required = provider.settings.fields.iter().filter(|field| field.mode == Mode::Required);
    let settings: Json = required.map(|field| (field.name.clone(), example::value(field, 0))).collect();
    let requirement = format!(
        "terraform {{\n  required_providers {{\n    {} = {{\n      source = {}\n    }}\n  }}\n}}\n",
        provider.name,
        Json::from(provider.source.as_str())
    );
    let values = context! {
        name => provider.name.as_str(),
        summary => summary(&provider.description),
        description => blocks(&provider.description),
        example => fenced("terraform", &format!("{requirement}\n{}", example::provider_block(provider, &settings))),
        objects => schema::objects(provider, None),
        original => provider.original.as_ref().map(|original| context! {
            source => code(&original.source),
            versions => (!original.versions.is_empty()).then(|| code(&original.versions)),
            path => code(specform_core::original::path_variable(provider.registry_type())),
            hand_back => code(specform_core::original::hand_back_variable(provider.registry_type())),
        }),
        provider_meta => schema::provider_meta(provider),
    };
    render("index", values)
}

fn resource_page(provider: &Provider, resource: &Resource) -> (String, String) {
    let (folder, kind) = match resource.kind {
        Kind::Resource => ("resources", "Resource"),
        Kind::DataSource => ("data-sources", "Data Source"),
        Kind::Ephemeral => ("ephemeral-resources", "Ephemeral Resource"),
    };
    let is_managed = resource.kind == Kind::Resource;
    let example =
        resource.examples.first().map_or_else(|| example::minimal(provider, resource), |file| file.spec.clone());
    let values = context! {
        provider => provider.name.as_str(),
        type_name => resource.type_name.as_str(),
        kind => kind,
        is_managed => is_managed,
        summary => summary(&resource.description),
        description => blocks(&resource.description),
        deprecated => resource.deprecated.as_deref().map(entry::sentence),
        example => fenced("terraform", &example),
        objects => schema::objects(provider, Some(resource)),
        replacing => if is_managed { schema::replacing(resource) } else { Vec::new() },
        timeouts => timeouts(resource),
        imports => resource.imports.iter().map(code).collect::<Vec<_>>(),
        import_id => resource.imports.first().map(|form| import_id(resource, form)),
        identity => identity(resource),
        renamed_from => resource.renamed_from.clone(),
    };
    (format!("docs/{folder}/{}.md", resource.name), with_source(render("resource", values), &resource.site.file))
}

/// The start of a description as a YAML string, for the front matter.
fn summary(description: &str) -> String {
    let paragraph = description.trim().split("\n\n").next().unwrap_or_default();
    let words = paragraph.split_whitespace().collect::<Vec<_>>().join(" ");
    let printable = |character: &char| !character.is_control() && !('\u{fffe}'..='\u{ffff}').contains(character);
    Json::from(words.chars().filter(printable).take(LONGEST_SUMMARY).collect::<String>()).to_string()
}

/// How long a phase may take unless the configuration says otherwise.
pub fn timeout(resource: &Resource, phase: &str) -> Duration {
    let of =
        |phase: &str| resource.lifecycle.timeouts.iter().find(|(name, _)| name == phase).map(|(_, length)| *length);
    // What the runtime allows a phase for which the spec sets no limit.
    let usual = Duration::from_mins(if phase == "read" { 2 } else { 20 });
    of(phase).or_else(|| of("default")).unwrap_or(usual)
}

fn timeouts(resource: &Resource) -> Vec<Value> {
    let row = |(phase, length): &(String, Duration)| {
        context! { phase => phase.as_str(), length => humantime::format_duration(*length).to_string().replace(' ', "") }
    };
    let has_block = resource.object.fields.iter().any(|field| field.is_timeouts());
    resource.lifecycle.timeouts.iter().filter(|_| has_block).map(row).collect()
}

/// An id in this form, as an HCL string.
fn import_id(resource: &Resource, form: &Template) -> String {
    let part = |part: &Part| match part {
        Part::Text(text) => text.clone(),
        Part::Value(value) | Part::Segments(value) => {
            let sample = resource.object.field(&value.to_string()).map(sample).unwrap_or_default();
            sample.as_str().map_or_else(|| sample.to_string(), str::to_owned)
        }
    };
    literal(&form.0.iter().map(part).collect::<String>().into())
}

/// The lines of an `identity` argument, aligned as `terraform fmt` would.
fn identity(resource: &Resource) -> Vec<String> {
    let fields = resource.identity.iter().filter_map(|name| resource.object.field(name));
    let width = resource.identity.iter().map(String::len).max().unwrap_or(0);
    fields.map(|field| format!("{:width$} = {}", field.name, literal(&sample(field)))).collect()
}

fn sample(field: &Field) -> Json {
    match &field.ty {
        crate::model::Type::String => format!("my-{}", field.name.replace('_', "-")).into(),
        _ => example::value(field, 0),
    }
}

/// A scalar in HCL.
fn literal(value: &Json) -> String {
    value.to_string().replace("${", "$${").replace("%{", "%%{")
}

/// "a, b and c".
pub fn joined(items: &[String], conjunction: &str) -> String {
    match items {
        [first @ .., last] if !first.is_empty() => format!("{} {conjunction} {last}", first.join(", ")),
        _ => items.concat(),
    }
}
