"""What one account has in one region, and the work that is under way there."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass, field

from eks.model import refuse_if
from loopback import Object

CREATED, MODIFIED = 1767225600.25, 1767225900.5
IN_USE, NOT_FOUND, BAD_REQUEST = "ResourceInUseException", "ResourceNotFoundException", "InvalidRequestException"

Operation = Callable[["Region", Object], Object]
OPERATIONS: dict[str, Operation] = {}


def operation(function: Operation) -> Operation:
    """Serves the model's operation of the same name: `create_cluster` is CreateCluster."""
    OPERATIONS[function.__name__.title().replace("_", "")] = function
    return function


def short_hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:17]


def without(given: Object, *keys: str) -> Object:
    return {key: value for key, value in given.items() if key not in keys}


def one_page(items: list[Object], given: Object, key: str) -> Object:
    """A page holds one item, so that a client which does not go on misses the rest."""
    start = int(given.get("nextToken", 0))
    return {key: items[start : start + 1]} | ({"nextToken": str(start + 1)} if start + 1 < len(items) else {})


@dataclass
class Work:
    """It is under way at the first look and over at the second, and only then has its effect."""

    succeed: Callable[[], object]
    fail: Callable[[], object]
    update: Object | None = None
    looks: int = 0
    fails: bool = False


@dataclass
class Region:
    account: str
    name: str
    objects: dict[str, Object] = field(default_factory=dict)
    """By a name such as `nodegroup/CLUSTER/GROUP`."""

    running: dict[str, Work] = field(default_factory=dict)
    updates: dict[str, tuple[str, Object]] = field(default_factory=dict)
    known_roles: set[str] = field(default_factory=set)

    def arn(self, key: str) -> str:
        return f"arn:aws:eks:{self.name}:{self.account}:{key}"

    def find(self, key: str) -> Object:
        kind, _, name = key.partition("/")
        refuse_if(key not in self.objects, f"No {kind} found for name: {name}.", NOT_FOUND)
        return self.objects[key]

    def below(self, prefix: str) -> dict[str, Object]:
        return {key: item for key, item in sorted(self.objects.items()) if key.startswith(f"{prefix}/")}

    def working_cluster(self, given: Object) -> Object:
        cluster = self.find(f"cluster/{given['clusterName']}")
        refuse_if(cluster["status"] not in ("ACTIVE", "UPDATING"), "The cluster is not active.", BAD_REQUEST)
        return cluster

    def check_role(self, arn: str | None, message: str) -> None:
        """IAM's changes take a while to arrive, so a role whose name starts with `new-` is refused once."""
        if arn and "/new-" in arn and arn not in self.known_roles:
            self.known_roles.add(arn)
            refuse_if(True, message)

    def add(self, key: str, item: Object) -> Object:
        refuse_if(key in self.objects, f"{key} already exists.", IN_USE)
        check_tags(item.setdefault("tags", {}))
        if "owner" in item["tags"]:  # as if an organization's automation went on to tag it
            item["tags"] = item["tags"] | {"aws:createdBy": "policy", "scanned": "yes", "auto:backup": "daily"}
        self.objects[key] = item
        return item

    def start_create(self, key: str, item: Object, when_ready: Object | None = None) -> Object:
        """An object whose name starts with `broken-` fails."""
        self.add(key, item)["status"] = "CREATING"
        failed = broken("FAILED" if key.startswith("cluster/") else "CREATE_FAILED")
        ready = {"status": "ACTIVE"} | (when_ready or {})
        self.running[key] = Work(lambda: item.update(ready), lambda: item.update(failed), fails="/broken-" in key)
        return item

    def start_delete(self, key: str, *parts: str) -> Object:
        item = self.find(key)
        if item["status"] != "DELETING":
            refuse_if(item["status"] == "UPDATING", f"{key} currently has an update in progress", IN_USE)
            item["status"] = "DELETING"
            failed = broken("FAILED" if key.startswith("cluster/") else "DELETE_FAILED")
            self.running[key] = Work(
                lambda: [self.objects.pop(it, None) for it in (key, *parts)], lambda: item.update(failed)
            )
        return item

    def idle(self, key: str) -> Object:
        item = self.find(key)
        refuse_if(key in self.running, f"{key} currently has an update in progress", IN_USE)
        refuse_if("FAILED" in item["status"], f"{key} is in the state {item['status']}.", BAD_REQUEST)
        return item

    def start_update(self, key: str, kind: str, changes: Object, also: Callable[[], object] = dict) -> Object:
        """`changes` replace members of the object, and None removes one."""
        item, before = self.idle(key), self.objects[key]["status"]
        update: Object = {"id": f"update-{len(self.updates)}", "status": "InProgress", "type": kind, "errors": []}

        def succeed() -> None:
            item.update(changes, status="ACTIVE", **({"modifiedAt": MODIFIED} if "modifiedAt" in item else {}))
            for name in [name for name, value in changes.items() if value is None]:
                del item[name]
            update["status"] = "Successful"
            also()

        def fail() -> None:
            item["status"] = before
            update.update(status="Failed", errors=[{"errorCode": "Unknown", "errorMessage": "Out of capacity."}])

        item["status"] = "UPDATING"
        self.updates[update["id"]], self.running[key] = (key, update), Work(succeed, fail, update)
        return {"update": update}

    def describe(self, key: str) -> Object:
        self.look(key, None)
        return self.find(key)

    def look(self, key: str, update: Object | None) -> None:
        if (work := self.running.get(key)) and work.update is update:
            work.looks += 1
            if work.looks > 1:
                self.finish(key)

    def finish(self, key: str) -> None:
        work = self.running.pop(key)
        (work.fail if work.fails else work.succeed)()

    def tags_of(self, arn: str) -> dict[str, str]:
        found = [item for item in self.objects.values() if arn in (item.get(name) for name in OWN_ARNS)]
        refuse_if(not found, f"There is no {arn}.", "NotFoundException")
        tags: dict[str, str] = found[0]["tags"]
        return tags


OWN_ARNS = ("arn", "nodegroupArn", "addonArn", "fargateProfileArn", "accessEntryArn", "associationArn")


def broken(status: str) -> Object:
    return {"status": status, "health": {"issues": [{"code": "AccessDenied", "message": "The role may not do that."}]}}


def check_tags(keys: Object | list[str]) -> None:
    refuse_if(
        any(key.startswith("aws:") for key in keys), "Keys that start with aws: are AWS's.", "BadRequestException"
    )


@operation
def describe_update(region: Region, given: Object) -> Object:
    parts = [
        f"{kind}/{given['name']}/{given[f'{kind}Name']}" for kind in ("nodegroup", "addon") if f"{kind}Name" in given
    ]
    key, update = region.updates.get(given["updateId"], ("", {}))
    refuse_if(
        [key] != (parts or [f"cluster/{given['name']}"]), f"No update found for ID: {given['updateId']}", NOT_FOUND
    )
    region.look(key, update)
    return {"update": update}


@operation
def list_tags_for_resource(region: Region, given: Object) -> Object:
    return {"tags": region.tags_of(given["resourceArn"])}


@operation
def tag_resource(region: Region, given: Object) -> Object:
    check_tags(given["tags"])
    refuse_if(not given["tags"], "There are no tags to add.", "BadRequestException")
    region.tags_of(given["resourceArn"]).update(given["tags"])
    return {}


@operation
def untag_resource(region: Region, given: Object) -> Object:
    check_tags(given["tagKeys"])
    for key in given["tagKeys"]:
        region.tags_of(given["resourceArn"]).pop(key, None)
    return {}
