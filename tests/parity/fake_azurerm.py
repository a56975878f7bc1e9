"""A stateful fake of Azure's resource manager, with AKS and the few other reads that its resources make.

Message shapes are Microsoft's own (see aks/model.py). Defaults and refusals are modelled on what AKS documents;
they were not captured from the live service.
"""

import re
from pathlib import Path
from typing import Self

from aks import entra, model, tls, versions
from aks.entra import SUBSCRIPTION
from aks.service import Aks
from aks.shapes import Refusal, refuse_if
from aks.store import OPERATIONS
from harness.case import Failure
from loopback import Cloud, Object, Reply, Request, put

HOME = f"/subscriptions/{SUBSCRIPTION}"
VAULT = {
    "id": f"{HOME}/resourceGroups/keys/providers/Microsoft.KeyVault/vaults/parity",
    "name": "parity",
    "properties": {"vaultUri": "https://parity.vault.azure.net/"},
}
OTHER_READS: dict[str, Object] = {
    f"{HOME}/providers/microsoft.containerservice/locations/[a-z0-9]+/orchestrators": versions.orchestrators(),
    f"{HOME}/.*/providers/microsoft.network/virtualnetworks/.*": {"properties": {"provisioningState": "Succeeded"}},
    f"{HOME}/(resources|providers/microsoft.keyvault/vaults)": {"value": [VAULT]},
    f"{HOME}/providers": {"value": [{"namespace": "Microsoft.ContainerService", "registrationState": "Registered"}]},
}


class Fake(Cloud):
    source = "hashicorp/azurerm"

    def __init__(self) -> None:
        self.aks, self.entra = Aks(), entra.Entra()
        self.store = self.aks.store

    def __enter__(self) -> Self:
        """The plain server remains as the proxy that refuses everything."""
        super().__enter__()
        self.certificate = tls.credentials()[1]
        self._tls_server = tls.TlsServer(self._serve)
        return self

    def __exit__(self, *_: object) -> None:
        self._tls_server.close()
        super().__exit__()

    def provider_settings(self) -> Object:
        return {
            "metadata_host": f"127.0.0.1:{self._tls_server.server_port}",
            "subscription_id": SUBSCRIPTION,
            "tenant_id": entra.TENANT,
            "client_id": entra.CLIENT,
            "client_secret": entra.SECRET,
            "use_cli": False,
            "msi_endpoint": f"http://{self.address}/identity",
            "resource_provider_registrations": "none",
            "features": {},
        }

    def environment(self, home: Path) -> dict[str, str]:
        (home / "fake.pem").write_text(self.certificate)
        return {"SSL_CERT_FILE": str(home / "fake.pem"), "ARM_PROVIDER_ENHANCED_VALIDATION": "false"}

    def objects(self) -> Object:
        return {name.split("/managedclusters/")[1]: item for name, item in self.store.objects.items()}

    def pending(self) -> list[str]:
        return [operation.name for operation in self.store.running.values()]

    def drift(self, changes: Object) -> None:
        """`changes` maps a name in `objects` to new values by dotted path, or to null to delete the object."""
        for short, values in changes.items():
            name = next((name for name in self.store.objects if name.endswith(f"/managedclusters/{short}")), None)
            if name is None:
                raise Failure(f"drift.json names {short}, which does not exist")
            if values is None:
                self.store.remove(name)
            for path, value in (values or {}).items():
                put(self.store.objects[name], path, value)

    def update_calls(self) -> set[str]:
        return self.aks.calls

    def handle(self, request: Request) -> Reply | None:
        call = f"{request.method} {request.path}"
        if call == "GET /metadata/endpoints":
            return Reply(200, self.entra.endpoints(request))
        if call == f"POST /{entra.TENANT}/oauth2/v2.0/token":
            return self.entra.token(request)
        try:
            self.entra.admit(request)
            if request.method in ("POST", "PUT") and "Content-Length" not in request.headers:
                raise Refusal("LengthRequired", "The request must have a content length.", 411)
            refuse_if("api-version" not in request.query, "MissingApiVersionParameter", "api-version is required.")
            return self.route(request)
        except Refusal as refusal:
            return refusal.reply

    def route(self, request: Request) -> Reply | None:
        path, version = request.path.lower(), request.query["api-version"]
        for method, pattern, action in self.aks.routes:
            if method == request.method and (match := re.fullmatch(pattern, path)):
                refuse_if(version != model.VERSION, "InvalidApiVersionParameter", f"{version} is not served.")
                return action(request, match[1])
        if request.method != "GET":
            return None
        if path.startswith(OPERATIONS.lower()):
            return self.store.poll(path.split("/")[-1])
        return next((Reply(200, body) for pattern, body in OTHER_READS.items() if re.fullmatch(pattern, path)), None)
