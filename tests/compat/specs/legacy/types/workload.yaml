under: spec
fields:
  autoscale: bool
  replicas: { type: int, read_if: not autoscale }
  image: { type: string, send_as: upper_case, normalized: true, normalized_if: "matches(image, '[a-z]')" }
  drain:
    type: list
    send_as: first
    fields: { seconds: int }
  card:
    type: list
    ignore_if: count == 0
    fields: { count: { type: int, required: true } }
  on_metal: { api: ., tag: { host: metal }, fields: {} }
  on_cloud: { api: ., tag: { host: cloud }, fields: { region: string } }
