description: The HTTPS endpoint of the scheduler or the controller manager.
fields:
  authentication_kubeconfig: { type: string, description: The kubeconfig that it checks callers' tokens with. }
  authorization_kubeconfig: { type: string, description: The kubeconfig that it checks their permissions with. }
  authorization_always_allow_paths: { type: list<string>, description: Paths that anyone may call. }
  tls_cert_file: { type: string, zero: exact, description: The certificate that it serves. }
  tls_private_key_file: { type: string, description: That certificate's key. }
  enable_profiling: { type: bool, zero: exact, description: Serves Go profiles. }

editions:
  v1_36:
    fields:
      enable_contention_profiling: { type: bool, zero: exact, description: Adds profiles of waiting for locks. }
