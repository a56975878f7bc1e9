//! The pipeline: sources to a checked model, and the model to files.

use std::collections::{BTreeMap, BTreeSet};

use minijinja::context;
use rayon::prelude::*;

use crate::load::{self, Loaded, Sources};
use crate::model::{Json, Owner, Project, Provider};
use crate::output::libraries::Libraries;
use crate::output::template::{render, template};
use crate::problem::report::Report;
use crate::problem::{Problem, Site};
use crate::spec::Folder;
use crate::{Files, docs, emit, lower, output};

/// The model of a project, or all that is wrong with its specs.
pub fn check(sources: &Sources) -> Result<Project, Report> {
    let mut problems = Vec::new();
    let checked: Vec<_> =
        load::folders(sources, &mut problems).into_par_iter().map(|loaded| check_provider(sources, loaded)).collect();
    checked
        .chunk_by(|(one, _), (other, _)| one.name == other.name)
        .for_each(|editions| gather(editions, &mut problems));
    let providers = checked.into_iter().map(|(provider, _)| provider).collect();
    if problems.is_empty() { Ok(Project { providers }) } else { Err(Report::new(sources, problems)) }
}

fn check_provider(sources: &Sources, loaded: Loaded) -> (Provider, Vec<Problem>) {
    if loaded.lacks_shared_file {
        let Folder { name, edition, .. } = loaded.folder;
        return (Provider { name, edition, ..Provider::default() }, loaded.problems);
    }
    let mut problems = Vec::new();
    let provider = lower::provider(&loaded.folder, &mut problems);
    for problem in &mut problems {
        problem.site = load::editions::written_at(&loaded.folder.origins, &problem.site);
    }

    loaded.drop_follow_ons(sources, &mut problems);
    load::defaults::explain(sources, &mut problems);
    problems.extend(loaded.problems);
    (provider, problems)
}

/// Adds the problems of one folder's editions, and says which have a problem if not all do.
fn gather(editions: &[(Provider, Vec<Problem>)], problems: &mut Vec<Problem>) {
    let mut found: BTreeMap<(&Site, &str), (&Problem, BTreeSet<&str>)> = BTreeMap::new();
    for (index, (provider, own)) in editions.iter().enumerate() {
        let name = provider.edition.name().unwrap_or_default();
        for problem in own {
            found.entry((&problem.site, &problem.message)).or_insert((problem, BTreeSet::new())).1.insert(name);
        }
        let is_namesake = |(earlier, _): &(Provider, _)| earlier.source.eq_ignore_ascii_case(&provider.source);
        if !provider.source.is_empty() && editions[..index].iter().any(is_namesake) {
            let site = Site::file(provider.spec_file(&Owner::Settings)).at(load::editions::KEY).at(name);
            let help = format!("give it its own, as in `{name}: {{ source: other/{} }}`", provider.name);
            problems.push(Problem::new(&site, format!("`{name}` has the address of an earlier edition"), help));
        }
    }
    for (problem, names) in found.into_values() {
        let mut problem = problem.clone();
        if names.len() < editions.len() {
            problem.message += &format!(" (in `{}`)", Vec::from_iter(names).join("`, `"));
        }
        problems.push(problem);
    }
}

/// Everything under `generated/`, by path from there, for a project that holds the runtime in `runtime/`.
pub fn files(project: &Project) -> Files {
    let crates: Vec<Files> = project.providers.par_iter().map(provider_files).collect();
    let mut files = Files::new();
    for (provider, inside) in project.providers.iter().zip(crates) {
        files.extend(inside.into_iter().map(|(path, text)| (format!("{}/{path}", provider.label()), text)));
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
    let always_needs_tls = emit::always_needs_tls(provider);
    features.extend(always_needs_tls.then_some("tls"));
    // Any hook may ask for YAML, as a step does. A store brings it along.
    let needs_yaml = !provider.hook_files.is_empty() || files.values().any(|code| code.contains("Format::Yaml"));
    if needs_yaml && !features.contains(&"store") {
        features.push("yaml");
    }
    let features: Vec<String> = features.iter().map(|name| format!("\"{name}\"")).collect();
    let values = context! {
        name => output::package_name(&provider.label()),
        edition => provider.edition.name(),
        editions => provider.edition.all.clone(),
        version => provider.version.as_str(),
        always_needs_tls => always_needs_tls,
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
