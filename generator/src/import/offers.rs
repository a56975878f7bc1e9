//! What `--list` shows. Only a draft can tell whether something can be drafted, so each is tried.

use super::draft::tree::Objects;
use super::draft::{Context, data_source};
use super::find::{self, Found};
use super::notes::Note;
use super::{Description, Offer, Request};
use crate::load::Sources;
use crate::spec::LetterCase;

const PROVIDER: &str = "trial";

/// What can be drafted, and a line for each thing that cannot.
pub fn of(description: &Description) -> (Vec<Offer>, Vec<String>) {
    let api = &description.api;
    let catalog = find::catalog(api);
    let request = Request { provider: PROVIDER, names: &[], descriptions: false };
    let (files, remarks) = match description.draft(&request, &Sources::default()) {
        Ok(plan) => (plan.files, plan.remarks),
        Err(failure) => (Vec::new(), vec![Note::Skip(format!("every resource, as {failure}")).to_string()]),
    };
    let is_drafted =
        |found: &&Found| files.iter().any(|file| file.path == format!("specs/{PROVIDER}/{}.yaml", found.name));
    let mut offers: Vec<Offer> = catalog.resources.iter().filter(is_drafted).map(resource).collect();

    let (context, mut objects) = (Context::new(api, LetterCase::default(), false, None), Objects::default());
    let lookups = catalog.lookups.iter().filter(|lookup| data_source::lookup(&context, lookup, &mut objects).is_ok());
    offers.extend(lookups.map(|lookup| Offer {
        name: lookup.name.clone(),
        is_data_source: true,
        path: format!("/{}", lookup.call.route),
        calls: vec!["read"],
    }));
    offers.sort_by(|one, other| (one.is_data_source, &one.name).cmp(&(other.is_data_source, &other.name)));

    // A new provider has the description's own notes in its file, and not among the remarks.
    let unread = api.notes.iter().filter(|_| !files.is_empty()).map(|why| Note::skip(why).to_string());
    (offers, unread.chain(remarks).collect())
}

fn resource(found: &Found) -> Offer {
    let calls =
        [("create", Some(found.create)), ("read", found.read), ("update", found.update), ("delete", found.delete)];
    let calls = calls.into_iter().filter_map(|(name, call)| call.map(|_| name)).collect();
    Offer { name: found.name.clone(), is_data_source: false, path: format!("/{}", found.item), calls }
}
