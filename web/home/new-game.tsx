import { useState } from "preact/hooks";
import type { BotLevel, GameView } from "../../client/index.ts";
import { GuestPicker } from "../people/guest-picker.tsx";
import { words } from "../shell/language.ts";
import { href, redirect, route } from "../shell/router.ts";
import { newEntropy, session } from "../shell/session.ts";
import { useAction } from "../shell/tasks.ts";
import { Button } from "../ui/button.tsx";
import { Choice } from "../ui/choice.tsx";
import { Failure } from "../ui/failure.tsx";
import { Form } from "../ui/form.tsx";
import { Page } from "../ui/page.tsx";
import { asPlayer } from "./account.ts";
import { LevelChoice } from "./level-choice.tsx";
import { NameField } from "./name-field.tsx";
import { PRESET_NAMES, PRESETS, presetHint, presetName } from "./presets.ts";
import { termsOf } from "./terms.ts";
import { range, TermsFields } from "./terms-fields.tsx";
import "./home.css";

const text = words(
  {
    title: "New game",
    name: "Title, if you like",
    pace: "Length",
    seats: "Seats",
    bots: "Bots among them",
    visibility: "Who can join",
    unlisted: { name: "By link", hint: "Anyone with the link can join and watch." },
    public: { name: "Public", hint: "Also listed under the open tables." },
    private: { name: "Private", hint: "Only with your secret invitation." },
    more: "More options",
    seed: "Seed, for a practice game",
    seedHint: "The same seed gives the same deals. Such a game cannot be public.",
    create: "Create game",
  },
  {
    title: "Neue Partie",
    name: "Titel, wenn du magst",
    pace: "Dauer",
    seats: "Plätze",
    bots: "Davon Bots",
    visibility: "Wer mitspielen kann",
    unlisted: { name: "Per Link", hint: "Alle mit dem Link können mitspielen und zusehen." },
    public: { name: "Öffentlich", hint: "Steht auch bei den offenen Tischen." },
    private: { name: "Privat", hint: "Nur mit deiner geheimen Einladung." },
    more: "Weitere Optionen",
    seed: "Startwert für eine Übungspartie",
    seedHint: "Derselbe Startwert ergibt dieselben Karten. So eine Partie kann nicht öffentlich sein.",
    create: "Partie erstellen",
  },
);

export function NewGame() {
  const t = text();
  const { busy, error, run } = useAction();
  const [terms, setTerms] = useState({ ...PRESETS.full, helperScores: false });
  const [guests, setGuests] = useState<string[]>([]);
  const [title, setTitle] = useState("");
  const [wantedSeats, setSeats] = useState(3);
  const [wantedBots, setBots] = useState(0);
  const [level, setLevel] = useState<BotLevel>("normal");
  const [visibility, setVisibility] = useState<GameView["visibility"]>(
    route.value.query.get("visibility") === "public" ? "public" : "unlisted",
  );
  const [typedSeed, setSeed] = useState("");

  const { pointsToWin, turnSeconds, helperScores } = terms;
  const change = (changes: Partial<typeof terms>) => setTerms({ ...terms, ...changes });
  const rules = { pointsToWin, helperScores };
  const seats = Math.max(wantedSeats, guests.length + 1);
  const bots = Math.min(wantedBots, seats - 1 - guests.length);
  const seed = visibility === "public" ? "" : typedSeed;
  const preset = PRESET_NAMES.find(
    (name) => PRESETS[name].pointsToWin === pointsToWin && PRESETS[name].turnSeconds === turnSeconds,
  );

  const create = () =>
    run(async () => {
      const client = await asPlayer();
      const { id, status, invite } = await client.createGame({
        seats,
        visibility,
        rules,
        turnSeconds,
        bots: range(bots).map(() => level),
        guests,
        title: title.trim() || undefined,
        seed: seed || undefined,
      });
      // The game exists either way: an error here would only tempt the host to create another.
      if (status === "waiting") await client.joinGame(id, { invite, entropy: newEntropy() }).catch(() => {});
      redirect(href(`games/${id}`, { invite }));
    });

  return (
    <Page title={t.title}>
      <Form onSubmit={create}>
        <div class="panel home-options">
          <NameField />
          {session.value && <GuestPicker guests={guests} onChange={setGuests} />}
          <Choice
            legend={t.pace}
            options={PRESET_NAMES}
            value={preset}
            label={presetName}
            hint={(name) => presetHint(name, seats)}
            onChange={(name) => change(PRESETS[name])}
          />
          <Choice
            legend={t.seats}
            options={[3, 4, 5].filter((count) => count > guests.length)}
            value={seats}
            label={String}
            onChange={setSeats}
          />
          {seats > guests.length + 1 && (
            <Choice
              legend={t.bots}
              options={range(seats - guests.length)}
              value={bots}
              label={String}
              onChange={setBots}
            />
          )}
          {bots > 0 && <LevelChoice value={level} onChange={setLevel} />}
          <Choice
            legend={t.visibility}
            options={["unlisted", "public", "private"] as const}
            value={visibility}
            label={(name) => t[name].name}
            hint={(name) => t[name].hint}
            onChange={(name) => setVisibility(name)}
          />
          <label class="field">
            {t.name}
            <input value={title} maxLength={60} onInput={(event) => setTitle(event.currentTarget.value)} />
          </label>
          <details class="home-fold">
            <summary>{t.more}</summary>
            <div class="stack">
              <TermsFields terms={terms} onChange={change} />
              <label class="field">
                {t.seed}
                <input
                  value={seed}
                  maxLength={64}
                  disabled={visibility === "public"}
                  onInput={(event) => setSeed(event.currentTarget.value)}
                />
                <span class="muted">{t.seedHint}</span>
              </label>
            </div>
          </details>
        </div>
        <div class="home-create">
          <Failure error={error} />
          <Button class="primary" busy={busy}>
            {t.create}
          </Button>
          <p class="muted">{termsOf({ visibility, rules, turnSeconds, practice: seed !== "" })}</p>
        </div>
      </Form>
    </Page>
  );
}
