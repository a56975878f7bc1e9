"""The part of S3 that a state store uses: one bucket, conditional writes and listing by folder."""

import hashlib
import re
from pathlib import Path

from loopback import Cloud, Object, Reply, Request

BUCKET, KEY_ID, SECRET_KEY = "state", "FAULTSKEYID", "planted-s3-secret-key"


def refusal(status: int, code: str, message: str = "") -> Reply:
    return Reply(status, f"<Error><Code>{code}</Code><Message>{message or code}</Message></Error>".encode())


def etag(content: bytes) -> str:
    return f'"{hashlib.sha256(content).hexdigest()[:32]}"'


class Fake(Cloud):
    source = "specform/kops"

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def provider_settings(self) -> Object:
        server = {"s3_endpoint": f"http://{self.address}", "s3_access_key": KEY_ID, "s3_secret_key": SECRET_KEY}
        return {"state_store": f"s3://{BUCKET}", "delete_state_only": True, "aws": server}

    def environment(self, home: Path) -> dict[str, str]:
        return {"AWS_ACCESS_KEY_ID": KEY_ID, "AWS_SECRET_ACCESS_KEY": SECRET_KEY, "AWS_EC2_METADATA_DISABLED": "true"}

    def objects(self) -> Object:
        return {name: re.sub("creationTimestamp: .*", "", content.decode()) for name, content in self.files.items()}

    def handle(self, request: Request) -> Reply | None:
        bucket, _, name = request.path[1:].partition("/")
        if bucket != BUCKET or f"Credential={KEY_ID}/" not in request.headers.get("Authorization", ""):
            return None
        match request.method, name:
            case "GET", "":
                return self.list_folder(request.query.get("prefix", ""))
            case "POST", "" if request.target.endswith("?delete"):
                return self.delete(re.findall("<Key>(.*?)</Key>", request.body.decode()))
            case "GET" | "HEAD", _ if name in self.files:
                headers = {"ETag": etag(self.files[name]), "Last-Modified": "Thu, 01 Jan 2026 00:00:00 GMT"}
                return Reply(200, self.files[name], headers)
            case "GET" | "HEAD", _:
                return refusal(404, "NoSuchKey")
            case "PUT", _:
                return self.write(name, request)
            case "DELETE", _:
                self.files.pop(name, None)
                return Reply(204)
        return None

    def write(self, name: str, request: Request) -> Reply:
        current = etag(self.files[name]) if name in self.files else None
        if (current and request.headers.get("If-None-Match")) or request.headers.get("If-Match", current) != current:
            return refusal(412, "PreconditionFailed")
        self.files[name] = request.body
        return Reply(200, b"", {"ETag": etag(request.body)})

    def delete(self, names: list[str]) -> Reply:
        self.files = {name: content for name, content in self.files.items() if name not in names}
        deleted = "".join(f"<Deleted><Key>{name}</Key></Deleted>" for name in names)
        return Reply(200, f"<DeleteResult>{deleted}</DeleteResult>".encode())

    def list_folder(self, prefix: str) -> Reply:
        below = [name.removeprefix(prefix) for name in sorted(self.files) if name.startswith(prefix)]
        entries = [
            f"<Contents><Key>{prefix}{name}</Key><Size>{len(self.files[prefix + name])}</Size>"
            "<LastModified>2026-01-01T00:00:00Z</LastModified></Contents>"
            for name in below
            if "/" not in name
        ]
        folders = sorted({name.split("/")[0] for name in below if "/" in name})
        entries += [f"<CommonPrefixes><Prefix>{prefix}{folder}/</Prefix></CommonPrefixes>" for folder in folders]
        return Reply(200, f"<ListBucketResult>{''.join(entries)}</ListBucketResult>".encode())
