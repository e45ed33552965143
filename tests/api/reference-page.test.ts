import { createHash } from "node:crypto";
import type { OpenAPIObject } from "openapi3-ts/oas31";
import { describe, expect, it } from "vitest";
import { REFERENCE_PAGE_POLICY, referencePage } from "../../functions/reference/reference-page.ts";

const ref = (name: string) => ({ $ref: `#/components/schemas/${name}` });

const SPEC: OpenAPIObject = {
  openapi: "3.1.0",
  info: { title: "HELP!", version: "1.2.3", description: "Send **JSON**, with Bearer <token>." },
  tags: [{ name: "Games", description: "Play `cards`." }, { name: "Unused" }],
  security: [{ bearer: ["play"] }],
  paths: {
    "/healthz": { get: { security: [], responses: { 200: { description: "Ready" } } } },
    "/v1/games/{id}/moves": {
      parameters: [{ $ref: "#/components/parameters/Id" }],
      post: {
        operationId: "makeMove",
        summary: "Make a move",
        tags: ["Games"],
        parameters: [{ name: "wait", in: "query", schema: { type: "integer", minimum: 0, maximum: 25 } }],
        requestBody: {
          required: true,
          content: { "application/json": { schema: ref("Move"), examples: { zap: { value: { type: "zap" } } } } },
        },
        responses: {
          200: {
            description: "The game",
            headers: { ETag: { description: "This view's tag", schema: { type: "string" } } },
            content: { "application/json": { schema: ref("Game") } },
          },
          409: { $ref: "#/components/responses/Conflict" },
        },
      },
    },
  },
  webhooks: { yourTurn: { post: { summary: "It is your turn", responses: { 204: { description: "Received" } } } } },
  components: {
    parameters: { Id: { name: "id", in: "path", required: true, description: "The game", schema: { type: "string" } } },
    responses: { Conflict: { description: "Someone moved first" } },
    schemas: {
      Move: {
        oneOf: [
          { type: "object", required: ["type"], properties: { type: { const: "zap" } } },
          { type: "object", properties: { card: { enum: ["1", "x"] } } },
        ],
      },
      Game: {
        type: "object",
        required: ["moves"],
        properties: {
          moves: { type: "array", items: ref("Move") },
          parent: { anyOf: [ref("Game"), { type: "null" }] },
          last: { allOf: [ref("Move"), { description: "The latest." }] },
          name: { type: ["string", "null"], example: "Ada" },
        },
      },
    },
  },
};

const page = await referencePage(SPEC);
const all = (pattern: RegExp, source = page) => [...source.matchAll(pattern)].map((match) => match[1] ?? "");
const text = page
  .replace(/<[^>]+>/g, " ")
  .replaceAll("&quot;", '"')
  .replace(/\s+/g, " ");

describe("the reference page", () => {
  it("has the used tags in order, then the untagged routes, the webhooks and the schemas", () => {
    expect(all(/<h2>(.*?)<\/h2>/g)).toEqual(["Games", "Other", "Webhooks", "Schemas"]);
  });

  it.each([
    ["a route and who may call it", "POST /v1/games/{id}/moves Authentication: bearer (play)"],
    ["an open route", "GET /healthz Authentication: none"],
    ["a shared parameter", "id string path · required The game"],
    ["limits", "wait integer query · optional at least 0 · at most 25"],
    ["a body with its example", 'Body Move application/json Example: zap { "type": "zap" }'],
    ["a response with its header", "200 The game ETag string header · optional"],
    ["a shared response", "409 Someone moved first"],
    ["a webhook", "It is your turn POST yourTurn"],
    ["each form of a union", 'Form 1 type "zap" required Form 2 card "1" | "x" optional'],
    ["an array", "moves array of ( Move ) required"],
    ["a schema that contains itself", "parent Game | null optional"],
    ["a described reference", "last Move optional The latest."],
    ["a property's example", 'name string | null optional Example "Ada"'],
  ])("shows %s", (_, expected) => {
    expect(text).toContain(expected);
  });

  it("renders Markdown, and keeps a placeholder visible", () => {
    expect(page).toContain("Send <strong>JSON</strong>, with Bearer &lt;token&gt;.");
  });

  it("has exactly one target for each link within the page", () => {
    expect(all(/ id="(.*?)"/g).sort()).toEqual([...new Set(all(/href="#(.*?)"/g))].sort());
  });

  it("allows its one style element by hash, and nothing else", () => {
    const hashes = all(/<style>(.*?)<\/style>/gs).map((style) => createHash("sha256").update(style).digest("base64"));
    expect(hashes).toEqual(all(/'sha256-(.*?)'/g, REFERENCE_PAGE_POLICY));
    expect(REFERENCE_PAGE_POLICY).toContain("default-src 'none'");
    expect(page).not.toMatch(/<script|<link|\s(src|style)=|url\(|@import/);
  });

  it("turns no text of the document into an element", async () => {
    const markup = '<script>alert(1)</script>\n\n"><img src=x> ![logo](https://example.com/logo.png)';
    const marked = await referencePage({
      openapi: "3.1.0",
      info: { title: markup, version: markup, description: markup },
      paths: { [markup]: { get: { tags: [markup], summary: markup, responses: { 200: { description: markup } } } } },
      components: { schemas: { [markup]: { enum: [markup], pattern: markup, example: markup } } },
    });
    expect(marked).not.toMatch(/<script|<img/);
  });

  it("leaves out the sections that a document has nothing for", async () => {
    const bare = await referencePage({ openapi: "3.1.0", info: { title: "Bare", version: "1" } });
    expect(bare).not.toMatch(/<h2>|undefined|false/);
  });
});
