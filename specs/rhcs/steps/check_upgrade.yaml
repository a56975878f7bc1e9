description: Refuses to move a cluster to another channel and another version at once.
steps:
  - if: set(old.version) and set(version) and changed(version) and changed(channel, channel_group)
    fail: Change the channel in one apply, and `version` in another.
