"""The SDK-HMAC-SHA256 request signature."""

import hashlib
import hmac
import urllib.parse
from collections.abc import Mapping

ALGORITHM = "SDK-HMAC-SHA256"


def canonical_request(method: str, target: str, headers: Mapping[str, str], body: bytes) -> str:
    """`target` is the path and query as sent. `headers` are the signed ones, named in lower case."""
    path, _, query = target.partition("?")
    pairs = sorted(urllib.parse.parse_qsl(query, keep_blank_values=True), key=lambda pair: pair[0].lower())
    return "\n".join(
        [
            method,
            urllib.parse.quote(urllib.parse.unquote(path)).removesuffix("/") + "/",
            urllib.parse.urlencode(pairs, quote_via=urllib.parse.quote),
            "".join(f"{name}:{' '.join(headers[name].split())}\n" for name in sorted(headers)),
            ";".join(sorted(headers)),
            hashlib.sha256(body).hexdigest(),
        ]
    )


def authorization(key_pair: tuple[str, str], method: str, target: str, headers: Mapping[str, str], body: bytes) -> str:
    (access_key, secret_key), date = key_pair, headers["x-sdk-date"]
    scope = f"{date[:8]}///sdk_request"
    digest = hashlib.sha256(canonical_request(method, target, headers, body).encode()).hexdigest()
    key = ("SDK" + secret_key).encode()
    for part in scope.split("/"):
        key = hmac.digest(key, part.encode(), "sha256")
    signature = hmac.digest(key, "\n".join([ALGORITHM, date, scope, digest]).encode(), "sha256").hex()
    names = ";".join(sorted(headers))
    return f"{ALGORITHM} Credential={access_key}/{scope}, SignedHeaders={names}, Signature={signature}"
