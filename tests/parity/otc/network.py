"""The two network lists that CCE clusters need: floating IPs and security groups."""

from acceptance.rest import Route
from acceptance.shape import require
from loopback import Object, Reply, Request

FLOATING_IPS = {f"192.0.2.{n}": f"f10a7000-0000-4000-8000-0000000000{n}" for n in range(9, 14)}
PAGE = 2


class Network:
    def __init__(self) -> None:
        self.groups: list[Object] = [
            {"id": "sg-default", "description": "Default security group"},
            {"id": "sg-other-control", "description": "master port of cluster 0other0"},
            {"id": "sg-other-node", "description": "node of cluster 0other0"},
        ]
        self.routes = [
            Route("GET", "/vpc/[^/]+/v2.0/floatingips", self.floating_ips, ("floating_ip_address",)),
            Route("GET", "/vpc/[^/]+/v2.0/security-groups", self.security_groups, ("limit", "marker")),
        ]

    def add_groups(self, name: str, cluster_id: str) -> None:
        # The control group's description holds the word "node" too.
        self.groups += [
            {"id": f"sg-{name}-control", "description": f"master port of cluster {cluster_id}, open to each node"},
            {"id": f"sg-{name}-node", "description": f"node of cluster {cluster_id}"},
        ]

    def remove_groups(self, cluster_id: str) -> None:
        self.groups = [group for group in self.groups if cluster_id not in group["description"]]

    def floating_ips(self, request: Request) -> Reply:
        wanted = [address for address in FLOATING_IPS if request.query.get("floating_ip_address", address) == address]
        return Reply(200, {"floatingips": [{"id": FLOATING_IPS[a], "floating_ip_address": a} for a in wanted]})

    def security_groups(self, request: Request) -> Reply:
        limit = request.query.get("limit", str(PAGE))
        require(limit.isdecimal() and int(limit), "'limit' must be a positive integer")
        size = min(int(limit), PAGE)
        # Sorted by id, so that a marker still works after its group was deleted.
        rest = sorted((g for g in self.groups if g["id"] > request.query.get("marker", "")), key=lambda g: g["id"])
        body: Object = {"security_groups": rest[:size]}
        if len(rest) > size:
            href = f"http://{request.headers['Host']}{request.path}?limit={size}&marker={rest[size - 1]['id']}"
            body["security_groups_links"] = [{"rel": "next", "href": href}]
        return Reply(200, body)
