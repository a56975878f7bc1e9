# include: clusters.hcl
locals { after = false }
