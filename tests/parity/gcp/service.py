"""Stored objects and the long-running operations that change them."""

import abc
import copy
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from gcp.api import ApiError
from loopback import Object, Request, put

Route = tuple[str, str, Callable[..., Object]]
"""A method, a path pattern, and a handler that takes the request and the pattern's groups."""


@dataclass
class Operation:
    id: str
    name: str
    target: str
    phase: str
    changes: Mapping[str, Object | None]
    error: str | None
    polls: int = 0

    @property
    def done(self) -> bool:
        return self.polls >= 2


class Service(abc.ABC):
    """Objects by name, changed only through operations, one at a time per scope."""

    routes: list[Route]

    def __init__(self) -> None:
        self.store: dict[str, Object] = {}
        self.operations: dict[str, Operation] = {}
        self.running: dict[str, Operation] = {}  # by scope

    @abc.abstractmethod
    def snapshot(self) -> Object:
        """Every stored object, as a client would read it."""

    @abc.abstractmethod
    def show_operation(self, operation: Operation) -> Object:
        """An operation in this API's own format."""

    @abc.abstractmethod
    def settle(self, name: str, item: Object) -> Object:
        """Fill in defaults and derived fields. Runs after every change."""

    def tamper(self, name: str, changes: Object | None) -> None:
        """Write dotted paths of an object, or delete it, with no operation."""
        if changes is None:
            del self.store[name]
            return
        item = self.find(name)
        for path, value in changes.items():
            put(item, path, value)
        self.store[name] = self.settle(name, item)

    def find(self, name: str) -> Object:
        """A private copy of a stored object."""
        if name not in self.store:
            raise ApiError(f"Not found: {name}.", "NOT_FOUND")
        return copy.deepcopy(self.store[name])

    def absent(self, name: str) -> None:
        if name in self.store:
            raise ApiError(f"Already exists: {name}.", "ALREADY_EXISTS")

    def children(self, parent: str) -> list[str]:
        return [name for name in self.store if name.startswith(parent + "/")]

    @staticmethod
    def cluster_of(name: str) -> str:
        return "/".join(name.split("/")[:6])

    def scope(self, name: str) -> str:
        """What an operation on `name` keeps busy."""
        return self.cluster_of(name)

    def start(self, target: str, changes: Mapping[str, Object | None], error: str | None = None) -> Object:
        """Begin an operation. `changes` (name -> object, or None to delete) lands when it ends."""
        scope = self.scope(target)
        if scope in self.running:
            message = f"Cluster is running incompatible operation {self.running[scope].id}."
            raise ApiError(message, "FAILED_PRECONDITION")
        if target not in self.store:
            phase = "PROVISIONING"
            self.land(changes)
        else:
            phase = "STOPPING" if changes.get(target, {}) is None else "RECONCILING"
        identifier = f"operation-{len(self.operations) + 1}"
        name = "/".join([*target.split("/")[:4], "operations", identifier])
        operation = Operation(identifier, name, target, phase, changes, error)
        self.operations[name] = self.running[scope] = operation
        return self.show_operation(operation)

    def poll(self, request: Request, name: str) -> Object:
        """The first poll sees the operation running; the second finishes it."""
        if name not in self.operations:
            raise ApiError(f"Not found: {name}.", "NOT_FOUND")
        operation = self.operations[name]
        operation.polls += 1
        if operation.polls == 2:
            del self.running[self.scope(operation.target)]
            self.land(operation.changes)
        return self.show_operation(operation)

    def land(self, changes: Mapping[str, Object | None]) -> None:
        self.store = {name: item for name, item in {**self.store, **changes}.items() if item is not None}

    def phase(self, name: str) -> str | None:
        operation = self.running.get(self.scope(name))
        return operation.phase if operation and operation.target == name else None
