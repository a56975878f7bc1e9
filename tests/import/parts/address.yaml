required: [town]
properties:
  town: { type: string }
  postCode: { type: string, pattern: '^\d{5}$' }
