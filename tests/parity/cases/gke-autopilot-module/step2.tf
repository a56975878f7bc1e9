locals {
  later = true
}

# include: main.hcl
