data "rhcs_versions" "example" {
  search = "enabled = 't' and rosa_enabled = 't'"
  order  = "id desc"
}
