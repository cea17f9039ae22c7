baseURL: https://example.org/
disableKinds: [taxonomy, term, rss]
timeout: 1h
cascade:
  build:
    publishResources: false
