description: Gets a user of an htpasswd file by name, as `saved.user`. That is null if there is none.
steps:
  - { get: "{user_list}", select: items, where: { username: "{username}" }, pages: { number: page }, ignore: 404, into: user }
