locals {
  later = false
}

# include: main.hcl
