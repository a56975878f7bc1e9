"""Names for update requests, such as `cluster PUT desiredShieldedNodes` or `pool :setSize`."""

import json
import re
import urllib.parse

from gcp.gke_updates import ADDRESSING
from loopback import Object

KINDS = {"clusters": "cluster", "nodePools": "pool", "awsClusters": "aws_cluster", "awsNodePools": "aws_pool"}


def update_calls(entry: Object) -> list[str]:
    """One name per change that a logged request asks for."""
    url = urllib.parse.urlsplit(entry["url"])
    target = re.search(rf"/({'|'.join(KINDS)})/[^/:]+(:\w+)?$", url.path)
    if not target:
        return []
    kind = KINDS[target[1]]
    match entry["method"]:
        case "POST":
            return [f"{kind} {target[2]}"]
        case "PUT":
            body = json.loads(entry["body"])
            return [f"{kind} PUT {field}" for field in body.get("update", body) if field not in ADDRESSING]
        case "PATCH":
            (mask,) = urllib.parse.parse_qs(url.query)["updateMask"]
            return [f"{kind} PATCH {path}" for path in mask.split(",")]
    return []
