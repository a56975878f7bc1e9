resource "acme_thing" "example" {
  name     = "precious"
  password = "planted-example-password"
  rules    = jsonencode({ depth = 1 })
}
