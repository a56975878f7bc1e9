locals {
  step = 3
}

# include: main.hcl
