"""The differences that docs/google.md lists, each with the edit that brings it about and how it shows."""

import re
from dataclasses import dataclass


@dataclass(frozen=True)
class Known:
    row: str
    """Words from its row on the page."""
    edit: str
    """A pattern for one of the step's edits."""
    symptom: str
    """A pattern for a line of the comparison."""

    def explains(self, line: str, edits: list[str]) -> bool:
        return bool(re.search(self.symptom, line)) and any(re.search(self.edit, edit) for edit in edits)


PEER_UNSETTLED = "|^the peer never settles"
REPLACES = r'^plan google_container_cluster.\w+: peer "replace", ours "update"'

KNOWN = [
    Known("An inline pool is added or removed", "(add|remove) inline pool", REPLACES),
    Known(
        "An inline pool changes in a way that GKE cannot make in place",
        r"inline (max_pods_per_node|node_config.(service_account|oauth_scopes|spot|shielded_inst|guest_accel))",
        REPLACES,
    ),
    Known(
        "An inline pool's machine or disks change",
        "inline node_config.(machine_type|disk_)",
        r"nodePools/\w+.config.(machineType|disk|bootDisk)" + PEER_UNSETTLED,
    ),
    Known(
        "An inline pool has `node_locations`",
        "inline node_locations|cluster (description|enable_l4|enable_fqdn|enable_k8s_beta)",
        r"nodePools/\w+.(locations|instanceGroupUrls)" + PEER_UNSETTLED,
    ),
    Known(
        "or the last node label is removed",
        r"remove \w+ (dns_config|secret_manager_config|node_config.labels)",
        "the peer fails: .*Must specify a field to update",
    ),
    Known(
        "`gvnic`, `fast_socket`",
        r"remove \w+ node_config.gvnic",
        r'config.gvnic|peer "update", ours nothing' + PEER_UNSETTLED,
    ),
    Known(
        "`monitoring_config` has no `enable_components`",
        "cluster (monitoring_config|description|enable_l4|enable_fqdn|enable_k8s_beta)",
        r"monitoringConfig(.componentConfig)?: peer nothing",
    ),
    Known(
        '`autopilot_privileged_admission` is `[""]`',
        "autopilot_privileged_admission",
        r'privilegedAdmissionConfig: peer {"allowlistPaths": ."gke://.".}, ours nothing' + PEER_UNSETTLED,
    ),
]
