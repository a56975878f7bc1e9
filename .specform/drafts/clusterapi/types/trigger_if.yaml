fields:
  unhealthy_in_range: { type: string, min_length: 1, max_length: 32, pattern: '^\[[0-9]+-[0-9]+\]$' }
  unhealthy_less_than_or_equal_to: int_or_string
