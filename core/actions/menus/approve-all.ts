import { count } from '../../text/words.ts';
import { isRoutine, needsOfficial, type RequestLine } from '../../views/requests.ts';
import { type Task, taskOf } from './menus.ts';

/** As many as one request from a browser can hold. */
const MOST_AT_ONCE = 200;

/** Names the requests that are on the screen, so one that arrives meanwhile is not approved unseen. */
export function approveAllTask(lines: readonly RequestLine[]): Task | undefined {
  const routine = lines.filter(isRoutine);
  const taken = routine.slice(0, MOST_AT_ONCE);
  if (taken.length < 2) return undefined;
  const doubtful = lines.filter(needsOfficial).length - routine.length;
  const which = taken.length < routine.length ? `the oldest ${taken.length}` : `all ${taken.length}`;
  const left = doubtful > 0 ? ` That leaves ${count(doubtful, 'doubtful request')} to look at.` : '';
  return taskOf('requests.approve', {
    name: `Approve ${which} that wait for me`,
    title: `Approve ${count(taken.length, 'request')}`,
    submit: 'Approve them',
    note: `Nothing that a dancer can answer is included.${left}`,
    fixed: { requests: taken.map(({ id }) => id) },
  });
}
