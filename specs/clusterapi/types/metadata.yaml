fields:
  annotations: map<string>
  labels: map<string>
