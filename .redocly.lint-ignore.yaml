# OpenAPI has no place that could refer to the messages of a WebSocket.
openapi.yaml:
  no-unused-components:
    - "#/components/schemas/LiveClientMessage"
    - "#/components/schemas/LiveServerMessage"
