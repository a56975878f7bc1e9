description: Refuses a manifest that was copied from elsewhere, as kOps does, since its name would lead to the original.
steps:
  - if: set(live.metadata.name) and live.metadata.name != name
    fail: The manifest of {name} calls itself {live.metadata.name}. Correct its metadata.name.
