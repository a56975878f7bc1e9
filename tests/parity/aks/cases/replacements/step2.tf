# include: clusters.hcl
locals { after = true }
