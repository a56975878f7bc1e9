"""Stands in for `kops`: it refuses arguments that the reference's notes do not describe, and logs the rest.

`behaviour.json` beside it may give `fail` (command: how many runs fail), `hang` (a command), `outdated` (groups)
and `minor` (25 for kOps 1.25). While a file `unreachable` is there, the cluster has no API server until it is updated.
"""

import base64
import json
import os
import re
import sys
import time
from pathlib import Path

HERE = Path(sys.argv[0]).parent
FLAG, TEXT, DURATION = "true|false", ".+", r"0|([\d.]+(ns|us|µs|ms|s|m|h))+"
OVERRIDE = r"\w+=(Sync|Ignore|WarnIfInsufficientAccess|ExistsAndValidates|ExistsAndWarnIfChanges)"
PAUSES = ["master-interval", "node-interval", "bastion-interval", "post-drain-delay", "validation-timeout"]
COMMANDS = {
    "update cluster": dict.fromkeys(["yes", "create-kube-config", "allow-kops-downgrade"], FLAG)
    | {"lifecycle-overrides": f"{OVERRIDE}(,{OVERRIDE})*"},
    "export kubeconfig": {"admin": DURATION, "internal": FLAG, "kubeconfig": TEXT},
    "validate cluster": {"wait": DURATION, "o": "json"},
    "rolling-update cluster": dict.fromkeys([*PAUSES, "drain-timeout"], DURATION)
    | dict.fromkeys(["yes", "force", "cloudonly", "fail-on-drain-error", "fail-on-validate-error"], FLAG)
    | {"validate-count": r"\d+"},
    "delete cluster": {"yes": FLAG},
    "delete instancegroup": {"yes": FLAG},
}
BEHAVIOUR = json.loads((HERE / "behaviour.json").read_text())
MINOR = BEHAVIOUR.get("minor", 25)
if MINOR >= 31:
    ROLES = {"instance-group-roles": "((control-plane|apiserver|node|bastion),?)+"}
    COMMANDS["update cluster"] |= ROLES | {"prune": FLAG}
    COMMANDS["rolling-update cluster"] |= ROLES
if MINOR >= 36:
    COMMANDS["rolling-update cluster"] |= dict.fromkeys(["control-plane-interval", "admin"], DURATION)
    COMMANDS["rolling-update cluster"] |= {"instance-group": r"[\w.-]+(,[\w.-]+)*"}
    COMMANDS["delete cluster"] |= {"wait": DURATION, "interval": DURATION, "count": r"\d+"}


def require(condition: object, message: str, status: int = 64) -> None:
    """The default status is one that no step takes for an unhealthy cluster."""
    if not condition:
        print(message, file=sys.stderr)
        sys.exit(status)


def parse(command: str, words: list[str]) -> dict[str, str]:
    known = COMMANDS[command] | {"name": TEXT, "state": TEXT, "v": r"\d+"}
    flags = {"group": words.pop(0)} if command == "delete instancegroup" else {}
    while words:
        word = words.pop(0)
        name, joined, value = word.lstrip("-").partition("=")
        require(word.startswith("-") and name in known and name not in flags, f"unexpected argument {word}")
        if not joined:
            value = "true" if known[name] == FLAG else "18h" if name == "admin" else words.pop(0)
        require(re.fullmatch(known[name], value), f"invalid value {value} for {name}")
        flags[name] = value
    require("name" in flags and "state" in flags, "--name and --state are required")
    return flags


def kubeconfig(name: str, internal: bool) -> str:
    authority, certificate, key = (
        base64.b64encode(f"{part} PEM\n".encode()).decode() for part in ("CA", "CERT", "KEY")
    )
    server = f"https://api.{'internal.' if internal else ''}{name}"
    return f"""apiVersion: v1
kind: Config
current-context: {name}
clusters: [{{name: {name}, cluster: {{server: "{server}", certificate-authority-data: {authority}}}}}]
contexts: [{{name: {name}, context: {{cluster: {name}, user: {name}}}}}]
users: [{{name: {name}, user: {{client-certificate-data: {certificate}, client-key-data: {key}}}}}]
"""


def update(folder: Path) -> None:
    roles = re.findall(r"role: (\w+)", "".join(path.read_text() for path in folder.glob("instancegroup/*")))
    require("Master" in roles, "must configure at least one Master InstanceGroup", status=1)
    require(set(roles) - {"Master"}, "must configure at least one Node InstanceGroup", status=1)
    minor = int(re.findall(r"kubernetesVersion: .?1\.(\d+)", (folder / "config").read_text())[0])
    require(MINOR - 5 <= minor <= MINOR, f"kOps 1.{MINOR} does not support Kubernetes 1.{minor}", status=1)
    (folder / "kops-version.txt").write_text(f"1.{MINOR}.0")


def main() -> None:
    command = " ".join(sys.argv[1:3])
    require(command in COMMANDS, f"unknown command {command}")
    flags = parse(command, sys.argv[3:])
    with (HERE / "calls").open("a") as log:
        print(json.dumps({"command": command, "flags": flags, "environment": dict(os.environ)}), file=log)
    runs = sum(json.loads(line)["command"] == command for line in (HERE / "calls").read_text().splitlines())
    failing = runs <= BEHAVIOUR.get("fail", {}).get(command, 0)
    folder, config = Path(flags["state"].removeprefix("file://"), flags["name"]), Path(os.environ["KUBECONFIG"])
    require(config.name != "own kubeconfig", "this would edit the user's kubeconfig")
    require((folder / "config").exists(), "cluster not found")
    if command in ("validate cluster", "rolling-update cluster"):
        require(config.exists() and flags["name"] in config.read_text(), "cannot load kubecfg settings")
        require(not (HERE / "unreachable").exists(), "cannot reach the API server", status=1)
    if command == BEHAVIOUR.get("hang"):
        try:
            (HERE / "hanging").touch()
            time.sleep(60)
        except KeyboardInterrupt:
            (HERE / "interrupted").touch()
            sys.exit(1)

    if command == "validate cluster":
        failures = {"failures": [{"type": "Node", "message": "not ready"}]} if failing else {}
        print(json.dumps(failures | {"nodes": []}) if "o" in flags else f"Validating cluster {flags['name']}")
        require(not failing, "Validation Failed", status=2)
    require(not failing, f"{command} went wrong", status=1)
    if command == "update cluster":
        update(folder)
        (HERE / "unreachable").unlink(missing_ok=True)
    elif command == "export kubeconfig":
        Path(flags.get("kubeconfig", config)).write_text(kubeconfig(flags["name"], flags.get("internal") == "true"))
    elif command == "rolling-update cluster":
        print("NAME\t\tSTATUS\t\tNEEDUPDATE\tREADY\tMIN\tTARGET\tMAX\tNODES\nsteady\t\tReady\t\t0\t\t1\t1\t1\t1\t1")
        for name in BEHAVIOUR.get("outdated", []):
            print(f"{name}\tNeedsUpdate\t1\t\t0\t1\t1\t1\t1")
    elif command == "delete instancegroup":
        masters = [path.name for path in (folder / "instancegroup").iterdir() if "role: Master" in path.read_text()]
        require(masters != [flags["group"]], "cannot delete the only control plane instance group")
        (folder / "instancegroup" / flags["group"]).unlink()


main()
