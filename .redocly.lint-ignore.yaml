openapi.yaml:
  no-unused-components:
    # OpenAPI has no place that could refer to the messages of a WebSocket.
    - "#/components/schemas/LiveClientMessage"
    - "#/components/schemas/LiveServerMessage"
    # OAuth's own endpoints are described by the security scheme, and are not among the paths.
    - "#/components/schemas/OAuthMetadata"
    - "#/components/schemas/OAuthAuthorizationRequest"
    - "#/components/schemas/OAuthTokenRequest"
    - "#/components/schemas/OAuthToken"
    - "#/components/schemas/OAuthError"
