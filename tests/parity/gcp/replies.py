"""A server that answers with objects which the real GKE returned. Each recording has a project of its own."""

import json
import re
from pathlib import Path

from fake_google import Fake
from gcp.api import ApiError, last
from loopback import Json, Object, Request

RECORDED_PROJECT = "parity-project"


class Recording:
    """`steps` are each a configuration and the object that GKE then returned. A pool's recording has its `cluster`."""

    def __init__(self, file: Path, project: str) -> None:
        recorded = json.loads(file.read_text().replace(RECORDED_PROJECT, project))
        self.project, self.steps, self.parent = project, recorded["steps"], recorded.get("cluster")
        self.shown: Object | None = None

    def configs(self) -> list[str]:
        heading = f'"{self.project}" {{\n  project = "{self.project}"'
        return [step["config"].replace('"it" {', heading, 1) for step in self.steps]

    def cluster(self) -> Object:
        if self.parent:
            return dict(self.parent, nodePools=[self.shown] if self.shown else [])
        if not self.shown:
            raise ApiError("Not found.", "NOT_FOUND")
        return self.shown

    def read(self, path: str) -> Object:
        pools = self.cluster().get("nodePools", [])
        if found := re.search(r"/zones/[^/]+/instanceGroupManagers(/[^/]+)?$", path):
            groups = [
                {
                    "name": last(url),
                    "selfLink": url,
                    "instanceGroup": url.replace("instanceGroupManagers", "instanceGroups"),
                    "targetSize": pool.get("initialNodeCount", 0),
                }
                for pool in pools
                for url in pool.get("instanceGroupUrls", [])
                if found[0] in url
            ]
            return first(groups) if found[1] else {"items": groups}
        if path.endswith("/nodePools"):
            return {"nodePools": pools}
        return (
            first([pool for pool in pools if pool["name"] == last(path)]) if "/nodePools/" in path else self.cluster()
        )


def first(items: list[Object]) -> Object:
    if not items:
        raise ApiError("Not found.", "NOT_FOUND")
    return items[0]


class Replies(Fake):
    """Takes any write, and from then on answers reads with the object of the current step."""

    def __init__(self, recordings: list[Recording]) -> None:
        super().__init__()
        self.recordings, self.step = {recording.project: recording for recording in recordings}, 0

    def begin(self, step: int) -> None:
        self.step = step

    def provider_settings(self) -> Object:
        return super().provider_settings() | {"add_terraform_attribution_label": False}

    def handle(self, request: Request) -> tuple[int, Json] | None:
        project = re.match(r"/(?:container|compute)/v1/projects/([^/]+)/", request.path)
        if not project or project[1] not in self.recordings:
            return None
        recording = self.recordings[project[1]]
        if request.method != "GET":
            coming = recording.steps[self.step]["object"]
            recording.shown = None if request.method == "DELETE" and last(request.path) == coming["name"] else coming
        if request.method != "GET" or "/operations/" in request.path:
            return 200, {"name": "operation-1", "status": "DONE"}
        try:
            return 200, recording.read(request.path)
        except ApiError as error:
            return error.reply
