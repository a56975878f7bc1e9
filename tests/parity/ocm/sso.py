"""Red Hat's sign-on service: JWT access tokens from refresh tokens or client credentials."""

import base64
import hmac
import json
import time
import urllib.parse
from typing import Any

from acceptance.shape import Refusal, require
from loopback import Object, Reply, Request

PUBLIC_CLIENT = "cloud-services"
CLIENT_ID, CLIENT_SECRET = "parity-client", "parity-client-secret"
OPAQUE_TOKEN = "parity-opaque-refresh-token"
PULL_SECRET = "0b7e3c52-0000-4000-8000-000000000001:cGFyaXR5LXB1bGwtc2VjcmV0"


def jwt(**claims: Any) -> str:
    def encode(data: bytes) -> bytes:
        return base64.urlsafe_b64encode(data).rstrip(b"=")

    signed = encode(b'{"alg":"HS256","typ":"JWT"}') + b"." + encode(json.dumps(claims).encode())
    return (signed + b"." + encode(hmac.digest(b"parity", signed, "sha256"))).decode()


OFFLINE_TOKEN = jwt(typ="Offline", exp=0, sub="parity")


class Sso:
    """Tokens that a user configures stay good, since each provider process starts from them.

    A refresh token that a grant returned is good for one grant.
    """

    def __init__(self) -> None:
        self.lifetime = 900
        self.expiry: dict[str, float] = {}
        self.lasting = {OFFLINE_TOKEN, OPAQUE_TOKEN}
        self.rotated: set[str] = set()
        self.grants: list[str] = []  # "client_credentials", "configured" or "rotated"
        self._issued = 0

    def access_token(self, lifetime: int = 900) -> str:
        expires = int(time.time()) + lifetime
        token = self._issue("Bearer", expires)
        self.expiry[token] = expires
        return token

    def refresh_token(self) -> str:
        token = self._issue("Refresh", int(time.time()) + 36000)
        self.lasting.add(token)
        return token

    def expire(self) -> None:
        self.expiry = dict.fromkeys(self.expiry, 0)

    def admit(self, authorization: str) -> None:
        if authorization == "AccessToken " + PULL_SECRET:
            return
        scheme, _, token = authorization.partition(" ")
        require(scheme == "Bearer" and token in self.expiry, "Bearer token is missing or not valid", 401)
        require(self.expiry[token] > time.time(), "Bearer token is expired", 401)

    def grant(self, request: Request) -> Reply:
        content_type = request.headers.get("Content-Type", "")
        require(content_type.startswith("application/x-www-form-urlencoded"), "invalid_request: Not a form")
        form = dict(urllib.parse.parse_qsl(request.body.decode(), keep_blank_values=True))
        reply: Object = {"token_type": "Bearer", "expires_in": self.lifetime}
        if form.get("grant_type") == "client_credentials":
            self._check_client(request, form)
        elif form.get("grant_type") == "refresh_token":
            reply["refresh_token"] = self._rotate(form)
        else:
            raise Refusal(400, "unsupported_grant_type: Unsupported grant_type")
        return Reply(200, reply | {"access_token": self.access_token(self.lifetime)})

    def _check_client(self, request: Request, form: dict[str, str]) -> None:
        fields = {"grant_type", "client_id", "scope"}
        require(set(form) == fields, f"invalid_request: The form must hold exactly {sorted(fields)}")
        require(form["scope"] == "openid", "invalid_scope: The scope must be openid")
        basic = "Basic " + base64.b64encode(f"{CLIENT_ID}:{CLIENT_SECRET}".encode()).decode()
        valid = form["client_id"] == CLIENT_ID and request.headers.get("Authorization") == basic
        require(valid, "unauthorized_client: Invalid client or client credentials", 401)
        self.grants.append("client_credentials")

    def _rotate(self, form: dict[str, str]) -> str:
        fields = {"grant_type", "client_id", "refresh_token"}
        require(set(form) == fields, f"invalid_request: The form must hold exactly {sorted(fields)}")
        require(form["client_id"] == PUBLIC_CLIENT, "invalid_grant: The token belongs to another client")
        token = form["refresh_token"]
        require(token in self.lasting | self.rotated, "invalid_grant: Refresh token is not active")
        self.grants.append("configured" if token in self.lasting else "rotated")
        self.rotated.discard(token)
        successor = self._issue("Refresh", int(time.time()) + 36000)
        self.rotated.add(successor)
        return successor

    def _issue(self, kind: str, expires: int) -> str:
        self._issued += 1
        return jwt(typ=kind, exp=expires, sub="parity", jti=str(self._issued))
