import { namedMembers } from '../../../core/model.ts';
import './awards.css';
import type { ReactNode } from 'react';
import { coupleName } from '../../../core/model.ts';
import { isTied, ordinal } from '../../../core/text.ts';
import type { Award, JumbotronFeed } from '../../../core/views.ts';
import type { Stored } from '../../data/stored.ts';
import { classes } from '../../design/classes.ts';
import { BoardHead, Poster } from './boards.tsx';
import { textSize } from './fit.ts';

type Awards = Stored<Extract<JumbotronFeed, { mode: 'awards' }>>;

/** A line breaks between the partners before it breaks within a name. */
function Names({ award }: { readonly award: Stored<Award> }): ReactNode {
  const [first, second] = namedMembers(award);
  return (
    <>
      <span className="award-name">
        {first?.name} {second && <span>&amp;</span>}
      </span>{' '}
      {second && <span className="award-name">{second.name}</span>}
    </>
  );
}

/** The members of a team or a formation, under its name. */
function Members({ award: { roster = [] } }: { readonly award: Stored<Award> }): ReactNode {
  const names = roster.map(({ name }) => name.replaceAll(' ', '\u00a0')).join(', ');
  return (
    names && (
      <p className="spotlight-members" style={{ fontSize: textSize(names, 1.7, 150) }}>
        {names}
      </p>
    )
  );
}

/** In ems. Those who share a place share the 36 under its heading, each with two lines of names, a school and a gap. */
const nameSize = (sharing: number): number => Math.min(sharing > 1 ? 3.8 : 4.2, (36 / sharing - 1.2) / 3.6);

/** The place just called, large, beside the final as it fills from the bottom. */
export function AwardsBoard({ awards }: { readonly awards: Awards }): ReactNode {
  const { eventName, finalists, places = [] } = awards;
  const latest = places.at(-1)?.place;
  if (latest === undefined) return <Poster above="Awards" text={eventName} />;
  const called = places.filter(({ place }) => place === latest);
  const waiting = Array.from({ length: finalists - places.length }, (_, at) => at);
  const [longest = ''] = called.map((award) => coupleName(award)).sort((a, b) => b.length - a.length);
  return (
    <div className="board">
      <BoardHead title={eventName} label="Awards" />
      <div className="awards">
        <section key={latest} className="spotlight" aria-live="polite">
          <h2 style={{ fontSize: called.length > 1 ? '7em' : '13em' }}>
            {called.length > 1 && <small>Tied </small>}
            {latest}
            <sup>{ordinal(latest).slice(-2)}</sup>
          </h2>
          {called.map((award) => (
            <div key={award.entryId} style={{ fontSize: textSize(longest, nameSize(called.length), 32) }}>
              <p className="spotlight-names">
                <Names award={award} />
              </p>
              <p className="spotlight-school">
                <strong>{award.number}</strong> {award.affiliation}
              </p>
            </div>
          ))}
          {called.length === 1 && called[0] && <Members award={called[0]} />}
        </section>
        <ol className="podium" style={{ fontSize: `${Math.min(2.2, 14 / finalists)}em` }}>
          {waiting.map((at) => (
            <li key={at} className="podium-waiting" aria-hidden="true" />
          ))}
          {[...places]
            .sort((a, b) => a.place - b.place)
            .map((award) => (
              <li key={award.entryId} className={classes(award.place === latest && 'podium-latest')}>
                <span className="podium-place">
                  {award.place}
                  {isTied(places, award.place) && <small> tied</small>}
                </span>
                <strong>{award.number}</strong>
                <span style={{ fontSize: textSize(coupleName(award), 1, 44) }}>
                  <Names award={award} />
                </span>
              </li>
            ))}
        </ol>
      </div>
    </div>
  );
}
