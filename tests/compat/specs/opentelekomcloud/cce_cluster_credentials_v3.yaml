ephemeral: cce_cluster_credentials_v3
description: An administrator's credentials for a Cloud Container Engine cluster, which reach neither a plan nor state.

lifecycle:
  paths: { certificates: "api/v3/projects/{session.project_id}/clusters/{cluster_id}/clustercert" }
  read: { use: get_certificates }

hooks: { flatten: cluster::read_kubeconfig }

include: regional
fields:
  cluster_id: { type: string, required: true, in: path, description: The cluster's id. }
  duration: { type: int, in: path, min: 1, description: The days for which a new certificate is issued. Unset gives the cluster's standing one. }

  host: { type: string, output: true, api: "clusters[0].cluster.server", description: The first URL in `certificate_clusters`. }
  cluster_ca_certificate:
    <<: &pem { type: string, output: true, send_as: base64 }
    description: The certificate to check that server against, as PEM text.
    api: clusters[0].cluster.certificate-authority-data
  client_certificate: { <<: *pem, api: "users[0].user.client-certificate-data", description: "The administrator's certificate, as PEM text." }
  client_key: { <<: *pem, sensitive: true, api: "users[0].user.client-key-data", description: "Its key, as PEM text." }
  certificate_clusters: { type: list<certificate_cluster>, output: true, api: clusters }
  kubeconfig: { type: string, output: true, sensitive: true, by_hook: read, description: All of this as a kubeconfig file. }
