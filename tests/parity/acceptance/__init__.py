"""Acceptance tests for providers that have no real counterpart to record. See README.md."""
