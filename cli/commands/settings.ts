import { Argument } from 'commander';
import { addTerm, removeTerm, setSettings, varySettings } from '../../core/actions.ts';
import {
  describeVariation,
  SETTINGS,
  type SettingName,
  scopeName,
  settingValues,
  TERM_KINDS,
  type TermKind,
  type Variation,
} from '../../core/model.ts';
import { didYouMean, lookUp, refuse, squashed } from '../../core/text.ts';
import type { Invocation, Outcome } from './invocation.ts';
import { type Noun, verb, wholeNumber } from './wiring.ts';

const SWITCHES = { true: true, yes: true, on: true, false: false, no: false, off: false };

function settingValue(text: string): boolean | number | string {
  const word = text.trim().toLowerCase();
  return lookUp(SWITCHES, word) ?? (/^\d+(\.\d+)?$/.test(word) ? Number(word) : word);
}

async function set(cli: Invocation, pairs: string[]): Outcome {
  const names = Object.keys(setSettings.input.shape);
  const input: Record<string, unknown> = {};
  for (const pair of pairs) {
    const [, typed, value] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
    if (typed === undefined || value === undefined)
      return refuse('invalid-input', `Write "${pair}" as NAME=VALUE, such as heatSize=16.`);
    const name = names.find((name) => squashed(name) === squashed(typed));
    if (!name)
      return refuse(
        'unknown-setting',
        `There is no setting "${typed}".${didYouMean(typed, names)} See: floorcraft settings list`,
      );
    input[name] = settingValue(value);
  }
  return cli.change(setSettings, input);
}

function list(cli: Invocation): Outcome {
  return cli.read(({ settings }) => {
    const json = settingValues(settings);
    const rows = Object.entries(json).map(([name, value]) => [
      name,
      String(value),
      SETTINGS[name as SettingName].label,
    ]);
    const { variations } = settings;
    const own = (variations ?? []).map((one) => `${scopeName(one)} has ${describeVariation(one)}.`);
    return {
      json: { ...json, variations },
      blocks: () => [{ columns: ['Setting', 'Value', 'Meaning'], rows }, ...(own.length > 0 ? [own.join('\n')] : [])],
    };
  });
}

function listTerms(cli: Invocation): Outcome {
  return cli.read(({ settings: { vocabulary } }) => ({
    json: vocabulary,
    blocks: () => TERM_KINDS.map((kind) => ({ paragraph: `${kind}: ${vocabulary[kind].join(', ')}` })),
  }));
}

export const settingsCommands: Noun = (program, run) => {
  const settings = verb(
    program,
    'settings',
    'Heat size, round names, timing, check-in and live views',
    'settings list',
  );
  verb(settings, 'list', 'List every setting', 'settings list').action(run(list));
  verb(settings, 'set <name=value...>', 'Change settings', 'settings set heatSize=16 cascadeCheckin=false').action(
    run(set),
  );

  verb(
    settings,
    'vary',
    'Give a style or a level its own heat size or song length',
    'settings vary --style Smooth --heat-size 12',
    'settings vary --level Championship --song-seconds 105',
  )
    .option('--style <style>', 'the style that it is for')
    .option('--level <level>', 'the level that it is for')
    .option('--heat-size <number>', 'the most entries in a heat', wholeNumber)
    .option('--song-seconds <number>', 'one heat of one dance', wholeNumber)
    .option('--clear', 'drop what it has')
    .action(run((cli, options: Variation & { clear?: boolean }) => cli.change(varySettings, options)));

  const kind = (): Argument => new Argument('<kind>', 'what the word names').choices(TERM_KINDS);
  const vocabulary = verb(
    program,
    'vocabulary',
    'The levels, styles, dances and ages that the edition knows',
    'vocabulary list',
  );
  verb(vocabulary, 'list', 'List them', 'vocabulary list').action(run(listTerms));
  verb(vocabulary, 'add', 'Add one', 'vocabulary add dance Hustle', 'vocabulary add level Intermediate --after Bronze')
    .addArgument(kind())
    .argument('<name>')
    .option('--after <name>', 'where it goes in the usual order (default: last)')
    .action(
      run((cli, kind: TermKind, name: string, options: { after?: string }) =>
        cli.change(addTerm, { kind, name, ...options }),
      ),
    );
  verb(vocabulary, 'remove', 'Remove one that no event uses', 'vocabulary remove dance Bachata')
    .addArgument(kind())
    .argument('<name>')
    .action(run((cli, kind: TermKind, name: string) => cli.change(removeTerm, { kind, name })));
};
