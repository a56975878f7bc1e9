"""An HTTPS API with an authority of its own, and a name server, both on loopback."""

import json
import ssl
import struct
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socketserver import BaseRequestHandler, UDPServer

HOST = "api.notes.test"


class Names(BaseRequestHandler):
    """Knows only HOST, as 127.0.0.1."""

    def handle(self) -> None:
        query, sender = self.request
        question = query[12 : query.index(0, 12) + 5]
        name = b"".join(bytes([len(label)]) + label.encode() for label in HOST.split("."))
        is_known = question == name + b"\0\0\1\0\1"
        answer = b"\xc0\x0c" + struct.pack("!HHIH4B", 1, 1, 60, 4, 127, 0, 0, 1) if is_known else b""
        head = query[:2] + struct.pack("!5H", 0x8180, 1, is_known, 0, 0)
        sender.sendto(head + question + answer, self.client_address)


def serve_names() -> None:
    threading.Thread(target=UDPServer(("127.0.0.1", 53), Names).serve_forever, daemon=True).start()


class Api(ThreadingHTTPServer):
    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), Notes)
        self.notes: dict[str, dict[str, str]] = {}
        self.authority = folder / "ca.pem"
        new = "openssl req -x509 -days 1 -noenc -newkey ec -pkeyopt ec_paramgen_curve:P-256"
        for options in [
            "-subj /CN=authority -keyout ca.key -out ca.pem",
            "-subj /CN=server -keyout key.pem -out server.pem -CA ca.pem -CAkey ca.key"
            " -addext basicConstraints=CA:FALSE -addext extendedKeyUsage=serverAuth"
            f" -addext subjectAltName=DNS:{HOST},DNS:localhost",
        ]:
            subprocess.run(f"{new} {options}".split(), cwd=folder, check=True, capture_output=True)
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(folder / "server.pem", folder / "key.pem")
        self.socket = context.wrap_socket(self.socket, server_side=True)
        threading.Thread(target=self.serve_forever, daemon=True).start()


class Notes(BaseHTTPRequestHandler):
    server: Api

    def answer(self) -> None:
        sent = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "{}")
        name = sent["name"] if self.command == "POST" else self.path.rsplit("/", 1)[1]
        notes = self.server.notes
        if sent:
            notes[name] = notes.get(name, {}) | sent
        note = notes.pop(name, None) if self.command == "DELETE" else notes.get(name)
        body = json.dumps(note or {}).encode()
        self.send_response(200 if note else 404)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    do_GET = do_POST = do_PATCH = do_DELETE = answer
