description: Changes the password of a user of an htpasswd file.
steps:
  - { fields: password, use: add_user }
