// What each operation on a club needs to succeed, for tests/faults/fuzz-world.ts.
import { signUp } from "../support/api.ts";
import { club, startSeason } from "./clubs.ts";

export function clubNeeds(url) {
  async function inClub(size) {
    const group = await club(url, size);
    return { group, player: group.organiser, id: group.id, invite: group.invite, playerId: group.members.at(-1).id };
  }
  async function inSeason() {
    const needs = await inClub(3);
    return { ...needs, seasonId: (await startSeason(needs.group)).id };
  }
  let readOnly;
  const anySeason = () => {
    readOnly ??= inSeason();
    return readOnly;
  };
  return {
    createClub: async () => ({ player: await signUp(url) }),
    listMyClubs: anySeason,
    getClub: anySeason,
    async joinClub() {
      const { id, invite } = await anySeason();
      return { player: await signUp(url), id, invite, body: { invite } };
    },
    renewClubInvite: () => inClub(1),
    updateMember: () => inClub(2),
    removeMember: () => inClub(2),
    startSeason: () => inClub(3),
    getSeason: anySeason,
    getStandingsCsv: anySeason,
    cancelSeason: inSeason,
  };
}
