description: An environment variable of a container.
fields:
  name: { type: string, required: true, zero: always, description: The variable's name. }
  value: { type: string, description: Its value. }
