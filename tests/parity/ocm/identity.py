"""Identity providers, and the users of an htpasswd file."""

from acceptance.rest import Route
from acceptance.shape import Refusal, parse, require
from loopback import Object, Reply, Request
from ocm.clusters import CLUSTER, Cluster, Clusters, page
from ocm.parts import PAGED, Parts, made_up_id
from ocm.rosa import USER

CLIENT = {"client_id!": str, "client_secret!": str}
TYPES = {
    "htpasswd": "HTPasswdIdentityProvider",
    "github": "GithubIdentityProvider",
    "gitlab": "GitlabIdentityProvider",
    "google": "GoogleIdentityProvider",
    "ldap": "LDAPIdentityProvider",
    "open_id": "OpenIDIdentityProvider",
}
CREATE = {
    "name!": str,
    "type!": tuple(TYPES.values()),
    "mapping_method!": ("claim", "add", "generate", "lookup"),
    "htpasswd": {"users!": {"items!": [USER]}},
    "github": CLIENT | {"ca": str, "hostname": str, "organizations": [str], "teams": [str]},
    "gitlab": CLIENT | {"ca": str, "url!": str},
    "google": CLIENT | {"hosted_domain": str},
    "ldap": {
        "url!": str,
        "ca": str,
        "insecure": bool,
        "bind_dn": str,
        "bind_password": str,
        "attributes!": {key: [str] for key in ("id!", "email", "name", "preferred_username")},
    },
    "open_id": CLIENT
    | {
        "issuer!": str,
        "ca": str,
        "extra_scopes": [str],
        "extra_authorize_parameters": {"*": str},
        "claims!": {key: [str] for key in ("email", "name", "preferred_username", "groups")},
    },
}


class IdentityProviders(Parts):
    """An htpasswd provider is stored with `users`, the passwords by name."""

    path, kind, create_shape = "identity_providers", "IdentityProvider", CREATE

    def __init__(self, clusters: Clusters) -> None:
        super().__init__(clusters)
        users = f"{CLUSTER}/{self.path}/([^/]+)/htpasswd_users"
        self.routes += [
            Route("GET", users, self.list_users, PAGED),
            Route("POST", users, self.add_user),
            Route("PATCH", users + "/([^/]+)", self.set_password),
            Route("DELETE", users + "/([^/]+)", self.remove_user),
        ]

    def prepare(self, cluster: Cluster, sent: Object) -> Object:
        require([TYPES[key] for key in sent if key in TYPES] == [sent["type"]], "The settings must fit the 'type'")
        if file := sent.pop("htpasswd", None):
            sent["users"] = {user["username"]: user["password"] for user in file["users"]["items"]}
        return sent

    def show(self, request: Request, cluster: Cluster, view: Object) -> None:
        view.pop("users", None)
        for settings in (view[key] for key in TYPES if key in view):
            settings.pop("client_secret", None)
            settings.pop("bind_password", None)

    def list_users(self, request: Request, cluster_id: str, provider: str) -> Reply:
        return page(request, "HTPasswdUserList", [_user(name) for name in self._users(cluster_id, provider)])

    def add_user(self, request: Request, cluster_id: str, provider: str) -> Reply:
        users, sent = self._users(cluster_id, provider), parse(request.body, USER)
        require(sent["username"] not in users, f"User '{sent['username']}' already exists", 409)
        users[sent["username"]] = sent["password"]
        return Reply(201, _user(sent["username"]))

    def set_password(self, request: Request, cluster_id: str, provider: str, user: str) -> Reply:
        users = self._users(cluster_id, provider)
        name = _name(users, user)
        users[name] = parse(request.body, {"password!": USER["password!"]})["password"]
        return Reply(200, _user(name))

    def remove_user(self, request: Request, cluster_id: str, provider: str, user: str) -> Reply:
        users = self._users(cluster_id, provider)
        name = _name(users, user)
        require(len(users) > 1, "The last user cannot be removed")
        del users[name]
        return Reply(204)

    def _users(self, cluster_id: str, provider: str) -> Object:
        found = self.find(self.clusters.find(cluster_id), provider)
        require("users" in found, "It is not an htpasswd provider")
        users: Object = found["users"]
        return users


def _user(name: str) -> Object:
    return {"id": made_up_id(name), "username": name}


def _name(users: Object, identifier: str) -> str:
    for name in users:
        if made_up_id(name) == identifier:
            return name
    raise Refusal(404, f"User '{identifier}' not found")
