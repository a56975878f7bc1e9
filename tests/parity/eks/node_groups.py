"""Managed node groups and Fargate profiles."""

import json

from eks.clusters import minor
from eks.model import refuse_if
from eks.region import CREATED, IN_USE, Region, operation, without
from loopback import Object


def group_key(given: Object) -> str:
    return f"nodegroup/{given['clusterName']}/{given['nodegroupName']}"


def launch_template(given: Object) -> Object:
    """The template `NAME` has the id `lt-NAME`, and its latest version is 7."""
    refuse_if(("id" in given) == ("name" in given), "Either provide launch template ID or launch template name.")
    name, version = given.get("name") or given["id"].removeprefix("lt-"), given.get("version", "$Default")
    return {"id": f"lt-{name}", "name": name, "version": {"$Default": "1", "$Latest": "7"}.get(version, version)}


def versions(given: Object, usual: str, cluster: Object) -> Object:
    release = given.get("releaseVersion")
    version = given.get("version") or (release[:4] if release else usual)
    refuse_if(minor(version) > minor(cluster["version"]), "Nodes cannot be newer than their cluster.")
    refuse_if(release and not release.startswith(version), f"{release} is not a release of {version}.")
    return {"version": version, "releaseVersion": release or f"{version}.9-20260101"}


def taints(listed: list[Object]) -> dict[tuple[str, str], Object]:
    return {(it["key"], it["effect"]): {key: value for key, value in it.items() if value} for it in listed}


def in_order(by_key: dict[tuple[str, str], Object]) -> list[Object]:
    return [by_key[key] for key in sorted(by_key)]


def check(group: Object) -> None:
    scaling, repair = group["scalingConfig"], group.get("nodeRepairConfig", {})
    refuse_if(not scaling["minSize"] <= scaling["desiredSize"] <= scaling["maxSize"], "The sizes are not in order.")
    limits = [name for name in group["updateConfig"] if name.startswith("maxUnavailable")]
    refuse_if(len(limits) != 1, "Give one of maxUnavailable and maxUnavailablePercentage.")
    for limit in ("maxUnhealthyNodeThreshold", "maxParallelNodesRepaired"):
        refuse_if(f"{limit}Count" in repair and f"{limit}Percentage" in repair, f"{limit} is a count or a percentage.")


@operation
def create_nodegroup(region: Region, given: Object) -> Object:
    cluster, name = region.working_cluster(given), given["nodegroupName"]
    group = {
        "amiType": "AL2023_x86_64_STANDARD",
        "capacityType": "ON_DEMAND",
        "labels": {},
        "scalingConfig": {"minSize": 1, "desiredSize": 2, "maxSize": 2},
        "updateConfig": {"maxUnavailable": 1},
    } | given
    if "launchTemplate" in given:
        refuse_if({"diskSize", "remoteAccess"} & set(given), "With a launch template, disk and access belong in it.")
        group["launchTemplate"] = launch_template(given["launchTemplate"])
    else:
        group = {"diskSize": 20, "instanceTypes": ["t3.medium"]} | group
    group |= versions(given, cluster["version"], cluster) | {
        "nodegroupArn": region.arn(f"{group_key(given)}/0a1b2c3d"),
        "createdAt": CREATED,
        "modifiedAt": CREATED,
        "subnets": sorted(given["subnets"]),
        "taints": in_order(taints(given.get("taints", []))),
    }
    check(group)
    resources: Object = {"autoScalingGroups": [{"name": f"eks-{name}"}]}
    if "remoteAccess" in given:
        resources["remoteAccessSecurityGroup"] = "sg-0remote"
        given["remoteAccess"].get("sourceSecurityGroups", []).sort()
    return {"nodegroup": region.start_create(group_key(given), group, {"resources": resources})}


@operation
def describe_nodegroup(region: Region, given: Object) -> Object:
    return {"nodegroup": region.describe(group_key(given))}


@operation
def delete_nodegroup(region: Region, given: Object) -> Object:
    return {"nodegroup": region.start_delete(group_key(given))}


@operation
def update_nodegroup_version(region: Region, given: Object) -> Object:
    cluster, group = region.working_cluster(given), region.idle(group_key(given))
    changes: Object = {"_forced": given.get("force", False)}
    if "launchTemplate" in given:
        changes["launchTemplate"] = launch_template(given["launchTemplate"])
        is_same = changes["launchTemplate"]["id"] == group.get("launchTemplate", {}).get("id")
        refuse_if(not is_same, "A node group keeps the launch template that it was made with.")
    changes |= versions(given, group["version"] if "launchTemplate" in given else cluster["version"], cluster)
    refuse_if(minor(changes["version"]) < minor(group["version"]), "Nodes cannot go back to an earlier version.")
    return region.start_update(group_key(given), "VersionUpdate", changes)


@operation
def update_nodegroup_config(region: Region, given: Object) -> Object:
    group, changes = region.idle(group_key(given)), without(given, "clusterName", "nodegroupName")
    refuse_if(not changes, "There is nothing to update.")
    if "labels" in given:
        added, removed = given["labels"].get("addOrUpdateLabels", {}), given["labels"].get("removeLabels", [])
        refuse_if(not added and not removed, "There are no labels to add or remove.")
        refuse_if(set(added) & set(removed), "A label cannot be both added and removed.")
        changes["labels"] = without(group["labels"], *removed) | added
    if "taints" in given:
        added, removed = (taints(given["taints"].get(key, [])) for key in ("addOrUpdateTaints", "removeTaints"))
        refuse_if(not added and not removed, "There are no taints to add or remove.")
        refuse_if(set(added) & set(removed), "A taint cannot be both added and removed.")
        changes["taints"] = in_order(
            {key: it for key, it in taints(group["taints"]).items() if key not in removed} | added
        )
    changes["scalingConfig"] = group["scalingConfig"] | given.get("scalingConfig", {})
    check(group | changes)
    return region.start_update(group_key(given), "ConfigUpdate", changes)


def profile_key(given: Object) -> str:
    return f"fargateprofile/{given['clusterName']}/{given['fargateProfileName']}"


def refuse_beside_another(region: Region, given: Object) -> None:
    others = without(region.below(f"fargateprofile/{given['clusterName']}"), profile_key(given))
    refuse_if(set(others) & set(region.running), "Another profile of the cluster is being made or deleted.", IN_USE)


@operation
def create_fargate_profile(region: Region, given: Object) -> Object:
    cluster, selectors = region.working_cluster(given), given.get("selectors", [])
    refuse_beside_another(region, given)
    region.check_role(given["podExecutionRoleArn"], "Misconfigured PodExecutionRole Trust Policy")
    refuse_if(not 1 <= len(selectors) <= 5, "A profile has one to five selectors.")
    profile = given | {
        "fargateProfileArn": region.arn(f"{profile_key(given)}/0a1b2c3d"),
        "createdAt": CREATED,
        "subnets": sorted(given.get("subnets") or cluster["resourcesVpcConfig"]["subnetIds"]),
        "selectors": sorted(
            selectors, key=lambda it: json.dumps([it["namespace"], it.get("labels", {})], sort_keys=True)
        ),
    }
    return {"fargateProfile": region.start_create(profile_key(given), profile)}


@operation
def describe_fargate_profile(region: Region, given: Object) -> Object:
    return {"fargateProfile": region.describe(profile_key(given))}


@operation
def delete_fargate_profile(region: Region, given: Object) -> Object:
    refuse_beside_another(region, given)
    return {"fargateProfile": region.start_delete(profile_key(given))}
