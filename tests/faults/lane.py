"""One cluster and pool in a fake of their own, and the faults that are injected there."""

import enum
import threading
from collections import Counter
from dataclasses import dataclass, replace

from loopback import Mishap, Object, Reply, Request
from subjects import Subject, matches

PHASES = ("create", "update", "destroy")
OPERATION_LENGTH = 8
"""The requests after which an operation ends by itself. One that is polled ends sooner."""


class Fault(enum.StrEnum):
    THROTTLED = "429"
    SERVER_ERROR = "500"
    SERVER_ERROR_AFTER = "500-after"
    UNAVAILABLE = "503"
    RESET_BEFORE = "reset-before"
    RESET_AFTER = "reset-after"
    CUT_BODY = "cut-body"
    NOT_JSON = "not-json"
    HANG = "hang"
    FAILED_OPERATION = "failed-operation"
    EXPIRED_TOKEN = "expired-token"
    UNFINDABLE = "unfindable"
    CTRL_C = "ctrl-c"

    def applies(self, subject: Subject, request: Request) -> bool:
        patterns = {Fault.FAILED_OPERATION: subject.starts_operation, Fault.UNFINDABLE: subject.found_by_listing}
        return matches(patterns.get(self, ".*"), request)


@dataclass(frozen=True)
class Schedule:
    phase: str
    index: int
    """Which request of the phase's run meets the fault."""

    fault: Fault
    call: str
    """That request's method and path in a run without faults."""

    lingers: bool = False
    """Whether an unfinished operation is still under way when the next run starts."""

    def __str__(self) -> str:
        return f"{self.phase}:{self.index}:{self.fault} ({self.call})"


class Lane:
    def __init__(self, name: str, subject: Subject, schedules: list[Schedule]) -> None:
        self.name, self.subject, self.schedules = name, subject, schedules
        self.resources: list[Object] = []  # its part of the state
        self.released = threading.Event()  # Ctrl-C has been pressed
        self.present: set[str] = set()
        self.age = 0
        subject.cloud.intercept = self.intercept
        self.begin_phase("")
        self.begin_run()

    def begin_phase(self, phase: str) -> None:
        self.schedule = next((schedule for schedule in self.schedules if schedule.phase == phase), None)
        self.fired = False
        self.made: Counter[str] = Counter()
        self.log_start = len(self.subject.cloud.log)

    def begin_run(self) -> None:
        self.requests: list[Request] = []
        self.lockout: Reply | None = None
        self.released.clear()

    @property
    def armed(self) -> Fault | None:
        return self.schedule.fault if self.schedule and not self.fired else None

    def take_stock(self) -> None:
        now = set(self.subject.existing())
        self.made.update(now - self.present)
        self.present = now

    def intercept(self, _: int, request: Request) -> Reply | Mishap | None:
        self.age = self.age + 1 if self.subject.cloud.pending() else 0
        if self.age > OPERATION_LENGTH:
            self.subject.finish()
        self.take_stock()
        self.requests.append(request)
        schedule = self.schedule
        if not schedule:
            return None
        if schedule.fault is Fault.UNFINDABLE and schedule.call == f"POST {request.path}":
            if request.method == "GET" and (self.armed or self.lockout):
                return self.subject.refusal(403, "You may not list these.")
            if self.armed:
                self.fired, self.lockout = True, self.subject.refusal(403, "You may not list these.")
                return Mishap.RESET_AFTER
        elif self.armed and len(self.requests) > schedule.index and schedule.fault.applies(self.subject, request):
            self.fired = True
            return self.inject(schedule.fault, request)
        return self.lockout

    def inject(self, fault: Fault, request: Request) -> Reply | Mishap | None:
        match fault:
            case Fault.THROTTLED | Fault.SERVER_ERROR | Fault.UNAVAILABLE:
                return self.echo(int(fault), request)
            case Fault.SERVER_ERROR_AFTER:
                self.act(request)
                return self.echo(500, request)
            case Fault.NOT_JSON:
                page = b"<html><body>Down for maintenance</body></html>"
                self.act(request)
                return Reply(200, page, {"Content-Type": "text/html"})
            case Fault.FAILED_OPERATION:
                reply = self.act(request)
                self.subject.fail_operation()
                return reply
            case Fault.EXPIRED_TOKEN:
                self.lockout = self.subject.expire()
                return self.lockout
            case Fault.CTRL_C:
                self.released.wait()
                return None
        return Mishap[fault.name]

    def act(self, request: Request) -> Reply | None:
        reply = self.subject.cloud.handle(request)
        return Reply(*reply) if isinstance(reply, tuple) else reply

    def echo(self, status: int, request: Request) -> Reply:
        """An error that quotes the request, secrets and all, as careless servers do."""
        token = request.headers.get("Authorization") or request.headers.get("X-Auth-Token")
        reply = self.subject.refusal(status, f"Cannot serve {token} {request.body.decode()}")
        return replace(reply, headers={"Retry-After": "0"}) if status == 429 else reply
