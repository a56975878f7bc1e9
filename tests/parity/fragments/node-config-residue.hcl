# What must stay of node-config-set.hcl: without these the real provider's plan never settles.
fast_socket {
  enabled = false
}

gvnic {
  enabled = false
}
