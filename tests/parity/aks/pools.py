"""What AKS makes of a request for a node pool: its defaults, and what it refuses."""

from aks import versions
from aks.shapes import refuse_if
from loopback import Object, get, prune

FIXED = (
    *("vmSize", "osDiskSizeGB", "osDiskType", "kubeletDiskType", "maxPods", "availabilityZones", "osType", "type"),
    *("vnetSubnetID", "podSubnetID", "kubeletConfig", "linuxOSConfig", "enableNodePublicIP", "enableUltraSSD"),
    *("enableEncryptionAtHost", "scaleSetPriority", "scaleSetEvictionPolicy", "spotMaxPrice", "gpuInstanceProfile"),
)


def settle(name: str, sent: Object, old: Object | None, cluster: Object) -> Object:
    """A pool's properties after a PUT. What the request leaves out stays as it was."""
    pool = (old or defaults(sent, cluster)) | sent
    if not pool["enableAutoScaling"]:
        refuse_if(sent.get("minCount") or sent.get("maxCount"), "InvalidParameter", "Bounds need autoscaling.")
        pool = {key: value for key, value in pool.items() if key not in ("minCount", "maxCount")}
    running = versions.resolve(pool["orchestratorVersion"], get(old, "currentOrchestratorVersion", ""))
    pool |= {"currentOrchestratorVersion": running, "nodeImageVersion": f"AKS{pool['osSKU']}-202601.01.0"}
    check(name, pool, cluster)
    for key in FIXED if old else ():
        changes = prune({key: pool.get(key)}) != prune({key: get(old, key)})
        refuse_if(changes, "PropertyChangeNotAllowed", f"Changing property 'agentPoolProfile.{key}' is not allowed.")
    if not old and pool["enableAutoScaling"]:
        fits = pool.get("minCount", 0) <= pool["count"] <= pool.get("maxCount", 0)
        refuse_if(not fits, "InvalidParameter", "The count must be between minCount and maxCount.")
    # Replies have no empty collections.
    return {key: value for key, value in pool.items() if value not in ({}, [])} | {"provisioningState": "Succeeded"}


def defaults(sent: Object, cluster: Object) -> Object:
    is_flat = get(cluster, "networkProfile.networkPlugin") == "azure" and not get(cluster, "networkProfile.podCidr")
    return {
        "count": 1,
        "vmSize": "Standard_D4d_v5",
        "osDiskSizeGB": 128,
        "osDiskType": "Managed",
        "kubeletDiskType": "OS",
        "maxPods": 30 if is_flat else 250,
        "type": "VirtualMachineScaleSets",
        "mode": "User",
        "enableAutoScaling": False,
        "enableFIPS": False,
        "scaleDownMode": "Delete",
        "osType": "Linux",
        "osSKU": "Windows2022" if sent.get("osType") == "Windows" else "Ubuntu",
        "orchestratorVersion": cluster["kubernetesVersion"],
        "powerState": {"code": "Running"},
        "securityProfile": {"enableSecureBoot": False, "enableVTPM": False},
    }


def check(name: str, pool: Object, cluster: Object) -> None:
    is_spot, is_windows = pool.get("scaleSetPriority") == "Spot", pool["osType"] == "Windows"
    surge, unavailable = (get(pool, f"upgradeSettings.{key}", "0") != "0" for key in ("maxSurge", "maxUnavailable"))
    ours, theirs = pool["currentOrchestratorVersion"], cluster["currentKubernetesVersion"]
    faults = {
        "A system pool must run Linux on regular machines.": pool["mode"] == "System" and (is_spot or is_windows),
        "A system pool needs a node.": pool["mode"] == "System" and not pool["count"],
        "The name of a Windows pool has at most 6 characters.": is_windows and len(name) > 6,
        "Windows pools need the Azure CNI.": is_windows and get(cluster, "networkProfile.networkPlugin") != "azure",
        "Only a Spot pool has a price.": not is_spot and pool.get("spotMaxPrice"),
        "Only a Spot pool has an eviction policy.": not is_spot and pool.get("scaleSetEvictionPolicy"),
        "A Spot pool cannot surge.": is_spot and (surge or unavailable),
        "Only one of maxSurge and maxUnavailable may be above 0.": surge and unavailable,
        "A pod subnet needs a node subnet.": pool.get("podSubnetID") and not pool.get("vnetSubnetID"),
        "A prefix needs public addresses.": pool.get("nodePublicIPPrefixID") and not pool.get("enableNodePublicIP"),
        "A pool cannot be newer than its control plane.": versions.numbers(ours) > versions.numbers(theirs),
    }
    for message, is_at_fault in faults.items():
        refuse_if(is_at_fault, "InvalidParameter", message)
