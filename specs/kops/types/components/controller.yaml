description: What the two controller managers both have.
defaults:
  bool: { zero: exact }
fields:
  image: { type: string, description: A replacement for its image. }
  log_level: { type: int, description: How much it logs. }
  master: { type: string, description: The API server's URL. }
  cluster_name: { type: string, description: The name that it marks cloud resources with. }
  cloud_provider: { type: string, description: The cloud integration to use. }
  controllers: { type: list<string>, description: "The controllers to run; `*` is the usual ones, and `-name` leaves one out." }
  use_service_account_credentials: { type: bool, description: Gives each controller its own service account. }
  cluster_cidr: { type: string, api: clusterCIDR, description: The range that pods' addresses come from. }
  allocate_node_cidrs: { type: bool, api: allocateNodeCIDRs, description: Gives each node a part of that range. }
  cidr_allocator_type: { type: string, zero: exact, description: What hands those parts out. }
  configure_cloud_routes: { type: bool, description: Adds a cloud route for each part. }
  enable_leader_migration: { type: bool, description: Lets controllers move between the two managers without running twice. }
  leader_election: leader_election
