// Clubs, and their seasons: rounds of ordinary games that are opened, followed and added up by the service.
import type { GameHooks } from "../games/index.ts";
import { leaveAllClubs } from "./membership.ts";
import { rebuildClubs } from "./rebuild.ts";
import {
  createClub,
  getClub,
  joinClub,
  listMyClubs,
  removeMember,
  renewClubInvite,
  updateMember,
} from "./routes/clubs.ts";
import { cancelSeason, getSeason, getStandingsCsv, startSeason } from "./routes/seasons.ts";
import { seasonJob, seasonsFollower } from "./run-season.ts";
import { clubTopicKind } from "./topic.ts";

export { clubMatesOf } from "./membership.ts";

export const clubsFeature: GameHooks = {
  routes: [
    ...[createClub, listMyClubs, getClub, joinClub, renewClubInvite, updateMember, removeMember],
    ...[startSeason, getSeason, getStandingsCsv, cancelSeason],
  ],
  jobs: [seasonJob],
  topics: [clubTopicKind],
  followers: [seasonsFollower],
  forgetPlayer: leaveAllClubs,
  rebuild: rebuildClubs,
};
