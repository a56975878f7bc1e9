deletion_policy = "PREVENT"
