import * as z from 'zod';
import type { Competition } from '../../model/competition.ts';
import { findEvent } from '../../model/event.ts';
import type { SavedAnswer } from '../../model/settings.ts';
import { findTerm, withExtraTerms } from '../../model/vocabulary.ts';
import { readHeading, readTeamHeading } from '../../registration/intake/headings.ts';
import { ANSWER_KINDS, type AnswerKind, IGNORE, NONE, questionOf } from '../../registration/intake/saved-answers.ts';
import { didYouMean } from '../../text/matching.ts';
import { see, step } from '../../text/next-step.ts';
import { isRefusal, type Result, refuse } from '../../text/refusal.ts';
import { listed } from '../../text/words.ts';
import { defineAction } from '../action.ts';
import * as inputs from '../inputs.ts';

const MOST_ANSWERS = 2000;

const COLUMN_MEANINGS =
  'event, level, style, dances, lead, follow, lead-first, lead-last, follow-first, follow-last, lead-email, follow-email, lead-began, follow-began, couple, role, number, school, dancer, team, title, members, substitute, minutes';

const question = z.object({ kind: z.enum(ANSWER_KINDS, `use ${listed(ANSWER_KINDS, 'or')}.`), text: inputs.paragraph });

/** The meaning in the spelling that imports look for. */
function checkedMeaning({ events, settings }: Competition, kind: AnswerKind, meaning: string): Result<string> {
  if (kind === 'name') return meaning;
  if ((kind === 'level' || kind === 'style') && meaning.toLowerCase() === NONE) return NONE;
  if (kind === 'level' || kind === 'style' || kind === 'dance') {
    const vocabulary = withExtraTerms(settings.vocabulary);
    const terms = meaning.split(/[/,]/).map((term) => findTerm(vocabulary, kind, term.trim()));
    return terms.find(isRefusal) ?? terms.join('/');
  }
  if (meaning.toLowerCase() === IGNORE) return IGNORE;
  if (kind === 'word')
    return refuse(
      'invalid-input',
      `A word can only mean ${IGNORE}. For anything more, answer it as a level, a style or a dance.`,
    );
  if (kind === 'event') {
    const event = findEvent(events, meaning);
    return isRefusal(event) ? event : event.name;
  }
  const column = readTeamHeading(meaning) ?? readHeading(meaning);
  if (column && column !== IGNORE) return column;
  return refuse('unknown-column', `"${meaning}" is not a kind of column. Use ${COLUMN_MEANINGS} or ${IGNORE}.`);
}

function withAnswers(competition: Competition, answers: readonly SavedAnswer[]): Competition {
  return { ...competition, settings: { ...competition.settings, answers } };
}

function answers(kind: string, text: string): (answer: SavedAnswer) => boolean {
  const asked = questionOf(kind, text);
  return (answer) => questionOf(answer.kind, answer.text) === asked;
}

/** Saves what some text in an imported file means. A second answer to the same question replaces the first. */
export const addAnswer = defineAction({
  name: 'answers.add',
  label: 'Save an answer',
  roles: [],
  input: question.extend({ meaning: inputs.name }),
  apply(competition, { kind, text, meaning: typed }) {
    const meaning = checkedMeaning(competition, kind, typed);
    if (isRefusal(meaning)) return meaning;
    const isReplaced = answers(kind, text);
    const others = competition.settings.answers.filter((answer) => !isReplaced(answer));
    if (others.length >= MOST_ANSWERS)
      return refuse(
        'too-many-answers',
        `An edition keeps ${MOST_ANSWERS} answers.`,
        step('Remove one', 'answers.remove', {}, 'kind', 'text'),
      );
    const answer: SavedAnswer = { kind, text, meaning };
    return {
      competition: withAnswers(competition, [...others, answer]),
      summary:
        meaning === IGNORE
          ? `Imports will leave out the ${kind} "${text}".`
          : `Imports will read the ${kind} "${text}" as ${meaning}.`,
      value: answer,
    };
  },
});

export const removeAnswer = defineAction({
  name: 'answers.remove',
  label: 'Forget an answer',
  roles: [],
  input: question,
  apply(competition, { kind, text }) {
    const saved = competition.settings.answers;
    const answer = saved.find(answers(kind, text));
    if (!answer) {
      const texts = saved.filter((other) => other.kind === kind).map((other) => other.text);
      return refuse(
        'unknown-answer',
        `No answer is saved for the ${kind} "${text}".${didYouMean(text, texts)}`,
        see('answers.list'),
      );
    }
    return {
      competition: withAnswers(
        competition,
        saved.filter((other) => other !== answer),
      ),
      summary: `Forgot the answer for the ${kind} "${answer.text}".`,
      value: answer,
    };
  },
});
