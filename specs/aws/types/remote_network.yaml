description: Networks outside AWS.
fields:
  cidrs:
    type: set<string>
    description: Private IPv4 ranges.
    min_items: 1
    format: cidr
    pattern: '^(10|172\.(1[6-9]|2\d|3[01])|192\.168)\.'
