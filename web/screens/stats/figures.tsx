import type { Stats } from "../../../client/index.ts";
import { locale, t } from "../../base/language.ts";
import { Ring } from "./ring.tsx";

const OWN_COUNTS = [
  ["games", "games"],
  ["wins", "wins"],
  ["rounds", "rounds"],
] as const;

const RECORD_COUNTS = [
  ["games", "games"],
  ["wins", "your-wins"],
  ["theirWins", "their-wins"],
] as const;

export function Figures({ stats }: { stats: Stats }) {
  const asked = stats.helpGiven + stats.helpFailed;
  const counts = stats.theirWins === undefined ? OWN_COUNTS : RECORD_COUNTS;
  return (
    <>
      <dl class="stats-counts">
        {counts.map(([count, label]) => (
          <div key={count}>
            <dt>{t(`stats-figures-${label}`)}</dt>
            <dd>{stats[count]?.toLocaleString(locale.value)}</dd>
          </div>
        ))}
      </dl>
      <div class="stats-shares">
        <Ring title={t("stats-figures-win-rate")} part={stats.wins} whole={stats.games}>
          {t("stats-figures-won", { wins: stats.wins, games: stats.games })}
        </Ring>
        <Ring title={t("stats-figures-help")} part={stats.helpGiven} whole={asked}>
          {asked > 0 ? t("stats-figures-helped", { given: stats.helpGiven, asked }) : t("stats-figures-unasked")}
        </Ring>
      </div>
    </>
  );
}
