//! Finds out how a real server behaves, by experiments on objects of its own, and corrects the specs.
//!
//! The built provider does all the work of a lifecycle, on orders from `driver`. An experiment applies a configuration
//! and plans it again: where the plan is not empty there is a `gap`, and the spec is wrong. To try what the spec does
//! not say yet, it has one request altered on its way. `experiments` turn what they see into a `finding`, and
//! `corrections` makes its edits. `custody`, `names`, `removal` and the `ledger` keep the probe to its own objects.

pub mod configuration;
pub mod corrections;
pub mod custody;
mod data;
pub mod driver;
mod experiments;
pub mod finding;
mod gap;
pub mod lab;
pub mod ledger;
pub mod names;
mod removal;
mod subject;

use hcl::Block;

use self::configuration::{Configuration, label};
use self::driver::{Halt, Result, Stored};
use self::lab::Lab;
use crate::model::{Json, Kind, Resource};

/// The types of the objects that an example has besides the resource's own.
pub fn parents(resource: &Resource) -> Vec<String> {
    let first = resource.examples.first().and_then(|file| Configuration::parse(&file.spec).ok());
    let types = first.iter().flat_map(|example| example.blocks("resource")).map(|block| label(block, 0).to_owned());
    types.filter(|name| *name != resource.type_name).collect()
}

/// Runs every experiment on a resource. The lab's report has what they found, also if they were cut short.
pub fn run<'a>(lab: &mut Lab<'a>, resource: &'a Resource, progress: &mut dyn FnMut(&str)) -> Result {
    let mut files = resource.examples.iter().map(|file| {
        let example = Configuration::parse(&file.spec).map_err(|why| Halt::Blocked(format!("{}: {why}", file.path)))?;
        let own = example.blocks("resource").rfind(|block| label(block, 0) == resource.type_name).cloned();
        Ok((own.ok_or_else(|| Halt::Blocked(format!("{} has no {}", file.path, resource.type_name)))?, example))
    });
    let (own, mut first) = files.next().unwrap_or_else(|| Err(Halt::Blocked("it has no example".to_owned())))?;
    let mut examples = vec![set_up(lab, resource, &own, &mut first)?];
    for (own, mut later) in files.filter_map(Result::ok) {
        let made = first
            .known
            .as_object()
            .into_iter()
            .flatten()
            .filter(|(name, _)| !["var", "local"].contains(&name.as_str()));
        made.for_each(|(name, objects)| later.known[name] = objects.clone());
        examples.extend(later.values(&own.body, &resource.object));
    }
    experiments::run(lab, resource, &examples, progress)
}

/// Creates and looks up the example's other objects until its own block has all its values, and gives those.
fn set_up<'a>(lab: &mut Lab<'a>, resource: &Resource, own: &Block, example: &mut Configuration) -> Result<Json> {
    let others = example.blocks("data").chain(example.blocks("resource")).filter(|block| *block != own);
    let mut waiting: Vec<Block> = others.cloned().collect();
    loop {
        let why = match example.values(&own.body, &resource.object) {
            Ok(values) => return Ok(values),
            Err(why) => why,
        };
        let ready = |(index, block): (usize, &Block)| {
            let kind = if block.identifier() == "data" { Kind::DataSource } else { Kind::Resource };
            let other = lab.provider.resources.iter().find(|it| it.kind == kind && it.type_name == label(block, 0))?;
            Some((index, other, example.values(&block.body, &other.object).ok()?))
        };
        let Some((index, other, config)) = waiting.iter().enumerate().find_map(ready) else {
            return Err(Halt::Blocked(format!("in its example, {why}")));
        };
        let block = waiting.remove(index);
        if other.kind == Kind::Resource {
            example.known[label(&block, 0)][label(&block, 1)] = lab.create_example(other, &config)?.0.stored.state;
        } else {
            let found = lab.driver.ask("look_up", other, &Stored::default(), &config)?;
            found.error.map_or(Ok(()), |error| Err(Halt::Blocked(error)))?;
            example.known["data"][label(&block, 0)][label(&block, 1)] = found.stored.state;
        }
        example.work_out_locals();
    }
}
