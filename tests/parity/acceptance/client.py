"""A bare HTTP client, for testing the fakes themselves."""

import http.client
import json
import os
import unittest
from pathlib import Path

from acceptance.rest import RestCloud
from loopback import Json, Reply


def reference(provider: str) -> Path:
    """The provider's folder of notes and API descriptions. Skips the test without `$SHARED`."""
    folder = Path(os.environ.get("SHARED", "")) / "reference" / provider
    if not folder.is_dir():
        raise unittest.SkipTest(f"$SHARED has no reference/{provider}")
    return folder


def send(cloud: RestCloud, method: str, target: str, body: Json, headers: dict[str, str]) -> Reply:
    connection = http.client.HTTPConnection(cloud.address)
    try:
        connection.request(method, target, body if isinstance(body, bytes | None) else json.dumps(body), headers)
        response = connection.getresponse()
        payload = response.read()
    finally:
        connection.close()
    is_json = response.getheader("Content-Type") == "application/json"
    return Reply(response.status, json.loads(payload) if is_json else payload, dict(response.getheaders()))
