import * as z from "zod";
import { operation } from "../platform/http/operation.ts";

const Site = z
  .object({
    name: z.string(),
    imprintUrl: z.string().nullable(),
    privacyUrl: z.string().nullable(),
    signUp: z.enum(["open", "code"]).describe("With `code`, signing up needs the site's `signUpCode`."),
    mail: z.boolean().describe("It says whether the site sends mail."),
  })
  .meta({ id: "Site" });

export const getSite = operation({
  id: "getSite",
  method: "get",
  path: "/v1/site",
  tag: "Running a site",
  summary: "Describe the site",
  description:
    "Returns what the site's operator has chosen. A client should link to the imprint and the privacy notice, " +
    "where they are set.",
  access: "watch",
  answer: { status: 200, description: "The site.", schema: Site },
  problems: [],
  handle: async ({ services: { settings } }): Promise<z.infer<typeof Site>> => ({
    ...settings.site,
    signUp: settings.signUpCode ? "code" : "open",
  }),
});
