"""Defaults, drift, revisions, and the differences that must not show in a plan."""

import json

from workspace import NAME, Workspace, cluster, group

NODES = f"{NAME}/instancegroup/nodes"
ROLE_LABEL = {"node-role.kubernetes.io/node": ""}


def subnet(name, kind="Private", **more):
    return {"name": name, "type": kind, "zone": f"eu-west-1{name[0]}"} | more


class Defaults(Workspace):
    def ranges(self):
        return {each["name"]: each.get("cidr") for each in self.manifest()["spec"]["subnets"]}

    def test_ranges_are_given_out_in_zone_order_and_then_stay(self):
        subnets = [subnet("c"), subnet("b"), subnet("b-utility", "Utility"), subnet("d", cidr="172.20.64.0/20")]
        self.manage(cluster(subnet=subnets))
        self.apply()
        ranges = {"b": "172.20.32.0/19", "c": "172.20.96.0/19", "b-utility": "172.20.0.0/22", "d": "172.20.64.0/20"}
        self.assertEqual(self.ranges(), ranges)
        spec = self.manifest()["spec"]
        self.assertEqual((spec["networkCIDR"], spec["nonMasqueradeCIDR"]), ("172.20.0.0/16", "100.64.0.0/10"))

        self.manage(cluster(subnet=[subnet("a"), subnet("a-utility", "Utility"), *subnets]))
        self.apply()
        self.assertEqual(self.ranges(), ranges | {"a": "172.20.128.0/19", "a-utility": "172.20.4.0/22"})
        self.assert_no_changes()

    def test_the_pod_range_depends_on_the_network_plugin(self):
        clusters = {
            "vpc": cluster(name="vpc", networking={"amazon_vpc": {}}),
            "gce": cluster(name="gce", networking={"gce": {}}, cloud_provider={"gce": {}}),
        }
        self.configure(resource={"kops_cluster": clusters})
        self.apply()
        self.assertEqual(self.manifest("vpc/config")["spec"]["nonMasqueradeCIDR"], "172.20.0.0/16")
        spec = self.manifest("gce/config")["spec"]
        self.assertFalse({"nonMasqueradeCIDR", "networkCIDR"} & spec.keys())
        ranges = [spec["podCIDR"], spec["serviceClusterIPRange"], spec["subnets"][0]["cidr"]]
        self.assertEqual(ranges, ["10.4.0.0/14", "10.0.16.0/20", "10.0.32.0/20"])
        self.assert_no_changes()

    def test_the_ranges_of_an_existing_vpc_are_looked_up_once(self):
        asked = []

        def ec2(request):
            asked.append(request.get("VpcId.1") or request["SubnetId.1"])
            self.assertIn("/eu-west-1/ec2/", request["authorization"])
            more = "<cidrBlockAssociationSet><item><cidrBlock>10.9.0.0/16</cidrBlock></item></cidrBlockAssociationSet>"
            found = {"vpc-1": "10.42.0.0/16", "subnet-1": "10.42.32.0/24"}.get(asked[-1])
            return (200, f"{more}<cidrBlock>{found}</cidrBlock>") if found else (400, "<Message>No such VPC</Message>")

        self.environment["AWS_ENDPOINT_URL_EC2"] = self.serve(ec2)
        aws = {"access_key": "dummy-id", "secret_key": "dummy-secret"}
        arguments = cluster(networking={"amazon_vpc": {}}, subnet=[subnet("a", provider_id="subnet-1"), subnet("b")])
        self.manage(arguments | {"network_id": "vpc-2"}, aws=aws)
        self.fails("apply", "range of vpc-2", "No such VPC")
        self.manage(arguments | {"network_id": "vpc-1"}, aws=aws)
        self.apply()
        spec = self.manifest()["spec"]
        self.assertEqual((spec["networkCIDR"], spec["nonMasqueradeCIDR"]), ("10.42.0.0/16", "10.42.0.0/16"))
        self.assertEqual(self.ranges(), {"a": None, "b": "10.42.64.0/19"})
        self.assert_no_changes()
        self.assertEqual(asked, ["vpc-2", "vpc-1", "subnet-1"])

    def test_the_channels_image_is_stored_and_stays(self):
        images = [
            {"name": "for-gce", "providerID": "gce"},
            {"name": "too-old", "providerID": "aws", "kubernetesVersion": ">=1.9.0 <1.25.3"},
            {"name": "for-arm", "providerID": "aws", "architectureID": "arm64", "kubernetesVersion": ">=1.25.3"},
            {"name": "first", "providerID": "aws", "architectureID": "amd64", "kubernetesVersion": ">=1.20.0 <1.27.0"},
        ]
        url = self.serve(
            lambda it: (200, json.dumps({"spec": {"images": images}})) if it["path"] == "/ours" else (404, "")
        )
        groups = [group("nodes", machine_type="g4dn.xlarge"), group("arm", machine_type="m6gd.large")]
        self.manage(cluster(channel=f"{url}/ours"), *groups)
        self.apply()
        images[-1]["name"] = "later"
        self.manage(cluster(channel=f"{url}/none"), groups[0] | {"max_size": 3}, groups[1], group("loose"))
        self.assertIn("No image was stored for loose", self.apply())
        stored = [
            self.manifest(f"{NAME}/instancegroup/{name}")["spec"].get("image") for name in ("nodes", "arm", "loose")
        ]
        self.assertEqual(stored, ["first", "for-arm", None])
        self.assertIn("The group has no `image`", self.cli("plan", "-detailed-exitcode"))

    def test_values_that_are_known_only_at_apply(self):
        late = {"terraform_data": {"late": {"input": {"range": "10.0.0.0/16", "name": NAME, "time": "90s"}}}}
        name, network, time = (f"${{terraform_data.late.output.{key}}}" for key in ("name", "range", "time"))
        arguments = cluster(name=name, network_cidr=network, kube_api_server={"event_ttl": time})
        gce = cluster(
            name="gce", networking={"gce": {}}, cloud_provider={"gce": {}}, subnet=[subnet("a", cidr=network)]
        )
        self.configure(resource=late | {"kops_cluster": {"c": arguments, "gce": gce}})
        self.apply()
        self.assertEqual(self.manifest("gce/config")["spec"]["serviceClusterIPRange"], "10.1.0.0/20")
        self.assertEqual(self.ranges(), {"a": "10.0.32.0/19"})
        self.assertEqual(self.manifest()["spec"]["masterPublicName"], f"api.{NAME}")
        self.assert_no_changes()


class Refusals(Workspace):
    def test_what_needs_a_cloud_is_asked_for(self):
        self.manage(cluster(kubernetes_version=None, cloud_provider={"azure": {}}))
        self.fails("plan", "Set kubernetes_version", "Set network_cidr")
        self.manage(cluster(cloud_provider={"gce": {}}, network_id="shared"))
        self.fails("plan", "Set subnet.0.cidr")

    def test_invalid_values(self):
        server = {"event_ttl": "1d", "memory_request": "1K"}
        clouds, secrets = {"aws": {}, "gce": {}}, {"docker_config": "[]"}
        self.manage(cluster(kube_api_server=server, cloud_provider=clouds, admin_ssh_key="key", secrets=secrets))
        self.fails("plan", "a duration", "a quantity", "exactly one of", "OpenSSH public key", "JSON object")

    def test_nothing_is_overwritten_or_orphaned(self):
        self.put({"kind": "Cluster"})
        self.manage(cluster())
        self.fails("apply", "exists already")
        self.assertEqual(self.manifest(), {"kind": "Cluster"})
        self.configure(resource={"kops_instance_group": {"g": group("nodes", cluster_name="other")}})
        self.fails("apply", "no cluster other")

    def test_a_manifest_under_another_name_is_not_imported(self):
        self.put({"kind": "Cluster", "metadata": {"name": "original"}})
        self.manage(cluster())
        self.assertIn("calls itself original", " ".join(self.cli("import", "kops_cluster.c", NAME, status=1).split()))

    def test_mock(self):
        self.manage(cluster(), mock=True)
        self.fails("plan", "mock is not supported")


class Changes(Workspace):
    def test_what_kops_adds_and_respells_is_no_change(self):
        policies = [{"key": key, "value": [value]} for key, value in [("node", "1"), ("master", "2"), ("node", "3")]]
        arguments = cluster(
            networking={"flannel": {}},
            external_policies=policies,
            kube_api_server={"event_ttl": "90s", "memory_request": "2048Mi", "anonymous_auth": {}},
            network_id="",
        )
        self.manage(arguments, group("nodes"))
        self.apply()
        config, nodes = self.manifest(), self.manifest(NODES)
        self.assertEqual(config["spec"]["externalPolicies"], {"node": ["3"], "master": ["2"]})
        self.assertEqual(
            config["spec"]["kubeAPIServer"], {"eventTTL": "1m30s", "memoryRequest": "2Gi", "anonymousAuth": False}
        )
        self.assert_no_changes()

        config["apiVersion"] = "kops/v1alpha2"
        config["spec"] |= {
            "api": {"dns": {}},
            "authorization": {"alwaysAllow": {}},
            "networking": {"flannel": {"backend": "udp"}},
            "topology": {"masters": "public", "nodes": "public", "dns": {"type": "Public"}},
            "iam": {"legacy": False},
            "masterInternalName": f"api.internal.{NAME}",
        }
        nodes["metadata"]["labels"] = {"kops.k8s.io/cluster": NAME}
        nodes["spec"] |= {"manager": "CloudGroup", "image": "ami-1", "kubelet": {"nodeLabels": ROLE_LABEL}}
        self.put(config)
        self.put(nodes, NODES)
        self.assert_no_changes()

        arguments["kube_api_server"] |= {"event_ttl": "1.5m", "memory_request": "2Gi"}
        self.manage(arguments | {"external_policies": policies[1:]}, group("nodes"))
        self.assert_no_changes()

        for labels in ({"team": "a"}, None):
            self.manage(arguments, group("nodes", labels=labels))
            self.apply()
            metadata = self.manifest(NODES)["metadata"]
            self.assertEqual(metadata["labels"], {"kops.k8s.io/cluster": NAME} | (labels or {}))
            self.assertNotIn("generation", metadata)

    def test_the_default_load_balancer_of_a_private_cluster_is_no_change(self):
        self.manage(cluster(topology={"masters": "private", "nodes": "private"}))
        self.apply()
        config = self.manifest()
        config["spec"]["api"] = {"loadBalancer": {"type": "Public", "class": "Classic"}}
        config["spec"]["topology"]["dns"] = {"type": "Public"}
        self.put(config)
        self.assert_no_changes()
        config["spec"]["api"] = {"dns": {}}
        self.put(config)
        self.cli("plan", "-detailed-exitcode", status=2)

    def test_drift_is_undone_and_unknown_keys_survive(self):
        arguments = cluster(networking={"cilium": {"masquerade": False}}, external_dns={"provider": "none"})
        self.manage(arguments, group("nodes", min_size=0))
        self.apply()
        self.assertEqual(self.state("kops_cluster.c")["revision"], 1)
        config = self.manifest()
        self.assertEqual(config["spec"]["networking"], {"cilium": {"disableMasquerade": True}})
        config["metadata"]["generation"] = 7
        config["spec"] |= {"gossipConfig": {"protocol": "mesh"}, "channel": "alpha"}
        config["spec"]["etcdClusters"][0]["enableEtcdTLS"] = True
        self.put(config)
        (self.store / NODES).unlink()

        etcd = [arguments["etcd_cluster"][0] | {"name": "events"}, arguments["etcd_cluster"][0] | {"version": "3.5"}]
        self.manage(
            arguments | {"etcd_cluster": etcd, "external_dns": {"provider": "external-dns"}}, group("nodes", min_size=0)
        )
        self.assertIn("1 added, 1 changed", self.apply())
        del config["spec"]["channel"]
        (main,) = config["spec"]["etcdClusters"]
        config["spec"]["etcdClusters"] = [
            {"name": "events", "etcdMembers": main["etcdMembers"]},
            main | {"version": "3.5"},
        ]
        config["spec"]["externalDns"] = {"provider": "external-dns"}
        config["metadata"]["generation"] = 8
        self.assertEqual(self.manifest(), config)
        self.assertEqual(self.manifest(NODES)["spec"]["minSize"], 0)
        self.assertEqual(self.state("kops_cluster.c")["revision"], 2)

        self.manage(arguments, delete_state_only=True)
        self.fails("apply", "etcd cluster `events` cannot be removed")
        self.assertEqual(self.manifest(), config)
        self.apply("-destroy")
        self.assertEqual(self.files(), {})

    def test_a_groups_kubelet_goes_with_its_block_and_upstreams_copy_is_named(self):
        for kubelet in ({"max_pods": 30}, None):
            self.manage(cluster(), group("nodes", kubelet=kubelet))
            self.apply()
        nodes = self.manifest(NODES)
        self.assertNotIn("kubelet", nodes["spec"])

        nodes["spec"]["kubelet"] = {"maxPods": 50, "nodeLabels": ROLE_LABEL}
        self.put(nodes, NODES)
        self.assertIn("Check `kubelet`", self.cli("plan", "-detailed-exitcode"))
        late = group("nodes", node_labels={"tier": "${terraform_data.late.output}"})
        resources = {"kops_cluster": {"c": cluster()}, "kops_instance_group": {"nodes": late}}
        self.configure(resource=resources | {"terraform_data": {"late": {"input": "web"}}})
        self.apply()
        self.assertNotIn("kubelet", self.manifest(NODES)["spec"])

    def test_data_sources_read_the_same_files(self):
        arguments = cluster(external_policies=[{"key": "node", "value": ["a"]}], tag_subnets={"value": False})
        arguments |= {"external_dns": {"provider": "none"}, "secrets": {"docker_config": "{}"}}
        resources = {"kops_cluster": {"c": arguments}, "kops_instance_group": {"g": group("nodes", min_size=0)}}
        data = {
            "kops_cluster": {"c": {"name": "${kops_cluster.c.id}"}},
            "kops_instance_group": {"g": {"cluster_name": NAME, "name": "${kops_instance_group.g.name}"}},
        }
        self.configure(resource=resources, data=data)
        self.apply()
        for address in ("kops_cluster.c", "kops_instance_group.g"):
            managed, read = self.state(address), self.state(f"data.{address}")
            self.assertEqual(read.pop("id"), "-")
            self.assertEqual({key: managed[key] or None for key in read}, {key: read[key] or None for key in read})
        self.assertEqual(self.state("data.kops_instance_group.g")["min_size"], 0)
        self.assertEqual(self.state("kops_instance_group.g")["id"], f"{NAME}/nodes")


class Migration(Workspace):
    def test_state_with_the_old_sdks_zero_values_plans_no_change(self):
        from manifests import SCHEMA  # Skips this test where the reference is missing.

        def fill(block, values):
            zeros = {"string": "", "number": 0, "bool": False, "list": [], "map": {}}
            for name, attribute in block.get("attributes", {}).items():
                kind = attribute["type"]
                if values[name] is None:
                    values[name] = zeros[kind if isinstance(kind, str) else kind[0]]
            for name, inner in block.get("block_types", {}).items():
                for element in values[name]:
                    fill(inner["block"], element)

        self.install_kops()
        self.put_groups()
        arguments = cluster(kubelet={"anonymous_auth": {"value": False}}, kube_api_server={"event_ttl": "1h"})
        updater = {
            "cluster_name": "${kops_cluster.c.name}",
            "validate": {"skip": True},
            "rolling_update": {"skip": True},
        }
        nodes = group("nodes", rolling_update={"max_surge": "1"})
        resources = {"kops_cluster": arguments, "kops_instance_group": nodes, "kops_cluster_updater": updater}
        self.configure(resource={kind: {"c": each} for kind, each in resources.items()})
        self.apply()
        state = json.loads((self.folder / "terraform.tfstate").read_text())
        for resource in state["resources"]:
            (instance,) = resource["instances"]
            instance["attributes"].pop("timeouts")
            fill(SCHEMA["resource_schemas"][resource["type"]]["block"], instance["attributes"])
            if resource["type"] == "kops_cluster":
                instance["attributes"]["authorization"] = [{"always_allow": [{}], "rbac": []}]
        self.write("terraform.tfstate", json.dumps(state))
        self.assert_no_changes()
