"""The settings that a random configuration may have. Any choice of them is valid together."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Knob:
    path: str
    """The blocks that it is in, and a name for it."""
    choices: tuple[str, ...]
    """Lines for the innermost of those blocks."""


def value(path: str, *values: str) -> Knob:
    return Knob(path, tuple(f"{path.split('.')[-1]} = {each}" for each in values))


def text(path: str, *texts: str) -> Knob:
    return value(path, *(f'"{each}"' for each in texts))


def flag(path: str) -> Knob:
    return value(path, "true", "false")


def block(path: str, *bodies: str) -> Knob:
    """`;` separates the lines of a body."""
    return Knob(path, tuple(f"{path.split('.')[-1]} {{\n{body.replace(';', chr(10))}\n}}" for body in bodies))


def switch(path: str, name: str = "enabled") -> Knob:
    return block(path, f"{name} = true", f"{name} = false")


def labels(path: str) -> Knob:
    return value(path, '{ team = "a" }', '{ team = "b", tier = "web" }', '{ tier = "db" }')


def taint(key: str, effect: str) -> str:
    return f'taint {{\nkey = "{key}"\nvalue = "yes"\neffect = "{effect}"\n}}\n'


NODE_CONFIG = [
    text("node_config.machine_type", "e2-small", "n2-standard-4"),
    value("node_config.disk_size_gb", "50", "200"),
    text("node_config.disk_type", "pd-ssd", "pd-standard"),
    text("node_config.image_type", "COS_CONTAINERD", "ubuntu_containerd"),
    text("node_config.logging_variant", "DEFAULT", "MAX_THROUGHPUT"),
    text("node_config.service_account", "a@p.iam.gserviceaccount.com", "b@p.iam.gserviceaccount.com"),
    value("node_config.oauth_scopes", '["cloud-platform"]', '["storage-ro", "logging-write", "monitoring"]'),
    value("node_config.tags", '["web"]', '["web", "ssh"]', "[]"),
    flag("node_config.spot"),
    labels("node_config.labels"),
    labels("node_config.resource_labels"),
    value("node_config.resource_manager_tags", '{ "tagKeys/1" = "tagValues/2" }', '{ "tagKeys/1" = "tagValues/3" }'),
    Knob("node_config.taint", (taint("a", "NO_SCHEDULE"), taint("a", "NO_EXECUTE") + taint("b", "NO_SCHEDULE"))),
    switch("node_config.gvnic"),
    switch("node_config.gcfs_config"),
    switch("node_config.shielded_instance_config", "enable_secure_boot"),
    block("node_config.workload_metadata_config", 'mode = "GCE_METADATA"', 'mode = "GKE_METADATA"'),
    block("node_config.guest_accelerator", 'type = "nvidia-l4";count = 1', 'type = "nvidia-l4";count = 2'),
    switch("node_config.containerd_config.writable_cgroups"),
    flag("node_config.kubelet_config.cpu_cfs_quota"),
    flag("node_config.kubelet_config.single_process_oom_kill"),
    value("node_config.kubelet_config.pod_pids_limit", "2048", "4096"),
    value("node_config.kubelet_config.max_parallel_image_pulls", "3", "4"),
    value("node_config.kubelet_config.allowed_unsafe_sysctls", '["net.*"]', '["kernel.msg*", "net.*"]'),
    text("node_config.kubelet_config.cpu_manager_policy", "static", "none"),
    text("node_config.kubelet_config.container_log_max_size", "10Mi", "20Mi"),
    text("node_config.kubelet_config.insecure_kubelet_readonly_port_enabled", "TRUE", "FALSE"),
    block("node_config.kubelet_config.eviction_soft", 'memory_available = "200Mi"', 'pid_available = "10%"'),
    value("node_config.linux_node_config.sysctls", '{ "net.core.somaxconn" = "512" }', '{ "vm.swappiness" = "1" }'),
    text("node_config.linux_node_config.cgroup_mode", "CGROUP_MODE_V1", "CGROUP_MODE_V2"),
    block("node_config.linux_node_config.hugepages_config", "hugepage_size_2m = 8", "hugepage_size_1g = 1"),
]

POOL = [
    *NODE_CONFIG,
    value("node_count", "0", "1", "3"),
    value("max_pods_per_node", "32", "64"),
    text("version", "1.32.9-gke.400"),
    value("node_locations", '["us-central1-a"]', '["us-central1-b", "us-central1-c"]'),
    block(
        "autoscaling",
        "min_node_count = 0;max_node_count = 3",
        "min_node_count = 1;max_node_count = 5",
        'total_min_node_count = 1;total_max_node_count = 9;location_policy = "ANY"',
    ),
    flag("management.auto_repair"),
    flag("management.auto_upgrade"),
    block("upgrade_settings", "max_surge = 2;max_unavailable = 0", "max_surge = 0;max_unavailable = 1"),
    flag("network_config.enable_private_nodes"),
    switch("node_drain_config", "respect_pdb_during_node_pool_deletion"),
]

LIMITS = ";".join(f'resource_limits {{;resource_type = "{kind}";maximum = 64;}}' for kind in ("cpu", "memory"))
WEEKLY = 'start_time = "2030-01-01T02:00:00Z";end_time = "2030-01-01T08:00:00Z";recurrence = "FREQ=WEEKLY"'

ANY_CLUSTER = [
    labels("resource_labels"),
    text("description", "first", "second"),
    text("min_master_version", "1.33.4-gke.100", "1.33", "1.34"),
    block("release_channel", 'channel = "REGULAR"', 'channel = "RAPID"'),
    flag("private_cluster_config.enable_private_nodes"),
    flag("private_cluster_config.enable_private_endpoint"),
    switch("private_cluster_config.master_global_access_config"),
    flag("control_plane_endpoints_config.dns_endpoint_config.allow_external_traffic"),
    flag("control_plane_endpoints_config.dns_endpoint_config.enable_k8s_tokens_via_dns"),
    flag("master_authorized_networks_config.gcp_public_cidrs_access_enabled"),
    block("master_authorized_networks_config.cidr_blocks", 'cidr_block = "10.0.0.0/8"', 'cidr_block = "10.1.0.0/16"'),
    block(
        "maintenance_policy",
        'daily_maintenance_window { start_time = "03:00" }',
        f"recurring_window {{;{WEEKLY};}}",
    ),
    block("logging_config", 'enable_components = ["SYSTEM_COMPONENTS"]', 'enable_components = ["APISERVER"]'),
    value("monitoring_config.enable_components", '["SYSTEM_COMPONENTS"]', '["SYSTEM_COMPONENTS", "POD"]'),
    switch("monitoring_config.managed_prometheus"),
    block("notification_config.pubsub", 'enabled = true;topic = "projects/p/topics/t"', "enabled = false"),
    switch("cost_management_config"),
    switch("vertical_pod_autoscaling"),
    switch("secret_manager_config"),
    switch("service_external_ips_config"),
    switch("default_snat_status", "disabled"),
    switch("addons_config.http_load_balancing", "disabled"),
    switch("addons_config.horizontal_pod_autoscaling", "disabled"),
    switch("addons_config.gcs_fuse_csi_driver_config"),
    switch("addons_config.gke_backup_agent_config"),
    block("addons_config.lustre_csi_driver_config", "enabled = true", "enabled = true;disable_multi_nic = true"),
    flag("rbac_binding_config.enable_insecure_binding_system_authenticated"),
    flag("rbac_binding_config.enable_insecure_binding_system_unauthenticated"),
    block(
        "binary_authorization", 'evaluation_mode = "DISABLED"', 'evaluation_mode = "PROJECT_SINGLETON_POLICY_ENFORCE"'
    ),
    text("security_posture_config.mode", "BASIC", "DISABLED"),
    text("security_posture_config.vulnerability_mode", "VULNERABILITY_BASIC", "VULNERABILITY_DISABLED"),
    block("database_encryption", 'state = "ENCRYPTED";key_name = "key"', 'state = "DECRYPTED"'),
    block("gateway_api_config", 'channel = "CHANNEL_STANDARD"', 'channel = "CHANNEL_DISABLED"'),
    block("fleet", 'project = "fleet-a"', 'project = "fleet-b"'),
    block("enable_k8s_beta_apis", 'enabled_apis = ["a/v1beta1/as"]', 'enabled_apis = ["a/v1beta1/as", "b/v1beta1/bs"]'),
    block("resource_usage_export_config", 'bigquery_destination { dataset_id = "usage" }'),
    flag("enable_l4_ilb_subsetting"),
    flag("enable_fqdn_network_policy"),
    flag("enable_multi_networking"),
    flag("disable_l4_lb_firewall_reconciliation"),
]

STANDARD = [
    *ANY_CLUSTER,
    value("node_locations", '["us-central1-a", "us-central1-b"]', '["us-central1-b", "us-central1-c"]'),
    flag("enable_legacy_abac"),
    flag("enable_shielded_nodes"),
    flag("enable_intranode_visibility"),
    switch("identity_service_config"),
    block("workload_identity_config", 'workload_pool = "p.svc.id.goog"'),
    block("network_policy", 'enabled = true;provider = "CALICO"', "enabled = false"),
    block("dns_config", 'cluster_dns = "CLOUD_DNS"', 'cluster_dns = "CLOUD_DNS";cluster_dns_scope = "VPC_SCOPE"'),
    switch("addons_config.dns_cache_config"),
    switch("addons_config.gce_persistent_disk_csi_driver_config"),
    block("cluster_autoscaling", f"enabled = true;{LIMITS}", "enabled = false"),
    text("node_pool_defaults.node_config_defaults.logging_variant", "DEFAULT", "MAX_THROUGHPUT"),
    switch("node_pool_defaults.node_config_defaults.gcfs_config"),
]

AUTOPILOT = [
    *ANY_CLUSTER,
    flag("allow_net_admin"),
    value("autopilot_privileged_admission", '["gs://bucket/a"]', '["gke://*", "gs://bucket/b"]', '[""]'),
    flag("autopilot_cluster_policy_config.no_system_mutation"),
    flag("autopilot_cluster_policy_config.no_unsafe_webhooks"),
]
