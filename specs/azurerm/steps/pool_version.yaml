description: Refuses a version that the control plane does not offer its pools.
steps:
  - { get: "{+kubernetes_cluster_id}/availableAgentPoolVersions", select: "properties.agentPoolVersions[].kubernetesVersion" }
  - hook: versions::check_offered
