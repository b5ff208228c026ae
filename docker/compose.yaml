# Neo4j for ckg, reachable from this machine only. See docs/server.md.
services:
  neo4j:
    image: neo4j:5.26.30-community
    restart: unless-stopped
    ports:
      - "127.0.0.1:7474:7474"
      - "127.0.0.1:7687:7687"
    environment:
      NEO4J_AUTH: "neo4j/${NEO4J_PASSWORD:?Set NEO4J_PASSWORD to a password of at least 8 characters}"
      NEO4J_dbms_usage__report_enabled: "false"
      NEO4J_client_allow__telemetry: "false"
      NEO4J_server_bolt_telemetry_enabled: "false"
      NEO4J_server_memory_heap_max__size: "${CKG_HEAP:-2g}"
      NEO4J_server_memory_pagecache_size: "${CKG_PAGE_CACHE:-1g}"
    volumes:
      - data:/data

volumes:
  data:
