//! An add-on's reply has only the ARNs of its pod identity associations.

use specform_runtime::prelude::*;

use crate::provider::EKS_ENDPOINT;

pub fn attach_associations(run: &Run) -> Result {
    let mut associations = Vec::new();
    for arn in run.live("podIdentityAssociations")?.items().iter().filter(|arn| arn.as_str().is_some()) {
        let path = run.path("clusters/{cluster_name}/pod-identity-associations/{}", &[arn.name()])?;
        // One that was deleted from outside is drift.
        let association = run.send(Call::get(&EKS_ENDPOINT, path).select("association").ignore(&[404]))?;
        associations.extend(association.is_object().then(|| Json::clone(&association)));
    }
    run.attach("associations", associations.into());
    Ok(())
}
