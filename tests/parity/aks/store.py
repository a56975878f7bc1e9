"""The resource manager's objects, and the operations that change them in the background."""

from dataclasses import dataclass

from aks.entra import SUBSCRIPTION
from aks.shapes import Refusal
from loopback import Object, Reply, Request

OPERATIONS = f"/subscriptions/{SUBSCRIPTION}/providers/Microsoft.ContainerService/locations/westeurope/operations"


@dataclass
class Operation:
    name: str
    target: str
    changes: dict[str, Object | None]
    """The objects as they will be. None deletes one with all that is below it."""

    looks: int = 0
    error: str = ""


class Store:
    """Ids are in lower case here, as the resource manager ignores their case."""

    def __init__(self) -> None:
        self.objects: dict[str, Object] = {}
        self.operations: dict[str, Operation] = {}
        self.running: dict[str, Operation] = {}
        """By target."""

    def find(self, name: str) -> Object:
        if name not in self.objects:
            raise Refusal("ResourceNotFound", f"The resource {name} was not found.", 404)
        return self.objects[name]

    def below(self, parent: str) -> dict[str, Object]:
        return {name: item for name, item in self.objects.items() if name.startswith(f"{parent}/")}

    def expect_idle(self, name: str) -> None:
        """A cluster's pools may change at once, but not while the cluster does."""
        for busy in self.running:
            if f"{name}/".startswith(f"{busy}/") or busy.startswith(f"{name}/"):
                raise Refusal("OperationNotAllowed", f"Another operation on {busy} is in progress.", 409)

    def begin(self, request: Request, target: str, changes: dict[str, Object | None]) -> dict[str, str]:
        """New objects show at once, and other changes when the operation ends. Returns the reply's headers."""
        phase = "Deleting" if changes[target] is None else "Updating" if target in self.objects else "Creating"
        self.objects |= {name: item for name, item in changes.items() if item and name not in self.objects}
        self.mark(target, phase)
        operation = Operation(f"operation-{len(self.operations)}", target, changes)
        self.operations[operation.name] = self.running[target] = operation
        link = f"https://{request.headers['Host']}{OPERATIONS}/{operation.name}?api-version=2025-03-01"
        return {"Azure-AsyncOperation": link, "Retry-After": "0"}

    def mark(self, name: str, state: str) -> None:
        item = self.objects[name]
        self.objects[name] = item | {"properties": item["properties"] | {"provisioningState": state}}

    def look(self, target: str, steps: int = 1) -> None:
        """Time passes only for those who watch: an operation ends at the second look at it or at its object."""
        if operation := self.running.get(target):
            operation.looks += steps
            if operation.looks >= 2:
                self.end(operation)

    def end(self, operation: Operation) -> None:
        del self.running[operation.target]
        if operation.error:
            self.mark(operation.target, "Failed")
            return
        for name, item in operation.changes.items():
            if item:
                self.objects[name] = item
            else:
                self.remove(name)

    def remove(self, name: str) -> None:
        for gone in [name, *self.below(name)]:
            self.objects.pop(gone, None)

    def poll(self, name: str) -> Reply:
        operation = self.operations[name]
        if operation in self.running.values():
            self.look(operation.target)
        if operation in self.running.values():
            return Reply(200, {"name": name, "status": "InProgress"}, {"Retry-After": "0"})
        if operation.error:
            error = {"code": "AllocationFailed", "message": operation.error}
            return Reply(200, {"name": name, "status": "Failed", "error": error})
        return Reply(200, {"name": name, "status": "Succeeded"})
