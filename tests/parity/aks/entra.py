"""The cloud's list of endpoints, and Entra's tokens for one client with a secret."""

import base64
import json
import time
import urllib.parse

from aks.shapes import Refusal
from loopback import Object, Reply, Request

SUBSCRIPTION, TENANT, CLIENT, PRINCIPAL = (f"00000000-0000-0000-0000-00000000000{digit}" for digit in "1234")
SECRET = "parity-client-secret"


class Entra:
    def __init__(self) -> None:
        self.issued: list[str] = []
        self.valid: set[str] = set()

    def endpoints(self, request: Request) -> Object:
        base = f"https://{request.headers['Host']}"
        return {
            "name": "ParityCloud",
            "resourceManager": f"{base}/",
            "microsoftGraphResourceId": f"{base}/graph",
            "suffixes": {"keyVaultDns": "vault.parity.invalid", "storage": "storage.parity.invalid"},
            "authentication": {
                "loginEndpoint": base,
                "audiences": [base],
                "tenant": "common",
                "identityProvider": "AAD",
            },
        }

    def token(self, request: Request) -> Reply:
        form = dict(urllib.parse.parse_qsl(request.body.decode()))
        if (form.get("client_id"), form.get("client_secret")) != (CLIENT, SECRET):
            return Reply(401, {"error": "invalid_client", "error_description": "AADSTS7000215: The secret is wrong."})
        claims = {"oid": PRINCIPAL, "tid": TENANT, "appid": CLIENT, "exp": int(time.time()) + 3600}
        parts = ({"alg": "none", "typ": "JWT"}, claims, f"signature {len(self.issued)}")
        token = ".".join(base64.urlsafe_b64encode(json.dumps(part).encode()).decode().rstrip("=") for part in parts)
        self.issued.append(token)
        self.valid.add(token)
        return Reply(200, {"token_type": "Bearer", "expires_in": 3600, "access_token": token})

    def admit(self, request: Request) -> None:
        if request.headers.get("Authorization", "").removeprefix("Bearer ") not in self.valid:
            raise Refusal("ExpiredAuthenticationToken", "The access token is invalid or has expired.", 401)
