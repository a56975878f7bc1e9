"""The Cluster API provider on a real API server. The tests play the controllers and an autoscaler."""

import base64
import json
from concurrent.futures import ThreadPoolExecutor

import pytest
import yaml

from api_server import DEFINITIONS, TOKEN, wait_until
from translation import block, import_block, machine_deployment, path

pytestmark = pytest.mark.usefixtures("cluster_api")


def config(manifest, more=""):
    return block("clusterapi", manifest, more)


def report(server, url, generation, status="True", **more):
    condition = {"type": "Available", "status": status, "observedGeneration": generation, "reason": "Tested"}
    condition |= {"message": "", "lastTransitionTime": "2026-01-01T00:00:00Z"} | more
    server.write(f"{url}/status", {"status": {"conditions": [condition]}})


def samples(file, namespace):
    documents = yaml.safe_load_all((DEFINITIONS / "manifests" / file).read_text())
    ours = [document for document in documents if document["apiVersion"].startswith("cluster.x-k8s.io/")]
    return [document | {"metadata": document["metadata"] | {"namespace": namespace}} for document in ours]


def as_list(manifests):
    return {"apiVersion": "v1", "kind": "List", "items": manifests}


@pytest.mark.parametrize("cli", ["terraform", "tofu"])
def test_a_cluster_lives_with_its_controller(server, terraform, cli):
    cluster = samples("simple-cluster.yaml", "default")[0]
    cluster["metadata"]["name"] = cli
    work, url, waiting = terraform(cli=cli), path(cluster), 'wait_for = ["Available"]'
    with ThreadPoolExecutor() as pool:
        applying = pool.submit(work.apply, config(cluster, waiting))
        wait_until(lambda: server.get(url) or applying.done(), "the cluster")
        endpoint = {"host": "10.0.0.1", "port": 6443}
        metadata = {"finalizers": ["cluster.cluster.x-k8s.io"], "labels": {"seen": "yes"}}
        server.write(url, {"metadata": metadata, "spec": {"controlPlaneEndpoint": endpoint}})
        report(server, url, server.get(url)["metadata"]["generation"])
        applying.result()
    state = work.state("clusterapi_cluster")
    assert (state["spec"]["control_plane_endpoint"], state["labels"]) == (endpoint, None)
    assert state["status"]["conditions"][0]["status"] == "True"
    assert work.plan() == []

    # The condition is true, but of the generation before.
    del cluster["spec"]["clusterNetwork"]["serviceDomain"]
    limits = 'timeouts {\n update = "2s"\n delete = "2s"\n}'
    work.apply(
        config(cluster, f"{waiting}\n{limits}"), must_fail="Available at generation 3; at generation 2 it was True"
    )
    live = server.get(url)
    assert live["spec"] == cluster["spec"] | {"controlPlaneEndpoint": endpoint}
    ours = next(entry for entry in live["metadata"]["managedFields"] if entry["manager"] == "Terraform")
    assert "f:controlPlaneEndpoint" not in ours["fieldsV1"]["f:spec"]

    report(server, url, 3, "False", message="no machine has joined")
    work.apply(
        config(cluster, f"{waiting}\n{limits}"), must_fail="Available, which is False: Tested: no machine has joined"
    )
    work.apply(config(cluster, limits))
    work.destroy(must_fail="These finalizers hold it: cluster.cluster.x-k8s.io")
    server.write(url, {"metadata": {"finalizers": None}})
    work.destroy()
    assert server.get(url) is None


def test_a_pool_shares_its_size_with_an_autoscaler(server, terraform):
    work, url = terraform(), path(machine_deployment("scaled"))

    def scale(count):
        server.write(f"{url}/scale", {"spec": {"replicas": count}}, "autoscaler")

    work.apply(config(machine_deployment("scaled", replicas=2)))
    scale(7)
    assert work.plan() == ["update"]
    work.apply(
        config(machine_deployment("scaled", replicas=3)), must_fail='(?s)"autoscaler".*replicas.*`force_conflicts`'
    )
    assert server.get(url)["spec"]["replicas"] == 7
    work.apply(config(machine_deployment("scaled", replicas=3), "force_conflicts = true"))
    assert server.get(url)["spec"]["replicas"] == 3

    scale(8)
    work.apply(config(machine_deployment("scaled", paused=True)))
    scale(9)
    assert work.plan() == []
    data = 'data "clusterapi_machine_deployment" "a" {\n namespace = "default"\n name = "scaled"\n}\n'
    output = 'output "size" { value = data.clusterapi_machine_deployment.a.spec.replicas }\n'
    work.apply(config(machine_deployment("scaled")) + data + output)
    assert server.get(url)["spec"] == machine_deployment("scaled", replicas=9)["spec"]
    assert work.work.state()["outputs"]["size"]["value"] == 9
    assert work.plan(config(machine_deployment("scaled", clusterName="other"))) == ["replace"]


@pytest.mark.parametrize("file", ["simple-cluster.yaml", "machine-pool.yaml"])
def test_the_samples_give_the_same_objects_as_kubectl(server, terraform, file):
    ours, theirs = (samples(file, f"{who}-{file.removesuffix('.yaml')}") for who in ("ours", "theirs"))
    for manifests in (ours, theirs):
        server.call("POST", "/api/v1/namespaces", {"metadata": {"name": manifests[0]["metadata"]["namespace"]}})
    terraform().apply("".join(map(config, ours)))
    server.kubectl("apply", "--server-side", manifest=as_list(theirs))

    def stored(manifest):
        live = server.get(path(manifest))
        metadata = live["metadata"]
        return live | {"metadata": sorted(metadata)}, [entry["fieldsV1"] for entry in metadata["managedFields"]]

    assert len(ours) == 2
    assert list(map(stored, ours)) == list(map(stored, theirs))


@pytest.mark.parametrize("command", ["apply --server-side", "apply", "create"])
def test_objects_of_kubectl_import_and_become_ours(server, terraform, command):
    namespace = command.replace(" --", "-")
    manifests = samples("simple-cluster.yaml", namespace) + samples("machine-pool.yaml", namespace)[1:]
    server.call("POST", "/api/v1/namespaces", {"metadata": {"name": namespace}})
    server.kubectl(*command.split(), manifest=as_list(manifests))
    pool, work = manifests[2], terraform()
    server.write(path(pool), {"metadata": {"labels": {"seen": "yes"}}, "spec": {"providerIDList": ["a"]}})

    imports = "".join(import_block("clusterapi", manifest) for manifest in manifests)
    assert work.plan(imports + "".join(map(config, manifests))) == []
    work.run("apply", "-auto-approve")
    pool["spec"]["replicas"] = 5
    del pool["spec"]["template"]["spec"]["version"]
    work.apply("".join(map(config, manifests)))
    live = server.get(path(pool))
    assert (live["spec"], live["metadata"]["labels"]) == (pool["spec"] | {"providerIDList": ["a"]}, {"seen": "yes"})
    assert work.plan() == []


def test_the_kubeconfig_signs_in_and_is_never_stored(server, terraform):
    text = yaml.safe_dump(server.config({"token": TOKEN}))
    secret = {"metadata": {"name": "workload-kubeconfig"}, "data": {"value": base64.b64encode(text.encode()).decode()}}
    server.call("POST", "/api/v1/namespaces/default/secrets", secret)
    work, inner = terraform(), machine_deployment("inner")
    ephemeral = 'ephemeral "clusterapi_kubeconfig" "a" {\n namespace = "default"\n cluster_name = "workload"\n}\n'
    provider = 'provider "clusterapi" {\n alias = "b"\n config = ephemeral.clusterapi_kubeconfig.a.kubeconfig\n}\n'
    messages = work.apply(ephemeral + provider + config(inner, "provider = clusterapi.b"))
    assert server.get(path(inner))
    assert TOKEN not in json.dumps([messages, work.work.state()])
