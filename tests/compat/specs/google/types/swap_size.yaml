description: The size of swap space on a disk that it shares. Give one of the two.
fields:
  swap_size_gib: { type: int, zero: omitted, description: In GiB. }
  swap_size_percent: { type: int, zero: omitted, description: As a percentage of the disk. }
