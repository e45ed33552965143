import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { propertiesOf, resourcesOf, synthesized } from "./synthesize.ts";

const { folder, template } = await synthesized();

it("needs no credentials, network or Docker", () => {
  expect(propertiesOf(template, "Lambda::Function")).not.toEqual([]);
  expect(readFileSync(join(folder, "bundles/site/index.html"), "utf8")).toContain("/assets/");
  expect(resourcesOf(template, "AWS::CDK::Metadata")).toEqual({});
});

// CloudFormation knows a resource by its logical id. Under a new one, a deploy would start on an empty table.
it.each(readdirSync("tests/fixtures/stack"))("keeps every resource of the release in %s under its id", (file) => {
  const types = Object.fromEntries(Object.entries(template.Resources).map(([id, { Type }]) => [id, Type]));
  expect(types).toMatchObject(JSON.parse(readFileSync(join("tests/fixtures/stack", file), "utf8")));
});

it("gives the API function the operator's token by reference to a secret, and prints where that is", () => {
  const { Ref } = template.Outputs.OperatorTokenSecret.Value;
  expect(template.Resources[Ref].Properties.GenerateSecretString).toMatchObject({ PasswordLength: 48 });
  expect(propertiesOf(template, "Lambda::Function")[0].Environment.Variables.HELP_OPERATOR_TOKEN).toEqual({
    "Fn::Join": ["", ["{{resolve:secretsmanager:", { Ref }, ":SecretString:::}}"]],
  });
});
