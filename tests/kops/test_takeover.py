"""The edition `v1_36` takes over stores and state of earlier versions, with an empty plan."""

import json

from workspace import NAME, SOURCE, SOURCE_1_36, Workspace, cluster, cluster_1_36, group

OFF = {"value": False}
NETWORK = {
    "network_cidr": "10.1.0.0/16",
    "additional_network_cidrs": ["10.2.0.0/16"],
    "non_masquerade_cidr": "100.64.0.0/11",
    "pod_cidr": "100.64.0.0/12",
    "service_cluster_ip_range": "100.80.0.0/13",
    "tag_subnets": OFF,
    "egress_proxy": {"http_proxy": {"host": "proxy", "port": 3128}},
}
SUBNET = {"name": "a", "type": "Private", "zone": "eu-west-1a"}
AWS_ADDONS = {"pod_identity_webhook": {"enabled": True}, "warm_pool": {"min_size": 1}}
AWS_CONFIG = {"elb_security_group": "sg-1", "disable_security_group_ingress": True, "node_ip_families": ["ipv4"]}
GCE_CONFIG = {"multizone": True, "node_tags": "t", "node_instance_prefix": "n"}
UNMOVED = {
    "additional_policies": {"master": "[]"},
    "external_policies": [{"key": "master", "value": ["arn"]}],
    "kube_api_server": {"oidc_issuer_url": "https://id.example.com", "oidc_client_id": "c"},
}
DISK = {"size": 20, "type": "gp3", "iops": 3000, "throughput": 125, "encryption": True, "encryption_key": "k"}


def resources(aws, gce, plain, plane):
    clusters = {"c": aws, "gce": gce | {"name": "gce"}, "plain": plain | {"name": "plain"}}
    return {"kops_cluster": clusters, "kops_instance_group": {"plane": plane, "nodes": group("nodes", image="ami-1")}}


BEFORE = resources(
    cluster(
        **NETWORK | AWS_ADDONS | UNMOVED,
        networking={"cilium": {"enable_l7_proxy": False, "install_iptables_rules": False}},
        subnet=[SUBNET | {"provider_id": "subnet-1"}],
        topology={"masters": "private", "nodes": "private", "dns": {"type": "Private"}},
        isolate_masters=True,
        master_public_name="k.example.com",
        additional_sans=["san"],
        kubernetes_api_access=["10.0.0.0/8"],
        api={"load_balancer": {"type": "Internal"}},
        master_kubelet={"max_pods": 10},
        node_termination_handler={"enabled": True, "enable_sqs_termination_draining": False},
        aws_load_balancer_controller={"enabled": True},
        cloud_config=AWS_CONFIG | {"manage_storage_classes": False, "aws_ebs_csi_driver": {"enabled": True}},
    ),
    cluster(
        cloud_provider={"gce": {}},
        networking={"gce": {}},
        project="p",
        config_store="s3://unread",
        topology={"dns": {}},
        cloud_config=GCE_CONFIG | {"gce_service_account": "s", "gcp_pd_csi_driver": {"enabled": True}},
    ),
    cluster(networking={"kuberouter": {}}, cloud_config={}),
    group("plane", role="Master", image="ami-1", **{f"root_volume_{key}": value for key, value in DISK.items()}),
)
AWS = {
    "node_termination_handler": {"enabled": True, "enable_sqs_termination_draining": OFF},
    "load_balancer_controller": {"enabled": True},
    "ebs_csi_driver": {"enabled": True},
}
NETWORKING = {
    "cilium": {"enable_l7_proxy": OFF, "install_iptables_rules": OFF},
    "subnet": [SUBNET | {"id": "subnet-1"}],
    "topology": {"dns": "Private"},
    "isolate_control_plane": True,
}
API = {"public_name": "k.example.com", "additional_sans": ["san"], "access": ["10.0.0.0/8"]}
GCE = {"project": "p", "service_account": "s", "pd_csi_driver": {"enabled": True}}
AFTER = resources(
    cluster(
        **UNMOVED,
        subnet=None,
        networking=NETWORK | NETWORKING,
        cloud_provider={"aws": AWS_ADDONS | AWS_CONFIG | AWS},
        api=API | {"load_balancer": {"type": "Internal"}},
        control_plane_kubelet={"max_pods": 10},
        cloud_config={"manage_storage_classes": OFF},
    ),
    cluster(
        subnet=None, networking={"gcp": {}, "subnet": cluster()["subnet"]}, cloud_provider={"gce": GCE_CONFIG | GCE}
    ),
    cluster(subnet=None, networking={"kube_router": {}, "subnet": cluster()["subnet"]}),
    group("plane", role="ControlPlane", image="ami-1", root_volume=DISK),
)


def fill(block, values):
    """Gives every unset attribute its zero, as the Go providers do."""
    zeros = {"string": "", "number": 0, "bool": False, "list": [], "map": {}}
    for name, attribute in block.get("attributes", {}).items():
        kind = attribute["type"]
        if values[name] is None:
            values[name] = zeros[kind if isinstance(kind, str) else kind[0]]
    for name, inner in block.get("block_types", {}).items():
        for element in values[name] if name != "timeouts" else []:
            fill(inner["block"], element)


class Takeover(Workspace):
    def edit_state(self, edit):
        state = json.loads((self.folder / "terraform.tfstate").read_text())
        for resource in state["resources"]:
            edit(resource["type"], resource["instances"][0])
        self.write("terraform.tfstate", json.dumps(state))

    def store_zeros(self):
        output = self.cli("providers schema", "-json")
        (schema,) = json.loads(output[output.index('{"format_version"') :])["provider_schemas"].values()
        self.edit_state(lambda kind, instance: fill(schema["resource_schemas"][kind]["block"], instance["attributes"]))

    def move(self, rewritten=AFTER):
        self.source = SOURCE_1_36
        self.configure(resource=rewritten)
        self.cli("state replace-provider", "-auto-approve", SOURCE, SOURCE_1_36)

    def assert_taken_over(self):
        files = self.files()
        self.assertIn("0 added, 0 changed, 0 destroyed", self.apply())
        self.assertEqual(self.files(), files)
        self.assertEqual(self.state("kops_cluster.c")["revision"], 1)

    def test_from_the_first_edition(self):
        self.configure(resource=BEFORE)
        self.apply()
        self.move()
        # Without a refresh, every value must come through the upgrades.
        self.cli("plan", "-refresh=false", "-detailed-exitcode")
        self.assert_taken_over()

    def test_the_updater_runs_once_for_the_new_version(self):
        updater = {"cluster_name": NAME, "validate": {"skip": True}, "depends_on": ["kops_cluster.c"]}
        self.put_groups()
        self.install_kops(minor=36)
        older = cluster(kubernetes_version="1.36.1")
        self.configure(resource={"kops_cluster": {"c": older}, "kops_cluster_updater": {"u": updater}})
        self.apply()
        self.calls()
        self.move({"kops_cluster": {"c": cluster_1_36()}, "kops_cluster_updater": {"u": updater}})
        self.assertIn("0 added, 1 changed, 0 destroyed", self.apply())
        roles = [call["flags"].get("instance-group-roles") for call in self.calls() if "yes" in call["flags"]]
        self.assertEqual(roles, ["control-plane,apiserver"] * 2 + [None] * 3)
        self.assert_no_changes()

    def test_from_the_go_provider_for_1_25(self):
        self.configure(resource=BEFORE)
        self.apply()
        config = self.manifest("plain/config")
        config["spec"] |= {"api": {"dns": {}}, "masterInternalName": "api.internal.plain"}
        config["spec"]["topology"] = {"masters": "public", "nodes": "public", "dns": {"type": "Public"}}
        self.put(config, "plain/config")
        self.apply("-refresh-only")
        self.store_zeros()
        self.move()
        self.assert_taken_over()

    def test_from_the_go_provider_for_1_36_and_its_version_before(self):
        self.source = SOURCE_1_36
        self.configure(resource=AFTER)
        self.apply()
        config = self.manifest()
        config["spec"]["etcdClusters"][0]["manager"] = {"backupRetentionDays": 90}
        config["spec"]["authorization"] = {"rbac": {}}
        self.put(config)
        self.apply("-refresh-only")
        self.store_zeros()

        def as_stored(kind, instance):
            if kind == "kops_cluster":
                instance["attributes"]["delete"] = [{"count": 0, "interval": "", "wait": ""}]

        def make_older(kind, instance):
            instance["schema_version"] -= 1
            if instance["attributes"]["name"] == NAME:
                instance["attributes"]["networking"][0]["cilium"][0]["enable_l7_proxy"] = False

        self.edit_state(as_stored)
        self.assert_no_changes()
        self.edit_state(make_older)
        self.assert_taken_over()
