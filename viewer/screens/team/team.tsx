import { RosterForm } from './roster-form.tsx';
import { type OpenTeam, Teams } from './teams.tsx';
import '../../spectators/spectators.css';
import '../../registration/fields.css';
import './team.css';
import { type ReactNode, useState } from 'react';
import { money } from '../../../core/model.ts';
import { count } from '../../../core/text.ts';
import type { RequestLine, TeamFeed } from '../../../core/views.ts';
import { useFeed } from '../../data/feeds.ts';
import type { Stored } from '../../data/stored.ts';
import { Badge } from '../../design/badge.tsx';
import { Button } from '../../design/button.tsx';
import { Card } from '../../design/card.tsx';
import { Empty, Loaded, OfflineBar } from '../../design/states.tsx';
import { EntryLines } from '../../registration/entry-lines.tsx';
import { Warning } from '../../registration/fields.tsx';
import type { Terms } from '../../registration/terms.ts';
import { useTerms } from '../../registration/use-terms.ts';
import { useOfficial } from '../../sign-in/official.ts';
import { Fold } from '../../spectators/fold.tsx';
import { byName } from '../../spectators/search.ts';
import { Section } from '../../spectators/section.tsx';
import { dotted } from '../../spectators/words.ts';
import { OfficialFrame } from '../../staff/official-frame.tsx';
import { TapReceipt } from '../../staff/tap-receipt.tsx';
import { TapButton } from '../../staff/taps.tsx';
import { DancerForm, entriesOf, type Member } from './dancer-form.tsx';
import { TeamInvoice } from './invoice.tsx';
import { SheetForm } from './sheet-form.tsx';

type Team = Stored<TeamFeed>;
type Open = { readonly dancer?: Member } | OpenTeam | 'sheet';

const inOrder = (requests: Team['toDecide'] = {}): Stored<RequestLine>[] =>
  Object.values(requests).sort((a, b) => a.time - b.time);
const isEntered = ({ entries, rosters }: Member): boolean => !!(entries ?? rosters);
const lacksPartner = ({ entries = [] }: Member): number =>
  entries.filter(({ partner, solo }) => !partner && !solo).length;

function Requests({ team }: { readonly team: Team }): ReactNode {
  const [toDecide, waiting] = [inOrder(team.toDecide), inOrder(team.waiting)];
  const plain = toDecide.flatMap(({ id, caution }) => (caution ? [] : id));
  if (toDecide.length + waiting.length === 0) return null;
  return (
    <Section title="Requests" aside={toDecide.length > 0 && `${toDecide.length} for you`}>
      <ul className="lines">
        {toDecide.map(({ id, text, kind, reference, sameEmail, caution }) => (
          <li key={id} className="line team-request">
            <span className="line-text">
              {text}{' '}
              <span className="line-detail">
                {dotted(
                  kind === 'claim' && `Their screen shows ${reference}`,
                  sameEmail && 'the email on record',
                  caution,
                )}
              </span>
            </span>
            <TapButton
              kind="primary"
              does={{ action: 'requests.approve', input: { requests: [id] }, label: 'Approve' }}
            >
              Approve
            </TapButton>
            <TapButton does={{ action: 'requests.decline', input: { requests: [id] }, label: 'Decline' }}>
              Decline
            </TapButton>
          </li>
        ))}
        {waiting.map(({ id, text, kind }) => (
          <li key={id} className="line team-request">
            <span className="line-text">
              {text} <Badge tone="warn">{kind === 'late' ? 'With the organizer' : 'Asked'}</Badge>
            </span>
            <TapButton does={{ action: 'requests.decline', input: { requests: [id] }, label: 'Take back' }}>
              Take back
            </TapButton>
          </li>
        ))}
      </ul>
      {plain.length > 1 && (
        <div className="cluster">
          <TapButton does={{ action: 'requests.approve', input: { requests: plain }, label: 'Approve' }}>
            Approve {plain.length === toDecide.length ? 'all' : 'the'} {plain.length}
            {plain.length < toDecide.length && ' with no caution'}
          </TapButton>
        </div>
      )}
    </Section>
  );
}

function Overview({ team, terms, onOpen }: { team: Team; terms: Terms; onOpen: (open: Open) => void }): ReactNode {
  const dancers = Object.values(team.dancers ?? {}).sort(
    (a, b) => Number(isEntered(b)) - Number(isEntered(a)) || byName(a.name, b.name),
  );
  const entered = dancers.filter(isEntered);
  const due = team.invoice?.due ?? 0;
  const facts = {
    Dancers: entered.length,
    'Need a partner': entered.filter(lacksPartner).length,
    'No waivers yet': entered.filter(({ hasWaivers }) => !hasWaivers).length,
    [due < 0 ? 'In credit' : 'To pay']: money(Math.abs(due), terms.fees.currency),
  };
  return (
    <>
      <Card aria-label="Summary">
        <dl className="team-facts">
          {Object.entries(facts).map(([name, value]) => (
            <div key={name}>
              <dt className="line-detail">{name}</dt>
              <dd className="numerals">{value}</dd>
            </div>
          ))}
        </dl>
        <div className="cluster">
          <Button kind="primary" onClick={() => onOpen('sheet')}>
            Paste the team’s sheet
          </Button>
          <Button onClick={() => onOpen({})}>Add a dancer</Button>
        </div>
      </Card>
      <Requests team={team} />
      <Teams teams={Object.values(team.teams ?? {})} terms={terms} onOpen={onOpen} />
      <Section title="Dancers" aside={count(entered.length, 'dancer')}>
        {dancers.length === 0 && <Empty title="Nobody is entered yet">Paste your sheet, or add a dancer.</Empty>}
        <div>
          {dancers.map((dancer) => {
            const [total, alone] = [dancer.entries?.length ?? 0, lacksPartner(dancer)];
            const summary = (
              <>
                <span className="line-title">{dancer.name}</span>{' '}
                <span className="line-detail">
                  {dotted(
                    (total > 0 || !dancer.rosters) && count(total, 'event'),
                    dancer.rosters && `on ${count(dancer.rosters.length, 'roster')}`,
                    dancer.number !== undefined && `Number ${dancer.number}`,
                    alone > 0 && `no partner in ${alone}`,
                    isEntered(dancer) && !dancer.hasWaivers && 'no waivers',
                  )}
                </span>
              </>
            );
            return (
              <Fold key={dancer.id} summary={summary}>
                <EntryLines entries={entriesOf(dancer)} rosters={dancer.rosters} />
                <div className="cluster">
                  <Button aria-label={`Change ${dancer.name}`} onClick={() => onOpen({ dancer })}>
                    Add, drop or change a partner
                  </Button>
                </div>
              </Fold>
            );
          })}
        </div>
        {facts['No waivers yet'] > 0 && (
          <p className="muted">
            Dancers accept the waivers when they register under their own name, or at the front desk.
          </p>
        )}
      </Section>
      {team.invoice && <TeamInvoice invoice={team.invoice} />}
    </>
  );
}

export default function TeamPage(): ReactNode {
  const feed = useFeed(`teams/${useOfficial().official}`);
  const { terms } = useTerms();
  const [open, setOpen] = useState<Open>();
  const show = (next?: Open): void => {
    setOpen(next);
    scrollTo(0, 0);
  };
  return (
    <OfficialFrame
      title={feed.value?.school ?? 'Your team'}
      screens={{ Team: '/team', Entries: '/entries', 'TBA list': '/TBAList' }}
      news={<OfflineBar>Offline: this may be out of date.</OfflineBar>}
      receipt={!open && <TapReceipt />}
      className="staff-floor"
    >
      <Loaded feed={feed} empty={<Empty title="No team">This page opens with a team captain’s link.</Empty>}>
        {(team) =>
          terms && (
            <div className="team stack">
              {terms.isLate && <Warning>Every add, drop or change now waits for the organizer’s approval.</Warning>}
              {!open && <Overview team={team} terms={terms} onOpen={show} />}
              {open === 'sheet' && <SheetForm onClose={() => show()} />}
              {open && open !== 'sheet' && 'event' in open && (
                <RosterForm
                  {...open}
                  dancers={Object.values(team.dancers ?? {})}
                  terms={terms}
                  onClose={() => show()}
                />
              )}
              {open && open !== 'sheet' && !('event' in open) && (
                <DancerForm dancer={open.dancer} school={team.school} terms={terms} onClose={() => show()} />
              )}
            </div>
          )
        }
      </Loaded>
    </OfficialFrame>
  );
}
