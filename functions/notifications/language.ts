import type { LanguageFollower } from "../accounts/language.ts";
import { allOf } from "../platform/all-of.ts";
import { channelsOf } from "./channels.ts";
import { changePendingLanguage } from "./mail/confirmation.ts";

/** Mails and push messages follow a player's choice. A webhook often posts to a room, which keeps its language. */
export const changeChannelsLanguage: LanguageFollower = async (services, playerId, language) => {
  await changePendingLanguage(services, playerId, language);
  const channels = channelsOf(services.state, playerId);
  const personal = (await channels.all()).filter((channel) => channel.kind !== "webhook");
  await allOf(personal.map((channel) => channels.change(channel, { language })));
};
