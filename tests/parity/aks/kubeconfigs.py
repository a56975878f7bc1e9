"""The credentials that AKS hands out for a cluster."""

import base64

from loopback import Object

HEAD = """\
apiVersion: v1
clusters:
- cluster:
    certificate-authority-data: YXV0aG9yaXR5
    server: https://{host}:443
  name: {name}
contexts:
- context:
    cluster: {name}
    user: {role}_{name}
  name: {name}
current-context: {name}
kind: Config
preferences: {{}}
users:
- name: {role}_{name}
  user:
"""
LOCAL = """\
    client-certificate-data: Y2VydGlmaWNhdGU=
    client-key-data: cHJpdmF0ZSBrZXk=
    token: token-of-{role}
"""
THROUGH_ENTRA = """\
    exec:
      apiVersion: client.authentication.k8s.io/v1beta1
      args:
      - get-token
      command: kubelogin
"""


def credentials(cluster: Object, role: str) -> Object:
    properties = cluster["properties"]
    user = THROUGH_ENTRA if role == "clusterUser" and "aadProfile" in properties else LOCAL
    text = (HEAD + user).format(host=properties.get("privateFQDN", properties["fqdn"]), name=cluster["name"], role=role)
    return {"kubeconfigs": [{"name": role, "value": base64.b64encode(text.encode()).decode()}]}
