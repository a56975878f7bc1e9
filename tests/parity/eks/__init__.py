"""A fake of Amazon EKS, with the calls to STS that providers make."""
