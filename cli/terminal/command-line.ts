import {
  asRemark,
  type ById,
  drawRefusal,
  isLookUp,
  listed,
  lookUp,
  type NextStep,
  type Refusal,
  type Remark,
} from '../../core/text.ts';

/** A word as it must be typed in a shell, for the commands that messages suggest. */
export function shellWord(word: string): string {
  if (/^[\w.,/:@+=-]+$/.test(word)) return word;
  return /["$`\\!]/.test(word) ? `'${word.replaceAll("'", `'\\''`)}'` : `"${word}"`;
}

/** `command('rounds start', 'Gold Latin')` is `floorcraft rounds start "Gold Latin"`. */
export function command(name: string, ...words: readonly (string | number)[]): string {
  return ['floorcraft', name, ...words.map((word) => shellWord(String(word)))].join(' ');
}

/**
 * A step's command is its action's noun and verb, then the event and the entry, then an option for each other field.
 * These are the commands that differ, with the fields that they take as arguments in capitals.
 */
const USAGES: Readonly<Record<string, string>> = {
  'access.revoke': 'accounts revoke OFFICIAL',
  'answers.add': 'answers add KIND TEXT MEANING',
  'answers.remove': 'answers remove KIND TEXT',
  'bonuses.remove': 'bonuses remove BONUS',
  'charges.remove': 'charges remove CHARGE',
  'desk.record': 'desk arrive PERSON',
  'edition.create': 'init KEY',
  'edition.export': 'editions export FILE',
  'edition.pull': 'pull',
  'edition.push': 'push',
  'edition.remove': 'editions remove KEY',
  'edition.repair': 'repair',
  'edition.use': 'editions use KEY',
  'eligibility.override': 'eligibility override PERSON EVENT',
  'entries.import': 'entries import FILE',
  'events.add': 'events add NAME',
  'events.import': 'events import FILE',
  'fees.assign': 'fees assign FOR',
  'jumbotron.show': 'jumbotron show MODE EVENT',
  log: 'log',
  'notes.decide': 'notes decide NOTE OUTCOME',
  'notes.reopen': 'notes reopen NOTE',
  'notes.withdraw': 'notes withdraw NOTE',
  'notices.remove': 'notices remove NOTICE',
  'numbers.swap': 'numbers swap ONE OTHER',
  'officials.add': 'officials add NAME',
  'officials.edit': 'officials edit OFFICIAL',
  'organizers.edit': 'organizers edit ORGANIZER',
  'panels.away': 'panels away JUDGE',
  'panels.hours': 'panels hours JUDGE',
  'panels.remove': 'panels remove NAME',
  'people.distinct': 'people distinct ONE OTHER',
  'people.edit': 'people edit PERSON',
  'people.merge': 'people merge KEEP DUPLICATE',
  'people.partner': 'people partner PERSON PARTNER',
  'people.reinstate': 'people reinstate PERSON',
  'people.withdraw': 'people withdraw PERSON',
  print: 'print SHEET EVENT',
  'rosters.remove': 'rosters remove EVENT ENTRY DANCER',
  'rounds.dances': 'rounds dances EVENT DANCES',
  'rounds.merge': 'rounds merge EVENT WITH',
  'rounds.move': 'rounds move EVENT TO',
  'schedule.add': 'schedule add KIND',
  'schedule.move': 'schedule move SLOT',
  'schools.list': 'schools list SEARCH',
  'schools.merge': 'schools merge KEEP DUPLICATE',
  'sessions.add': 'sessions add NAME',
  'sessions.edit': 'sessions edit SESSION',
  'sessions.move': 'sessions move SESSION EVENT',
  'vocabulary.add': 'vocabulary add KIND NAME',
};

/** What stands for a field that only a person can supply. By default it is the field's name in capitals. */
const BLANKS: Readonly<Record<string, string>> = {
  before: 'SLOT',
  dancer: 'NAME',
  began: 'DATE',
  dueDate: 'DATE',
  entry: 'NUMBER',
  follow: 'NAME',
  for: 'NAME',
  heats: 'N',
  keep: 'N',
  lead: 'NAME',
  note: 'NUMBER',
  notice: 'NUMBER',
  number: 'N',
  numbers: 'NUMBER…',
  panel: 'LETTERS',
  partner: 'NAME',
  reason: 'TEXT',
  recall: 'N',
  replace: 'SCHOOL',
  round: 'N',
  sameAs: 'LEVEL',
  site: 'ADDRESS',
  size: 'N',
  start: '09:00',
  syllabus: 'LEVEL,LEVEL,…',
  take: 'N',
  team: 'NAME',
  to: 'NUMBER',
  with: 'OTHER',
};

const dashed = (name: string): string => name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

const looksLikeOption = (typedWord: string): boolean => /^["']?-/.test(typedWord);

/** Each field as it is typed. A switch that is on has no text. */
function typed(input: ById<unknown>, ask: readonly string[] = []): Map<string, string> {
  const given = Object.entries(input).flatMap(([field, value]): [string, string][] => {
    if (value === undefined || value === null || value === false) return [];
    if (value === true) return [[field, '']];
    return [[field, field === 'numbers' ? [value].flat().join(' ') : shellWord(String(value))]];
  });
  const blanks = ask.map((field): [string, string] => [field, lookUp(BLANKS, field) ?? field.toUpperCase()]);
  return new Map([...given, ...blanks]);
}

function options(fields: ReadonlyMap<string, string>): string[] {
  return [...fields].map(([field, text]) => `--${dashed(field)}${looksLikeOption(text) ? '=' : ' '}${text}`.trim());
}

/** Arguments come before the options, unless one starts with a dash: then they all go after `--`. */
function assembled(
  name: string,
  args: readonly string[],
  flags: readonly string[] = [],
  last: readonly string[] = [],
): string {
  const words = args.some(looksLikeOption) ? [...flags, '--', ...args] : [...args, ...flags];
  return ['floorcraft', name, ...words, ...last].join(' ');
}

/** The commands whose fields are neither arguments nor options of the same names. */
function respelled({ action, input, ask = [] }: NextStep): string | undefined {
  const { checkedIn, kind, ...rest } = input;
  if (action === 'numbers.set')
    return assembled('numbers set', [shellWord(`${input.lead ?? 'OLD'}=${input.number ?? 'NEW'}`)]);
  if (action === 'edition.edit' && input.endDate) return command('editions edit --end', String(input.endDate));
  if (action === 'settings.set')
    return command('settings set', ...Object.entries(input).map((setting) => setting.join('=')));
  if (action === 'rounds.checkIn' && checkedIn === false)
    return commandLine({ label: '', action, input: { ...rest, undo: true }, ask });
  if (action === 'invoices.send' && ask.includes('to'))
    return assembled('invoices send', [shellWord(String(input.payer))], ['--to ADDRESS']);
  if (action === 'payments.add') {
    const verb = kind === 'waiver' ? 'waive' : kind === 'refund' ? 'refund' : 'add';
    return assembled(`payments ${verb}`, Array.isArray(input.for) ? input.for.map(shellWord) : ['NAME']);
  }
  if (action === 'schools.merge' && ask.includes('keep'))
    return assembled('schools merge', ['SCHOOL', shellWord(String(input.duplicate))]);
  return undefined;
}

/** A step as the command that takes it. */
export function commandLine(step: NextStep): string {
  const special = respelled(step);
  if (special) return special;
  const fields = typed(step.input, step.ask);
  const take = (field: string): string[] => {
    const text = fields.get(field);
    fields.delete(field);
    return text === undefined ? [] : [text];
  };
  const usage = lookUp(USAGES, step.action) ?? `${dashed(step.action).replace('.', ' ')} EVENT ENTRY`;
  const [name = '', ...places] = usage.split(/ (?=[A-Z])/);
  const args = places.flatMap((place) => take(place.toLowerCase()));
  const numbers = take('numbers');
  return assembled(name, args, options(fields), numbers);
}

/** How to change the command that was refused. Choices of a value are said together: "Use --take 5 or --take 7." */
function retryText(retries: readonly NextStep[]): string[] {
  const isChoice = ({ changes = {}, ask }: NextStep): boolean =>
    !ask && Object.values(changes).every((value) => value !== null && value !== true);
  const choices = retries.filter(isChoice).map(({ changes = {} }) => options(typed(changes)).join(' '));
  const others = retries
    .filter((retry) => !isChoice(retry))
    .map(({ label, changes = {}, ask }) => {
      const dropped = Object.keys(changes).flatMap((field) => (changes[field] === null ? `--${dashed(field)}` : []));
      const added = options(typed(changes, ask));
      const ways = [dropped.length > 0 && `leave out ${listed(dropped)}`, added.length > 0 && `add ${listed(added)}`];
      return `${label}: ${ways.filter(Boolean).join(', and ')}.`;
    });
  return choices.length > 0 ? [`Use ${listed(choices, 'or')}.`, ...others] : others;
}

/** A remark with its steps as commands. Each command ends a line, so that it can be copied. */
export function withCommands(said: string | Remark): string {
  const { message, steps = [] } = asRemark(said);
  const [first, ...rest] = steps
    .filter(({ changes }) => !changes)
    .map((step) => `${isLookUp(step.action) ? 'See' : step.label}: ${commandLine(step)}`);
  const sentences = [message, ...retryText(steps.filter(({ changes }) => changes)), ...(first ? [first] : [])];
  return [sentences.join(' '), ...rest].join('\n  ');
}

/** The whole refusal as a terminal shows it. */
export function refusalText(refusal: Refusal): string {
  return drawRefusal(refusal, withCommands);
}
