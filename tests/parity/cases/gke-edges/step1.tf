locals {
  step = 1
}

# include: main.hcl
