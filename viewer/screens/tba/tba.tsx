import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { count } from '../../../core/text.ts';
import type { PublicTba, WaitingDancer } from '../../../core/views.ts';
import { useFeed } from '../../data/feeds.ts';
import type { Stored } from '../../data/stored.ts';
import { Badge } from '../../design/badge.tsx';
import { Button, ButtonLink } from '../../design/button.tsx';
import { Card } from '../../design/card.tsx';
import { Dialog } from '../../design/dialog.tsx';
import { Page } from '../../design/page.tsx';
import { Empty, Loaded } from '../../design/states.tsx';
import { ChangeReceipt } from '../../registration/change-receipt.tsx';
import { CodeForm } from '../../registration/code-form.tsx';
import { Choice, Warning } from '../../registration/fields.tsx';
import { CheckAgain, Requests } from '../../registration/offers.tsx';
import { inProgrammeOrder } from '../../registration/terms.ts';
import { Unconfirmed } from '../../registration/unconfirmed.tsx';
import { type Own, useOwnRegistration } from '../../registration/use-own.ts';
import { useTerms } from '../../registration/use-terms.ts';
import { matcher } from '../../spectators/search.ts';
import { SearchBox } from '../../spectators/search-box.tsx';
import { Section } from '../../spectators/section.tsx';
import { dotted } from '../../spectators/words.ts';

type Event = Stored<PublicTba>;

interface Wanted {
  readonly event: Event;
  readonly dancer: WaitingDancer;
}

const NEEDS = { lead: 'Leads, and needs a follow', follow: 'Follows, and needs a lead' };

/** Why this reader cannot ask that dancer, in a word or two. */
function standing({ registration }: Own, { event, dancer }: Wanted): string | undefined {
  if (!registration) return undefined;
  if (dancer.personId === registration.publicId) return 'You';
  if (registration.unconfirmed) return undefined;
  const offer = registration.offers.find(
    ({ eventKey, partnerId }) => eventKey === event.key && partnerId === dancer.personId,
  );
  if (offer) return offer.direction === 'sent' ? 'Asked' : 'Asked you';
  const entry = registration.entries.find(({ eventKey }) => eventKey === event.key);
  return entry?.role === dancer.role ? `You ${entry.role} too` : undefined;
}

function Ask({
  own,
  wanted,
  isLate,
  onClose,
}: {
  own: Own;
  wanted: Wanted;
  isLate: boolean;
  onClose: () => void;
}): ReactNode {
  const { event, dancer } = wanted;
  const [{ registration }, blocked] = [own, standing(own, wanted)];
  const mayAsk = !!registration && !registration.unconfirmed && !blocked;
  const entry = registration?.entries.find(({ eventKey }) => eventKey === event.key);
  const send = (): void => {
    own.send(
      { action: 'tba.offer', input: { code: own.code, event: event.key, entry: dancer.entryId } },
      `Ask ${dancer.name}`,
    );
    onClose();
  };
  const actions = (
    <>
      <Button onClick={onClose}>Not now</Button>
      {mayAsk && (
        <Button kind="primary" disabled={own.busy} onClick={send}>
          Send the offer
        </Button>
      )}
    </>
  );
  return (
    <Dialog title={`Ask ${dancer.name}?`} onClose={onClose} actions={actions}>
      <p>
        You would {dancer.role === 'lead' ? 'follow' : 'lead'} in {event.name}. They see your name and school, and you
        are partners once they accept{isLate && ' and the organizer approves'}.
      </p>
      {!registration && <CodeForm key={own.code} own={own} />}
      {own.busy && <Warning>Your last request is still waiting. You can send this once it is answered.</Warning>}
      {blocked && <Warning>{blocked === 'You' ? 'That is your own entry.' : `${blocked} in this event.`}</Warning>}
      {registration?.unconfirmed && <Warning>You can ask once your own form has been confirmed.</Warning>}
      {mayAsk && entry?.partner && (
        <Warning>They would replace {entry.partner}, who stays your partner until then.</Warning>
      )}
      {mayAsk && !entry && <Warning>This would be a new event for you, and may add to your fee.</Warning>}
    </Dialog>
  );
}

function List({ events, own, isLate }: { events: readonly Event[]; own: Own; isLate: boolean }): ReactNode {
  const [query, setQuery] = useState('');
  const [role, setRole] = useState('');
  const [wanted, setWanted] = useState<Wanted>();
  const matches = matcher(query);
  const found = events.flatMap((event) => {
    const dancers = Object.values(event.waiting ?? {})
      .filter((dancer) => (!role || dancer.role === role) && matches(event.name, dancer.name, dancer.school))
      .sort((a, b) => a.since - b.since);
    return dancers.length > 0 ? [{ event, dancers }] : [];
  });
  return (
    <>
      <div className="stack">
        <SearchBox label="Event, name or school" value={query} onChange={setQuery} />
        <Choice
          label="Show"
          value={role}
          options={[
            ['', 'All'],
            ['lead', 'Leads'],
            ['follow', 'Follows'],
          ]}
          onChange={setRole}
        />
      </div>
      {found.length === 0 && <Empty title="Nobody matches">Try another event, or look again in a few days.</Empty>}
      {found.map(({ event, dancers }) => (
        <Section key={event.key} title={event.name} aside={count(dancers.length, 'dancer')}>
          <ul className="lines">
            {dancers.map((dancer) => {
              const blocked = standing(own, { event, dancer });
              return (
                <li key={dancer.entryId} className="line">
                  <span className="line-text">
                    <span className="line-title">{dancer.name}</span>{' '}
                    <span className="line-detail">{dotted(NEEDS[dancer.role], dancer.school)}</span>
                  </span>
                  {blocked && <Badge tone={/^(You|Asked.*)$/.test(blocked) ? 'accent' : undefined}>{blocked}</Badge>}
                  {!blocked && (
                    <Button
                      aria-label={`Ask ${dancer.name}: ${event.name}`}
                      onClick={() => setWanted({ event, dancer })}
                    >
                      Ask
                    </Button>
                  )}
                </li>
              );
            })}
          </ul>
        </Section>
      ))}
      {wanted && <Ask own={own} wanted={wanted} isLate={isLate} onClose={() => setWanted(undefined)} />}
    </>
  );
}

export default function TbaList(): ReactNode {
  const feed = useFeed('public/tba');
  const isLate = !!useTerms().terms?.isLate;
  const own = useOwnRegistration();
  const empty = <Empty title="Nobody needs a partner">A dancer who enters an event without one is listed here.</Empty>;
  return (
    <Page
      eyebrow="Find a partner"
      title="TBA list"
      lead="Ask with your code, and you are partners once they accept with theirs. No contact details are shared."
      actions={!own.registration && <ButtonLink href="/updateEntries">See my offers</ButtonLink>}
    >
      {isLate && <Warning>It is past the time for changes, so the organizer must approve any new couple.</Warning>}
      <Unconfirmed own={own} />
      {own.registration && !own.registration.unconfirmed && (
        <Card aria-label="You">
          <p>
            You are <b>{own.registration.name}</b>. <Link href="/updateEntries">See your entries</Link>
          </p>
          <Requests own={own} />
          <div className="cluster">
            <CheckAgain own={own} />
            <Button kind="quiet" onClick={own.close}>
              Not you?
            </Button>
          </div>
        </Card>
      )}
      <Loaded feed={feed} empty={empty}>
        {(events) => <List events={inProgrammeOrder(Object.values(events))} own={own} isLate={isLate} />}
      </Loaded>
      <ChangeReceipt request={own.change} />
    </Page>
  );
}
