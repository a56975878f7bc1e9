"""The service model of EKS, taken from botocore on PyPI. It is Amazon's, so it is not committed."""

import functools
import gzip
import hashlib
import json
import re
import subprocess
import sys
import tempfile
import urllib.parse
import zipfile
from pathlib import Path

from loopback import Json, Object, Reply, Request

WHEEL = "botocore==1.45.11 --hash=sha256:43607ae241b05d5e1b71898ab635a921b42a09bdd91f0406389d4395ed552475"
FOLDER = Path(__file__).resolve().parents[3] / "target" / "parity" / hashlib.sha256(WHEEL.encode()).hexdigest()[:8]
FILES = ("service-2.json", "waiters-2.json", "paginators-1.json")
SCALARS: dict[str, tuple[type, ...]] = {
    "string": (str,),
    "boolean": (bool,),
    "integer": (int,),
    "timestamp": (int, float),
}


def fetch() -> None:
    """Fill `FOLDER`, unless that has been done. The wheel is only read, never installed or imported."""
    if all((FOLDER / name).exists() for name in FILES):
        return
    with tempfile.TemporaryDirectory() as scratch:
        (Path(scratch) / "wheel.txt").write_text(WHEEL)
        pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
        subprocess.run(
            [*pip, "download", "--no-deps", "--only-binary=:all:", "-r", "wheel.txt"], cwd=scratch, check=True
        )
        FOLDER.mkdir(parents=True, exist_ok=True)
        with zipfile.ZipFile(next(Path(scratch).glob("botocore-*"))) as wheel:
            for entry in wheel.namelist():
                name = Path(entry).name.removesuffix(".gz")
                if entry.startswith("botocore/data/eks/") and name in FILES:
                    data = wheel.read(entry)
                    (FOLDER / name).write_bytes(gzip.decompress(data) if entry.endswith(".gz") else data)


@functools.cache
def model() -> Object:
    file = FOLDER / FILES[0]
    if not file.exists():
        sys.exit(f"{file} is missing; run tests/parity/setup")
    return dict(json.loads(file.read_bytes()))


class Refusal(Exception):
    """An error of the service, by the name of its shape."""

    def __init__(self, message: str, kind: str = "InvalidParameterException", status: int | None = None) -> None:
        status = status or model()["shapes"][kind]["error"]["httpStatusCode"]
        self.reply = Reply(status, {"message": message}, {"x-amzn-ErrorType": kind})


def refuse_if(condition: object, message: str, kind: str = "InvalidParameterException") -> None:
    if condition:
        raise Refusal(message, kind)


@functools.cache
def routes() -> list[tuple[str, str, re.Pattern[str]]]:
    https = ((name, operation["http"]) for name, operation in model()["operations"].items())
    return [
        (name, it["method"], re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", it["requestUri"]))) for name, it in https
    ]


def operation_of(method: str, target: str) -> tuple[str, dict[str, str]] | None:
    """An operation's name, and the values in its path."""
    for name, own_method, pattern in routes():
        if method == own_method and (match := pattern.fullmatch(target.partition("?")[0])):
            return name, {key: urllib.parse.unquote(value) for key, value in match.groupdict().items()}
    return None


def arguments(operation: str, in_path: dict[str, str], request: Request) -> Object:
    """The operation's input, from the path, the query and the body."""
    shape = model()["operations"][operation]["input"]["shape"]
    try:
        given = json.loads(request.body or "{}")
    except ValueError:
        raise Refusal("The body is not JSON.", "BadRequestException") from None
    refuse_if(not isinstance(given, dict), "The body is not an object.", "BadRequestException")
    query = urllib.parse.parse_qs(request.target.partition("?")[2], keep_blank_values=True)
    for name, member in model()["shapes"][shape]["members"].items():
        refuse_if("location" in member and name in given, f"{name} does not belong in the body.")
        kind = model()["shapes"][member["shape"]]["type"]
        if member.get("location") == "uri":
            given[name] = in_path[member["locationName"]]
        elif member.get("location") == "querystring" and (values := query.pop(member["locationName"], None)):
            given[name] = values if kind == "list" else values[0] if kind == "string" else json.loads(values[0])
    refuse_if(query, f"There is no parameter {', '.join(query)}.")
    check(given, shape, operation)
    return dict(given)


def check_reply(operation: str, reply: Object) -> None:
    try:
        check(reply, model()["operations"][operation]["output"]["shape"], operation)
    except Refusal as refusal:
        raise AssertionError(f"the fake's reply does not fit the model: {refusal.reply.body}") from None


def check(value: Json, shape_name: str, at: str) -> None:
    """Stricter than the service, which passes over members that it does not know, and nulls."""
    shape = model()["shapes"][shape_name]
    kind = shape["type"]
    types = SCALARS.get(kind, (list,) if kind == "list" else (dict,))
    refuse_if(type(value) not in types, f"{at} must be a {kind}.")
    if kind == "structure":
        refuse_if(missing := set(shape.get("required", [])) - set(value), f"{at} needs {sorted(missing)}.")
        for key, member in value.items():
            refuse_if(key not in shape["members"], f"{at} has no member {key}.")
            check(member, shape["members"][key]["shape"], f"{at}.{key}")
    elif kind == "list":
        for index, item in enumerate(value):
            check(item, shape["member"]["shape"], f"{at}[{index}]")
    elif kind == "map":
        for key, entry in value.items():
            check(key, shape["key"]["shape"], f"A key of {at}")
            check(entry, shape["value"]["shape"], f"{at}.{key}")
    size = value if isinstance(value, int | float) else len(value)
    # hashicorp/aws sends empty tags, and an empty role to take an add-on's away.
    least = 0 if kind == "map" or at == "UpdateAddon.serviceAccountRoleArn" else shape.get("min", size)
    refuse_if(not least <= size <= shape.get("max", size), f"{at} is outside its bounds.")
    refuse_if(value not in shape.get("enum", [value]), f"{at} cannot be {value}.")
    refuse_if("pattern" in shape and not re.fullmatch(shape["pattern"], value), f"{at} does not match its pattern.")
