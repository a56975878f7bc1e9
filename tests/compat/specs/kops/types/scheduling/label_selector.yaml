description: Picks objects by their labels.
fields:
  match_labels: { type: map<string>, description: Labels that they must have. }
  match_expressions: { type: list<match_expression>, description: Tests that they must pass. }
