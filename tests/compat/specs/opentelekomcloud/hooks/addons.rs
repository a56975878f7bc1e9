//! Removes the add-ons that a new cluster comes with.

use specform_runtime::prelude::*;

use crate::provider::ADDONS_ENDPOINT;

const INTERVAL: Duration = Duration::from_secs(10);

pub fn remove_all(run: &Run) -> Result {
    let list = || {
        run.send(Call::get(&ADDONS_ENDPOINT, run.path("api/v3/addons?cluster_id={id}", &[])?))?;
        Ok::<_, Error>(run.reply("items[].metadata.uid").items().to_vec())
    };
    let mut removed = Vec::new();
    // More may turn up while the first ones go.
    run.until(INTERVAL, || {
        let installed = list()?;
        for uid in &installed {
            if !removed.contains(uid) {
                remove(run, uid)?;
                removed.push(uid.clone());
            }
        }
        Ok(installed.is_empty())
    })
}

/// An add-on cannot be deleted until its installation has ended.
fn remove(run: &Run, uid: &Value) -> Result {
    let path = run.path("api/v3/addons/{}?cluster_id={id}", std::slice::from_ref(uid))?;
    run.until(INTERVAL, || {
        run.send(Call::get(&ADDONS_ENDPOINT, path.clone()).ignore(&[404]))?;
        Ok(!run.reply("status.status").equals("installing"))
    })?;
    run.send(Call::delete(&ADDONS_ENDPOINT, path)).map(drop)
}
