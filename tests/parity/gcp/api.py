"""What Google APIs share: errors, defaults and concurrency tokens."""

import copy
import hashlib
import json
import re

from loopback import Json, Object, get, put

NOW = "2026-01-01T00:00:00Z"
VOLATILE = {"etag", "labelFingerprint", "resourceVersion", "createTime", "updateTime"}
STATUSES = {
    "INVALID_ARGUMENT": (400, "badRequest"),
    "FAILED_PRECONDITION": (400, "failedPrecondition"),
    "UNAUTHENTICATED": (401, "authError"),
    "NOT_FOUND": (404, "notFound"),
    "ALREADY_EXISTS": (409, "alreadyExists"),
    "ABORTED": (409, "aborted"),
    "UNIMPLEMENTED": (501, "notImplemented"),
    "UNAVAILABLE": (503, "backendError"),
}


class ApiError(Exception):
    def __init__(self, message: str, status: str = "INVALID_ARGUMENT") -> None:
        code, reason = STATUSES[status]
        errors = [{"message": message, "domain": "global", "reason": reason}]
        self.reply = code, {"error": {"code": code, "message": message, "errors": errors, "status": status}}


def fill(tree: Object, defaults: Object) -> None:
    """Apply server defaults by dotted path: a message is defaulted if absent, anything else if zero."""
    for path, value in defaults.items():
        current = get(tree, path)
        if current is None or not (current or isinstance(current, (dict, bool))):
            put(tree, path, copy.deepcopy(value))


def digest(value: Json) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:8]


def stable(value: Json) -> Json:
    if isinstance(value, dict):
        return {k: stable(v) for k, v in value.items() if k not in VOLATILE}
    return value


def camel(path: str) -> str:
    return re.sub(r"_(.)", lambda match: match[1].upper(), path)


def last(name: str) -> str:
    return name.rsplit("/", 1)[-1]


def require(body: Object, *paths: str) -> None:
    for path in paths:
        if not get(body, path):
            raise ApiError(f"{path} is required.")


def check_token(sent: str | None, current: str, what: str) -> None:
    if sent and sent != current:
        raise ApiError(f"The {what} is out of date.", "ABORTED")
