description: A value for each resource whose shortage makes the kubelet evict pods.
fields:
  memory_available: { type: string, description: For memory. }
  nodefs_available: { type: string, description: For space on the node's file system. }
  nodefs_inodes_free: { type: string, description: For inodes on the node's file system. }
  imagefs_available: { type: string, description: For space on the images' file system. }
  imagefs_inodes_free: { type: string, description: For inodes on the images' file system. }
  pid_available: { type: string, description: For process ids. }
