skip_credentials_validation = true
skip_requesting_account_id  = true
default_tags {
  tags = { stage = "test", blank = "" }
}
