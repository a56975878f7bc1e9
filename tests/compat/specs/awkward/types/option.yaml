fields:
  fn: { type: string, description: "- a list\n  that goes on\n\n```\nfn main() {}\n```" }
  vec: { fields: { string: { fields: {} }, self: bool } }
