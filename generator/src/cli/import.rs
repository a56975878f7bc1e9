//! `specform import`.

use std::path::PathBuf;

use crate::import::{Description, Gap, Plan, Request};
use crate::load::{self, Sources};
use crate::problem::failure::{Context, Failure};
use crate::workspace::{self, Workspace};
use crate::{counted, output};

/// Drafts specs from an API description
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("what").args(["list", "all", "resources", "missing"]).required(true).multiple(true))]
pub struct Args {
    /// OpenAPI 3, Swagger 2, Google Discovery or Kubernetes CRDs, as JSON or YAML
    file: PathBuf,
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
    let Some(provider) = args.provider.as_deref().filter(|_| !args.list) else {
        list(&Description::read(&args.file)?);
        return Ok(());
    };
    if !load::is_provider_name(provider) {
        return Err(Failure::Usage(format!(
            "Terraform takes no provider named `{provider}`; use lower-case letters, digits and single dashes, and start with a letter"
        )));
    }
    if args.missing {
        let project = workspace.check()?;
        let provider = workspace::select(&project, Some(provider))?[0];
        show_gaps(&Description::read(&args.file)?.gaps(provider, &args.resources)?);
        return Ok(());
    }
    let sources = Sources::read(&workspace.root)?;
    let request = Request { provider, names: &args.resources, descriptions: !args.no_descriptions };
    let plan = Description::read(&args.file)?.draft(&request, &sources)?;
    for file in &plan.files {
        let path = workspace.root.join(&file.path);
        std::fs::create_dir_all(path.with_file_name("")).cannot("make the folder of", &path)?;
        output::replace(&path, |staged| std::fs::write(staged, &file.text))?;
    }
    summarize(&plan)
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

fn summarize(plan: &Plan) -> Result<(), Failure> {
    for file in &plan.files {
        say!("{} {}", if file.amended { "Added to" } else { "Wrote" }, file.path);
        file.notes.iter().for_each(|note| say!("  {note}"));
    }
    plan.kept.iter().for_each(|path| say!("Kept {path}, which is there already"));
    plan.remarks.iter().for_each(|line| say!("{line}"));
    if plan.undrafted > 0 {
        say!("Skipped: {}, which `--list` shows and `--resource` drafts", counted(plan.undrafted, "other data source"));
    }
    if plan.files.is_empty() && plan.kept.is_empty() {
        return Err(Failure::finding(
            "there is nothing to draft; a resource needs a call that creates it with JSON, and one that reads or deletes it",
        ));
    }
    if plan.files.is_empty() {
        say!("Drafted nothing new. `--missing` lists what those specs lack; delete one to draft it again");
    } else {
        let (resources, data_sources) =
            (counted(plan.resources, "resource"), counted(plan.data_sources, "data source"));
        say!(
            "Drafted {resources} and {data_sources}. Check the comments, then run `specform generate` and `specform test`"
        );
    }
    Ok(())
}
