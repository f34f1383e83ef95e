import fc from 'fast-check';
import { expect, test } from 'vitest';
import { must } from '../../../tests/support/competitions.ts';
import { refusalText } from '../../../tests/support/intake.ts';
import { termsOf, typedDances } from '../../model/event-shape.ts';
import { withExtraTerms } from '../../model/vocabulary.ts';
import { isRefusal } from '../../text/refusal.ts';
import { defineEvent } from './define-event.ts';
import { DEFAULT_DIALECT } from './lexicon.ts';

function read(draft, dialect = DEFAULT_DIALECT) {
  const { kind, rookie, level, style, dances, minutes } = must(defineEvent(dialect, draft));
  return [kind, rookie, level || '-', style || '-', dances.join('/'), minutes].filter(Boolean).join(' ');
}

test.each([
  ["Silver Int'l Slow Foxtrot", 'Silver Standard Foxtrot'],
  ['*Closed Bronze American EC Swing~', 'Bronze Rhythm Swing'],
  ['GOLD BALLROOM W/T/VW/F/QS', 'Gold Standard Waltz/Tango/Viennese Waltz/Foxtrot/Quickstep'],
  ['gold smooth wtfvw', 'Gold Smooth Waltz/Tango/Foxtrot/Viennese Waltz'],
  ['Gold Standard V/W', 'Gold Standard Viennese Waltz/Waltz'],
  ['Gold American Ballroom WT', 'Gold Smooth Waltz/Tango'],
  ['Pre Champ Latin American S, C, R, PD', 'Prechamp Latin Samba/ChaCha/Rumba/Paso Doble'],
  ['Novice Rhythm CRSwB', 'Novice Rhythm ChaCha/Rumba/Swing/Bolero'],
  ['Open Gold Am. Cha-Cha & Rumba', 'Gold Rhythm ChaCha/Rumba'],
  ['Amateur Sr. II Silver Intl. (JS)', 'Silver Latin Jive/Samba'],
  ['Beginner Nightclub (SMB)', 'Beginner Nightclub Salsa/Merengue/Bachata'],
  ['Beginner Rhythm (SMB)', 'Beginner Rhythm Swing/Mambo/Bolero'],
  ['Open NC2S', 'Open Nightclub Night Club Two Step'],
  ['Open Nightclub Two-Step (N)', 'Open Nightclub Night Club Two Step'],
  ['Open Argentine Tango (T)', 'Open Nightclub Argentine Tango'],
  ['Advanced Am. West Coast Swing (W)', 'Advanced Rhythm West Coast Swing'],
  ['Newcomer Salsa (_)', 'Newcomer Nightclub Salsa'],
  ['Event 12: Quickstep - Newcomer', 'Newcomer Standard Quickstep'],
  ['Bronze Swing B', 'Bronze Rhythm Swing'],
  ['Jr Bronze Latin C', 'Bronze Latin ChaCha'],
  ['Amateur Latin (RJ)', 'Amateur Latin Rumba/Jive'],
  ['Champ Smooth', 'Championship Smooth Waltz/Tango/Foxtrot/Viennese Waltz'],
  ['SR Gold Amer. Tango', 'Gold Smooth Tango'],
  ['Gold Latin SR', 'Gold Latin Samba/Rumba'],
  ['Adult A/B Silver Rhythm C/R', 'Silver Rhythm ChaCha/Rumba'],
  ['Senior I V. Waltz Open', 'Open - Viennese Waltz'],
  ['12 and Under Bronze Jive', 'Bronze Latin Jive'],
  ['Am/Am Silver Ballroom (WT)', 'Silver Standard Waltz/Tango'],
  ['Bronze/Silver Jive', 'Bronze/Silver Latin Jive'],
  ['Int/Adv Salsa (S)', 'Intermediate/Advanced Nightclub Salsa'],
  ['Intermediate Bronze Jive', 'Bronze Latin Jive'],
  ['Pre-Bronze Jive', 'Pre-Bronze Latin Jive'],
  ['Masters of Syllabus Standard (WQ)', 'Syllabus Standard Waltz/Quickstep'],
  ['Amateur All Levels Blues (P)', '- Nightclub Blues'],
  ['Amateur Reverse Role Tango (T)', '- - Tango'],
  ['Gold Smooth W/T & Rhythm C/R', 'Gold Smooth/Rhythm Waltz/Tango/ChaCha/Rumba'],
  ['Silver Am. Multi-Dance (WCS)', 'Silver Smooth/Rhythm Waltz/ChaCha/Swing'],
  ['Silver Intl. Multi-Dance (WQS)', 'Silver Standard/Latin Waltz/Quickstep/Samba'],
  ['Gold Am. Waltz/Intl. Waltz (WW)', 'Gold Standard/Smooth Smooth Waltz/Standard Waltz'],
  ['Gold 9-Dance', 'Gold Smooth/Rhythm Waltz/Tango/Foxtrot/Viennese Waltz/ChaCha/Rumba/Swing/Bolero/Mambo'],
  ['Silver Standard (SW/SF/QS)', 'Silver Standard Waltz/Foxtrot/Quickstep'],
  ['Gold Smooth SW/T', 'Gold Smooth Waltz/Tango'],
  ['Gold Am. SW', 'Gold Rhythm Swing'],
  ['Open Smooth 4-Dance', 'Open Smooth Waltz/Tango/Foxtrot/Viennese Waltz'],
  ['Gold Five Dance Latin', 'Gold Latin ChaCha/Samba/Rumba/Paso Doble/Jive'],
  ['Team Match 3-Dance', 'team - - Dance 1/Dance 2/Dance 3'],
  ['Int. Salsa', 'Intermediate Nightclub Salsa'],
  ['Int. Bronze Am. Rumba', 'Bronze Rhythm Rumba'],
  ['Int. Bronze Rumba', 'Bronze Latin Rumba'],
  ['Amateur Open Syllabus Am. Mambo (M)', 'Syllabus Rhythm Mambo'],
  ['R/V Am. Waltz (W)', 'either - Smooth Waltz'],
  ['RV Follow Intl. Rumba (R)', 'follow - Latin Rumba'],
  ['AC-Bronze Triple Swing', 'Bronze Rhythm Swing'],
  ['Amateur Fun Dance Zombie Tango (T)', '- - Tango'],
  ['Rookie Team Match', 'team - - Dance 1/Dance 2/Dance 3/Dance 4'],
  ['Newcomer Team Match (TTT)', 'team Newcomer - Tango/Tango 2/Tango 3'],
  ['Team Match (WSJ)', 'team - Latin Waltz/Dance 2/Jive'],
  ['Am Team Match Open Intl. Multi-Dance (VSJ)', 'team Open Standard/Latin Viennese Waltz/Samba/Jive'],
  ['Latin Formation', 'formation - Latin Formation 5'],
  ['Formation Team Open Showdance (#)', 'formation Open - Showdance 5'],
  ['Open Showdance (#)', 'Open - Showdance 5'],
  ['Solo Bronze Am. Waltz', 'solo Bronze Smooth Waltz'],
  ['Rookie/Vet Am. Waltz', 'either - Smooth Waltz'],
  ['Rookie Leaders Bronze Jive (J)', 'lead Bronze Latin Jive'],
  ['Rookie/Vet Swing (Leaders)', 'lead - Rhythm Swing'],
  ['Pro-Am AB Non-Student Gold Latin (CS)', 'Gold Latin ChaCha/Samba'],
  ['Open Team Match (T)', 'team Open - Dance 1'],
  ['Rookie-Vet Follow Swing', 'follow - Rhythm Swing'],
  ['Novice2 Smooth (TV)', 'Novice Smooth Tango/Viennese Waltz'],
  ['PreBronze3 Latin1 (RJ)', 'Pre-Bronze Latin Rumba/Jive'],
  ['Youthx Silverxx Rhythmx (BM)', 'Silver Rhythm Bolero/Mambo'],
  ['Silver Am. Multidance3 (TF)', 'Silver Smooth Tango/Foxtrot'],
  ['Beginner Slowfox Intl.', 'Beginner Standard Foxtrot'],
  ['USAD Series Junior Ib Clsd Silver Blk 3 Latin (RP)', 'Silver Latin Rumba/Paso Doble'],
  ['undefined Student or Adult Gold Jive (J)', 'Gold Latin Jive'],
  ['Amateur Warm-Up Latin (RJ)', '- Latin Rumba/Jive'],
  ['T/S Youth Silver Am. Mambo', 'Silver Rhythm Mambo'],
  ['Gold Am. T/S', 'Gold Smooth/Rhythm Tango/Swing'],
  ['NW Youth Gold Smooth (TF)', 'Gold Smooth Tango/Foxtrot'],
  ['Gold Latin (RP) (RP)', 'Gold Latin Rumba/Paso Doble'],
  ['Gold Rhythm (B) (CM)', 'Gold Rhythm ChaCha/Mambo'],
  ['Gold Rhythm (C) (M)', 'Gold Rhythm ChaCha/Mambo'],
  ['Freestyle Bachata (B)', '- Nightclub Bachata'],
  ['Youth Freestyle Smooth (TV)', '- Smooth Tango/Viennese Waltz'],
  ['Open Freestyle/Salsa', 'Open Nightclub Freestyle/Salsa'],
  ['Novice Rhythm 2-Step', 'Novice Rhythm Two Step'],
  ['Beg-Int Hustle', 'Beginner/Intermediate Nightclub Hustle'],
  ['Intermediate-Advanced Salsa', 'Intermediate/Advanced Nightclub Salsa'],
  ['Int-Adv Jive', 'Intermediate/Advanced Latin Jive'],
  ['Prechamp - Champ Smooth (TV)', 'Prechamp/Championship Smooth Tango/Viennese Waltz'],
  ['Prechamp Championship Smooth (TV)', 'Prechamp Smooth Tango/Viennese Waltz'],
  ['Beginner - Int. Waltz', 'Beginner Standard Waltz'],
  ['Int. Ladies Gold Latin (RJ)', 'Gold Latin Rumba/Jive'],
  ['Student ID Required Rising Stars Jive', 'Rising Star Latin Jive'],
  ['Gold I. Foxtrot', 'Gold Standard Foxtrot'],
  ['Gold A. Rumba', 'Gold Rhythm Rumba'],
  ['Gold Adult B. Jive', 'Gold Latin Jive'],
])('"%s" is %s', (name, expected) => expect(read({ name })).toBe(expected));

test.each([
  ['Bronze Waltz', /may be Standard or Smooth.*answers add style "Standard or Smooth" Standard/],
  ['Gold Latin', /does not say which dances/],
  ['Non-Beginner Salsa', /"Non-Beginner" in .* is not a known level.*answers add level Non-Beginner none/s],
  ['Silver+ Jive', /"Silver plus" in .* is not a known level/],
  ['Bronze to Gold Jive', /"Bronze to Gold" in .* is not a known level/],
  ['Bronze-Gold Jive', /"Bronze-Gold" in .* is not a known level/],
  ['Open Country Waltz', /vocabulary add dance "Country Waltz"/],
  ['Gold Blorp Latin (CR)', /answers add word Blorp ignore/],
  ['Open Fun Dance (#)', /Give its dances/],
  ['Open Jack and Jill (J)', /Give its dances/],
  ['Gold Rhythm (CRSB_)', /do not fit Rhythm/],
  ['Gold Multi-Dance (WQSC)', /could stand for several dances/],
  ['Open Multi-Dance (CRS)', /may be Latin or Rhythm/],
  ['Amateur Platinum Latin (CR)', /vocabulary add level Platinum/],

  ['Bronze Latin Jive Rumbba', /"Rumbba" in .* is not a known dance. Did you mean "Rumba"/],
  ['Bronze Latin Jive/Gavotte', /"Gavotte" in .* is not a known dance/],
  ['Champ Latin (no Paso)', /names a dance that it leaves out/],
  ['Championship Latin 4-Dance', /does not say which dances.*dance "Championship Latin 4-Dance"/],
  ['Fun Dance Country Two-Step', /"Country" in .* is not a known/],
  ['Gold Intl. B. Waltz', /"B. Waltz" in .* is not a known dance/],
  ['Int. Ladies Latin (RJ)', /"Int. Ladies" in .* is not a known level/],
  ['Open A. Tango', /"A. Tango" in .* is not a known dance/],
  ['Senior II Or Latin (RJ)', /"Or" in .* is not a known level/],
  ['Adult Other (4) Am. Mambo (M)', /"Other" in .* is not a known level/],
  ['Bronze Latin (WT)', /do not fit Latin/],
  ['Bronze Am. Waltz (T)', /do not fit|may be/],
])('"%s" is refused, not guessed', (name, message) => {
  expect(refusalText(defineEvent(DEFAULT_DIALECT, { name }))).toMatch(message);
});

test('columns win over the name, and may be spelled as loosely', () => {
  expect(read({ name: 'Bronze Waltz', style: 'American' })).toBe('Bronze Smooth Waltz');
  expect(read({ name: 'Heat 4', level: 'Closed Gold', style: 'Intl.', dances: 'SJ' })).toBe('Gold Latin Samba/Jive');
  expect(read({ name: 'Gold Latin (CR)', level: 'silver', dances: 'Jive & Paso' })).toBe(
    'Silver Latin Jive/Paso Doble',
  );
});

test.each([
  [{ name: 'Final 7', dances: 'Waltz/Cha Cha/Jive' }, '- Latin Waltz/ChaCha/Jive'],
  [{ name: 'Both', dances: 'Am. Waltz/Intl. Waltz' }, '- Standard/Smooth Smooth Waltz/Standard Waltz'],
  [{ name: 'Gold Waltz', level: 'none', style: 'none' }, '- - Waltz'],
  [{ name: 'Non-Beginner Salsa', level: 'Silver/Gold' }, 'Silver/Gold Nightclub Salsa'],
  [{ name: 'Elm Cup', kind: 'team', dances: 'Medley/Medley/Cha Cha 2' }, 'team - - Medley/Medley 2/ChaCha 2'],
  [{ name: 'Latin Cup', kind: 'team', dances: 'Quickstep/Rumba' }, 'team - Standard/Latin Quickstep/Rumba'],
  [{ name: 'Elm Cup', kind: 'team', dances: '(WWW)' }, 'team - - Waltz/Waltz 2/Waltz 3'],
  [{ name: 'Elm Cup', kind: 'formation', minutes: 6 }, 'formation - - Formation 6'],
  [{ name: 'Solo Jive', kind: 'couple' }, '- Latin Jive'],
  [{ name: 'Open Showdance', minutes: null }, 'Open - Showdance'],
])('%j is %s', (draft, expected) => expect(read(draft)).toBe(expected));

test("an edition's own terms and saved answers are read too", () => {
  const { vocabulary } = DEFAULT_DIALECT;
  const dialect = {
    vocabulary: { ...vocabulary, level: [...vocabulary.level, 'Rookie-Vet'], dance: [...vocabulary.dance, 'Gavotte'] },
    answers: [
      { kind: 'level', text: 'Pre-Bronze', meaning: 'Newcomer' },
      { kind: 'style', text: 'Bronze Waltz', meaning: 'Smooth' },
    ],
  };
  expect(read({ name: 'Rookie/Vet Gavotte' }, dialect)).toBe('Rookie-Vet - Gavotte');
  expect(read({ name: 'Pre-Bronze Jive' }, dialect)).toBe('Newcomer Latin Jive');
  expect(read({ name: 'Bronze Waltz' }, dialect)).toBe('Bronze Smooth Waltz');
  expect(read({ name: 'Intl. Bronze Waltz' }, dialect)).toBe('Bronze Standard Waltz');
});

test('any name gives known terms or a refusal with a cause', () => {
  const word = fc.oneof(
    fc.constantFrom(..."Gold Open Am. Int'l Latin Smooth V. Waltz Cha (CR) ( ) / Sw constructor".split(' ')),
    fc.string({ unit: 'grapheme' }),
  );
  const vocabulary = withExtraTerms(DEFAULT_DIALECT.vocabulary);
  fc.assert(
    fc.property(fc.array(word, { minLength: 1 }), (words) => {
      const event = defineEvent(DEFAULT_DIALECT, { name: words.join(' ') });
      if (isRefusal(event)) return event.problems.length > 0 || event.code === 'repeated-dance';
      const terms = Object.entries(termsOf(event));
      return (
        event.dances.length > 0 && terms.every(([kind, used]) => used.every((term) => vocabulary[kind].includes(term)))
      );
    }),
    { seed: 1, numRuns: 1500 },
  );
});

test("an event's dances, as its form shows them, are read back the same", () => {
  const dance = fc.constantFrom(...'Waltz|Am. Waltz|Intl. Waltz|Cha Cha|Am. Rumba|Jive|Swing|Polka|Salsa'.split('|'));
  fc.assert(
    fc.property(fc.constantFrom('couple', 'team'), fc.array(dance, { minLength: 1, maxLength: 5 }), (kind, dances) => {
      const event = defineEvent(DEFAULT_DIALECT, { name: 'Cup', kind, dances: dances.join('/') });
      fc.pre(!isRefusal(event));
      expect(defineEvent(DEFAULT_DIALECT, { name: 'Cup', dances: typedDances(event) }, event)).toEqual(event);
    }),
    { seed: 1, numRuns: 400 },
  );
});
