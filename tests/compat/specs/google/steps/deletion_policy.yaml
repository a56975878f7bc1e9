description: Applies `deletion_policy` before anything is deleted.
steps:
  - if: deletion_policy == 'PREVENT'
    fail: deletion_policy is PREVENT. Set it to DELETE and apply that before destroying this resource.
  - if: deletion_policy == 'ABANDON'
    stop: true
