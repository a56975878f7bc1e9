description: Stopped machines that are kept ready.
fields:
  min_size: { type: int, description: The fewest to keep. }
  max_size: { type: int, zero: exact, description: The most to keep; 0 turns the pool off. }
  enable_lifecycle_hook: { type: bool, description: Holds a machine until it has finished setting itself up. }

editions:
  v1_36:
    fields:
      lifecycle_hook_timeout: { type: int, zero: exact, description: The most seconds that it is held. }
      additional_images: { type: list<string>, description: More container images to pull while it waits. }
