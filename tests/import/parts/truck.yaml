Changeable:
  properties:
    colour: { type: string, enum: [red, "no", "1.5"] }
    parked: { type: boolean }
New:
  required: [plate]
  allOf:
    - properties:
        plate: { type: string }
        colour: { $ref: "#/Changeable/properties/colour" }
        axles: { type: integer, minimum: 2 }
        first_fill: { type: number }
Truck:
  allOf:
    - $ref: "#/Changeable"
    - properties:
        id: { type: string }
        plate: { type: string }
        axles: { type: integer }
        home: { $ref: address.yaml }
        updated_at: { type: string, format: date-time }
