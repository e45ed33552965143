import { createClub, getClub, joinClub, listMyClubs, removeMember, renewClubInvite, updateMember } from "./clubs.ts";
import { cancelSeason, getSeason, getStandingsCsv, startSeason } from "./seasons.ts";

export const ROUTES = [
  ...[createClub, listMyClubs, getClub, joinClub, renewClubInvite, updateMember, removeMember],
  ...[startSeason, getSeason, getStandingsCsv, cancelSeason],
];
