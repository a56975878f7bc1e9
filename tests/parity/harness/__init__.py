"""The machinery behind the commands in this folder. See docs/parity.md."""
