description: The parts of a kubeconfig. One that signs in through Entra has no password, certificate or key.
x-part: &part { type: string, output: true, sensitive: true, api: value, send_as: base64 }
fields:
  host:
    <<: *part
    description: The API server's URL.
    read_as: '{extract(host, ''\bserver"?:\s*"?([^\s",]+)'')}'
  cluster_ca_certificate:
    <<: *part
    description: The API server's certificate authority, in base64.
    read_as: '{extract(cluster_ca_certificate, ''certificate-authority-data"?:\s*"?([\w+/=]+)'')}'
  username:
    <<: *part
    description: The user's name.
    read_as: '{extract(username, ''(?s)\busers"?:.*?\bname"?:\s*"?([^\s",]+)'')}'
  password:
    <<: *part
    description: The user's token.
    read_as: '{extract(password, ''[\s"]token"?:\s*"?([^\s",]+)'')}'
  client_certificate:
    <<: *part
    description: The user's certificate, in base64.
    read_as: '{extract(client_certificate, ''client-certificate-data"?:\s*"?([\w+/=]+)'')}'
  client_key:
    <<: *part
    description: Its private key, in base64.
    read_as: '{extract(client_key, ''client-key-data"?:\s*"?([\w+/=]+)'')}'
