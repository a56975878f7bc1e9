//! A provider binary's command line.

use std::process::ExitCode;

use tokio_util::sync::CancellationToken;

use crate::lifecycle::{Host, sweep};
use crate::schema::{Block, Extras, Provider};
use crate::{Error, Result, Value, plan, protocol, secrets};

const USAGE: &str = "This is a Terraform and OpenTofu plugin, which the CLI starts by itself. By hand it takes:

  --debug
      Serves until Ctrl-C, and prints how to attach a CLI.
  sweep --prefix TEXT [--yes] [--set SETTING=VALUE]... [--with FIELD=VALUE]...
      Lists the objects whose names start with TEXT, children first, and with --yes deletes them.
      Settings come from the environment and --set; --with says where to look, as in location=west.";

/// All of a provider's `main`.
pub fn main(provider: &'static Provider) -> ExitCode {
    main_with(provider, Extras::NONE)
}

pub fn main_with(provider: &'static Provider, extras: Extras) -> ExitCode {
    run(provider, &|debug| protocol::serve_with(provider, extras, debug))
}

/// An entry of its own, so that a provider without an original links none of this even where the feature is on.
#[cfg(feature = "original")]
pub fn main_with_original(
    provider: &'static Provider,
    extras: Extras,
    source: &'static str,
    versions: &'static str,
) -> ExitCode {
    let wanted = protocol::original::Wanted { provider, source, versions };
    run(provider, &|debug| protocol::original::serve(wanted, extras, debug))
}

fn run(provider: &'static Provider, serve: &dyn Fn(bool) -> ExitCode) -> ExitCode {
    let arguments: Vec<String> =
        std::env::args_os().skip(1).map(|argument| argument.to_string_lossy().into_owned()).collect();
    let usage = |problem: &str| {
        eprintln!("{problem}\n\n{USAGE}");
        ExitCode::from(2)
    };
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [] => serve(false),
        ["--debug" | "-debug"] => serve(true),
        ["--probe"] if cfg!(debug_assertions) => crate::probing::serve(provider),
        ["--help" | "-h"] | ["sweep", "--help" | "-h"] => {
            println!("{USAGE}");
            ExitCode::SUCCESS
        }
        ["sweep", ref options @ ..] => {
            match Sweeping::parse(provider, options).map(|sweeping| sweeping.run(provider)) {
                Err(problem) => usage(&problem),
                Ok(Ok(())) => ExitCode::SUCCESS,
                Ok(Err(error)) => {
                    eprintln!("error: {}", secrets::redact(&error.message));
                    ExitCode::FAILURE
                }
            }
        }
        _ => usage("These arguments are not known."),
    }
}

struct Sweeping {
    prefix: String,
    confirmed: bool,
    settings: Value,
    fields: Value,
}

impl Sweeping {
    fn parse(provider: &Provider, options: &[&str]) -> Result<Self, String> {
        let mut sweeping =
            Sweeping { prefix: String::new(), confirmed: false, settings: Value::object(), fields: Value::object() };
        let mut options = options.iter().copied();
        while let Some(option) = options.next() {
            let (name, attached) = option.split_once('=').map_or((option, None), |(name, value)| (name, Some(value)));
            let mut value = || {
                attached
                    .or_else(|| options.next().filter(|next| !next.starts_with("--")))
                    .ok_or(format!("{name} needs a value."))
            };
            match name {
                "--yes" if attached.is_none() => sweeping.confirmed = true,
                "--prefix" => sweeping.prefix = value()?.to_owned(),
                "--set" => assign(&mut sweeping.settings, [provider.settings], value()?)?,
                "--with" => {
                    assign(&mut sweeping.fields, provider.resources.iter().map(|resource| resource.block), value()?)?
                }
                _ => return Err(format!("sweep does not take {name}.")),
            }
        }
        if sweeping.prefix.trim().is_empty() {
            return Err(
                "sweep needs a --prefix that is not empty, since an empty one would match everything.".to_owned()
            );
        }
        Ok(sweeping)
    }

    fn run(&self, provider: &'static Provider) -> Result {
        let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build();
        let runtime = runtime.map_err(|why| Error::failed(format!("cannot start: {why}")))?;
        let host = Host::new(provider, &self.settings, runtime.handle().clone(), CancellationToken::new())?;
        let leftovers = sweep::find(&host, &self.prefix, &self.fields)?;
        let mut failures = Vec::new();
        for leftover in &leftovers {
            match self.confirmed.then(|| leftover.delete(&host)) {
                None => println!("found {}", leftover.label),
                Some(Ok(())) => println!("deleted {}", leftover.label),
                Some(Err(error)) => failures.push(format!("cannot delete {}: {error}", leftover.label)),
            }
        }
        match leftovers.len() {
            0 => println!("Nothing starts with {:?}.", self.prefix),
            count if !self.confirmed => println!("Add --yes to delete these {count}."),
            _ => {}
        }
        if failures.is_empty() { Ok(()) } else { Err(Error::failed(failures.join("\n"))) }
    }
}

fn assign(
    object: &mut Value,
    blocks: impl IntoIterator<Item = &'static Block>,
    assignment: &str,
) -> Result<(), String> {
    let (path, text) = assignment.split_once('=').ok_or("--set and --with take NAME=VALUE.")?;
    let field = blocks.into_iter().find_map(|block| block.field_at(path)).ok_or(format!("There is no `{path}`."))?;
    object.set(path, plan::from_text(&field.ty, text).ok_or(format!("That is not a valid value for `{path}`."))?);
    Ok(())
}
