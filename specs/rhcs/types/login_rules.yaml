description: What OpenShift asks of the `username` and `password` of the type that includes this one.
rules:
  - if: configured(username) and (matches(username, '[/:%]') or not matches(username, '\S'))
    error: "`username` cannot be blank, or hold `/`, `:` or `%`."
  - if: configured(password) and not matches(password, '^[ -~]{14,}$')
    error: "`password` needs at least 14 characters, all of them ASCII."
  - if: configured(password) and not (matches(password, '[A-Z]') and matches(password, '[a-z]') and matches(password, '[^A-Za-z]'))
    error: "`password` needs a capital, a small letter, and a digit or a symbol."
