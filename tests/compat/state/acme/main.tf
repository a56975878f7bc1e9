provider "acme" {
  endpoint      = "http://127.0.0.1:44243/api/"
  token         = "mock-token"
  poll_interval = "10ms"
}

resource "acme_server" "a" {
  name     = "a"
  zone     = "West"
  image    = "debian"
  tier     = "basic"
  size     = 2
  serial   = 9007199254740993
  enabled  = false
  weight   = 0
  note     = ""
  aliases  = []
  tags     = ["Blue", "green"]
  labels   = { team = "shop" }
  ports    = [{ number = 443 }, { number = 53, protocol = "udp" }]
  password = "dummy-password"
  started  = true
}

resource "acme_server" "write_only" {
  name                = "b"
  zone                = "west"
  password_wo         = "dummy-password"
  password_wo_version = 1
}

resource "acme_checked" "a" {
  name     = "a"
  scaling  = { least = 1, most = 3 }
  networks = ["10.0.0.0/8"]
  mode     = "safe"
  grace    = "90s"
  memory   = "1Gi"
  policy   = jsonencode({ allow = ["read"], limit = 1.5 })
}

resource "acme_lease" "a" {
  name = "a"
}

resource "acme_note" "a" {
  name = "a b"
  text = "naïve \"text\""
}

resource "acme_ticket" "a" {
  title = "a"
}

data "acme_server" "a" {
  name       = acme_server.a.name
  depends_on = [acme_server.write_only]
}
