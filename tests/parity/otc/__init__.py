"""A fake of Open Telekom Cloud, and the tests of the opentelekomcloud provider."""
