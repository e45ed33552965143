import { readable } from "../platform/http/parameters.ts";

export const Name = readable(40).describe("A name may be in any script. It has one line, and is not blank.");
