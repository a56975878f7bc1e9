fields:
  size: { type: int, required: true }
  tier: { values: [FAST, SLOW] }
  serial: { type: string, output: true }
  cover: { fields: { colour: string } }
  screws: { type: list, fields: { length: float } }
