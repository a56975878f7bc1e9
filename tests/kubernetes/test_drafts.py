"""Unedited drafts of the server's own kinds and of definitions."""

import json
import os
import subprocess

import pytest

from api_server import DEFINITIONS, ROOT
from translation import block, import_block, path

SPECFORM = os.environ.get("SPECFORM", ROOT / "target/debug/specform")


def manifest(version, kind, name, **members):
    return {"apiVersion": version, "kind": kind, "metadata": {"namespace": "default", "name": name}, **members}


@pytest.fixture(scope="module")
def drafts(server, tmp_path_factory):
    project = tmp_path_factory.mktemp("project")

    def specform(*arguments):
        subprocess.run([SPECFORM, *arguments], cwd=project, check=True, stdout=subprocess.PIPE)

    specform("init", ".")
    kinds = {"api/v1": ["secret", "service"], "apis/networking.k8s.io/v1": ["network_policy"]}
    for group, names in kinds.items():
        (project / "openapi.json").write_text(json.dumps(server.get(f"/openapi/v3/{group}")))
        specform("import", "openapi.json", "--provider", "k8s", *(f"--resource={name}" for name in names))
    server.define(ROOT / "tests/kubernetes/volumes.yaml")
    specform("import", ROOT / "tests/kubernetes/volumes.yaml", "--provider", "k8s", "--resource=volume")
    specform("build", "--debug")
    return project / "target/providers/terraform-provider-k8s"


def test_a_secret_is_hidden_and_loses_a_removed_key(server, terraform, drafts):
    work, secret = (
        terraform(provider=drafts),
        manifest("v1", "Secret", "plain", stringData={"a": "dummy-one", "b": "x"}),
    )
    work.apply(block("k8s", secret))
    del secret["stringData"]["b"]
    work.work.configure(block("k8s", secret))
    shown = subprocess.run(
        ["terraform", "plan"], cwd=work.work.directory, env=work.work.environment, capture_output=True
    )
    assert b"(sensitive value)" in shown.stdout and b"dummy-one" not in shown.stdout
    work.apply(block("k8s", secret))
    assert (server.get(path(secret))["data"], work.plan()) == ({"a": "ZHVtbXktb25l"}, [])
    server.write(path(secret), {"data": {"a": "b3RoZXI="}})
    assert work.plan() == ["update"]


def test_another_writers_element_is_neither_drift_nor_erased(server, terraform, drafts):
    def service(*ports, **spec):
        return manifest("v1", "Service", "shared", spec={"ports": list(ports), **spec})

    work, theirs = terraform(provider=drafts), {"name": "metrics", "port": 9090}
    work.apply(block("k8s", service({"name": "http", "port": 80}, publishNotReadyAddresses=False)))
    server.kubectl("apply", "--server-side", "--field-manager=mesh", manifest=service(theirs))
    assert work.plan() == []
    work.apply(block("k8s", service({"name": "http", "port": 81, "targetPort": "web"})))
    assert sorted(port["port"] for port in server.get(path(service()))["spec"]["ports"]) == [81, 9090]


@pytest.mark.parametrize("port", [{"port": 80}, {"port": 80, "protocol": "TCP"}], ids=["left-out", "written"])
def test_a_default_in_an_atomic_list_imports_either_way(server, terraform, drafts, port):
    spec = {"podSelector": {}, "ingress": [{"ports": [port]}]}
    policy = manifest("networking.k8s.io/v1", "NetworkPolicy", f"keys-{len(port)}", spec=spec)
    server.kubectl("apply", "--server-side", manifest=policy)
    assert terraform(provider=drafts).plan(import_block("k8s", policy) + block("k8s", policy)) == []


def test_only_a_change_that_a_rule_forbids_replaces(server, terraform, drafts):
    work, spec = terraform(provider=drafts), {"zone": "a", "size": "1024Mi", "extra": '{"a":{"b":1}}'}

    def config(**changes):
        return block("k8s", manifest("example.com/v1", "Volume", "data", spec=spec | changes))

    work.apply(config())
    url = path(manifest("example.com/v1", "Volume", "data"))
    server.write(url, {"spec": {"extra": {"a": {"theirs": 2}}, "size": "1Gi"}})
    assert work.plan() == []
    assert work.plan(config(zone="b")) == work.plan(config(encrypted=False)) == ["replace"]
    work.apply(config(size="1Gi", source="first"))
    assert server.get(url)["spec"]["extra"] == {"a": {"b": 1, "theirs": 2}}
    assert work.plan(config(source="second")) == ["replace"]
    assert work.plan(config()) == ["update"]


def test_the_page_on_karpenter_works(server):
    if not DEFINITIONS.exists():
        pytest.skip("Karpenter's definition is not here")
    server.define(DEFINITIONS / "karpenter.sh_nodepools.yaml")
    environment = os.environ | {"KUBECONFIG": str(server.kubeconfig), "NO_PROXY": "127.0.0.1"}
    subprocess.run([ROOT / "tests/manual/follow", "docs/karpenter.md"], cwd=ROOT, env=environment, check=True)
