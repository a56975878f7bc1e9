data_source: server
description: A data source derived from a resource, found in a paged list.
from: server
arguments: name
omit: [image, password, started]
lifecycle:
  read: { get: servers, select: items, pages: { next: next }, where: { name: "{name}" } }
