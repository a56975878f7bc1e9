locals {
  step = 2
}

# include: main.hcl
