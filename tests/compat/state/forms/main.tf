provider "forms" {
  endpoint = "http://127.0.0.1:43389/api/"
}

resource "forms_shape" "a" {
  name    = "a"
  text    = "some text"
  big     = 9007199254740993
  enabled = false
  script  = "echo hello"
  spot    = true
  tags    = { a = "1", b = "" }
  state   = "off"
  zone    = "west"
  port    = "http"
  grace   = "90s"
  memory  = "1Gi"
  policy  = jsonencode({ allow = ["read"] })
  matrix  = [[1, 2], [], [0]]
  boot    = { size_gb = 10, ratio = 0.1 }
  volumes = { data = { size_gb = 20 } }
  spares  = [{ size_gb = 1 }, { size_gb = 2, ratio = 0 }]
  scaling = { most = 3 }
  limit   = { value = 0 }
  mirrors = [{ host = "b.example.com", urls = ["1", "2"] }, { host = "a.example.com", urls = ["3"] }]
  network = { subnet = "inner" }
}
