//! `specform generate`.

use crate::counted;
use crate::model::{Field, Kind, Project, Provider};
use crate::output::Difference;
use crate::problem::failure::Failure;
use crate::workspace::Workspace;

/// Regenerates generated/ from specs/
#[derive(clap::Args, Default)]
pub struct Args {
    /// Write nothing, and fail if generated/ is stale
    #[arg(long)]
    check: bool,
}

pub fn run(workspace: &Workspace, args: Args) -> Result<(), Failure> {
    let project = workspace.check()?;
    if args.check {
        refuse_stale(&workspace.stale(&project)?)?;
        say!("generated/ is up to date");
    } else {
        say!("{}", changes(&workspace.generate(&project)?));
    }
    summarize(&project);
    Ok(())
}

fn changes(differences: &[(String, Difference)]) -> String {
    let removed = differences.iter().filter(|(_, how)| *how == Difference::Obsolete).count();
    match (differences.len() - removed, removed) {
        (0, 0) => "generated/ is up to date".to_owned(),
        (written, 0) => format!("generated/: wrote {}", counted(written, "file")),
        (written, _) => format!("generated/: wrote {} and removed {removed}", counted(written, "file")),
    }
}

fn refuse_stale(differences: &[(String, Difference)]) -> Result<(), Failure> {
    if differences.is_empty() {
        return Ok(());
    }
    let mut message = "generated/ is stale:\n".to_owned();
    for (path, difference) in differences {
        let how = match difference {
            Difference::Missing => "is missing",
            Difference::Changed => "differs",
            Difference::LineEndings => "differs only in its line endings",
            Difference::Obsolete => "is no longer generated",
        };
        message += &format!("  generated/{path} {how}\n");
    }
    if differences.iter().any(|(_, how)| *how == Difference::LineEndings) {
        message += "To stop git from changing line endings, add `generated/** text eol=lf` to .gitattributes.\n";
    }
    Err(Failure::Finding(message + "Run `specform generate` and commit the result."))
}

fn summarize(project: &Project) {
    if project.providers.is_empty() {
        say!("specs/ has no provider yet: draft one with `specform import`, or write specs/NAME/provider.yaml");
    }
    for provider in &project.providers {
        say!("{}: {}", provider.label(), summary(provider));
    }
}

fn summary(provider: &Provider) -> String {
    let mut parts = Vec::new();
    for (kind, noun) in
        [(Kind::Resource, "resource"), (Kind::DataSource, "data source"), (Kind::Ephemeral, "ephemeral resource")]
    {
        let count = provider.resources.iter().filter(|resource| resource.kind == kind).count();
        if count > 0 || kind == Kind::Resource {
            parts.push(counted(count, noun));
        }
    }
    let (mut attributes, mut hooked) = (0, 0);
    for resource in &provider.resources {
        resource.object.walk(&mut |parents, field| {
            // A hook that maps a block maps all that is in it.
            let maps_members = |parent: &&Field| parent.wire.sent_by_hook || parent.wire.read_by_hook;
            attributes += 1;
            hooked += usize::from(field.needs_hook() || parents.iter().any(maps_members));
        });
    }
    let verb = if hooked == 1 { "needs" } else { "need" };
    format!("{}, {}, {hooked} {verb} a hook", parts.join(", "), counted(attributes, "attribute"))
}
