import { Argument } from 'commander';
import { addNotice, JUMBOTRON_MODES, removeNotice, revealPlaces, showOnJumbotron } from '../../core/actions.ts';
import type { Competition } from '../../core/model.ts';
import { isTied, placeInWords, refuse } from '../../core/text.ts';
import { jumbotronFeed, jumbotronParts, nameColumnsFor, noticesInOrder } from '../../core/views.ts';
import { type Block, listing, tableOf } from '../terminal/report.ts';
import type { Invocation, Outcome } from './invocation.ts';
import { type InRound, type Noun, verb, wholeNumber } from './wiring.ts';

function listNotices(cli: Invocation): Outcome {
  return cli.read(({ hall }) =>
    listing(
      noticesInOrder(hall.notices).map((notice, at) => ({ number: at + 1, ...notice })),
      { 'No.': ({ number }) => number, Notice: ({ text }) => text },
      'No notice is up. To put one up: floorcraft notices add TEXT',
    ),
  );
}

export const noticeCommands: Noun = (program, run) => {
  const notices = verb(
    program,
    'notices',
    'Short messages for everyone in the hall',
    'notices add "Lunch is at 12:30"',
  );
  verb(notices, 'list', 'List the notices, the latest first', 'notices list').action(run(listNotices));
  verb(notices, 'add <text>', 'Put up a notice', 'notices add "Lunch is at 12:30"').action(
    run((cli, text: string) => cli.change(addNotice, { text })),
  );
  verb(notices, 'remove <number>', 'Take a notice down, by its number in the list', 'notices remove 1').action(
    run((cli, notice: string) => cli.change(removeNotice, { notice })),
  );
};

function placesShown(competition: Competition): Block[] {
  const feed = jumbotronFeed(jumbotronParts(competition));
  if (feed.mode !== 'awards' || feed.places.length === 0) return [];
  return [
    tableOf(feed.places, {
      Place: ({ place }) => placeInWords(place, isTied(feed.places, place)),
      Number: ({ number }) => number,
      ...nameColumnsFor(feed.places),
    }),
  ];
}

function reveal(cli: Invocation, named: string | undefined, { steps }: { steps?: number }): Outcome {
  return cli.read(({ hall: { jumbotron } }) => {
    const event = named ?? (jumbotron.mode === 'awards' ? jumbotron.event : undefined);
    if (event === undefined)
      return refuse(
        'awards-not-shown',
        'The jumbotron is not showing awards. First: floorcraft jumbotron show awards EVENT',
      );
    return cli.change(revealPlaces, { event, steps }, { show: ({ competition }) => placesShown(competition) });
  });
}

type Mode = (typeof JUMBOTRON_MODES)[number];

export const jumbotronCommands: Noun = (program, run) => {
  const jumbotron = verb(program, 'jumbotron', 'Choose what the big screen shows', 'jumbotron show auto');
  verb(
    jumbotron,
    'show',
    'Put something on the big screen; auto follows the day',
    'jumbotron show awards "Gold Latin"',
    'jumbotron show notice "Lunch until 1:15"',
  )
    .addArgument(new Argument('<mode>', 'what to show').choices(JUMBOTRON_MODES))
    .argument('[event]', 'the event, or the text of a notice')
    .option('--round <number>', 'the round whose heats or callbacks to show (default: the latest)', wholeNumber)
    .action(
      run((cli, mode: Mode, subject: string | undefined, { round }: InRound) =>
        cli.change(showOnJumbotron, mode === 'notice' ? { mode, text: subject } : { mode, event: subject, round }),
      ),
    );
  verb(jumbotron, 'reveal [event]', 'Reveal the next place, from last to first', 'jumbotron reveal')
    .option('--steps <number>', 'how many places to show in all; 0 hides them again', wholeNumber)
    .action(run(reveal));
};
