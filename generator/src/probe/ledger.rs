//! The objects that the probe has made and not yet removed, on disk, so that the next run can remove them.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::driver::{Halt, Result, Stored};
use crate::example::objects_in;
use crate::model::{Json, Object, Resource};
use crate::output;
use crate::problem::failure::{Context, Failure};

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Entry {
    pub number: usize,
    /// Without the provider's prefix.
    pub resource: String,
    /// A digest of the settings under which it was made. Under others, its id could be another object's.
    pub account: String,
    /// The letters that its names have, if it has any.
    pub mark: Option<String>,
    pub config: Json,
    /// Its state is null until create has answered.
    pub stored: Stored,
}

pub struct Ledger {
    pub path: PathBuf,
    pub entries: Vec<Entry>,
    account: String,
    _lock: File,
}

impl Ledger {
    pub fn open(folder: &Path, provider: &str) -> Result<Self, Failure> {
        let path = folder.join(format!("{provider}.json"));
        fs::create_dir_all(folder).cannot("create", folder)?;
        let lock = File::create(path.with_extension("lock")).cannot("write in", folder)?;
        lock.try_lock().map_err(|_| Failure::Finding(format!("another probe of {provider} is running here")))?;
        let entries = match path.exists() {
            true => serde_json::from_slice(&fs::read(&path).cannot("read", &path)?).cannot("read", &path)?,
            false => Vec::new(),
        };
        Ok(Ledger { path, entries, account: String::new(), _lock: lock })
    }

    pub fn sign_in(&mut self, settings: &str) {
        self.account = Sha256::digest(settings).iter().map(|byte| format!("{byte:02x}")).collect();
    }

    pub fn is_here(&self, entry: &Entry) -> bool {
        entry.account == self.account
    }

    /// Notes an object before it is created, and gives its number.
    pub fn intend(&mut self, resource: &Resource, config: &Json, mark: Option<String>) -> Result<usize> {
        let number = self.entries.last().map_or(0, |entry| entry.number + 1);
        let (account, config) = (self.account.clone(), without_secrets(&resource.object, config));
        self.entries.push(Entry {
            number,
            resource: resource.name.clone(),
            account,
            mark,
            config,
            stored: Stored::default(),
        });
        self.save().map(|()| number)
    }

    pub fn record(&mut self, number: usize, resource: &Resource, stored: &Stored) -> Result {
        for entry in self.entries.iter_mut().filter(|entry| entry.number == number && !stored.state.is_null()) {
            entry.stored = Stored { state: without_secrets(&resource.object, &stored.state), ..stored.clone() };
        }
        self.save()
    }

    pub fn strike(&mut self, number: usize) -> Result {
        self.entries.retain(|entry| entry.number != number);
        self.save()
    }

    fn save(&self) -> Result {
        let write = |staged: &Path| fs::write(staged, serde_json::to_vec_pretty(&self.entries)?);
        output::replace(&self.path, write).map_err(|failure| Halt::Stopped(failure.to_string()))
    }
}

fn without_secrets(object: &Object, values: &Json) -> Json {
    let mut values = values.clone();
    for field in &object.fields {
        match (values.get_mut(&field.name), field.ty.object()) {
            (Some(value), _) if field.sensitive || field.write_only.is_some() => *value = Json::Null,
            (Some(value), Some(inner)) => {
                objects_in(&field.ty, value).into_iter().for_each(|element| *element = without_secrets(inner, element));
            }
            _ => {}
        }
    }
    values
}
