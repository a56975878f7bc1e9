ephemeral: login
description: A credential that is never stored.
lifecycle:
  read: { post: logins, body: { user: "{user}" } }
fields:
  user: { type: string, required: true, in: path }
  secret: { type: string, output: true, sensitive: true }
