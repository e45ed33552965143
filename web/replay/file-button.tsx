import { words } from "../shell/language.ts";
import { checkedSoFar, openFile } from "./opened-file.ts";

const label = words("Open a file", "Datei öffnen");
const checking = words(
  (games: number) => `Checking game ${games}…`,
  (games) => `Prüfe Partie ${games} …`,
);

export function FileButton({ isPrimary }: { isPrimary?: boolean }) {
  return (
    <label class={`button replay-file${isPrimary ? " primary" : ""}`}>
      {checkedSoFar.value ? checking()(checkedSoFar.value) : label()}
      <input
        class="unseen"
        type="file"
        onChange={async ({ currentTarget: input }) => {
          await openFile(input.files?.[0]);
          // Or the same file, once mended, could not be chosen again.
          input.value = "";
        }}
      />
    </label>
  );
}
