"""What AKS makes of a request for a cluster: its defaults, and what it refuses."""

import copy
import uuid

from aks import versions
from aks.entra import SUBSCRIPTION, TENANT
from aks.shapes import refuse_if
from loopback import Object, get, put

GROUPS = ("addonProfiles", "networkProfile", "securityProfile")
"""In these, as in `properties`, a member that a PUT leaves out stays as it was. Any other object is replaced whole."""

FIXED = (
    *("dnsPrefix", "fqdnSubdomain", "nodeResourceGroup", "enableRBAC", "diskEncryptionSetID", "linuxProfile"),
    *("windowsProfile.adminUsername", "networkProfile.serviceCidr", "networkProfile.dnsServiceIP"),
    *("networkProfile.ipFamilies", "apiServerAccessProfile.enablePrivateCluster"),
)
AUTOSCALER = {
    "max-empty-bulk-delete": "10",
    "max-graceful-termination-sec": "600",
    "new-pod-scale-up-delay": "0s",
    "scale-down-delay-after-add": "10m",
    "scale-down-delay-after-delete": "10s",
    "scale-down-delay-after-failure": "3m",
    "scale-down-unneeded-time": "10m",
    "scale-down-unready-time": "20m",
    "scale-down-utilization-threshold": "0.5",
    "scan-interval": "10s",
}


def settle(name: str, group: str, sent: Object, old: Object | None) -> Object:
    """A cluster after a PUT, without its pools."""
    given = {key: value for key, value in sent.get("properties", {}).items() if key != "agentPoolProfiles"}
    before = old["properties"] if old else defaults(name, group, sent["location"])
    merged = before | given | {key: before.get(key, {}) | given[key] for key in GROUPS if key in given}
    cluster: Object = copy.deepcopy(
        {"sku": {"name": "Base", "tier": "Free"}} | (old or {}) | sent | {"properties": merged}
    )
    properties: Object = cluster["properties"]
    running = versions.resolve(properties["kubernetesVersion"], before.get("currentKubernetesVersion", ""))
    properties |= {"currentKubernetesVersion": running, "provisioningState": "Succeeded"}
    for secret in ("windowsProfile.adminPassword", "servicePrincipalProfile.secret"):
        put(properties, secret, get(properties, secret, get(before, secret)))
    complete_network(properties, "networkProfile" in given, is_new=not old)
    complete_addresses(name, properties)
    complete_identities(name, cluster)
    if "autoScalerProfile" in properties:
        properties["autoScalerProfile"] = AUTOSCALER | properties["autoScalerProfile"]
    check(cluster)
    if old:
        check_change(properties, before)
    return cluster


def defaults(name: str, group: str, location: str) -> Object:
    drivers = ("diskCSIDriver", "fileCSIDriver", "snapshotController")
    return {
        "kubernetesVersion": versions.DEFAULT.rsplit(".", 1)[0],
        "nodeResourceGroup": f"MC_{group}_{name}_{location}",
        "enableRBAC": True,
        "supportPlan": "KubernetesOfficial",
        "maxAgentPools": 100,
        "powerState": {"code": "Running"},
        "oidcIssuerProfile": {"enabled": False},
        "securityProfile": {},
        "workloadAutoScalerProfile": {},
        "storageProfile": {driver: {"enabled": True} for driver in drivers},
        "bootstrapProfile": {"artifactSource": "Direct"},
        "nodeProvisioningProfile": {"mode": "Manual", "defaultNodePools": "Auto"},
    }


def complete_network(properties: Object, is_given: bool, is_new: bool) -> None:
    usual = {
        "networkPolicy": "none",
        "networkDataplane": "azure",
        "loadBalancerSku": "standard",
        "ipFamilies": ["IPv4"],
    }
    usual |= {"outboundType": "loadBalancer", "serviceCidr": "10.0.0.0/16", "dnsServiceIP": "10.0.0.10"}
    if is_new and not is_given:
        usual |= {"networkPlugin": "azure", "networkPluginMode": "overlay"}
    network = properties["networkProfile"] = usual | properties.get("networkProfile", {})
    network["serviceCidrs"] = network.get("serviceCidrs") or [network["serviceCidr"]]
    if network["networkPlugin"] == "kubenet" or network.get("networkPluginMode"):
        network.setdefault("podCidr", (network.get("podCidrs") or ["10.244.0.0/16"])[0])
        network["podCidrs"] = network.get("podCidrs") or [network["podCidr"]]
    address = {"id": in_node_group(properties, "Microsoft.Network/publicIPAddresses/outbound")}
    if network["outboundType"] == "loadBalancer":
        balancer = network.setdefault("loadBalancerProfile", {})
        balancer.setdefault("backendPoolType", "nodeIPConfiguration")
        ways = [key for key in ("managedOutboundIPs", "outboundIPs", "outboundIPPrefixes") if key in balancer]
        refuse_if(len(ways) > 1, "InvalidLoadBalancerProfile", f"Only one of {ways} may be given.")
        balancer |= {} if ways else {"managedOutboundIPs": {"count": 1}}
        balancer["effectiveOutboundIPs"] = get(balancer, "outboundIPs.publicIPs", [address])
    else:
        network.pop("loadBalancerProfile", None)
    if network["outboundType"] == "managedNATGateway":
        gateway = {"idleTimeoutInMinutes": 4, "managedOutboundIPProfile": {"count": 1}}
        network["natGatewayProfile"] = (
            gateway | network.get("natGatewayProfile", {}) | {"effectiveOutboundIPs": [address]}
        )
    else:
        network.pop("natGatewayProfile", None)


def complete_addresses(name: str, properties: Object) -> None:
    prefix = properties.get("dnsPrefix") or properties.get("fqdnSubdomain")
    access = properties.get("apiServerAccessProfile", {})
    properties |= {"fqdn": f"{prefix}.hcp.parity.invalid", "azurePortalFQDN": f"{prefix}.portal.parity.invalid"}
    if access.get("enablePrivateCluster"):
        zone = access.get("privateDNSZone", "system")
        access["privateDNSZone"] = zone if "/" in zone else zone.lower()
        properties["privateFQDN"] = f"{prefix}.privatelink.parity.invalid"
    if properties["oidcIssuerProfile"].get("enabled"):
        properties["oidcIssuerProfile"]["issuerURL"] = f"https://oidc.parity.invalid/{name}/"
    if "aadProfile" in properties:
        properties["aadProfile"].setdefault("tenantID", TENANT)


def complete_identities(name: str, cluster: Object) -> None:
    properties = cluster["properties"]

    def made_for(purpose: str) -> Object:
        resource = in_node_group(properties, f"Microsoft.ManagedIdentity/userAssignedIdentities/{purpose}-{name}")
        return {"resourceId": resource, "clientId": guid(f"client {resource}"), "objectId": guid(resource)}

    if identity := cluster.get("identity"):
        if identity["type"] == "SystemAssigned":
            identity |= {"principalId": guid(name), "tenantId": TENANT}
        for resource, details in identity.get("userAssignedIdentities", {}).items():
            details |= {"clientId": guid(f"client {resource}"), "principalId": guid(resource)}
        properties["servicePrincipalProfile"] = {"clientId": "msi"}
        properties.setdefault("identityProfile", {"kubeletidentity": made_for("agentpool")})
    for key, addon in properties.get("addonProfiles", {}).items():
        if addon["enabled"]:
            addon["identity"] = made_for(key.lower())
            config = addon.setdefault("config", {})
            if key == "httpApplicationRouting":
                config["HTTPApplicationRoutingZoneName"] = f"{name}.apps.parity.invalid"
            if key == "ingressApplicationGateway":
                made = in_node_group(properties, "Microsoft.Network/applicationGateways/gateway")
                config["effectiveApplicationGatewayId"] = config.get("applicationGatewayId", made)
    if get(properties, "ingressProfile.webAppRouting.enabled"):
        put(properties, "ingressProfile.webAppRouting.identity", made_for("webapprouting"))


def in_node_group(properties: Object, resource: str) -> str:
    return f"/subscriptions/{SUBSCRIPTION}/resourcegroups/{properties['nodeResourceGroup']}/providers/{resource}"


def guid(seed: str) -> str:
    return str(uuid.uuid5(uuid.NAMESPACE_URL, seed))


def check(cluster: Object) -> None:
    def has(path: str) -> bool:
        return bool(get(cluster["properties"], path))

    tier, kms = get(cluster, "sku.tier"), get(cluster, "properties.securityProfile.azureKeyVaultKms", {})
    plan, network = cluster["properties"]["supportPlan"], cluster["properties"]["networkProfile"]
    needs = [
        ("A cluster needs one DNS prefix.", True, has("dnsPrefix") != has("fqdnSubdomain")),
        ("A cluster needs an identity.", True, "identity" in cluster or has("servicePrincipalProfile.secret")),
        ("Windows needs a password.", has("windowsProfile"), has("windowsProfile.adminPassword")),
        ("Cost analysis needs a paid tier.", has("metricsProfile.costAnalysis.enabled"), tier != "Free"),
        ("Long-term support needs the Premium tier.", plan == "AKSLongTermSupport", tier == "Premium"),
        ("Only Entra can take the place of local accounts.", has("disableLocalAccounts"), has("aadProfile.managed")),
        (
            "Workload identity needs the OIDC issuer.",
            has("securityProfile.workloadIdentity.enabled"),
            has("oidcIssuerProfile.enabled"),
        ),
        (
            "A private cluster has no authorized ranges.",
            has("apiServerAccessProfile.authorizedIPRanges"),
            not has("apiServerAccessProfile.enablePrivateCluster"),
        ),
        (
            "A key vault must be named if, and only if, it is private.",
            kms.get("enabled"),
            (kms.get("keyVaultNetworkAccess") == "Private") == ("keyVaultResourceId" in kms),
        ),
        (
            "The policy cilium needs that data plane.",
            network["networkPolicy"] == "cilium",
            network["networkDataplane"] == "cilium",
        ),
    ]
    for message, applies, is_met in needs:
        refuse_if(applies and not is_met, "InvalidParameter", message)


def check_change(new: Object, old: Object) -> None:
    for path in FIXED:
        changes = get(old, path) is not None and get(new, path) != get(old, path)
        refuse_if(changes, "PropertyChangeNotAllowed", f"Changing property '{path}' is not allowed.")
    was_issuer, is_issuer = (get(side, "oidcIssuerProfile.enabled") for side in (old, new))
    refuse_if(was_issuer and not is_issuer, "OIDCIssuerFeatureCannotBeDisabled", "The OIDC issuer cannot be disabled.")
    minors = [versions.numbers(side["currentKubernetesVersion"])[1] for side in (old, new)]
    refuse_if(minors[1] > minors[0] + 1, "OperationNotAllowed", "An upgrade cannot skip a minor version.")
    principals = [get(side, "servicePrincipalProfile") for side in (old, new)]
    refuse_if(principals[1] not in (principals[0], {"clientId": "msi"}), "BadRequest", "Reset the service principal.")
