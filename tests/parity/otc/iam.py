"""Identity: logins, agencies, access keys and the service catalog."""

import datetime
import re
from dataclasses import dataclass

from acceptance.rest import Route
from acceptance.shape import Refusal, parse, require
from loopback import Object, Reply, Request, get
from otc import signing


@dataclass(frozen=True)
class Named:
    id: str
    name: str

    def matches(self, reference: Object | None) -> bool:
        return reference in ({"id": self.id}, {"name": self.name})


DOMAIN = Named("d0000000000000000000000000000001", "OTC-EU-DE-00000000001000000001")
PROJECT = Named("0123456789abcdef0123456789abcdef", "eu-de_shop")
USER = Named("a0000000000000000000000000000001", "alice")
PASSWORD, PASSCODE, TOKEN = "parity-password", "123456", "parity-token"
KEY_PAIR = ("PARITYAK", "parity-sk")
TEMPORARY_KEY_PAIR, SECURITY_TOKEN = ("PARITYTEMPAK", "parity-temporary-sk"), "parity-security-token"
# Another account, whose project is reached only through the agency.
AGENCY = "parity-agency"
PARTNER_DOMAIN = Named("d0000000000000000000000000000002", "OTC-EU-DE-00000000001000000002")
PARTNER_PROJECT = Named("fedcba9876543210fedcba9876543210", "eu-de_partner")
REGIONS = ("eu-nl", "eu-de")

REFERENCE = {"id": str, "name": str}
LOGIN = {
    "auth!": {
        "identity!": {
            "methods!": [("password", "totp", "assume_role")],
            "password": {"user!": REFERENCE | {"password!": str, "domain": REFERENCE}},
            "totp": {"user!": {"id!": str, "passcode!": str}},
            "assume_role": {"domain_name!": str, "xrole_name!": str},
        },
        "scope!": {"project!": REFERENCE | {"domain": REFERENCE}},
    }
}


class Iam:
    def __init__(self) -> None:
        self.tokens = {TOKEN: PROJECT}
        self.expired: set[str] = set()
        self.needs_passcode = False
        self.methods: set[str] = set()  # every way of authenticating that was accepted
        self.routes = [
            Route("GET", "/iam/?", self.versions),
            Route("POST", "/iam/v3/auth/tokens", self.log_in),
            Route("GET", "/iam/v3/auth/tokens", self.describe_token),
            Route("GET", "/iam/v3/projects", self.projects, ("name",)),
            Route("GET", "/iam/v3/auth/catalog", self.catalog),
        ]

    def expire(self) -> None:
        self.expired = set(self.tokens)

    def authenticate(self, request: Request) -> Named:
        """The project that the request's token or signature is good for."""
        if "Authorization" in request.headers:
            require("X-Auth-Token" not in request.headers, "Send a token or a signature, not both", 401)
            self._verify(request)
            return PROJECT
        token = request.headers.get("X-Auth-Token", "")
        require(token in self.tokens, "The token is missing or not valid", 401)
        require(token not in self.expired, "The token has expired", 401)
        return self.tokens[token]

    def versions(self, request: Request) -> Reply:
        links = [{"rel": "self", "href": f"http://{request.headers['Host']}/iam/v3/"}]
        return Reply(300, {"versions": {"values": [{"id": "v3.0", "status": "stable", "links": links}]}})

    def log_in(self, request: Request) -> Reply:
        auth = parse(request.body, LOGIN)["auth"]
        identity, scope = auth["identity"], auth["scope"]["project"]
        methods = identity.pop("methods")
        require(sorted(methods) == sorted(identity), "'methods' must list the methods that are given")
        if methods == ["assume_role"]:
            require(self.authenticate(request) == PROJECT, "An agency cannot assume another", 403)
            wanted = {"domain_name": PARTNER_DOMAIN.name, "xrole_name": AGENCY}
            require(identity["assume_role"] == wanted, "The agency could not be found", 404)
            project, domain = PARTNER_PROJECT, PARTNER_DOMAIN
        else:
            self._check_user(identity)
            project, domain = PROJECT, DOMAIN
        require(_identifies(scope, project, domain), "The user has no access to this project", 401)
        self.methods |= set(methods)
        token = f"{TOKEN}-{len(self.tokens)}"
        self.tokens[token] = project
        return Reply(201, _token(request, project), {"X-Subject-Token": token})

    def describe_token(self, request: Request) -> Reply:
        project, token = self.authenticate(request), request.headers.get("X-Auth-Token")
        require(token and request.headers.get("X-Subject-Token") == token, "X-Subject-Token must hold the token")
        self.methods.add("token")
        return Reply(200, _token(request, project), {"X-Subject-Token": str(token)})

    def projects(self, request: Request) -> Reply:
        self.authenticate(request)
        owned = [Named("e0000000000000000000000000000001", "eu-de"), PROJECT]
        return Reply(200, {"projects": [vars(p) for p in owned if request.query.get("name", p.name) == p.name]})

    def catalog(self, request: Request) -> Reply:
        return Reply(200, {"catalog": _catalog(request, self.authenticate(request))})

    def _check_user(self, identity: Object) -> None:
        user = dict(get(identity, "password.user", {}))
        valid = user.pop("password", None) == PASSWORD and _identifies(user, USER, DOMAIN)
        require(valid, "The username or password is wrong", 401)
        if self.needs_passcode or "totp" in identity:
            require(get(identity, "totp.user") == {"id": USER.id, "passcode": PASSCODE}, "The passcode is wrong", 401)

    def _verify(self, request: Request) -> None:
        given = request.headers["Authorization"]
        match = re.fullmatch(rf"{signing.ALGORITHM} Credential=([^/]+)/\S+, SignedHeaders=(\S+), Signature=\w+", given)
        key_pair = next((pair for pair in (KEY_PAIR, TEMPORARY_KEY_PAIR) if match and pair[0] == match[1]), None)
        if not match or not key_pair:
            raise Refusal(401, "The Authorization header is malformed or names an unknown access key")
        signed = {name: request.headers.get(name, "") for name in match[2].split(";")}
        require({"host", "x-sdk-date"} <= set(signed), "Host and X-Sdk-Date must be signed", 401)
        now, skew = datetime.datetime.now(datetime.UTC), datetime.timedelta(minutes=15)
        earliest, latest = (f"{moment:%Y%m%dT%H%M%SZ}" for moment in (now - skew, now + skew))
        date = signed["x-sdk-date"]
        require(re.fullmatch(r"\d{8}T\d{6}Z", date) and earliest <= date <= latest, "X-Sdk-Date is not current", 401)
        expected = signing.authorization(key_pair, request.method, request.target, signed, request.body)
        require(given == expected, "The signature does not match", 401)
        security_token = SECURITY_TOKEN if key_pair == TEMPORARY_KEY_PAIR else None
        require(request.headers.get("X-Security-Token") == security_token, "X-Security-Token is wrong", 401)
        self.methods.add("signature")


def _identifies(reference: Object, thing: Named, domain: Named) -> bool:
    """An id stands alone; a name needs its domain."""
    if "id" in reference:
        return thing.matches(reference)
    return reference.get("name") == thing.name and domain.matches(reference.get("domain"))


def _token(request: Request, project: Named) -> Object:
    domain = vars(DOMAIN if project == PROJECT else PARTNER_DOMAIN)
    expires = datetime.datetime.now(datetime.UTC) + datetime.timedelta(hours=24)
    return {
        "token": {
            "expires_at": f"{expires:%Y-%m-%dT%H:%M:%S}.000000Z",
            "project": vars(project) | {"domain": domain},
            "user": vars(USER) | {"domain": vars(DOMAIN)},
            "catalog": _catalog(request, project),
        }
    }


def _catalog(request: Request, project: Named) -> list[Object]:
    """The wrong choices come first. Nothing is served under /unserved, so taking one fails the test."""
    services = {"cce": "unserved/{}", "ccev2.0": "cce/{}", "network": "vpc/{}", "volumev3": "evs/{}/v3/" + project.id}
    return [
        {
            "type": kind,
            "name": kind,
            "endpoints": [
                {"interface": interface, "region": region, "url": f"http://{request.headers['Host']}/{place}"}
                for region in REGIONS
                for interface, place in (("admin", "unserved"), ("public", path.format(region)))
            ],
        }
        for kind, path in services.items()
    ]
