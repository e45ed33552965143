// Starts Swagger UI at /docs. It runs in that page's sandbox, and shares nothing with the game's page.

declare function SwaggerUIBundle(options: Record<string, unknown>): void;

async function show(main: HTMLElement): Promise<void> {
  main.textContent = "Loading…";
  const spec = await (await fetch("openapi.json")).json();
  // The consent page needs the stored session, which a window opened from the sandbox does not have.
  delete spec.components.securitySchemes.oauth;
  spec.servers[0].url = new URL(".", location.href).href.replace(/\/$/, "");
  SwaggerUIBundle({
    spec,
    domNode: main,
    deepLinking: true,
    displayOperationId: true,
    tryItOutEnabled: true,
    // Otherwise it may send the spec's address to its makers' validator.
    validatorUrl: null,
  });
}

const main = document.querySelector("main");
if (main) {
  show(main).catch(() => {
    main.textContent = "The reference could not be loaded. Load the page again.";
  });
}

export {};
