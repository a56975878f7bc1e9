assume_role {
  role_arn     = "arn:aws:iam::210987654321:role/deploy"
  session_name = "parity"
}
allowed_account_ids = ["210987654321"]
default_tags {
  tags = local.default_tags
}
ignore_tags {
  keys         = ["scanned"]
  key_prefixes = ["auto:"]
}
