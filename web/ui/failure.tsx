import { ApiError } from "../../client/index.ts";
import { problemInWords } from "./problem-words.ts";

interface Props {
  error: unknown;
  /** By problem code, what to say here in place of the usual sentence. */
  sentences?: Record<string, string | undefined>;
}

/** Says what went wrong, if anything did. */
export function Failure({ error, sentences }: Props) {
  if (!error) return null;
  return (
    <p class="failure" role="alert">
      {(error instanceof ApiError && sentences?.[error.code]) || problemInWords(error)}
    </p>
  );
}
