"""Access entries with their policies, and the roles of pods. None of these takes time."""

from eks.model import refuse_if
from eks.region import BAD_REQUEST, CREATED, IN_USE, MODIFIED, Region, one_page, operation, short_hash, without
from loopback import Object

NODE_GROUPS = {"EC2_LINUX": ["system:nodes"], "EC2_WINDOWS": ["eks:kube-proxy-windows", "system:nodes"]}
TIMES = {"createdAt": CREATED, "modifiedAt": CREATED}


def entry_key(given: Object) -> str:
    return f"access-entry/{given['clusterName']}/{given['principalArn']}"


def policies_key(given: Object) -> str:
    return f"access-policy/{given['clusterName']}/{given['principalArn']}"


def names_in_kubernetes(kind: str, given: Object) -> Object:
    groups, name = sorted(given.get("kubernetesGroups", [])), given.get("username")
    refuse_if(kind != "STANDARD" and (groups or name), f"An entry of the type {kind} has fixed names.")
    refuse_if(any(group.startswith("system:") for group in groups), "A group's name cannot start with system:.")
    usual = given["principalArn"] if kind == "STANDARD" else "system:node:{{EC2PrivateDNSName}}"
    return {"kubernetesGroups": NODE_GROUPS.get(kind, groups), "username": name or usual}


@operation
def create_access_entry(region: Region, given: Object) -> Object:
    mode, kind = region.working_cluster(given)["accessConfig"]["authenticationMode"], given.get("type", "STANDARD")
    refuse_if(mode == "CONFIG_MAP", "The cluster's authentication mode must be API or API_AND_CONFIG_MAP.", BAD_REQUEST)
    region.check_role(given["principalArn"], "The specified principalArn is invalid: invalid principal.")
    arn = region.arn(f"access-entry/{given['clusterName']}/{short_hash(given['principalArn'])}")
    entry = given | names_in_kubernetes(kind, given) | TIMES | {"type": kind, "accessEntryArn": arn}
    return {"accessEntry": region.add(entry_key(given), entry)}


@operation
def describe_access_entry(region: Region, given: Object) -> Object:
    return {"accessEntry": region.find(entry_key(given))}


@operation
def update_access_entry(region: Region, given: Object) -> Object:
    """What the request leaves out goes back to its default."""
    entry = region.find(entry_key(given))
    entry.update(names_in_kubernetes(entry["type"], given), modifiedAt=MODIFIED)
    return {"accessEntry": entry}


@operation
def delete_access_entry(region: Region, given: Object) -> Object:
    region.find(entry_key(given))
    del region.objects[entry_key(given)]
    return {}


@operation
def associate_access_policy(region: Region, given: Object) -> Object:
    scope = {"type": given["accessScope"].get("type"), "namespaces": sorted(given["accessScope"].get("namespaces", []))}
    refuse_if(region.find(entry_key(given))["type"] not in ("STANDARD", "EC2"), "This type of entry takes no policy.")
    refuse_if((scope["type"] == "namespace") != bool(scope["namespaces"]), "Namespaces go with the scope namespace.")
    policy = {"policyArn": given["policyArn"], "accessScope": scope, "associatedAt": CREATED, "modifiedAt": CREATED}
    region.objects[f"{policies_key(given)}/{given['policyArn']}"] = policy
    return without(given, "policyArn", "accessScope") | {"associatedAccessPolicy": policy}


@operation
def list_associated_access_policies(region: Region, given: Object) -> Object:
    region.find(entry_key(given))
    page = one_page(list(region.below(policies_key(given)).values()), given, "associatedAccessPolicies")
    return without(given, "nextToken", "maxResults") | page


@operation
def disassociate_access_policy(region: Region, given: Object) -> Object:
    key = f"{policies_key(given)}/{given['policyArn']}"
    region.find(key)
    del region.objects[key]
    return {}


def association_key(given: Object) -> str:
    return f"podidentityassociation/{given['clusterName']}/{given['associationId']}"


def with_target(association: Object) -> Object:
    """An empty target removes it."""
    if not association.get("targetRoleArn"):
        return without(association, "targetRoleArn", "externalId")
    return association | {"externalId": f"{association['namespace']}/{association['serviceAccount']}"}


@operation
def create_pod_identity_association(region: Region, given: Object) -> Object:
    region.working_cluster(given)
    region.check_role(given["roleArn"], "Role provided in the request does not exist.")
    made = given | TIMES | {"associationId": f"a-{short_hash(given['namespace'] + '/' + given['serviceAccount'])}"}
    key = association_key(made)
    refuse_if(key in region.objects, "Association already exists.", IN_USE)
    made = with_target({"disableSessionTags": False, "associationArn": region.arn(key)} | made)
    return {"association": region.add(key, made)}


@operation
def describe_pod_identity_association(region: Region, given: Object) -> Object:
    return {"association": region.find(association_key(given))}


@operation
def update_pod_identity_association(region: Region, given: Object) -> Object:
    key = association_key(given)
    region.check_role(given.get("roleArn"), "Role provided in the request does not exist.")
    region.objects[key] = with_target(region.find(key) | given | {"modifiedAt": MODIFIED})
    return {"association": region.objects[key]}


@operation
def delete_pod_identity_association(region: Region, given: Object) -> Object:
    region.find(association_key(given))
    return {"association": region.objects.pop(association_key(given))}
