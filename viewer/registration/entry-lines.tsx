import '../spectators/spectators.css';
import './signup.css';
import type { ReactNode } from 'react';
import { money } from '../../core/model.ts';
import { listed } from '../../core/text.ts';
import type { OwnEntry, OwnOffer, OwnRegistration, OwnRoster } from '../../core/views.ts';
import { Badge } from '../design/badge.tsx';
import { breakable } from '../design/breakable.ts';
import { Button } from '../design/button.tsx';
import { dotted } from '../spectators/words.ts';

const DANCING = { lead: 'Leading', follow: 'Following', '': 'Dancing' };

type Line = Omit<OwnEntry, 'role'> & { readonly role: keyof typeof DANCING };

interface Props {
  readonly entries: readonly Line[];
  readonly rosters?: readonly OwnRoster[];
  /** A dancer who has asked somebody is not shown as TBA. */
  readonly offers?: readonly OwnOffer[];
  /** The words of an event's button, or nothing if it cannot be left. */
  readonly dropLabel?: (eventKey: string) => string | undefined;
  readonly onDrop?: (eventKey: string) => void;
}

export function EntryLines({ entries, rosters = [], offers = [], dropLabel, onDrop }: Props): ReactNode {
  return (
    <ul className="lines">
      {entries.map(({ eventKey, eventName, role, partner, solo }) => {
        const asked = offers.flatMap(
          (one) => (one.direction === 'sent' && one.eventKey === eventKey && one.partner) || [],
        );
        const alone = asked.length > 0 ? `, waiting for ${listed(asked, 'or')} to accept` : ', no partner yet';
        const drop = dropLabel?.(eventKey);
        return (
          <li key={eventKey} className="line">
            <span className="line-text">
              <span className="line-title">{breakable(eventName)}</span>{' '}
              <span className="line-detail">
                {solo ? 'Solo' : `${DANCING[role]}${partner ? `, with ${partner}` : alone}`}
              </span>
            </span>
            {!partner && !solo && <Badge tone="warn">{asked.length > 0 ? 'Asked' : 'TBA'}</Badge>}
            {drop && (
              <Button
                kind="quiet"
                className="signup-drop"
                aria-label={`${drop}: ${eventName}`}
                onClick={() => onDrop?.(eventKey)}
              >
                {drop}
              </Button>
            )}
          </li>
        );
      })}
      {rosters.map(({ eventKey, eventName, team, number, part }) => (
        <li key={eventKey} className="line">
          <span className="line-text">
            <span className="line-title">{breakable(eventName)}</span>{' '}
            <span className="line-detail">
              {dotted(`For ${team}`, part, number !== undefined && `number ${number}`)}
            </span>
          </span>
          <Badge>Roster</Badge>
        </li>
      ))}
    </ul>
  );
}

export function Amount({ label, note, children }: { label: string; note?: string; children: string }): ReactNode {
  return (
    <p className="signup-amount">
      <span className="line-text">
        <span className="line-title">{label}</span> <span className="line-detail">{note}</span>
      </span>{' '}
      <b className="numerals">{children}</b>
    </p>
  );
}

/** What the server has charged, and what of it is unpaid. */
export function Balance({ own, currency }: { readonly own: OwnRegistration; readonly currency: string }): ReactNode {
  const { phase, category, cents, owes } = own.fee;
  const school = own.payer === 'school' && (own.billedTo ?? own.school);
  const payer = school ? `On the invoice of ${school}` : 'Pay the organizer';
  if (cents === 0 && owes === 0) return null;
  return (
    <div className="stack">
      <Amount label="Fee" note={dotted(category, phase && phase !== 'Pending' && `${phase} price`)}>
        {money(cents, currency)}
      </Amount>
      <Amount label={owes < 0 ? 'In credit' : 'Still to pay'} note={owes > 0 ? payer : undefined}>
        {money(Math.abs(owes), currency)}
      </Amount>
    </div>
  );
}
