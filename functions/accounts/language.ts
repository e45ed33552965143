import * as z from "zod";
import { LANGUAGES } from "../../locales/languages.ts";
import type { Services } from "../platform/services.ts";

export const Language = z.enum(LANGUAGES).meta({ id: "Language" });
export type Language = z.infer<typeof Language>;

/** It is told that a player has chosen a language. */
export type LanguageFollower = (services: Services, playerId: string, language: Language) => Promise<void>;
