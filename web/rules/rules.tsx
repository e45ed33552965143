import { href } from "../shell/router.ts";
import { Page } from "../ui/page.tsx";
import { Example } from "./example.tsx";
import { Special } from "./special.tsx";
import { text } from "./text.ts";
import { Topic } from "./topic.tsx";
import "./rules.css";

export function Rules() {
  const t = text();
  return (
    <Page title={t.title}>
      <Topic {...t.goal}>
        <Example parts={[[t.row, ["1", "3", "4", "7", "9", "11"]]]} caption={t.goalCaption} />
      </Topic>
      <Topic {...t.turn}>
        <Example
          parts={[
            [t.row, ["2", "6"]],
            [t.hand, ["3", "6", "7", "10"]],
            [t.fits, ["7", "10"]],
          ]}
          caption={t.turnCaption}
        />
      </Topic>
      <Topic {...t.specials}>
        <Special card="x" rule={t.x}>
          <Example
            parts={[
              [t.before, ["3", "4", "8"]],
              [t.after, ["3", "4", { card: "x", value: 5 }, "8"]],
            ]}
            caption={t.xCaption}
          />
        </Special>
        <Special card="switch" rule={t.switch}>
          <Example
            parts={[
              [t.before, ["2", "5", "11"]],
              [t.after, ["2", "5", "6"]],
              [t.taken, ["11"]],
            ]}
            caption={t.switchCaption}
          />
        </Special>
        <Special card="zap" rule={t.zap}>
          <Example
            parts={[
              [t.before, ["1", "4", "10"]],
              [t.after, ["1", "4"]],
            ]}
            caption={t.zapCaption}
          />
        </Special>
        <Special card="no" rule={t.no} />
      </Topic>
      <Topic {...t.help}>
        <ol class="rules-steps">
          {t.helpSteps.map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
        <Example
          parts={[
            [t.row, ["5", "9"]],
            [t.hand, ["2", "4", "7", "9"]],
            [t.given, ["11"]],
          ]}
          caption={t.helpCaption}
        />
      </Topic>
      <Topic {...t.scoring}>
        <Example
          parts={[
            [t.row, ["6", "11"]],
            [t.hand, ["3", "8", "9", "11"]],
            [t.helper, ["5", "7", "10", "10"]],
          ]}
          caption={t.scoringCaption}
        />
      </Topic>
      <Topic {...t.clocks} />
      <p class="cluster">
        <a class="button primary" href={href("")}>
          {t.play}
        </a>
        <a class="button" href={href("lesson")}>
          {t.lesson}
        </a>
      </p>
      <p class="muted">{t.credit}</p>
    </Page>
  );
}
