description: Tests that a node must all pass.
fields:
  match_expressions: { type: list<match_expression>, description: Tests of its labels. }
  match_fields: { type: list<match_expression>, description: Tests of its fields. }
