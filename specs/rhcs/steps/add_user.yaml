description: Adds a user to an htpasswd file. After an import or a failed update, the user may be there already.
steps:
  - { use: find_user }
  - { if: set(saved.user.id), patch: "{user_list}/{saved.user.id}", body: { password: "{password}" } }
  # A conflict means that a try whose reply was lost went through.
  - { if: not set(saved.user.id), post: "{user_list}", send: object, ignore: 409 }
