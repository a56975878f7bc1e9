description: A test of one label or field.
fields:
  key: { type: string, zero: always, description: Its name. }
  operator: { type: string, zero: always, description: "The test, such as `In`, `NotIn` or `Exists`." }
  values: { type: list<string>, description: The values to compare with. }
