# Swagger 2 with names, shapes and gaps that a draft must get round.
swagger: 2.0
info: { title: "*/ {{ 100% ${odd} }}" }
basePath: /api
parameters:
  version: { name: api-version, in: query, required: true, type: string, default: "2024-01-01" }
paths:
  /providers/{provider}/types/{type}:
    parameters: [{ $ref: "#/parameters/version" }]
    put:
      parameters: [{ in: body, name: body, schema: { $ref: "#/definitions/Self" } }]
    get: { responses: { 200: { schema: { $ref: "#/definitions/Self" } } } }
  /providers:
    post:
      parameters:
        - { in: body, name: body, schema: { required: [id], properties: { id: { type: string }, note: { type: string } } } }
        - { in: query, name: tenant, required: true, type: string }
        - { in: header, name: X-Trace, required: true, type: string }
  /providers/{provider}:
    delete: {}
  /keys:
    get: { responses: { 200: { schema: { type: array, items: { $ref: "#/definitions/Key" } } } } }
    post:
      parameters: [{ in: body, name: body, schema: { properties: { name: { type: string } } } }]
      responses:
        201: { schema: { allOf: [{ $ref: "#/definitions/Key" }, { properties: { secret: { type: string } } }] } }
  /keys/{id}:
    delete: {}
  /groups/{id}/members/{user}:
    put: {}
    get: {}
    delete: {}
  /settings:
    get: { responses: { 200: { schema: &settings { properties: { theme: { type: string } } } } } }
    patch: { parameters: [{ in: body, name: body, schema: *settings }] }
  /uploads:
    post: { parameters: [{ in: formData, name: file, type: file }] }
  /uploads/{id}:
    delete: {}
  /batches:
    post: { parameters: [{ in: body, name: body, schema: { type: array, items: { type: string } } }] }
  /batches/{id}:
    delete: {}
definitions:
  Key: { properties: { id: { type: integer }, name: { type: string } } }
  Option: { properties: { some: { type: string }, none: { type: boolean } } }
  string: { properties: { a: { type: string }, b: { type: string } } }
  Self:
    description: "Ends a comment */ and has\u0007 a bell, a \"quote\" and a \\ backslash."
    properties:
      id: { type: string }
      self: { $ref: "#/definitions/Option" }
      crate: { $ref: "#/definitions/Option" }
      fn: { $ref: "#/definitions/string" }
      match: { $ref: "#/definitions/string" }
      lifecycle: { type: string }
      depends_on: { type: array, items: { type: string } }
      diskSize: { type: integer }
      disk_size: { type: integer, minimum: 5, maximum: 1 }
      2fa: { type: boolean }
      "on": { type: boolean }
      "null": { type: string }
      "@odata.type": { type: string }
      "a']b.c": { type: string }
      名前: { type: string }
      "": { type: string }
      lookahead: { type: string, pattern: "^(?!x)" }
      grid: { type: array, items: { type: array, items: { type: integer } } }
      rows: { type: array, items: { type: array, items: { $ref: "#/definitions/Option" } } }
      byName: { additionalProperties: { $ref: "#/definitions/Option" } }
      anything: {}
      level: { type: integer, enum: [1, 2] }
      wrapped: { required: [kind], properties: { kind: { enum: [only] }, value: { type: string } } }
      remote: { $ref: "https://elsewhere.example/schema.json" }
      dangling: { $ref: "#/definitions/Nowhere" }
