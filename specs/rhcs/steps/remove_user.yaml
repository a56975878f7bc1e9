description: Removes a user from an htpasswd file.
steps:
  - { use: find_user }
  - { if: set(saved.user.id), delete: "{user_list}/{saved.user.id}" }
