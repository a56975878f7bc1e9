//! `specform import`.

use std::fs;
use std::path::{Path, PathBuf};

use crate::import::merge::{Changes, LAST_DRAFTS, LastDrafts};
use crate::import::{Description, Gap, Plan, Request, takeover};
use crate::load::{self, Sources};
use crate::problem::failure::{Context, Failure};
use crate::terraform::schema::{Form, Schema, prefix};
use crate::workspace::{self, Workspace};
use crate::{counted, output};

/// Drafts specs from an API description, or from a provider whose types they are to take over
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("what").args(["list", "all", "resources", "missing"]).required(true).multiple(true))]
pub struct Args {
    /// OpenAPI 3, Swagger 2, Google Discovery or Kubernetes CRDs, as JSON or YAML; or a provider's binary, or the
    /// output of `terraform providers schema -json`
    file: PathBuf,
    /// With a provider as FILE: the description of its API, which gives the calls
    #[arg(long, value_name = "FILE", conflicts_with_all = ["list", "missing"])]
    api: Option<PathBuf>,
    /// The provider to draft for: specs/NAME/ is made or added to
    #[arg(long, value_name = "NAME", required_unless_present = "list")]
    provider: Option<String>,
    /// Show what can be drafted, and write nothing
    #[arg(long, conflicts_with_all = ["all", "resources", "missing"])]
    list: bool,
    /// Draft every resource, and the data sources that are plainly useful
    #[arg(long, conflicts_with = "resources")]
    all: bool,
    /// Draft this resource or data source, by its name in --list or its path. May be repeated
    #[arg(long = "resource", value_name = "R")]
    resources: Vec<String>,
    /// Show the resources and fields that the API has and the specs lack, and write nothing
    #[arg(long)]
    missing: bool,
    /// Leave the description's prose out of the drafts
    #[arg(long)]
    no_descriptions: bool,
}

pub fn run(workspace: &Workspace, args: Args) -> Result<(), Failure> {
    let is_provider = Form::of(&args.file)?.is_some();
    let Some(provider) = args.provider.as_deref().filter(|_| !args.list) else {
        match is_provider {
            true => list_types(&Schema::read(&args.file, args.provider.as_deref().as_slice())?),
            false => list(&Description::read(&args.file)?),
        }
        return Ok(());
    };
    if !load::is_provider_name(provider) {
        return Err(Failure::Usage(format!(
            "Terraform takes no provider named `{provider}`; use lower-case letters, digits and single dashes, and start with a letter"
        )));
    }
    if is_provider {
        return take_over(workspace, provider, &args);
    }
    if args.api.is_some() {
        let file = args.file.display();
        return Err(Failure::Usage(format!("`--api` goes with a provider's binary or schema, and {file} is neither")));
    }
    if args.missing {
        let project = workspace.check()?;
        let provider = workspace::select(&project, Some(provider))?[0];
        show_gaps(&Description::read(&args.file)?.gaps(provider, &args.resources)?);
        return Ok(());
    }
    let sources = Sources::read(&workspace.root)?;
    let request = Request { provider, names: &args.resources, descriptions: !args.no_descriptions };
    let last = LastDrafts::read(&workspace.root, provider)?;
    let (plan, changes) = Description::read(&args.file)?.merge(&request, &sources, &last)?;
    write(&workspace.root, provider, &plan, &changes)?;
    summarize(provider, &plan, &changes)
}

fn take_over(workspace: &Workspace, provider: &str, args: &Args) -> Result<(), Failure> {
    if args.missing {
        return Err(Failure::usage("to see what the specs lack of a provider, run `specform diff --against` on it"));
    }
    let sources = Sources::read(&workspace.root)?;
    let api = args.api.as_deref().map(Description::read).transpose()?;
    let request = Request { provider, names: &args.resources, descriptions: !args.no_descriptions };
    let plan = takeover::plan(&Schema::read(&args.file, &[provider])?, api.as_ref(), &request, &sources)?;
    write(&workspace.root, provider, &plan, &Changes::default())?;
    show_files(provider, &plan, &Changes::default());
    match (plan.files.is_empty(), plan.kept.is_empty()) {
        (true, true) => return Err(Failure::finding("there is nothing to draft")),
        (true, false) => say!("Drafted nothing new. Delete a spec to draft it again"),
        (false, _) => {
            say!("{}. Check the comments, then run `specform diff --against` and `specform test`", drafted(&plan))
        }
    }
    Ok(())
}

fn list_types(schema: &Schema) {
    schema.types.keys().for_each(|(kind, name)| say!("{}{}", prefix(*kind), name.escape_debug()));
}

/// The last drafts come last, so that an import which is cut short can be run again.
fn write(root: &Path, provider: &str, plan: &Plan, changes: &Changes) -> Result<(), Failure> {
    let put = |path: PathBuf, text: &str| match fs::read(&path) {
        Ok(bytes) if bytes == text.as_bytes() => Ok(()),
        _ => output::replace(&path, |staged| fs::write(staged, text)),
    };
    plan.files.iter().try_for_each(|file| put(root.join(&file.path), &file.text))?;
    changes.merged.iter().try_for_each(|(path, merged)| put(root.join(path), &merged.text))?;
    for (path, is_edited) in &changes.unused {
        let (file, aside) = (root.join(path), root.join(format!("{path}.unused")));
        if *is_edited { fs::rename(&file, aside) } else { fs::remove_file(&file) }.cannot("remove", &file)?;
    }
    changes.drafts.iter().try_for_each(|(path, text)| put(root.join(LAST_DRAFTS).join(provider).join(path), text))
}

fn list(description: &Description) {
    let (offers, skipped) = description.offers();
    let width = offers.iter().map(|offer| offer.name.len()).max().unwrap_or(0);
    for (heading, is_data_source) in [("Resources", false), ("Data sources", true)] {
        let offers: Vec<_> = offers.iter().filter(|offer| offer.is_data_source == is_data_source).collect();
        say!("{heading}:{}", if offers.is_empty() { " none" } else { "" });
        let calls = offers.iter().map(|offer| offer.calls.join(" ").len()).max().unwrap_or(0);
        for offer in offers {
            say!("  {:width$}  {:calls$}  {}", offer.name, offer.calls.join(" "), offer.path.escape_debug());
        }
    }
    skipped.iter().for_each(|line| say!("{line}"));
}

fn show_gaps(gaps: &[Gap]) {
    if gaps.is_empty() {
        say!("The specs have every resource and field of the API");
    }
    for gap in gaps {
        match gap {
            Gap::NoSpec { name } => say!("{name} has no spec"),
            Gap::Fields { file, paths } => {
                say!("{file} lacks {}:", counted(paths.len(), "field"));
                paths.iter().for_each(|path| say!("  {}", path.escape_debug()));
            }
        }
    }
}

/// Says what became of each spec that was there.
fn show_merges(provider: &str, plan: &Plan, changes: &Changes) {
    let has_news = |path: &&String| {
        changes.merged.get(*path).is_some_and(|merged| merged.changes.len() + merged.conflicts.len() > 0)
    };
    plan.kept.iter().filter(|path| !has_news(path)).for_each(|path| say!("Kept {path}, which is there already"));
    for (path, merged) in changes.merged.iter().filter(|(path, _)| has_news(path)) {
        match (changes.compared.contains(path), merged.changes.is_empty()) {
            (true, _) => say!("Kept {path}, which has no last draft to tell your edits from the API's changes"),
            (false, true) => say!("Kept {path}"),
            (false, false) => say!("Merged into {path}"),
        }
        merged.changes.iter().chain(&merged.conflicts).for_each(|line| say!("  {line}"));
    }
    for (path, is_edited) in &changes.unused {
        say!(
            "Removed {path}, which nothing uses{}",
            if *is_edited { "; your edits are beside it, in a file that ends in .unused" } else { "" }
        );
    }
    let conflicts = changes.merged.values().map(|merged| merged.conflicts.len()).sum();
    if conflicts > 0 {
        say!(
            "{}: the specs keep your side. The new drafts are in {LAST_DRAFTS}/{provider}/",
            counted(conflicts, "conflict")
        );
    }
}

fn drafted(plan: &Plan) -> String {
    format!("Drafted {} and {}", counted(plan.resources, "resource"), counted(plan.data_sources, "data source"))
}

fn show_files(provider: &str, plan: &Plan, changes: &Changes) {
    for file in &plan.files {
        say!("{} {}", if file.amended { "Added to" } else { "Wrote" }, file.path);
        file.notes.iter().for_each(|note| say!("  {note}"));
    }
    show_merges(provider, plan, changes);
    plan.remarks.iter().for_each(|line| say!("{line}"));
}

fn summarize(provider: &str, plan: &Plan, changes: &Changes) -> Result<(), Failure> {
    show_files(provider, plan, changes);
    if plan.undrafted > 0 {
        say!("Skipped: {}, which `--list` shows and `--resource` drafts", counted(plan.undrafted, "other data source"));
    }
    if plan.files.is_empty() && plan.kept.is_empty() {
        return Err(Failure::finding(
            "there is nothing to draft; a resource needs a call that creates it with JSON, and one that reads or deletes it",
        ));
    }
    if plan.resources + plan.data_sources == 0 && changes.merged.values().any(|merged| !merged.changes.is_empty()) {
        say!("Check the changes with `specform diff`, then run `specform generate` and `specform test`");
    } else if plan.files.is_empty() {
        say!("Drafted nothing new. `--missing` lists what those specs lack; delete one to draft it again");
    } else {
        say!("{}. Check the comments, then run `specform generate` and `specform test`", drafted(plan));
    }
    Ok(())
}
