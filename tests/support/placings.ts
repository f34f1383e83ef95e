import { explainPlace } from '../../core/views/explain.ts';
import { eventResult } from '../../core/views/results.ts';
import { must, type TestEdition } from './competitions.ts';

/** The event's result on one line, such as `1:102 2:101`. */
export function places(edition: TestEdition): string {
  return eventResult(edition.competition, edition.event())
    .places.map(({ number, place }) => `${place}:${number}`)
    .join(' ');
}

export function why(edition: TestEdition, number: number): string {
  return must(explainPlace(edition.competition, edition.event(), number)).join(' ');
}
