"""What the fakes of plain REST APIs share: routing, throttling, and tokens that lapse on request."""

import abc
import copy
import re
from collections.abc import Callable
from dataclasses import dataclass, field

from acceptance.shape import Refusal, require
from loopback import Cloud, Object, Reply, Request, put


@dataclass
class Route:
    method: str
    pattern: str
    action: Callable[..., Reply]  # takes the request and the pattern's groups
    query: tuple[str, ...] = ()


@dataclass
class Progress:
    """The states that the next polls will see. `GONE` ends a deletion."""

    state: str
    ahead: list[str] = field(default_factory=list)

    def poll(self) -> str:
        if self.ahead:
            self.state = self.ahead.pop(0)
        return self.state


GONE = "(gone)"


class RestCloud(Cloud):
    """A fake whose faults are switched on by setting the attributes below."""

    failure: str
    """The reason that a doomed cluster gives."""

    def __init__(self) -> None:
        self.routes: list[Route] = []
        self.doomed: set[str] = set()  # names of clusters whose creation ends in the error state
        self.throttling = False  # answer 429 to the first try of each method and path
        self.lapsing = False  # let every token expire as soon as a write is accepted
        self.awaited = True  # a command that ends while an object is between states fails
        self._throttled: set[tuple[str, str]] = set()

    @abc.abstractmethod
    def credentials(self) -> Object:
        """The provider settings that authenticate by default."""

    @abc.abstractmethod
    def endpoints(self) -> Object:
        """The provider settings that keep it on loopback and quick."""

    @abc.abstractmethod
    def is_login(self, request: Request) -> bool: ...

    @abc.abstractmethod
    def admit(self, request: Request) -> None:
        """Refuse an API request that lacks valid credentials or the usual headers."""

    @abc.abstractmethod
    def expire_tokens(self) -> None: ...

    @abc.abstractmethod
    def word(self, request: Request, refusal: Refusal) -> Object:
        """The body of an error response."""

    @abc.abstractmethod
    def unsettled(self) -> list[str]: ...

    @abc.abstractmethod
    def remove(self, name: str) -> None:
        """Delete an object behind the provider's back."""

    def deletions(self) -> Object:
        """The options with which each object was deleted, where the API has any."""
        return {}

    def provider_settings(self) -> Object:
        return self.endpoints() | self.credentials()

    def pending(self) -> list[str]:
        return self.unsettled() if self.awaited else []

    def drift(self, changes: Object) -> None:
        """Per object, the new values by dotted path, or None to delete it. `objects` must return the live trees."""
        for name, values in changes.items():
            if values is None:
                self.remove(name)
            for path, value in (values or {}).items():
                put(self.objects()[name], path, copy.deepcopy(value))

    def handle(self, request: Request) -> Reply | None:
        for route in self.routes:
            if route.method == request.method and (match := re.fullmatch(route.pattern, request.path)):
                try:
                    return self._run(route, request, match.groups())
                except Refusal as refusal:
                    headers = {"Retry-After": "1"} if refusal.status == 429 else {}
                    return Reply(refusal.status, self.word(request, refusal), headers)
        return None

    def _run(self, route: Route, request: Request, groups: tuple[str, ...]) -> Reply:
        for name in request.query:
            require(name in route.query, f"Unknown query parameter '{name}'")
        if self.is_login(request):
            return route.action(request, *groups)
        self.admit(request)
        if self.throttling and (request.method, request.path) not in self._throttled:
            self._throttled.add((request.method, request.path))
            raise Refusal(429, "Too many requests")
        reply = route.action(request, *groups)
        if self.lapsing and request.method != "GET":
            self.expire_tokens()
        return reply
