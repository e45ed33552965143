import { problemInWords } from "./problem-words.ts";

/** Says what went wrong, if anything did. */
export function Failure({ error }: { error: unknown }) {
  if (!error) return null;
  return (
    <p class="failure" role="alert">
      {problemInWords(error)}
    </p>
  );
}
