"""Add-ons, and the pod identity associations that they own."""

from eks.access import create_pod_identity_association
from eks.model import refuse_if
from eks.region import CREATED, Region, operation, without
from loopback import Object


def addon_key(given: Object) -> str:
    return f"addon/{given['clusterName']}/{given['addonName']}"


def owned(region: Region, addon: Object) -> list[str]:
    return [key for key, item in region.objects.items() if item.get("ownerArn") == addon["addonArn"]]


def associate(region: Region, addon: Object, wanted: list[Object]) -> None:
    for key in owned(region, addon):
        del region.objects[key]
    place = {"clusterName": addon["clusterName"], "ownerArn": addon["addonArn"]} | addon["namespaceConfig"]
    made = (create_pod_identity_association(region, place | each)["association"] for each in wanted)
    addon["podIdentityAssociations"] = sorted(association["associationArn"] for association in made)


@operation
def create_addon(region: Region, given: Object) -> Object:
    region.working_cluster(given)
    region.check_role(given.get("serviceAccountRoleArn"), "The role does not exist.")
    addon: Object = {"addonVersion": "v1.0.0-eksbuild.1", "namespaceConfig": {"namespace": "kube-system"}}
    addon |= without(given, "resolveConflicts", "podIdentityAssociations")
    facts = {"addonArn": region.arn(f"{addon_key(given)}/0a1b2c3d"), "createdAt": CREATED, "modifiedAt": CREATED}
    made = region.start_create(addon_key(given), addon | facts | {"_conflicts": given.get("resolveConflicts")})
    associate(region, made, given.get("podIdentityAssociations", []))
    return {"addon": made}


@operation
def describe_addon(region: Region, given: Object) -> Object:
    return {"addon": region.describe(addon_key(given))}


@operation
def update_addon(region: Region, given: Object) -> Object:
    """A role that the request leaves out is taken away."""
    addon = region.idle(addon_key(given))
    changes = without(given, "clusterName", "addonName", "resolveConflicts", "podIdentityAssociations")
    refuse_if(not changes and "podIdentityAssociations" not in given, "There is nothing to update.")
    changes |= {
        "serviceAccountRoleArn": given.get("serviceAccountRoleArn") or None,
        "_conflicts": given.get("resolveConflicts"),
    }

    def also() -> None:
        if "podIdentityAssociations" in given:
            associate(region, addon, given["podIdentityAssociations"])

    return region.start_update(addon_key(given), "AddonUpdate", changes, also)


@operation
def delete_addon(region: Region, given: Object) -> Object:
    addon = region.find(addon_key(given))
    if given.get("preserve"):
        region.find(f"cluster/{given['clusterName']}").setdefault("_preserved", {})[given["addonName"]] = True
    return {"addon": region.start_delete(addon_key(given), *owned(region, addon))}
