import { signal } from "@preact/signals";
import { ApiError, type Client } from "../../client/index.ts";
import { words } from "../shell/language.ts";
import { changeSession, session } from "../shell/session.ts";
import { useAction } from "../shell/tasks.ts";
import { Button } from "../ui/button.tsx";
import { Failure } from "../ui/failure.tsx";

const text = words(
  {
    doubt: "Your new recovery code did not arrive, and the old one may no longer work. Get a new one now.",
    again: "Get a new code",
  },
  {
    doubt:
      "Dein neuer Wiederherstellungscode kam nicht an, und der alte gilt vielleicht nicht mehr. Hol dir einen neuen.",
    again: "Neuen Code holen",
  },
);

const isReplacing = signal(false);

/** The doubt is stored before the request goes out, so that it outlasts a lost answer and a closed tab. */
export async function replaceCode(client: Client): Promise<void> {
  const wasInDoubt = session.value?.isCodeInDoubt;
  isReplacing.value = true;
  changeSession({ isCodeInDoubt: true });
  try {
    changeSession({ ...(await client.replaceRecoveryCode()), isCodeInDoubt: undefined });
  } catch (error) {
    // Only a refusal shows that nothing has changed. For any other failure, CodeInDoubt speaks.
    if (!(error instanceof ApiError && error.status < 500)) return;
    changeSession({ isCodeInDoubt: wasInDoubt });
    throw error;
  } finally {
    isReplacing.value = false;
  }
}

export function CodeInDoubt() {
  const t = text();
  const { error, run } = useAction();
  return (
    <>
      {!isReplacing.value && (
        <p class="home-warning" role="alert">
          {t.doubt}
        </p>
      )}
      <div class="cluster">
        <Button class="primary" busy={isReplacing.value} onClick={() => run(replaceCode)}>
          {t.again}
        </Button>
      </div>
      <Failure error={error} />
    </>
  );
}
