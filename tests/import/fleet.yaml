# OpenAPI 3.1 over several files: operations, envelopes, parents, variants and recursion.
openapi: 3.1.0
info: { title: Fleet API, version: 1 }
servers:
  - url: https://{region}.fleet.example/v1
    variables: { region: { default: north } }
paths:
  /depots:
    post:
      requestBody: &depot
        content:
          application/json:
            schema: { properties: { depot: { $ref: "#/components/schemas/Depot" } } }
      responses: { 201: *depot }
    get:
      parameters: [{ name: cursor, in: query, schema: { type: string } }]
      responses:
        200:
          content:
            application/json:
              schema:
                properties:
                  depots: { type: array, items: { $ref: "#/components/schemas/Depot" } }
                  next_cursor: { type: string }
  /depots/{id}:
    get: { responses: { 200: *depot } }
    patch: { requestBody: *depot, responses: { 200: *depot } }
    delete: { responses: { 204: { description: Gone } } }
  /depots/{id}/trucks:
    post:
      requestBody: { content: { application/json: { schema: { $ref: "parts/truck.yaml#/New" } } } }
      responses: &job
        202: { content: { application/json: { schema: { $ref: "#/components/schemas/Job" } } } }
  /depots/{id}/trucks/{truckId}:
    get: { responses: { 200: { content: { application/json: { schema: { $ref: "parts/truck.yaml#/Truck" } } } } } }
    patch:
      requestBody: { content: { application/json: { schema: { $ref: "parts/truck.yaml#/Changeable" } } } }
      responses: *job
    delete: { responses: *job }
  /depots/{id}/trucks/{truckId}/resize:
    post:
      requestBody: { content: { application/json: { schema: { properties: { axles: { type: integer } } } } } }
      responses: *job
  /depots/{id}/trucks/{truckId}/honk:
    post: { responses: *job }
  /jobs/{jobId}:
    get: { responses: *job }
  /routes/{routeName}:
    put:
      requestBody: { content: { application/json: { schema: { $ref: "#/components/schemas/Route" } } } }
      responses: &shown_route
        200: { content: { application/json: { schema: { $ref: "#/components/schemas/Route" } } } }
    get: { responses: *shown_route }
    delete: { responses: { 204: { description: Gone } } }
components:
  securitySchemes:
    machine: { type: oauth2, flows: { clientCredentials: { tokenUrl: "https://id.fleet.example/token", scopes: {} } } }
    key: { type: apiKey, in: header, name: X-Key }
  schemas:
    Depot:
      description: A yard where trucks are kept.
      required: [name]
      properties:
        id: { type: string, readOnly: true }
        name: { type: string, minLength: 1, maxLength: 40, description: "Its name: shown on signs." }
        address: { $ref: parts/address.yaml }
        billing_address: { anyOf: [{ $ref: parts/address.yaml }, { type: "null" }] }
        capacity: { type: [integer, "null"], exclusiveMinimum: 0, maximum: 500 }
        gate_code: { type: string, format: password, writeOnly: true }
        labels: { type: object, additionalProperties: { type: string } }
        odometer: { type: string, format: int64 }
        count: { type: integer }
    Job:
      properties:
        id: { type: string }
        resource_id: { type: string }
        status: { enum: [queued, running, succeeded, failed] }
        error: { properties: { message: { type: string } } }
    Route:
      required: [fuel]
      properties:
        name: { type: string, readOnly: true }
        state: { enum: [creating, active, failed] }
        fuel:
          oneOf:
            - { required: [litres], properties: { litres: { type: number } } }
            - { required: [kilowatt_hours], properties: { kilowatt_hours: { type: number } } }
        cargo:
          oneOf:
            - { required: [type], properties: { type: { const: dry }, pallets: { type: integer } } }
            - { required: [type], properties: { type: { const: liquid }, tanks: { type: integer } } }
        port: { oneOf: [{ type: integer }, { type: string }] }
        detour: { $ref: "#/components/schemas/Route" }
        stops: { type: array, uniqueItems: true, items: { type: string } }
