"""A fake of OpenShift Cluster Manager, and the tests of the rhcs provider."""
