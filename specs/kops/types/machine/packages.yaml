description: Where to download it from.
defaults:
  string: { zero: exact }
fields:
  url_amd64: { type: string, description: The download for x86-64. }
  hash_amd64: { type: string, description: Its SHA-256. }
  url_arm64: { type: string, description: The download for ARM64. }
  hash_arm64: { type: string, description: Its SHA-256. }
