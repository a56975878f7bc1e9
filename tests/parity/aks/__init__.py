"""The parts of the fake of AKS."""
