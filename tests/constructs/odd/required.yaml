resource: required
description: "```\npanic!()\n```\n\n~~~\npanic!()\n~~~\n\n- a\nb\n\n\t[link] <b> */ \u202E \r `[a]` https://example.com\n1. x\n> y"
deprecated: "Use \"shape\". \u202E"
id: things/{type}
lifecycle:
  create: { post: things }
  update: { patch: "{id}" }
fields:
  type: { type: string, required: true, immutable: true, deprecated: Still needed. }
  self: { values: [self, Self, SELF, "", "*", "<=", "1.10", "11.0", 1a, tcp, TCP, Tcp2, é, "\u200B", "a\"b", A_B, a b] }
  option: { values: [None, Some], description: "    indented" }
  string: { type: list, values: [KIND_A, KIND_B, KIND_C], description: "`" }
  required: { type: bool, required: true }
  new: { fields: { new: bool, default: bool, clone: bool, into: bool, cast: bool, eq: bool, len: int, arguments: int } }
  from: { fields: { from_port: { type: int, required: true }, to_port: int, is_open: bool, into_x: int, as_y: int } }
  into: { fields: { value: string, with_value: string, attribute: string, for: string, tf: string } }
  result: { fields: { ref: { fields: { list: { values: [A] } } }, ref_list: { fields: { a: string } } } }
  sized: { fields: { a_b: { values: [X] }, a: { fields: { b: { values: [Y] } } } }, deprecated: Gone soon. }
  clone: { fields: { x_y_z: { fields: { foo: string } } } }
  report: { output: true, fields: { level: { values: [LOW] }, inner: { fields: { ok: bool } } } }
  deep: { fields: { d: { type: list, fields: { d: { type: list, fields: { d: { type: list, fields: { d: { type: list, fields: { d: { type: list, fields: { d: { type: list, fields: { d: { type: list, fields: { d: { type: list, fields: { d: { type: list, fields: { d: { type: list, fields: { d: { type: list, fields: { d: { type: list, fields: { d: { type: list, fields: { d: { type: list, fields: { d: { type: list, fields: { d: { type: list, fields: { d: { type: list, fields: { d: { type: list, fields: { d: { type: list, fields: { d: { type: list, fields: { d: { type: list, fields: { d: { type: list, fields: { d: { type: list, fields: { d: { type: list, fields: { d: { type: list, fields: { d: { type: list, fields: { d: { type: list, fields: { d: { type: list, fields: { d: { type: list, fields: { leaf: string } } } } } } } } } } } } } } } } } } } } } } } } } } } } } } } } } } } } } } } } } } } } } } } } } } } } } } } } } } } }
