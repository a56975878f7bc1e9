"""HTTPS on loopback, since hashicorp/azurerm speaks nothing else."""

import functools
import socket
import ssl
import subprocess
import tempfile
import threading
from pathlib import Path
from typing import Any

from wire import Server

MAKING = threading.Lock()


def credentials() -> tuple[ssl.SSLContext, str]:
    """The server's side of TLS, and its certificate. All fakes in a process share them, so that one file trusts all."""
    with MAKING:
        return make_credentials()


@functools.cache
def make_credentials() -> tuple[ssl.SSLContext, str]:
    with tempfile.TemporaryDirectory() as scratch:
        key, certificate = Path(scratch) / "key.pem", Path(scratch) / "certificate.pem"
        command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=fake"
        extensions = "-addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=critical,CA:FALSE"
        words = f"{command} {extensions}".split()
        subprocess.run([*words, "-keyout", str(key), "-out", str(certificate)], check=True, capture_output=True)
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(certificate, key)
        return context, certificate.read_text()


class TlsServer(Server):
    def get_request(self) -> tuple[socket.socket, Any]:
        connection, address = super().get_request()
        # The handshake is left to the connection's own thread.
        return credentials()[0].wrap_socket(connection, server_side=True, do_handshake_on_connect=False), address
