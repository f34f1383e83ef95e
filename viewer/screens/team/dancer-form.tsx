import { type ReactNode, useEffect, useState } from 'react';
import type { ById } from '../../../core/text.ts';
import type { OwnEntry, TeamDancer } from '../../../core/views.ts';
import type { Stored } from '../../data/stored.ts';
import { Button } from '../../design/button.tsx';
import { Card } from '../../design/card.tsx';
import { answered, changes, type Draft, draftOf } from '../../registration/draft.ts';
import { EventPicker } from '../../registration/event-picker.tsx';
import { ProblemLine, TextField } from '../../registration/fields.tsx';
import { messageAt, missingFrom } from '../../registration/problems.ts';
import { Question } from '../../registration/question.tsx';
import type { Terms } from '../../registration/terms.ts';
import { useProblems } from '../../registration/use-problems.ts';
import { Receipt } from '../../requests/receipt.tsx';
import { useRequest } from '../../requests/use-request.ts';

export type Member = Stored<TeamDancer>;

export function entriesOf(dancer: Member | undefined): OwnEntry[] {
  return (dancer?.entries ?? []).map((entry) => ({ ...entry, partner: entry.partner ?? null }));
}

interface Props {
  /** Without one, the form adds a dancer. */
  readonly dancer?: Member;
  readonly school: string;
  readonly terms: Terms;
  readonly onClose: () => void;
}

/** The form's event picker, for one dancer of the roster. It sends only what differs. */
export function DancerForm({ dancer, school, terms, onClose }: Props): ReactNode {
  const [before] = useState(() =>
    draftOf({ name: dancer?.name ?? '', school, payer: 'school', entries: entriesOf(dancer) }, terms.events),
  );
  const [draft, setDraft] = useState(before);
  const [who, setWho] = useState<ById<unknown>>({ dancer: dancer?.id });
  const { request, state, busy, send, forget } = useRequest(useState(() => `team/${Math.random()}`)[0]);
  const { form, problems, check } = useProblems(draft, terms, missingFrom(draft, terms, before), request);
  const { entries, drop, began } = changes(before, draft, terms.events);
  const save = (next: Draft, known = who): void => {
    const { entries, partners, schools, drop, began } = changes(before, next, terms.events);
    const input = { ...known, ...(!dancer && { name: next.name }), entries, partners, schools, drop, began };
    setDraft(next);
    send({ action: 'team.change', input, label: `Save ${next.name}` });
  };
  const answer = ({ partners, schools = draft.schools, ...rest }: ById<unknown>): void => {
    setWho({ ...who, ...rest });
    save(answered(draft, { partners, schools }), { ...who, ...rest });
  };
  useEffect(() => void (state === 'received' && onClose()), [state, onClose]);
  const rename = (name: string): void => {
    setWho({});
    setDraft({ ...draft, name });
  };
  const cancel = (): void => {
    forget();
    onClose();
  };
  return (
    <form ref={form} className="stack" noValidate onSubmit={(event) => event.preventDefault()}>
      <Card>
        <h2>{dancer?.name ?? 'Add a dancer'}</h2>
        {!dancer && (
          <TextField label="Full name" value={draft.name} problem={messageAt(problems, 'name')} onChange={rename} />
        )}
        <EventPicker
          hasBegan={dancer?.hasBegan}
          draft={draft}
          terms={terms}
          problems={problems}
          onChange={(next) => busy || setDraft(next)}
        />
        <ProblemLine>{messageAt(problems, 'form')}</ProblemLine>
        {state !== 'refused' && <Receipt request={request} />}
        <div className="cluster">
          <Button kind="primary" disabled={busy || !(entries || drop || began)} onClick={() => check() && save(draft)}>
            {terms.isLate ? 'Ask the organizer' : 'Save'}
          </Button>
          <Button onClick={cancel}>{busy ? 'Back to the team' : 'Cancel'}</Button>
        </div>
      </Card>
      <Question request={request} onAnswer={answer} />
    </form>
  );
}
