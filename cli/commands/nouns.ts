import type { Noun } from './wiring.ts';

/** The top-level commands that a noun adds or adds to, and how to load it. */
type LazyNoun = readonly [commands: readonly string[], load: () => Promise<Noun>];

/** Nouns under their headings in the help. */
export type NounGroups = readonly (readonly [heading: string, nouns: readonly Noun[]])[];

/** In the order of a competition, which is the order of the help. */
const GROUPS: Readonly<Record<string, readonly LazyNoun[]>> = {
  'Set up:': [
    [['init', 'editions'], async () => (await import('./editions.ts')).editionCommands],
    [['editions'], async () => (await import('./clone.ts')).cloneCommand],
    [['demo'], async () => (await import('./demo.ts')).demoCommand],
    [['events'], async () => (await import('./events.ts')).eventCommands],
    [['officials'], async () => (await import('./officials.ts')).officialCommands],
    [['accounts'], async () => (await import('./accounts.ts')).accountCommands],
    [['organizers'], async () => (await import('./officials.ts')).organizerCommands],
    [['settings', 'vocabulary'], async () => (await import('./settings.ts')).settingsCommands],
    [['pages'], async () => (await import('./pages.ts')).pageCommands],
    [['pictures'], async () => (await import('./pictures.ts')).pictureCommands],
  ],
  'Register:': [
    [['entries'], async () => (await import('./entries.ts')).entryCommands],
    [['rosters'], async () => (await import('./rosters.ts')).rosterCommands],
    [['people'], async () => (await import('./people.ts')).peopleCommands],
    [['people'], async () => (await import('./duplicates.ts')).identityCommands],
    [['schools'], async () => (await import('./schools.ts')).schoolCommands],
    [['registrations'], async () => (await import('./registrations.ts')).registrationCommands],
    [['requests'], async () => (await import('./requests.ts')).requestCommands],
    [['captains'], async () => (await import('./captains.ts')).captainCommands],
    [['eligibility', 'points'], async () => (await import('./eligibility.ts')).eligibilityCommands],
    [['numbers'], async () => (await import('./numbers.ts')).numberCommands],
    [['answers'], async () => (await import('./answers.ts')).answerCommands],
  ],
  'Bill:': [
    [['fees'], async () => (await import('./fees.ts')).feeCommands],
    [['charges', 'prices'], async () => (await import('./charges.ts')).chargeCommands],
    [['invoices', 'payments'], async () => (await import('./invoices.ts')).invoiceCommands],
  ],
  'Run the day:': [
    [['status'], async () => (await import('./status.ts')).statusCommand],
    [['dashboard'], async () => (await import('./dashboard.ts')).dashboardCommand],
    [['serve'], async () => (await import('./serve.ts')).serveCommand],
    [['desk'], async () => (await import('./front-desk.ts')).frontDeskCommands],
    [['rounds'], async () => (await import('./rounds.ts')).roundCommands],
    [['schedule'], async () => (await import('./schedule.ts')).scheduleCommands],
    [['sessions'], async () => (await import('./sessions.ts')).sessionCommands],
    [['panels'], async () => (await import('./panels.ts')).panelCommands],
    [['marks'], async () => (await import('./marks.ts')).markCommands],
    [['results'], async () => (await import('./results.ts')).resultCommands],
    [['results', 'trophy', 'bonuses'], async () => (await import('./trophy.ts')).trophyCommands],
    [['entries', 'people', 'results'], async () => (await import('./exports.ts')).exportCommands],
    [['notices'], async () => (await import('./hall.ts')).noticeCommands],
    [['jumbotron'], async () => (await import('./hall.ts')).jumbotronCommands],
    [['print'], async () => (await import('./print.ts')).printCommand],
  ],
  'Go online:': [
    [['invoices', 'mail'], async () => (await import('./mail.ts')).mailCommands],
    [['hosted'], async () => (await import('./hosted.ts')).hostedCommands],
    [['pull', 'push'], async () => (await import('./moving.ts')).movingCommands],
    [['inbox'], async () => (await import('./inbox.ts')).inboxCommands],
  ],
  'Put things right:': [
    [['rounds', 'dance-off'], async () => (await import('./floor-changes.ts')).floorChangeCommands],
    [['notes'], async () => (await import('./notes.ts')).noteCommands],
    [['entries', 'penalties'], async () => (await import('./penalties.ts')).penaltyCommands],
    [['rounds', 'marks'], async () => (await import('./corrections.ts')).correctionCommands],
    [['undo'], async () => (await import('./undo.ts')).undoCommand],
    [['log'], async () => (await import('./log.ts')).logCommand],
  ],
  'Keep it safe:': [[['backup', 'restore', 'backups'], async () => (await import('./backups.ts')).backupCommands]],
  'Check and script:': [
    [['check'], async () => (await import('./check.ts')).checkCommand],
    [['doctor'], async () => (await import('./doctor.ts')).doctorCommand],
    [['verify', 'repair'], async () => (await import('./verify.ts')).verifyCommands],
    [['score'], async () => (await import('./score.ts')).scoreCommand],
    [['batch'], async () => (await import('./batch.ts')).batchCommand],
  ],
};

/**
 * The nouns that make up one top-level command. Without a command, or with one that no noun has, all of them: the help
 * and "Did you mean" need every command.
 */
export function loadNouns(command = ''): Promise<NounGroups> {
  const has = ([commands]: LazyNoun): boolean => commands.includes(command);
  const isKnown = Object.values(GROUPS).flat().some(has);
  return Promise.all(
    Object.entries(GROUPS).map(async ([heading, nouns]) => {
      const wanted = isKnown ? nouns.filter(has) : nouns;
      return [heading, await Promise.all(wanted.map(([, load]) => load()))] as const;
    }),
  );
}
