import type { Client, Season } from "../../../client/index.ts";
import { locale, t } from "../../base/language.ts";
import { Name } from "../../base/rich.tsx";
import { RecordLink } from "../../parts/people/record-link.tsx";
import { session } from "../../state/session.ts";
import { ActionButton } from "../../ui/action-button.tsx";
import { Panel } from "../../ui/panel.tsx";
import { saveFile } from "../../ui/save-file.ts";
import type { NameOf } from "./names.ts";

interface Props {
  clubId: string;
  invite?: string;
  season: Season;
  nameOf: NameOf;
}

export function Standings({ clubId, invite, season, nameOf }: Props) {
  const number = new Intl.NumberFormat(locale.value, { maximumFractionDigits: 2 });
  const hasResults = season.standings.some(({ games }) => games > 0);
  async function download(client: Client) {
    // Where numbers have a decimal comma, a spreadsheet expects semicolons. Excel needs the byte order mark.
    const separator = number.format(0.5).includes(",") ? "semicolon" : "comma";
    const csv = await client.getStandingsCsv(clubId, season.id, { invite, separator });
    saveFile(`${season.name}.csv`, `\ufeff${csv}`, "text/csv");
  }

  return (
    <Panel title={t("season-standings-title")}>
      <table class="club-standings">
        <thead>
          <tr>
            <th scope="col">
              <span aria-hidden="true">#</span>
              <span class="unseen">{t("season-standings-rank")}</span>
            </th>
            {[
              t("season-standings-name"),
              t("season-standings-games"),
              t("season-standings-points"),
              t("season-standings-score"),
            ].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {season.standings.map(({ rank, playerId, games, points, score, out }) => (
            <tr key={playerId} class={playerId === session.value?.id ? "club-own" : undefined}>
              <td>{hasResults ? rank : "–"}</td>
              <th scope="row">
                <RecordLink playerId={playerId}>
                  <Name>{nameOf(playerId)}</Name>
                </RecordLink>
                {out && <span class="muted"> ({t("season-standings-out")})</span>}
              </th>
              <td>{games}</td>
              <td>
                <b>{number.format(points)}</b>
              </td>
              <td>{score}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="muted">{t("season-standings-how")}</p>
      <div class="cluster">
        <ActionButton deed={download}>{t("season-standings-download")}</ActionButton>
      </div>
    </Panel>
  );
}
