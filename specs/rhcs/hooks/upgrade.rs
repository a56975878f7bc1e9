//! Schedules the upgrade of a cluster or an HCP pool, after agreeing to the version gates in its way.

use std::time::SystemTime;

use specform_runtime::prelude::*;

use crate::provider::CLUSTERS_MGMT_ENDPOINT as OCM;

/// OCM takes no start that is only a few minutes away.
const NOTICE: Duration = Duration::from_secs(10 * 60);

pub fn classic_cluster(run: &Run) -> Result {
    upgrade(run, "clusters/{id}", "upgrade_policies", "OSD")
}

pub fn control_plane(run: &Run) -> Result {
    upgrade(run, "clusters/{id}", "control_plane/upgrade_policies", "ControlPlane")
}

pub fn node_pool(run: &Run) -> Result {
    upgrade(run, "clusters/{cluster}", "node_pools/{name}/upgrade_policies", "NodePool")
}

fn upgrade(run: &Run, cluster: &str, policies: &str, kind: &str) -> Result {
    let (wanted, current) = (run.get("version").extract("^(?:openshift-v)?(.+)"), run.old("current_version"));
    let Some(version) = wanted.text().filter(|_| current.is_set()) else { return Ok(()) };
    // A version that is first written, as after an import, may only say what the cluster started with.
    let was_moved = run.old("version").is_set() && run.changed(&["version"]);
    let is_behind = current.is_newer_than(wanted.clone());
    if is_behind && was_moved {
        return run.fail("{} is running, and OCM cannot go back to {}", &[current, wanted]);
    }
    if is_behind || (wanted == current && !was_moved) {
        return Ok(());
    }
    let offered = run.live("version.available_upgrades")?;
    if wanted != current && !wanted.is_in(offered.clone()) {
        let offered = offered.items().iter().filter_map(Value::text).collect::<Vec<_>>().join(", ");
        return run.fail("there is no upgrade from {} to {}; OCM offers [{}]", &[current, wanted, offered.into()]);
    }

    let cluster = run.path(cluster, &[])?;
    let policies = format!("{cluster}/{}", run.path(policies, &[])?);
    let upgrade = Upgrade { run, cluster, policies, kind, version };
    if upgrade.cancel_others()? || wanted == current { Ok(()) } else { upgrade.schedule() }
}

struct Upgrade<'a> {
    run: &'a Run<'a>,
    cluster: String,
    policies: String,
    /// The `upgrade_type` of its policies. Add-ons and security fixes have others in the same list.
    kind: &'a str,
    version: String,
}

impl Upgrade<'_> {
    /// Cancels each upgrade that is to another version or starts later than ours would. True if one is left.
    fn cancel_others(&self) -> Result<bool> {
        let list = Call::get(&OCM, self.policies.clone()).select("items").pages(Pages::Number("page"));
        let (policies, mut is_under_way) = (self.run.send(list)?, false);
        let is_ours = |policy: &&Json| policy["upgrade_type"] == self.kind && policy["schedule_type"] != "automatic";
        for policy in policies.as_array().into_iter().flatten().filter(is_ours) {
            let path = self.policies.clone() + &self.run.path("/{}", &[Value::from(&policy["id"])])?;
            // Only a classic cluster's policies keep their state apart.
            let state = match self.kind {
                "OSD" => self.run.send(Call::get(&OCM, format!("{path}/state")))?["value"].clone(),
                _ => policy["state"]["value"].clone(),
            };
            let start = policy["next_run"].as_str().and_then(|time| humantime::parse_rfc3339(time).ok());
            let is_soon = start.is_none_or(|start| start <= SystemTime::now() + NOTICE);
            match (state.as_str().unwrap_or_default(), policy["version"] == *self.version) {
                ("started" | "delayed", true) => is_under_way = true,
                ("started" | "delayed", false) => {
                    self.run
                        .fail("the upgrade to {} has begun, and must end first", &[Value::from(&policy["version"])])?;
                }
                ("pending" | "scheduled", true) if is_soon => is_under_way = true,
                ("pending" | "scheduled", _) => drop(self.run.send(Call::delete(&OCM, path))?),
                _ => {}
            }
        }
        Ok(is_under_way)
    }

    fn schedule(&self) -> Result {
        let gates = self.closed_gates()?;
        self.check_acknowledged(&gates)?;
        // If a reply is lost, OCM refuses the second try. So a refusal counts only while the work is still to do.
        for gate in &gates {
            let agreement = Call::post(&OCM, format!("{}/gate_agreements", self.cluster));
            if let Err(error) = self.run.send(agreement.body("version_gate.id", &gate["id"]))
                && self.closed_gates()?.contains(gate)
            {
                return Err(error);
            }
        }
        match self.run.send(self.policy()) {
            Err(error) if !self.cancel_others()? => Err(error),
            _ => Ok(()),
        }
    }

    fn policy(&self) -> Call<'static> {
        let start = humantime::format_rfc3339_seconds(SystemTime::now() + NOTICE).to_string();
        let call = Call::post(&OCM, self.policies.clone());
        call.body("schedule_type", "manual").body("version", self.version.as_str()).body("next_run", start)
    }

    /// OCM lists them in its refusal of a dry run.
    fn closed_gates(&self) -> Result<Vec<Json>> {
        let Err(error) = self.run.send(self.policy().query("dryRun", true)) else { return Ok(Vec::new()) };
        let refusal = error.body.parse::<Json>().unwrap_or_default();
        let gates = refusal["details"].as_array().filter(|gates| gates.first().is_some_and(|it| it["id"].is_string()));
        gates.cloned().ok_or(error)
    }

    /// A gate that only concerns the IAM roles needs no word from the user.
    fn check_acknowledged(&self, gates: &[Json]) -> Result {
        let minor = Value::from(self.version.as_str()).extract(r"^\d+\.\d+");
        let describe = |gate: &Json| {
            let parts = ["description", "warning_message", "documentation_url"].map(|key| gate[key].as_str());
            format!("\n- {}", parts.into_iter().flatten().collect::<Vec<_>>().join(" "))
        };
        let to_read: String = gates.iter().filter(|gate| gate["sts_only"] != true).map(describe).collect();
        if to_read.is_empty() || self.run.get("upgrade_acknowledgements_for") == minor {
            return Ok(());
        }
        let advice = "read the following, then set `upgrade_acknowledgements_for = \"{}\"` and apply again:\n{}";
        self.run.fail(advice, &[minor, to_read.into()])
    }
}
