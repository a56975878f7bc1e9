"""Each way of reaching and signing in to a real API server."""

import json
import shutil

import pytest

from api_server import TOKEN
from translation import block, machine_deployment, path

pytestmark = pytest.mark.usefixtures("cluster_api")
LOOKUP = 'data "clusterapi_machine_deployment" "a" {\n namespace = "default"\n name = "known"\n}\n'


@pytest.fixture(scope="module", autouse=True)
def known(server, cluster_api):
    server.kubectl("apply", manifest=machine_deployment("known"))


def plugin(folder, status):
    """A program that prints an ExecCredential."""
    (folder / "credential.json").write_text(json.dumps({"kind": "ExecCredential", "status": status}))
    return {"command": "cat", "args": [str(folder / "credential.json")]}


def test_files_are_merged_and_their_paths_start_at_each(server, terraform, tmp_path):
    whole = server.config({"client-certificate": "client.crt", "client-key": "client.key"})
    (tmp_path / "users").mkdir()
    for file in (server.certificate, server.key):
        shutil.copy(file, tmp_path / "users")
    (tmp_path / "users/config").write_text(json.dumps({"users": whole.pop("users"), "current-context": "ignored"}))
    (tmp_path / "config").write_text("\ufeff" + json.dumps(whole, indent=1).replace("\n", "\r\n"))
    work = terraform({})
    work.work.environment["KUBECONFIG"] = f"{tmp_path}/missing:{tmp_path}/config:{tmp_path}/users/config"
    work.apply(LOOKUP)


@pytest.mark.parametrize("kind", ["token", "certificate"])
def test_a_plugin_gives_credentials(server, terraform, tmp_path, kind):
    pair = {"clientCertificateData": server.certificate.read_text(), "clientKeyData": server.key.read_text()}
    user = {"exec": plugin(tmp_path, {"token": TOKEN} if kind == "token" else pair)}
    terraform({"config": json.dumps(server.config(user, **{"tls-server-name": "kubernetes.default"}))}).apply(LOOKUP)


def test_plain_settings_do_the_same(server, terraform, tmp_path):
    cluster = {"endpoint": server.url, "ca_certificate": server.ca.read_text()}
    terraform(cluster | {"exec": plugin(tmp_path, {"token": TOKEN})}).apply(LOOKUP)
    terraform(cluster | {"client_certificate": str(server.certificate), "client_key": str(server.key)}).apply(LOOKUP)


def test_an_endpoint_gets_no_credentials_from_the_usual_kubeconfig(server, terraform):
    work = terraform({"endpoint": server.url, "ca_certificate": str(server.ca)})
    work.work.environment["KUBECONFIG"] = str(server.kubeconfig)
    work.apply(LOOKUP, must_fail="system:anonymous")


def test_a_kubeconfig_can_impersonate(server, terraform):
    config = server.config({"token": TOKEN, "as": "visitor"})
    terraform({"config": json.dumps(config)}).apply(LOOKUP, must_fail='User "visitor" cannot get')


def test_a_plan_works_while_the_address_is_unknown(server, terraform):
    def config(generation):
        return f"""
            resource "terraform_data" "cluster" {{
              input            = "{server.url}"
              triggers_replace = {generation}
            }}
            provider "clusterapi" {{
              alias          = "later"
              endpoint       = terraform_data.cluster.output
              token          = "{TOKEN}"
              ca_certificate = "{server.ca}"
            }}
        """ + block("clusterapi", machine_deployment("later", replicas=generation), "provider = clusterapi.later")

    work = terraform({})
    for generation in (1, 2):
        work.apply(config(generation))
        assert server.get(path(machine_deployment("later")))["spec"]["replicas"] == generation
