import {
  type Applied,
  type Posted,
  postResults,
  releaseBlock,
  releaseResults,
  reopenResults,
  withholdResults,
} from '../../core/actions.ts';
import { coupleName, entryNoun, findEvent, type Scope } from '../../core/model.ts';
import { isRefusal, isTied, listed, refuse } from '../../core/text.ts';
import {
  describePenalty,
  type EventResult,
  eventResult,
  explainPlace,
  explainPlaces,
  numberInResults,
  numberMeant,
  type ResultPlace,
  resultTables,
} from '../../core/views.ts';
import { type Block, tableOf } from '../terminal/report.ts';
import type { Invocation, Outcome } from './invocation.ts';
import { type Noun, verb, wholeNumber } from './wiring.ts';

function decision({ decidedBy, dancePlaces, danceOff }: ResultPlace): string {
  if (decidedBy.rule === 'recalls') return `${decidedBy.recalls} of ${decidedBy.possible} recalls`;
  const places = dancePlaces && dancePlaces.length > 1 ? `places ${dancePlaces.join(' ')}, ` : '';
  return `${places}${danceOff ? 'dance-off' : `rule ${decidedBy.rule}`}`;
}

function resultBlocks({ event, released, places, scratched, disqualified, penalties }: EventResult): Block[] {
  const table = tableOf(places, {
    Place: ({ place }) => place,
    'No.': ({ number }) => number,
    [places.some(({ team, solo }) => team ?? solo) ? 'Name' : 'Couple']: coupleName,
    School: ({ affiliation }) => affiliation,
    Reached: ({ roundName }) => roundName,
    By: (placed) => `${decision(placed)}${isTied(places, placed.place) ? ', tied' : ''}`,
  });
  const notes = [
    ...penalties.map(describePenalty),
    ...disqualified.map(({ number, reason }) => `Disqualified: ${number} (${reason}).`),
    ...(scratched.length > 0 ? [`Scratched: ${listed(scratched.map(({ number }) => number))}.`] : []),
  ];
  const note = notes.join(' ') || undefined;
  return [{ ...table, title: released ? event : `${event} (not released)`, note, spare: ['School'] }];
}

function showPosted({ competition, value }: Applied<Posted>): Block[] {
  if (value.recalled) return [{ paragraph: `Callbacks: ${value.recalled.join(' ')}` }];
  const event = findEvent(competition.events, value.event);
  const result = isRefusal(event) ? undefined : eventResult(competition, event);
  return result
    ? resultBlocks({ ...result, places: result.places.filter(({ roundNumber }) => roundNumber === 0) })
    : [];
}

function show(cli: Invocation, name: string | undefined): Outcome {
  return cli.readEvents(name, (competition, events) => {
    const results = events.flatMap((event) => eventResult(competition, event) ?? []);
    const none = `${name === undefined ? 'No final is' : 'Its final is not'} posted yet. See: floorcraft status`;
    return { json: results, blocks: () => (results.length > 0 ? results.flatMap(resultBlocks) : [none]) };
  });
}

function explain(cli: Invocation, name: string, typed: string | undefined): Outcome {
  return cli.read((competition) => {
    const event = findEvent(competition.events, name);
    if (isRefusal(event)) return event;
    const all = explainPlaces(competition, event);
    const worn = typed === undefined ? undefined : numberMeant(event, competition.people, typed);
    if (isRefusal(worn)) return worn;
    const number = worn === undefined ? undefined : numberInResults(competition, event, worn);
    const one = explainPlace(competition, event, number ?? all[0]?.number ?? 0);
    if (isRefusal(one)) return one;
    const explanations = number === undefined ? all : [{ number, paragraphs: one }];
    const placed = eventResult(competition, event)?.places ?? [];
    const places = explanations.map((explained) => ({
      ...placed.find(({ number }) => number === explained.number),
      ...explained,
    }));
    const rounds = resultTables(competition, event).filter(
      ({ roundNumber }) => number === undefined || roundNumber === places[0]?.roundNumber,
    );
    const blocks = (): Block[] => [
      ...rounds.flatMap(({ roundName, tables }) => [{ heading: `${event.name} ${roundName}` }, ...tables]),
      {
        heading:
          number === undefined
            ? `Why each ${entryNoun(event)} has its place`
            : `Why ${entryNoun(event)} ${number} has its place`,
      },
      ...explanations.flatMap(({ paragraphs }) => paragraphs.map((paragraph) => ({ paragraph }))),
    ];
    return { json: { event: event.name, places, rounds }, blocks };
  });
}

interface ReleaseOptions extends Scope {
  readonly session?: string;
  readonly all?: boolean;
  readonly dryRun?: boolean;
}

async function release(cli: Invocation, event: string | undefined, { all, dryRun, ...block }: ReleaseOptions): Outcome {
  const ways = [event !== undefined, all, Object.keys(block).length > 0].filter(Boolean);
  if (ways.length !== 1)
    return refuse(
      'usage',
      'Say what to release, in one of three ways: an event; a block, with --session, --style or --level; or --all.',
    );
  return event === undefined
    ? cli.change(releaseBlock, block, { dryRun })
    : cli.change(releaseResults, { event }, { dryRun });
}

export const resultCommands: Noun = (program, run) => {
  const results = verb(program, 'results', 'Post, release and explain results', 'results post "Gold Latin"');
  verb(
    results,
    'post <event>',
    'Post the marked round, and fill the next',
    'results post "Gold Latin"',
    'results post "Gold Latin" --take 7',
  )
    .option('--take <number>', "the chairman's cut: how many go on", wholeNumber)
    .action(
      run((cli, event: string, options: { take?: number }) =>
        cli.change(postResults, { event, ...options }, { show: showPosted }),
      ),
    );
  verb(
    results,
    'reopen <event>',
    'Take back the latest posting, and keep its cards',
    'results reopen "Gold Latin"',
  ).action(run((cli, event: string) => cli.change(reopenResults, { event })));
  verb(
    results,
    'release [event]',
    'Make the places and marks of an event, or of a block of posted finals, public',
    'results release "Gold Latin"',
    'results release --style Latin --level Gold',
    'results release --all',
  )
    .option('--session <name>', 'the finals posted in this session')
    .option('--style <style>', 'those of this style')
    .option('--level <level>', 'those of this level')
    .option('--all', 'every posted final')
    .option('--dry-run', 'say what would be released, and save nothing')
    .action(run(release));
  verb(results, 'withhold <event>', 'Make them private again', 'results withhold "Gold Latin"').action(
    run((cli, event: string) => cli.change(withholdResults, { event })),
  );
  verb(results, 'show [event]', 'Show the places of events whose final is posted', 'results show "Gold Latin"').action(
    run(show),
  );
  verb(
    results,
    'explain <event>',
    'Say why each entry has its place, beside the skating tables',
    'results explain "Gold Latin" 214',
  )
    .argument('[entry]', "one entry, by its number, its team's name or a dancer's")
    .action(run(explain));
};
