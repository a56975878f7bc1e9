description: How its replicas choose the one that works.
defaults:
  string: { zero: exact }
fields:
  leader_elect: { type: bool, zero: exact, description: Holds elections. }
  leader_elect_lease_duration: { type: duration, description: How long others wait for a silent leader. }
  leader_elect_renew_deadline_duration: { type: duration, description: How long the leader tries to renew before it steps down. }
  leader_elect_retry_period: { type: duration, description: The pause between attempts. }
  leader_elect_resource_lock: { type: string, description: The kind of object that is the lock. }
  leader_elect_resource_name: { type: string, description: That object's name. }
  leader_elect_resource_namespace: { type: string, description: Its namespace. }
