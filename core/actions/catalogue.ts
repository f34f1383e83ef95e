import type * as z from 'zod';
import type { Refusal } from '../text/refusal.ts';
import type { Action } from './action.ts';
import { admitEntry, unadmitEntry } from './corrections/admit.ts';
import { amendMarks } from './corrections/amend.ts';
import { disqualifyEntry, requalifyEntry } from './corrections/disqualify.ts';
import { addPenalty, removePenalty } from './corrections/penalties.ts';
import { changePartner } from './entries/change-partner.ts';
import { editEntry } from './entries/edit-entry.ts';
import { addEntry, removeEntry } from './entries/entries.ts';
import { importEntries } from './entries/import-entries.ts';
import { markDistinct, mergePeople } from './entries/merge-people.ts';
import { assignNumbers, editPerson, removePerson, setNumbers, swapNumbers } from './entries/people.ts';
import { eraseContacts, withholdName } from './entries/privacy.ts';
import { reinstateDancer } from './entries/reinstate-dancer.ts';
import { addToRoster, removeFromRoster, setRoster } from './entries/rosters.ts';
import { addSchool, editSchool, mergeSchools, removeSchool } from './entries/schools.ts';
import { reinstateEntry, scratchEntry } from './entries/scratch.ts';
import { withdrawDancer } from './entries/withdraw-dancer.ts';
import { addNotice, answerHelp, callForHelp, removeNotice } from './hall/hall.ts';
import { revealPlaces, showOnJumbotron } from './hall/jumbotron.ts';
import { decideNote, reopenNote } from './invigilation/decisions.ts';
import { addNote, markTold, withdrawNote } from './invigilation/notes.ts';
import { enterMarks, removeMarks } from './marks/marks.ts';
import { settleMarks, submitMarks } from './marks/phone-cards.ts';
import { setHours, setStyles } from './panels/availability.ts';
import { markAway, markBack } from './panels/away.ts';
import { namePanel, removePanel } from './panels/named-panels.ts';
import { planPanels, updatePanels } from './panels/plan-panels.ts';
import { addCharge, removeCharge } from './registration/charges.ts';
import { gatherPoints, importPoints, overrideEligibility, removePoints } from './registration/eligibility.ts';
import { setBeganLimit, setEligibility } from './registration/entry-rules.ts';
import { setEventFee } from './registration/event-fee.ts';
import { assignRate, setFees } from './registration/fees.ts';
import { recordAtDesk } from './registration/front-desk.ts';
import { setInvoiceDetails } from './registration/invoice-details.ts';
import { setLadder } from './registration/ladder.ts';
import { requestLostCode, retryMail, sendInvoices, turnMailOff, turnMailOn } from './registration/mail.ts';
import { recordMail } from './registration/mail-record.ts';
import { acceptOffer, declineOffer, offerToPair } from './registration/pairing.ts';
import { addTransaction, removeTransaction } from './registration/payments.ts';
import {
  lookUpRegistration,
  reissueCode,
  submitRegistration,
  updateRegistration,
} from './registration/registration.ts';
import { approveRequests, declineRequests } from './registration/requests.ts';
import { removePrice, sellAtDesk, setPrice } from './registration/sales.ts';
import { recordSchoolAtDesk } from './registration/school-arrival.ts';
import { changeTeam } from './registration/team.ts';
import { setTeamRoster } from './registration/team-roster.ts';
import { importTeamSheet } from './registration/team-sheet.ts';
import { addBonus, removeBonus } from './results/bonuses.ts';
import { cancelDanceOff, startDanceOff } from './results/dance-offs.ts';
import { releaseResults, withholdResults } from './results/release.ts';
import { releaseBlock } from './results/release-block.ts';
import { postResults, reopenResults } from './results/results.ts';
import { publishTrophy, setTrophy } from './results/trophy.ts';
import { checkIn } from './rounds/check-in.ts';
import { clearRound } from './rounds/clear-round.ts';
import { drawRound } from './rounds/draw.ts';
import { excuseJudge, unexcuseJudge } from './rounds/excuse-judge.ts';
import { generateRounds } from './rounds/generate-rounds.ts';
import { mergeRounds, unmergeRound } from './rounds/merge-rounds.ts';
import { addRound, deleteRound, skipRound } from './rounds/plan-rounds.ts';
import { refitRounds } from './rounds/refit-rounds.ts';
import { editRound, startRound } from './rounds/run-round.ts';
import { moveRound } from './schedule/move-round.ts';
import { planSchedule, publishTimes } from './schedule/plan-schedule.ts';
import { addSession, editSession, moveToSession, removeSession } from './schedule/sessions.ts';
import { addPause, editSlot, moveSlot, removePause } from './schedule/slots.ts';
import { grantAccess, revokeAccess } from './setup/access.ts';
import { addAnswer, removeAnswer } from './setup/answers.ts';
import { createEdition, editEdition } from './setup/edition.ts';
import { addEvent, editEvent, importEvents, removeEvent } from './setup/events.ts';
import { addOfficial, editOfficial, removeOfficial } from './setup/officials.ts';
import { addOrganizer, editOrganizer, removeOrganizer } from './setup/organizers.ts';
import { setPage } from './setup/pages.ts';
import { repairEdition } from './setup/repair.ts';
import { addTerm, removeTerm, setSettings } from './setup/settings.ts';
import { setDances } from './setup/team-dances.ts';
import { varySettings } from './setup/variations.ts';

/** In the order of the menus. */
const LISTED = [
  ...[createEdition, repairEdition, grantAccess, revokeAccess, gatherPoints],
  ...[editEdition, setSettings, varySettings, addTerm, removeTerm, addAnswer, removeAnswer, setPage],
  ...[addOrganizer, editOrganizer, removeOrganizer, addOfficial, editOfficial, removeOfficial],
  ...[addEvent, importEvents, editEvent, removeEvent],
  ...[editPerson, changePartner, withdrawDancer, reinstateDancer, removePerson, swapNumbers],
  ...[importEntries, addEntry, editEntry, removeEntry, scratchEntry, reinstateEntry, setNumbers, assignNumbers],
  ...[addToRoster, removeFromRoster, setRoster],
  ...[submitRegistration, lookUpRegistration, updateRegistration, reissueCode, offerToPair, acceptOffer, declineOffer],
  ...[approveRequests, declineRequests, changeTeam, setTeamRoster, importTeamSheet],
  ...[recordAtDesk, recordSchoolAtDesk, addTransaction, removeTransaction, setFees, setEventFee, assignRate],
  ...[turnMailOn, turnMailOff, retryMail, recordMail, requestLostCode, sendInvoices],
  ...[addCharge, removeCharge, setInvoiceDetails, setPrice, removePrice, sellAtDesk],
  ...[mergePeople, markDistinct, withholdName, eraseContacts, addSchool, editSchool, removeSchool, mergeSchools],
  ...[setEligibility, setLadder, setBeganLimit, overrideEligibility, importPoints, removePoints],

  ...[
    editRound,
    generateRounds,
    refitRounds,
    addRound,
    deleteRound,
    skipRound,
    clearRound,
    moveRound,
    startRound,
    checkIn,
  ],
  ...[addSession, editSession, removeSession, moveToSession],
  ...[addPause, editSlot, moveSlot, removePause, planSchedule, publishTimes],
  ...[planPanels, updatePanels, markAway, markBack, setHours, setStyles, namePanel, removePanel],
  ...[enterMarks, removeMarks, submitMarks, settleMarks],
  ...[amendMarks, admitEntry, unadmitEntry, addPenalty, removePenalty, disqualifyEntry, requalifyEntry],
  ...[drawRound, setDances, excuseJudge, unexcuseJudge, mergeRounds, unmergeRound, startDanceOff, cancelDanceOff],
  ...[postResults, reopenResults, releaseResults, releaseBlock, withholdResults],
  ...[addNote, withdrawNote, decideNote, reopenNote, markTold],
  ...[setTrophy, publishTrophy, addBonus, removeBonus],
  ...[addNotice, removeNotice, callForHelp, answerHelp, showOnJumbotron, revealPlaces],
];

type Named<Name> = Extract<(typeof LISTED)[number], { name: Name }>;

export type ActionName = (typeof LISTED)[number]['name'];
export type InputOf<Name extends ActionName> = z.input<Named<Name>['input']>;
export type ValueOf<Name extends ActionName> = Exclude<ReturnType<Named<Name>['apply']>, Refusal>['value'];

/** Every change that can be made to a competition. */
export const CATALOGUE: readonly Action[] = LISTED;

const BY_NAME = new Map(CATALOGUE.map((action) => [action.name, action]));

export function actionNamed(name: ActionName): Action;
export function actionNamed(name: string): Action | undefined;
export function actionNamed(name: string): Action | undefined {
  return BY_NAME.get(name);
}

/** The action of this name, if a browser may ask for it. */
export function requestableAction(name: string): Action | undefined {
  const action = actionNamed(name);
  return action?.terminalOnly ? undefined : action;
}
