"""Which update requests GKE takes, and where their fields land in a cluster or node pool."""

from gcp.api import ApiError
from gcp.gke_defaults import IP_ENDPOINTS, NODE_DEFAULTS
from loopback import Json

Targets = dict[str, str | tuple[str, str]]

# Where a ClusterUpdate field lands, if not at `foo` or `networkConfig.foo` for `desiredFoo`.
# A pair names the member of the request message that carries the value.
CLUSTER_UPDATES: Targets = {
    "desiredAdditionalIpRangesConfig": ("additionalIpRangesConfigs", "ipAllocationPolicy.additionalIpRangesConfigs"),
    "desiredAutoIpamConfig": "ipAllocationPolicy.autoIpamConfig",
    "desiredAutopilotClusterPolicyConfig": "autopilot.clusterPolicyConfig",
    "desiredAutopilotWorkloadPolicyConfig": "autopilot.workloadPolicyConfig",
    "desiredClusterAutoscaling": "autoscaling",
    "desiredContainerdConfig": NODE_DEFAULTS + "containerdConfig",
    "desiredGcfsConfig": NODE_DEFAULTS + "gcfsConfig",
    "desiredIntraNodeVisibilityConfig": ("enabled", "networkConfig.enableIntraNodeVisibility"),
    "desiredL4ilbSubsettingConfig": ("enabled", "networkConfig.enableL4ilbSubsetting"),
    "desiredMasterAuthorizedNetworksConfig": IP_ENDPOINTS + "authorizedNetworksConfig",
    "desiredNetworkTierConfig": "ipAllocationPolicy.networkTierConfig",
    "desiredNodeKubeletConfig": NODE_DEFAULTS + "nodeKubeletConfig",
    "desiredNodePoolAutoConfigKubeletConfig": "nodePoolAutoConfig.nodeKubeletConfig",
    "desiredNodePoolAutoConfigLinuxNodeConfig": "nodePoolAutoConfig.linuxNodeConfig",
    "desiredNodePoolAutoConfigNetworkTags": "nodePoolAutoConfig.networkTags",
    "desiredNodePoolAutoConfigResourceManagerTags": "nodePoolAutoConfig.resourceManagerTags",
    "desiredNodePoolLoggingConfig": NODE_DEFAULTS + "loggingConfig",
    "desiredPrivilegedAdmissionConfig": "autopilot.privilegedAdmissionConfig",
    "desiredStackType": "ipAllocationPolicy.stackType",
}
# ClusterUpdate fields that change the pool named by desiredNodePoolId.
POOL_VIA_CLUSTER = {
    "desiredImageType": "imageType",
    "desiredNodePoolAutoscaling": "autoscaling",
    "desiredNodeVersion": "nodeVersion",
}
# The only fields that may share a request.
UPDATE_GROUPS = [
    {"desiredLoggingService", "desiredMonitoringService"},
    {"desiredLoggingConfig", "desiredMonitoringConfig"},
    {"additionalPodRangesConfig", "removedAdditionalPodRangesConfig"},
    {"desiredAddonsConfig", "desiredAdditionalIpRangesConfig", "desiredEnablePrivateEndpoint"},
]
# Cluster methods that are another spelling of one ClusterUpdate field.
UPDATE_ALIASES = {
    "setAddons": ("SetAddonsConfigRequest", "addonsConfig"),
    "setLocations": ("SetLocationsRequest", "locations"),
    "setLogging": ("SetLoggingServiceRequest", "loggingService"),
    "setMonitoring": ("SetMonitoringServiceRequest", "monitoringService"),
    "setNetworkPolicy": ("SetNetworkPolicyRequest", "networkPolicy"),
    "updateMaster": ("UpdateMasterRequest", "masterVersion"),
}
POOL_METHODS = {
    None: "UpdateNodePoolRequest",
    "setAutoscaling": "SetNodePoolAutoscalingRequest",
    "setManagement": "SetNodePoolManagementRequest",
    "setSize": "SetNodePoolSizeRequest",
}
# Where a field of those requests lands, if not at `config.foo` or `foo`.
POOL_UPDATES: Targets = {
    "labels": ("labels", "config.labels"),
    "nodeCount": "size",
    "nodeVersion": "version",
    "resourceLabels": ("labels", "config.resourceLabels"),
    "tags": ("tags", "config.tags"),
    "taints": ("taints", "config.taints"),
}
ADDRESSING = {"name", "projectId", "zone", "clusterId", "nodePoolId", "desiredNodePoolId", "etag"}


def route(table: Targets, field: str, value: Json, fallbacks: list[str]) -> tuple[str, Json]:
    """The (path, value) that an update field writes."""
    target = table.get(field) or next(iter(fallbacks), None)
    if target is None:
        raise ApiError(f"The fake does not model {field}.", "UNIMPLEMENTED")
    return (target[1], value.get(target[0])) if isinstance(target, tuple) else (target, value)
