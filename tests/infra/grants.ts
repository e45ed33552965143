// What a function's role allows, as "resource action".

export const distinct = (values) => [...new Set(values)].sort();

function nameOf(resource) {
  // The ARN of a socket is joined from the account, the API's id and then the part that tells them apart.
  const [api, path] = resource["Fn::Join"]?.[1].slice(-2) ?? [];
  if (api?.Ref?.startsWith("SocketsApi")) return `SocketsApi${path}`;
  return resource["Fn::GetAtt"]?.join(".").replace(/[0-9A-F]{8}\./, ".") ?? resource;
}

/** The grants for logs are left out: the runtime uses them, not the bundle. */
export function grantsOf(resources, prefix) {
  const [, lambda] = Object.entries(resources).find(([id]) => id.startsWith(`${prefix}FunctionLambda`));
  const { Policies } = resources[lambda.Properties.Role["Fn::GetAtt"][0]].Properties;
  const grants = Policies.flatMap(({ PolicyDocument }) => PolicyDocument.Statement).flatMap(({ Action, Resource }) =>
    [Action].flat().map((action) => `${nameOf(Resource)} ${action}`),
  );
  return distinct(grants.filter((grant) => !grant.includes(" logs:")));
}

/** The grant that a call of the management API needs. */
export const socketGrantOf = ({ resource }) =>
  `SocketsApi/${resource.replace(/[^/]+$/, "*")} execute-api:ManageConnections`;
