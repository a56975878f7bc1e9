"""What the edition `v1_36` does differently: its defaults, and the new forms of what is stored in the old ones."""

from workspace import NAME, SOURCE_1_36, Workspace, cluster_1_36, group

OIDC = {"issuer_url": "https://id.example.com", "groups_claims": ["a", "b"], "required_claims": {"y": "1=2", "x": "3"}}
STORED_OIDC = {"oidcIssuerURL": OIDC["issuer_url"], "oidcGroupsClaim": "a,b", "oidcRequiredClaim": ["x=3", "y=1=2"]}


def subnets(*kinds):
    return [{"name": f"s{at}", "type": kind, "zone": f"eu-west-1{'abcdef'[at]}"} for at, kind in enumerate(kinds)]


class Current(Workspace):
    source = SOURCE_1_36

    def test_defaults(self):
        clusters = {
            "one": cluster_1_36(api={"dns": {}}),
            "four": cluster_1_36({"subnet": subnets("Private", "Private", "Utility")}),
            "vpc": cluster_1_36({"amazon_vpc": {}, "topology": {"dns": "None"}}, api={"access": ["10.0.0.0/8"]}),
            "azure": cluster_1_36(cloud_provider={"azure": {}}),
            "gce": cluster_1_36({"kindnet": {}}, cloud_provider={"gce": {"project": "p"}}),
        }
        self.configure(resource={"kops_cluster": {name: each | {"name": name} for name, each in clusters.items()}})
        self.apply()
        self.assert_no_changes()
        one, four, vpc, azure, gce = (self.manifest(f"{name}/config")["spec"] for name in clusters)
        self.assertEqual(
            {key: value for key, value in one.items() if key != "etcdClusters"},
            {
                "api": {"dns": {}},
                "cloudProvider": "aws",
                "configBase": f"{self.url}/one",
                "kubernetesVersion": "1.36.1",
                "masterPublicName": "api.one",
                "networkCIDR": "172.20.0.0/16",
                "networking": {"calico": {}},
                "nonMasqueradeCIDR": "100.64.0.0/10",
                "subnets": [{"name": "a", "type": "Public", "zone": "eu-west-1a", "cidr": "172.20.0.0/16"}],
            },
        )
        self.assertEqual(self.state("kops_cluster.one")["config_store"][0]["base"], f"{self.url}/one")
        ranges = [each["cidr"] for each in four["subnets"]]
        self.assertEqual(ranges, ["172.20.64.0/18", "172.20.128.0/18", "172.20.0.0/21"])
        self.assertEqual((vpc["nonMasqueradeCIDR"], vpc["topology"]), ("172.20.0.0/16", {"dns": {"type": "None"}}))
        self.assertEqual((vpc["kubernetesApiAccess"], vpc.get("masterPublicName")), (["10.0.0.0/8"], None))
        self.assertEqual(azure["networkCIDR"], "10.0.0.0/16")
        ranges = [gce["nonMasqueradeCIDR"], gce["podCIDR"], gce["serviceClusterIPRange"], gce["subnets"][0]["cidr"]]
        self.assertEqual(ranges, ["10.0.0.0/8", "10.4.0.0/14", "10.1.0.0/16", "10.0.32.0/19"])

    def test_the_ranges_of_an_existing_vpc_are_looked_up(self):
        found = {"DescribeVpcs": "10.42.0.0/16", "DescribeSubnets": "10.42.0.0/24"}
        ec2 = self.serve(lambda request: (200, f"<cidrBlock>{found[request['Action']]}</cidrBlock>"))
        self.environment["AWS_ENDPOINT_URL_EC2"] = ec2
        given, new = subnets("Private", "Private")
        arguments = cluster_1_36({"network_id": "vpc-1", "amazon_vpc": {}, "subnet": [given | {"id": "subnet-1"}, new]})
        self.manage(arguments, aws={"access_key": "dummy-id", "secret_key": "dummy-secret"})
        self.apply()
        spec = self.manifest()["spec"]
        self.assertEqual((spec["networkCIDR"], spec["nonMasqueradeCIDR"]), ("10.42.0.0/16", "10.42.0.0/16"))
        self.assertEqual([each.get("cidr") for each in spec["subnets"]], [None, "10.42.128.0/17"])
        self.assert_no_changes()

    def test_the_control_plane_has_two_names(self):
        def manage(key, role):
            hooks = [{"name": "h", "roles": [role, "Node"]}]
            policies = {"additional_policies": {key: "[]"}, "external_policies": [{"key": key, "value": ["arn"]}]}
            self.manage(cluster_1_36(hooks=hooks, **policies), group("plane", role=role, image="ami-1"))

        manage("control-plane", "ControlPlane")
        self.apply()
        spec, files = self.manifest()["spec"], self.files()
        self.assertEqual(
            (spec["additionalPolicies"], spec["externalPolicies"]), ({"master": "[]"}, {"master": ["arn"]})
        )
        self.assertEqual(spec["hooks"], [{"name": "h", "roles": ["Master", "Node"]}])
        self.assertEqual(self.manifest(f"{NAME}/instancegroup/plane")["spec"]["role"], "Master")
        self.assert_no_changes()
        manage("master", "Master")
        self.assert_no_changes()
        self.assertEqual(self.files(), files)

        # kOps does not translate the role of a file.
        self.manage(cluster_1_36(file_assets=[{"name": "f", "roles": ["Master"]}]))
        self.assertIn("Write `ControlPlane`", " ".join(self.cli("validate").split()))

    def test_oidc_has_two_forms(self):
        self.manage(cluster_1_36(authentication={"oidc": OIDC}))
        self.apply()
        self.assertEqual(self.manifest()["spec"]["kubeAPIServer"], STORED_OIDC)
        self.assert_no_changes()

        flags = {"oidc_issuer_url": OIDC["issuer_url"], "oidc_client_id": "c"}
        self.manage(cluster_1_36(kube_api_server=flags))
        self.apply()
        stored = {"oidcIssuerURL": OIDC["issuer_url"], "oidcClientID": "c"}
        self.assertEqual(self.manifest()["spec"]["kubeAPIServer"], stored)
        self.assert_no_changes()

        self.manage(cluster_1_36())
        self.apply()
        config = self.manifest()
        self.assertNotIn("kubeAPIServer", config["spec"])
        config["spec"]["kubeAPIServer"] = STORED_OIDC
        self.put(config)
        self.assertIn("- oidc {", self.cli("plan", "-detailed-exitcode", status=2))

    def test_blocks_that_have_no_place_of_their_own_come_and_go(self):
        aws = {"ebs_csi_driver": {"enabled": False}, "warm_pool": {"max_size": 0}}
        arguments = cluster_1_36(cloud_provider={"aws": aws}, api={"public_name": "k.example.com"})
        self.manage(arguments, group("nodes", image="ami-1", root_volume={"size": 20, "encryption": False}))
        self.apply()
        spec, nodes = self.manifest()["spec"], self.manifest(f"{NAME}/instancegroup/nodes")["spec"]
        self.assertEqual(spec["cloudConfig"], {"awsEBSCSIDriver": {"enabled": False}})
        self.assertEqual((spec["warmPool"], spec["masterPublicName"]), ({"maxSize": 0}, "k.example.com"))
        self.assertEqual((nodes["rootVolumeSize"], nodes["rootVolumeEncryption"]), (20, False))
        self.assert_no_changes()

        self.manage(cluster_1_36(), group("nodes", image="ami-1"))
        self.apply()
        self.assertFalse({"cloudConfig", "warmPool", "masterPublicName"} & self.manifest()["spec"].keys())
        self.assertNotIn("rootVolume", self.files()[f"{NAME}/instancegroup/nodes"])
        self.assert_no_changes()

    def test_secrets_follow_the_config_store(self):
        for folder in ("first", "second"):
            store = {"secrets": f"{self.url}/{folder}"}
            self.manage(cluster_1_36(config_store=store, secrets={"docker_config": "{}"}))
            self.apply()
            self.assertEqual(self.files()[f"{folder}/dockerconfig"], '{"Data":"e30="}')
        self.assertEqual(self.manifest()["spec"]["configBase"], f"{self.url}/{NAME}")
        self.assert_no_changes()

    def test_values_that_are_known_only_at_apply(self):
        values = {"range": "10.0.0.0/16", "kinds": ["Private", "Utility"], "size": 30, "text": "[]", "url": self.url}
        late = {key: f"${{terraform_data.late.output.{key}}}" for key in values}
        subnet = {"for_each": late["kinds"], "content": dict.fromkeys(["name", "type", "zone"], "${subnet.value}")}
        arguments = cluster_1_36(
            config_store={"keypairs": late["url"]},
            additional_policies={"control-plane": late["text"], "node": None},
            authentication={"oidc": {"groups_claims": late["kinds"]}},
            api={"access": [late["range"]]},
        )
        arguments["networking"] = {"network_cidr": late["range"], "dynamic": {"subnet": subnet}}
        resources = {
            "terraform_data": {"late": {"input": values}},
            "kops_cluster": {"c": arguments},
            "kops_instance_group": {"g": group("nodes", image="ami-1", root_volume={"size": late["size"]})},
        }
        self.configure(resource=resources)
        self.apply()
        spec = self.manifest()["spec"]
        self.assertEqual([each["cidr"] for each in spec["subnets"]], ["10.0.128.0/17", "10.0.0.0/20"])
        self.assertEqual((spec["additionalPolicies"], spec["masterPublicName"]), ({"master": "[]"}, f"api.{NAME}"))
        self.assert_no_changes()

        values |= {"size": 40, "text": "[1]"}
        self.configure(resource=resources)
        self.apply()
        self.assertEqual(self.manifest()["spec"], spec | {"additionalPolicies": {"master": "[1]"}})
        self.assertEqual(self.manifest(f"{NAME}/instancegroup/nodes")["spec"]["rootVolumeSize"], 40)
        self.assert_no_changes()

    def test_data_sources_give_the_new_forms(self):
        spec = {"cloudProvider": "aws", "kubeAPIServer": STORED_OIDC, "topology": {"dns": {"type": "Public"}}}
        spec |= {"additionalPolicies": {"master": "[]"}, "externalPolicies": {"master": ["arn"]}}
        self.put({"kind": "Cluster", "spec": spec})
        self.put({"kind": "InstanceGroup", "spec": {"role": "Master", "rootVolumeSize": 9}}, f"{NAME}/instancegroup/g")
        data = {
            "kops_cluster": {"c": {"name": NAME}},
            "kops_instance_group": {"g": {"cluster_name": NAME, "name": "g"}},
        }
        self.configure(data=data)
        self.apply()
        whole, plane = self.state("data.kops_cluster.c"), self.state("data.kops_instance_group.g")
        self.assertEqual({key: whole["authentication"][0]["oidc"][0][key] for key in OIDC}, OIDC)
        self.assertEqual(whole["additional_policies"], {"control-plane": "[]"})
        self.assertEqual(whole["external_policies"], [{"key": "control-plane", "value": ["arn"]}])
        self.assertEqual(whole["networking"][0]["topology"][0]["dns"], "Public")
        self.assertEqual((plane["role"], plane["root_volume"][0]["size"]), ("ControlPlane", 9))

    def test_the_api_that_kops_1_25_stored_stays_while_it_is_the_default(self):
        def manage(kind, zone):
            subnet = {"name": "a", "type": kind, "zone": "${terraform_data.late.output}", "cidr": "172.20.0.0/19"}
            resources = {"terraform_data": {"late": {"input": zone}}}
            self.configure(resource=resources | {"kops_cluster": {"c": cluster_1_36({"subnet": [subnet]})}})

        manage("Private", "eu-west-1a")
        self.apply()
        config, api = self.manifest(), {"loadBalancer": {"type": "Public", "class": "Classic"}}
        config["spec"] |= {"api": api, "masterPublicName": f"api.{NAME}"}
        self.put(config)
        self.assert_no_changes()
        manage("Private", "eu-west-1b")
        self.apply()
        self.assertEqual(self.manifest()["spec"]["api"], api)
        manage("Public", "eu-west-1c")
        self.apply()
        self.assertNotIn("api", self.manifest()["spec"])
