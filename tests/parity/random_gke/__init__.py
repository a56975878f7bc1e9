"""Random GKE configurations and edits, for `differential`."""
