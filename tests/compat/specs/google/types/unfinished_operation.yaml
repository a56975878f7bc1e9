description: Where state keeps an operation for the next run to wait for.
fields:
  operation:
    type: string
    description: An operation that was still running when Terraform stopped.
    role: operation
    unset_is_zero: false
