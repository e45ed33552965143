import { words } from "../shell/language.ts";
import { site } from "../shell/site.ts";

const text = words({ imprint: "Imprint", privacy: "Privacy" }, { imprint: "Impressum", privacy: "Datenschutz" });

export function SiteLinks() {
  const { imprintUrl, privacyUrl } = site.value ?? {};
  return (
    <>
      {imprintUrl && <a href={imprintUrl}>{text().imprint}</a>}
      {privacyUrl && <a href={privacyUrl}>{text().privacy}</a>}
    </>
  );
}
