"""Clusters, and the rules that the user guide gives for making and changing them."""

import base64

from eks.model import refuse_if
from eks.region import BAD_REQUEST, CREATED, IN_USE, Region, operation, short_hash, without
from loopback import Object, get, prune

DEFAULT_VERSION = "1.33"
LOG_TYPES = ("api", "audit", "authenticator", "controllerManager", "scheduler")
MODES = ("CONFIG_MAP", "API_AND_CONFIG_MAP", "API")
AUTO_MODE = (
    "computeConfig.enabled",
    "kubernetesNetworkConfig.elasticLoadBalancing.enabled",
    "storageConfig.blockStorage.enabled",
)
UPDATE_TYPES = {
    "AccessConfigUpdate": ["accessConfig"],
    "AutoModeUpdate": ["computeConfig", "kubernetesNetworkConfig", "storageConfig"],
    "ControlPlaneScalingConfigUpdate": ["controlPlaneScalingConfig"],
    "DeletionProtectionUpdate": ["deletionProtection"],
    "EndpointAccessUpdate": [
        f"resourcesVpcConfig.{key}" for key in ("endpointPublicAccess", "endpointPrivateAccess", "publicAccessCidrs")
    ],
    "LoggingUpdate": ["logging"],
    "RemoteNetworkConfigUpdate": ["remoteNetworkConfig"],
    "UpgradePolicyUpdate": ["upgradePolicy"],
    "VpcConfigUpdate": ["resourcesVpcConfig.subnetIds", "resourcesVpcConfig.securityGroupIds"],
    "ZonalShiftConfigUpdate": ["zonalShiftConfig"],
}


def minor(version: str) -> int:
    refuse_if(version not in [f"1.{number}" for number in range(28, 36)], f"unsupported Kubernetes version {version}")
    return int(version[2:])


def logging(before: Object, given: Object) -> Object:
    """A type that the request does not name stays as it is."""
    setups = before.get("clusterLogging", []) + given.get("clusterLogging", [])
    state = dict.fromkeys(LOG_TYPES, False) | {
        it: bool(setup.get("enabled")) for setup in setups for it in setup.get("types", [])
    }
    groups = (
        {"types": [it for it in LOG_TYPES if state[it] is enabled], "enabled": enabled} for enabled in (True, False)
    )
    return {"clusterLogging": [group for group in groups if group["types"]]}


def sorted_lists(given: Object) -> Object:
    return {key: sorted(value) if isinstance(value, list) else value for key, value in given.items()}


def remote_networks(given: Object) -> Object | None:
    return prune({key: [sorted_lists(network) for network in networks] for key, networks in given.items()}) or None


def check(cluster: Object) -> None:
    network, compute = cluster["resourcesVpcConfig"], cluster.get("computeConfig", {})
    refuse_if(
        len(network.get("subnetIds", [])) < (1 if "outpostConfig" in cluster else 2), "Subnets must be in two zones."
    )
    refuse_if(not network["endpointPublicAccess"] and not network["endpointPrivateAccess"], "One endpoint must be on.")
    refuse_if(
        len({bool(get(cluster, path)) for path in AUTO_MODE}) > 1, "The parts of Auto Mode are all on or all off."
    )
    needs_api = compute.get("enabled") or cluster.get("remoteNetworkConfig")
    refuse_if(needs_api and cluster["accessConfig"]["authenticationMode"] == MODES[0], "This needs access entries.")
    refuse_if(
        bool(compute.get("nodePools")) != bool(compute.get("nodeRoleArn")), "Node pools and their role go together."
    )


@operation
def create_cluster(region: Region, given: Object) -> Object:
    name, access = given["name"], given.get("accessConfig", {})
    unique = short_hash(name)
    region.check_role(given["roleArn"], f"roleArn, {given['roleArn']}, does not exist")
    installs_addons = given.get("bootstrapSelfManagedAddons", True)
    refuse_if(get(given, AUTO_MODE[0]) and installs_addons, "Auto Mode takes no self-managed add-ons.")
    is_ipv6 = get(given, "kubernetesNetworkConfig.ipFamily") == "ipv6"
    refuse_if(is_ipv6 and get(given, "kubernetesNetworkConfig.serviceIpv4Cidr"), "An IPv6 cluster has no IPv4 range.")
    services = (
        {"serviceIpv6Cidr": "fd00:1::/108"} if is_ipv6 else {"ipFamily": "ipv4", "serviceIpv4Cidr": "172.20.0.0/16"}
    )
    network = {"endpointPublicAccess": True, "endpointPrivateAccess": False, "publicAccessCidrs": ["0.0.0.0/0"]}
    defaults: Object = {
        "version": DEFAULT_VERSION,
        "upgradePolicy": {"supportType": "EXTENDED"},
        "controlPlaneScalingConfig": {"tier": "standard"},
        "deletionProtection": False,
    }
    cluster = defaults | without(given, "bootstrapSelfManagedAddons", "remoteNetworkConfig")
    cluster |= {
        "arn": region.arn(f"cluster/{name}"),
        "createdAt": CREATED,
        "platformVersion": f"eks.{minor(cluster['version'])}",
        "accessConfig": {"authenticationMode": access.get("authenticationMode", MODES[0])},
        "logging": logging({}, given.get("logging", {})),
        "kubernetesNetworkConfig": services | given.get("kubernetesNetworkConfig", {}),
        "resourcesVpcConfig": network | sorted_lists(given["resourcesVpcConfig"]) | {"vpcId": "vpc-0parity"},
        # No reply shows these two.
        "_bootstrap": {"addons": installs_addons, "admin": access.get("bootstrapClusterCreatorAdminPermissions", True)},
    }
    if networks := remote_networks(given.get("remoteNetworkConfig", {})):
        cluster["remoteNetworkConfig"] = networks
    if "computeConfig" in cluster:
        cluster["computeConfig"] = sorted_lists(cluster["computeConfig"])
    if "outpostConfig" in cluster:
        cluster["id"] = f"local-{unique}"
    check(cluster)
    when_ready = {
        "endpoint": f"https://{unique}.{region.name}.eks.invalid",
        "certificateAuthority": {"data": base64.b64encode(f"the authority of {name}".encode()).decode()},
        "identity": {"oidc": {"issuer": f"https://oidc.eks.invalid/id/{unique}"}},
        "resourcesVpcConfig": cluster["resourcesVpcConfig"] | {"clusterSecurityGroupId": f"sg-{unique}"},
    }
    return {"cluster": region.start_create(f"cluster/{name}", cluster, when_ready)}


@operation
def describe_cluster(region: Region, given: Object) -> Object:
    return {"cluster": region.describe(f"cluster/{given['name']}")}


@operation
def delete_cluster(region: Region, given: Object) -> Object:
    name = given["name"]
    refuse_if(region.find(f"cluster/{name}")["deletionProtection"], "It has deletion protection.", BAD_REQUEST)
    refuse_if(region.below(f"nodegroup/{name}"), "Cluster has nodegroups attached", IN_USE)
    refuse_if(region.below(f"fargateprofile/{name}"), "Cluster has Fargate profiles attached", IN_USE)
    # The service takes the other parts with it. Here they stay, so that one which was never deleted shows.
    return {"cluster": region.start_delete(f"cluster/{name}")}


@operation
def update_cluster_version(region: Region, given: Object) -> Object:
    key, version = f"cluster/{given['name']}", given["version"]
    refuse_if(minor(version) != minor(region.idle(key)["version"]) + 1, f"Unsupported update to {version}.")
    changes = {"version": version, "platformVersion": f"eks.{minor(version)}", "_forced": given.get("force", False)}
    return region.start_update(key, "VersionUpdate", changes)


@operation
def associate_encryption_config(region: Region, given: Object) -> Object:
    key = f"cluster/{given['clusterName']}"
    refuse_if(region.idle(key).get("encryptionConfig"), "Encryption is already enabled.")
    return region.start_update(key, "AssociateEncryptionConfig", {"encryptionConfig": given["encryptionConfig"]})


@operation
def update_cluster_config(region: Region, given: Object) -> Object:
    key, changes = f"cluster/{given['name']}", without(given, "name")
    cluster = region.idle(key)
    kinds = [kind for kind, paths in UPDATE_TYPES.items() if any(get(given, path) is not None for path in paths)]
    refuse_if(not kinds, "The type for cluster update was not provided.")
    refuse_if(len(kinds) > 1, "Only one type of update can be allowed.")
    match kinds[0]:
        case "AccessConfigUpdate":
            before, after = (get(it, "accessConfig.authenticationMode") for it in (cluster, given))
            refuse_if(not after or MODES.index(after) != MODES.index(before) + 1, f"Unsupported change to {after}.")
        case "AutoModeUpdate":
            refuse_if(any(get(given, path) is None for path in AUTO_MODE), "Name all three parts of Auto Mode.")
            before, after = cluster["kubernetesNetworkConfig"], given["kubernetesNetworkConfig"]
            moved = [name for name in without(after, "elasticLoadBalancing") if after[name] != before.get(name)]
            refuse_if(moved, f"{moved} cannot be changed.")
            roles = {get(it, "computeConfig.nodeRoleArn") for it in (cluster, given)} - {None}
            refuse_if(len(roles) > 1, "The role of Auto Mode's nodes cannot be changed.")
            changes |= {
                "kubernetesNetworkConfig": before | after,
                "computeConfig": sorted_lists(given["computeConfig"]),
            }
        case "LoggingUpdate":
            changes["logging"] = logging(cluster["logging"], given["logging"])
        case "RemoteNetworkConfigUpdate":
            changes["remoteNetworkConfig"] = remote_networks(
                cluster.get("remoteNetworkConfig", {}) | given["remoteNetworkConfig"]
            )
        case "EndpointAccessUpdate" | "VpcConfigUpdate":
            changes["resourcesVpcConfig"] = cluster["resourcesVpcConfig"] | sorted_lists(given["resourcesVpcConfig"])
    is_same = all(cluster.get(name) == value for name, value in changes.items())
    refuse_if(is_same, "Cluster is already at the desired configuration.")
    check(cluster | changes)
    return region.start_update(key, kinds[0], changes)
