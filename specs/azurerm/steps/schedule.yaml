description: Stores or removes the schedule at `{window}`. AKS refuses a start date that has passed, so only a new one is sent.
steps:
  - { if: not set(frequency), delete: "{window}", wait: none }
  - &put { if: set(frequency) and changed(start_date), put: "{window}", send: object, envelope: properties.maintenanceWindow, wait: none }
  - { <<: *put, if: set(frequency) and not changed(start_date), omit: startDate }
