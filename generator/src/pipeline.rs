//! The pipeline: sources to a checked model, and the model to files.

use minijinja::context;
use rayon::prelude::*;

use crate::load::{self, Loaded, Sources};
use crate::model::{Json, Owner, Project, Provider};
use crate::output::libraries::Libraries;
use crate::output::template::{render, template};
use crate::problem::Problem;
use crate::problem::report::Report;
use crate::{Files, docs, emit, lower};

/// The model of a project, or all that is wrong with its specs.
pub fn check(sources: &Sources) -> Result<Project, Report> {
    let mut problems = Vec::new();
    let checked: Vec<_> =
        load::folders(sources, &mut problems).into_par_iter().map(|loaded| check_provider(sources, loaded)).collect();
    let (providers, found): (Vec<_>, Vec<_>) = checked.into_iter().unzip();
    problems.extend(found.into_iter().flatten());
    if problems.is_empty() { Ok(Project { providers }) } else { Err(Report::new(sources, problems)) }
}

fn check_provider(sources: &Sources, loaded: Loaded) -> (Provider, Vec<Problem>) {
    if loaded.lacks_shared_file {
        return (Provider::default(), loaded.problems);
    }
    let mut problems = Vec::new();
    let provider = lower::provider(&loaded.folder, &mut problems);

    loaded.drop_follow_ons(sources, &mut problems);
    load::defaults::explain(sources, &mut problems);
    problems.extend(loaded.problems);
    (provider, problems)
}

/// Everything under `generated/`, by path from there, for a project that holds the runtime in `runtime/`.
pub fn files(project: &Project) -> Files {
    let crates: Vec<Files> = project.providers.par_iter().map(provider_files).collect();
    let mut files = Files::new();
    for (provider, inside) in project.providers.iter().zip(crates) {
        files.extend(inside.into_iter().map(|(path, text)| (format!("{}/{path}", provider.name), text)));
    }
    files.insert("Cargo.toml".into(), workspace_manifest(&files, &Libraries::InProject));
    files.insert("rustfmt.toml".into(), render(template!("crate/rustfmt.toml.jinja"), context! {}));
    files.insert(".gitignore".into(), render(template!("crate/gitignore.jinja"), context! {}));
    files
}

/// Everything under `generated/NAME/`, by path from there.
fn provider_files(provider: &Provider) -> Files {
    let mut files = emit::provider(provider);
    files.extend(crate::constructs::files(provider));
    files.extend(docs::provider(provider));
    files.insert(
        "Cargo.toml".into(),
        emit::with_source(provider_manifest(provider, &files), provider.spec_file(&Owner::Settings)),
    );
    files
}

fn provider_manifest(provider: &Provider, files: &Files) -> String {
    let mut features = emit::runtime_features(provider);
    // Any hook may ask for YAML, as a step does. A store brings it along.
    let needs_yaml = !provider.hook_files.is_empty() || files.values().any(|code| code.contains("Format::Yaml"));
    if needs_yaml && !features.contains(&"store") {
        features.push("yaml");
    }
    let features: Vec<String> = features.iter().map(|name| format!("\"{name}\"")).collect();
    let values = context! {
        name => provider.name.as_str(),
        version => provider.version.as_str(),
        features => features.join(", "),
        dependencies => provider.dependencies.iter().map(|(name, version)| format!("{name} = \"{version}\"\n")).collect::<String>(),
    };
    render(template!("crate/provider.toml.jinja"), values)
}

/// `generated/Cargo.toml`, whose members are the crates among `files`.
pub fn workspace_manifest(files: &Files, libraries: &Libraries) -> String {
    let members = files.keys().filter_map(|path| path.strip_suffix("/Cargo.toml"));
    let quoted_path = |library: &str| Json::from(libraries.prefix() + library).to_string();
    let values = context! {
        members => members.map(str::to_owned).collect::<Vec<_>>(),
        runtime => quoted_path("runtime"),
        core => quoted_path("core"),
        constructs => quoted_path("constructs"),
        copied => matches!(libraries, Libraries::Embedded(_)),
    };
    render(template!("crate/workspace.toml.jinja"), values)
}
