"""What a ROSA cluster has beyond an OpenShift Dedicated one, after upstream's subsystem tests."""

import re

from acceptance.shape import require
from loopback import Object, get, put

ID = {"id!": str}
ACCOUNT = re.compile(r"\d{12}")
USER = {"username!": re.compile(r"[^/:%]+"), "password!": re.compile(r"[ -~]{14,}")}
LOG_ROUTE = {
    "s3": {"bucket_name!": str, "bucket_prefix": str},
    "cloudwatch": {"log_group_name!": str, "log_distribution_role_arn!": str},
    "applications": [str],
    "groups": [{"id!": str, "version": str}],
}
GROUPS = ("stable", "fast", "candidate", "eus")
# Each version, with those that it can be upgraded to.
UPGRADES = {"4.17.12": ["4.17.14", "4.18.1"], "4.17.14": ["4.18.1"], "4.18.1": []}
ZERO_EGRESS_DOMAINS = "s3.dualstack.{0}.amazonaws.com,.s3.{0}.amazonaws.com,sts.{0}.amazonaws.com"

_CHANGEABLE = {
    "kind!": ("Cluster",),
    "channel": re.compile(r"[a-z]+-\d+\.\d+"),
    "properties": {"*": str},
    "proxy": {"http_proxy": str, "https_proxy": str, "no_proxy": str},
    "additional_trust_bundle": str,
}
_REGISTRIES = {
    "registry_sources": {"allowed_registries": [str], "blocked_registries": [str], "insecure_registries": [str]},
    "allowed_registries_for_import": [{"domain_name": str, "insecure": bool}],
    "additional_trusted_ca": {"*": str},
    "platform_allowlist": ID,
}
_HOSTED_AWS = {"billing_account_id": ACCOUNT, "additional_allowed_principals": [str], "audit_log": {"role_arn!": str}}
_NODES = {
    "compute": range(2, 250),
    "autoscale_compute": {"min_replicas!": range(250), "max_replicas!": range(250)},
    "compute_machine_type": ID,
    "compute_root_volume": {"aws!": {"size!": range(75, 16385)}},
    "availability_zones": [str],
}
_STS = {"role_arn!": str, "support_role_arn!": str, "operator_role_prefix!": str, "external_id": str, "oidc_config": ID}
_AWS = {
    "account_id!": ACCOUNT,
    "tags": {"*": str},
    "private_link": bool,
    "subnet_ids": [str],
    "kms_key_arn": str,
    "ec2_metadata_http_tokens": ("optional", "required"),
    "additional_compute_security_group_ids": [str],
    "private_hosted_zone_id": str,
    "private_hosted_zone_role_arn": str,
}
_CREATE = _CHANGEABLE | {
    "name!": re.compile(r"[a-z]([-a-z0-9]{0,52}[a-z0-9])?"),
    "domain_prefix": str,
    "product!": {"id!": ("rosa",)},
    "cloud_provider!": {"id!": ("aws",)},
    "region!": ID,
    "ccs!": {"enabled!": (True,), "disable_scp_checks": bool},
    "hypershift": {"enabled!": bool},
    "version": {"id": str, "channel_group": GROUPS},
    "multi_az": bool,
    "api": {"listening": ("internal", "external")},
    "dns": {"base_domain!": str},
    "network": {"machine_cidr": str, "service_cidr": str, "pod_cidr": str, "host_prefix": range(23, 27)},
    "fips": bool,
    "etcd_encryption": bool,
    "htpasswd": {"users!": {"items!": [USER]}},
}
CREATE_CLASSIC = _CREATE | {
    "nodes": _NODES | {"compute_labels": {"*": str}},
    "disable_user_workload_monitoring": bool,
    "aws!": _AWS
    | {
        "sts!": _STS | {"instance_iam_roles!": {"master_role_arn!": str, "worker_role_arn!": str}},
        "additional_infra_security_group_ids": [str],
        "additional_control_plane_security_group_ids": [str],
    },
}
CREATE_HOSTED = _CREATE | {
    "multi_az": (True,),
    "nodes!": _NODES,
    "registry_config": _REGISTRIES,
    "external_auth_config": {"enabled!": bool},
    "control_plane": {"log_forwarders!": {"items!": [LOG_ROUTE]}},
    "aws!": _AWS
    | _HOSTED_AWS
    | {
        "sts!": _STS | {"instance_iam_roles!": {"worker_role_arn!": str}},
        "etcd_encryption": {"kms_key_arn!": str},
        "hcp_internal_communication_hosted_zone_id": str,
        "vpc_endpoint_role_arn": str,
    },
}
_UPDATE = _CHANGEABLE | {"version": {"channel_group!": GROUPS}}
UPDATE_CLASSIC = _UPDATE | {"disable_user_workload_monitoring": bool}
UPDATE_HOSTED = _UPDATE | {
    "registry_config": _REGISTRIES,
    "auto_node": {"mode!": ("enabled",)},
    "aws": _HOSTED_AWS | {"auto_node": {"role_arn!": str}},
}


def is_rosa(body: Object) -> bool:
    return get(body, "aws.sts") is not None


def is_hosted(body: Object) -> bool:
    return bool(get(body, "hypershift.enabled"))


def version_id(number: str, group: str) -> str:
    return f"openshift-v{number}" + ("" if group == "stable" else f"-{group}")


def version_number(identifier: str) -> str:
    return identifier.removeprefix("openshift-v").partition("-")[0]


def check_version(identifier: str, group: str) -> None:
    known = [version_id(number, group) for number in UPGRADES]
    require(identifier in known, f"Version '{identifier}' is not in the channel group '{group}'")


def complete(body: Object, sent: Object) -> None:
    """Check a new cluster, and add what OCM chooses to the defaults of any cluster."""
    require(not ("channel" in sent and get(sent, "version.channel_group")), "Give a channel or a group, not both")
    group = get(sent, "version.channel_group") or sent.get("channel", "stable").partition("-")[0]
    check_version(get(sent, "version.id", version_id("4.17.12", group)), group)
    _follow(body, group, sent.get("channel"))
    body |= {"external_id": "0b6f5a3e-0000-4000-8000-000000000001", "infra_id": f"{body['domain_prefix']}-x7k2p"}
    body.setdefault("dns", {"base_domain": "k3x9.p1.openshiftapps.com"})
    aws, nodes = body["aws"], body["nodes"]
    aws["tags"] |= {"red-hat-managed": "true"}
    aws["sts"]["oidc_endpoint_url"] = f"https://oidc.example.com/{body['name']}"
    if "autoscale_compute" in nodes:
        require(get(sent, "nodes.compute") is None, "Give 'compute' or 'autoscale_compute', not both")
        del nodes["compute"]
    elif get(sent, "nodes.compute") is None:
        nodes["compute"] = max(2, len(nodes["availability_zones"]))
    if is_hosted(body):
        require(aws.get("subnet_ids"), "A hosted control plane needs subnets")
        body.setdefault("registry_config", {}).setdefault("platform_allowlist", {"id": "default-allowlist"})


def change(body: Object, sent: Object) -> None:
    """Objects are merged, and maps and lists replaced. What is empty is reset."""
    require(not ("channel" in sent and "version" in sent), "Give a channel or a group, not both")
    if group := get(sent, "version.channel_group") or sent.get("channel", "").partition("-")[0]:
        _follow(body, group, sent.get("channel"))
    _merge(body, {key: value for key, value in sent.items() if key not in ("kind", "channel", "version")})


def _merge(tree: Object, sent: Object) -> None:
    for key, value in sent.items():
        if isinstance(value, dict) and key not in ("properties", "additional_trusted_ca"):
            _merge(tree.setdefault(key, {}), value)
            value = tree[key]
        put(tree, key, value or None)


def _follow(body: Object, group: str, channel: str | None) -> None:
    number = version_number(body["version"]["id"])
    body["version"] = {"id": version_id(number, group), "channel_group": group}
    body["channel"] = channel or f"{group}-{number.rpartition('.')[0]}"


def show(view: Object) -> None:
    """Turn what is stored into what a reply holds."""
    number = version_number(view["version"]["id"])
    view["version"] |= {"raw_id": number, "available_upgrades": UPGRADES[number]}
    view.pop("htpasswd", None)
    view["aws"]["sts"].pop("external_id", None)
    certificates = get(view, "registry_config.additional_trusted_ca", {})
    certificates |= dict.fromkeys(certificates, "REDACTED")
    if get(view, "properties.zero_egress") == "true" and "proxy" in view:
        added = ZERO_EGRESS_DOMAINS.format(view["region"]["id"])
        view["proxy"]["no_proxy"] = ",".join(filter(None, [view["proxy"].get("no_proxy"), added]))
