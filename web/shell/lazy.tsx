import type { FunctionComponent } from "preact";
import { Failure } from "../ui/failure.tsx";
import { Loading } from "../ui/page.tsx";
import { useLoad } from "./tasks.ts";

/** A screen whose code is fetched when it is first shown. */
export function lazy(load: () => Promise<FunctionComponent>): FunctionComponent {
  return function Lazy() {
    const { value: Screen, error } = useLoad(load, []);
    if (error) return <Failure error={error} />;
    return Screen ? <Screen /> : <Loading />;
  };
}
