"""Who a request comes from, by its Signature Version 4, and the calls of STS that say and change that."""

import hashlib
import hmac
import re
import urllib.parse
from dataclasses import dataclass

from eks.model import Refusal
from loopback import Reply, Request

ACCOUNT = "123456789012"
ACCESS_KEY, SECRET_KEY = "AKIAPARITYEXAMPLE000", "parity-secret-key"
AUTHORIZATION = r"AWS4-HMAC-SHA256 Credential=(\S+?), ?SignedHeaders=(\S+?), ?Signature=(\w+)"


@dataclass
class Key:
    secret: str
    arn: str
    token: str | None = None

    @property
    def account(self) -> str:
        return self.arn.split(":")[4]


class Sts:
    def __init__(self) -> None:
        self.keys = {ACCESS_KEY: Key(SECRET_KEY, f"arn:aws:iam::{ACCOUNT}:user/parity")}

    def caller(self, request: Request, service: str) -> tuple[Key, str]:
        """The key that signed a request, in a header or in its URL, and the region that it was signed for."""
        query, header = request.query, re.fullmatch(AUTHORIZATION, request.headers.get("Authorization", ""))
        names = ("X-Amz-Credential", "X-Amz-SignedHeaders", "X-Amz-Signature")
        credential, signed, signature = header.groups() if header else (query.get(name, "") for name in names)
        time, token = (request.headers.get(name) or query.get(name) for name in ("X-Amz-Date", "X-Amz-Security-Token"))
        key_id, *scope = credential.split("/")
        key = self.keys.get(key_id)
        if not key or token != key.token:
            raise Refusal("The security token in the request is invalid.", "UnrecognizedClientException", 403)
        secret = f"AWS4{key.secret}".encode()
        text = "\n".join(["AWS4-HMAC-SHA256", time or "", "/".join(scope), digest(canonical(request, signed))])
        for part in (*scope, text):
            secret = hmac.digest(secret, part.encode(), "sha256")
        if secret.hex() != signature or scope[2:] != [service, "aws4_request"]:
            raise Refusal("The signature does not match.", "InvalidSignatureException", 403)
        return key, scope[1]

    def handle(self, request: Request) -> Reply | None:
        form = request.query | dict(urllib.parse.parse_qsl(request.body.decode()))
        key, _ = self.caller(request, "sts")
        action = form.get("Action")
        if action == "GetCallerIdentity":
            result = f"<Arn>{key.arn}</Arn><UserId>AIDAPARITY</UserId><Account>{key.account}</Account>"
        elif action == "AssumeRole":
            account, role = form["RoleArn"].split(":")[4], form["RoleArn"].split("/")[-1]
            key_id = f"ASIA{digest(form['RoleArn'].encode())[:16].upper()}"
            arn = f"arn:aws:sts::{account}:assumed-role/{role}/{form['RoleSessionName']}"
            key = self.keys[key_id] = Key(f"parity-role-secret-{role}", arn, f"parity-session-token-{role}")
            result = (
                f"<Credentials><AccessKeyId>{key_id}</AccessKeyId><SecretAccessKey>{key.secret}</SecretAccessKey>"
                f"<SessionToken>{key.token}</SessionToken><Expiration>2999-01-01T00:00:00Z</Expiration></Credentials>"
                f"<AssumedRoleUser><Arn>{arn}</Arn><AssumedRoleId>AROAPARITY</AssumedRoleId></AssumedRoleUser>"
            )
        else:
            return None
        body = f"<{action}Response><{action}Result>{result}</{action}Result></{action}Response>"
        return Reply(200, body.encode(), {"Content-Type": "text/xml"})


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def canonical(request: Request, signed: str) -> bytes:
    path, _, query = request.target.partition("?")
    pairs = urllib.parse.parse_qsl(query, keep_blank_values=True)
    escaped = sorted(
        [urllib.parse.quote(part, safe="") for part in pair] for pair in pairs if pair[0] != "X-Amz-Signature"
    )
    headers = "".join(f"{name}:{' '.join(request.headers.get(name, '').split())}\n" for name in signed.split(";"))
    lines = [request.method, urllib.parse.quote(path), "&".join(map("=".join, escaped)), headers, signed]
    return "\n".join([*lines, digest(request.body)]).encode()
