import { useLoad } from "../shell/tasks.ts";
import { Failure } from "../ui/failure.tsx";
import { Loading } from "../ui/page.tsx";
import { AnotherDevice } from "./another-device.tsx";
import { Leaving } from "./leaving.tsx";
import { Profile } from "./profile.tsx";
import { Push } from "./push.tsx";
import { Recovery } from "./recovery.tsx";
import { Tokens } from "./tokens.tsx";
import { Webhooks } from "./webhooks.tsx";

export function Account() {
  const { value: me, error } = useLoad((client, signal) => client.getMe({ signal }), []);
  if (!me) return error ? <Failure error={error} /> : <Loading />;
  return (
    <>
      <Profile me={me} />
      <Recovery />
      <AnotherDevice />
      <Push />
      <Webhooks />
      <Tokens ownId={me.tokenId} />
      <Leaving tokenId={me.tokenId} />
    </>
  );
}
