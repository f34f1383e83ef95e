import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { writeFolder } from '../cli/files/write-folder.ts';
import { isPage } from '../cli/static-site/frame.ts';
import { siteFiles } from '../cli/static-site/site.ts';
import { addEntry } from '../core/actions/entries/entries.ts';
import { withholdName } from '../core/actions/entries/privacy.ts';
import { setRoster } from '../core/actions/entries/rosters.ts';
import { releaseResults } from '../core/actions/results/release.ts';
import { generateRounds } from '../core/actions/rounds/generate-rounds.ts';
import { addEvent } from '../core/actions/setup/events.ts';
import { editionFile } from '../core/store/archive/edition-file.ts';
import { readPublic } from '../core/store/archive/public-edition.ts';
import { addWhole } from '../core/store/copy-edition.ts';
import { loadEdition } from '../core/store/load.ts';
import { alphabetical, mapValues } from '../core/text/records.ts';
import { eventResult } from '../core/views/results.ts';
import { emptyEdition, must } from './support/competitions.ts';
import { demoEdition } from './support/demo-edition.ts';
import { readEditionFile } from './support/edition-file.ts';
import { connect, ORGANIZER } from './support/fixtures.ts';
import { temporaryFolder } from './support/venue.ts';

const { competition: demo } = demoEdition('small');
const TOLD = { ...ORGANIZER, action: 'edition.import', summary: 'Imported.' };

async function siteOf(competition, pictures = temporaryFolder()) {
  const { database } = await connect();
  must(await addWhole(database, must(readEditionFile(editionFile(competition))), TOLD));
  expect(must(await loadEdition(database, 'demo')).competition).toStrictEqual(competition);
  const files = await siteFiles(must(await readPublic(database, 'demo')), pictures);
  return { files, pages: [...files].filter(([path]) => path.endsWith('.html')) };
}

test('a released event shows its places, marks and reasons, and an embargoed one shows none', async () => {
  const [shown, held] = Object.values(demo.events).filter(({ releasedTime }) => releasedTime);
  const { releasedTime: _, ...embargoed } = held;
  const { pages } = await siteOf({ ...demo, events: { ...demo.events, [held.key]: embargoed } });
  const pageOf = ({ name }) => pages.find(([, text]) => text.includes(`<h1>${name}</h1>`))[1];
  const listed = [...pageOf(shown).matchAll(/class="place">(?:Tied )?(\d+)\w\w<\/span><span class="number">(\d+)/g)];
  expect(listed.map(([, place, number]) => [Number(place), Number(number)])).toEqual(
    eventResult(demo, shown).places.map(({ place, number }) => [place, number]),
  );
  expect(pageOf(shown)).toMatch(/Why this place.*<table/s);
  expect(pageOf(held)).not.toMatch(/class="place"|<table|Why this place/);
  const lines = pages.flatMap(([, text]) => text.split('\n')).filter((line) => line.includes(`>${held.name}<`));
  expect(lines.length).toBeGreaterThan(4);
  expect(lines.filter((line) => /class="(place|first)"|1st</.test(line))).toEqual([]);
});

test("users' text stays text, every link leads to a file, and every file has a safe name", async () => {
  const trick = '<script>"&';
  const names = [`../${trick}`, 'CON', 'con', '王芳', 'Zoë/Ann', 'index'];
  const pictures = temporaryFolder();
  for (const name of ['Hall.PNG', 'unused.png']) writeFileSync(join(pictures, name), 'picture');
  const home = `# ${trick}\n\n<script>\n\nA <code><img/src=x onerror=1 [a](javascript:1) [b](/results) [c](/register) ![${trick}](/pictures/Hall.PNG) ![d](https://example.org/d.png)`;
  const ids = Object.keys(demo.people);
  const { files, pages } = await siteOf(
    {
      ...demo,
      metadata: { ...demo.metadata, fullName: trick },
      pages: { home },
      people: mapValues(demo.people, (person, id) => ({ ...person, name: names[ids.indexOf(id) % 6], school: trick })),
      contacts: { [ids[0]]: { email: 'private@example.org' } },
      events: mapValues(demo.events, (event) => ({ ...event, name: `${trick} ${event.order}` })),
    },
    pictures,
  );
  const paths = [...files.keys()];
  expect(paths.filter((path) => !/^([a-z]+\/)?[a-z0-9-]+\.[a-z0-9]+$/.test(path) || /\/con\./.test(path))).toEqual([]);
  expect([...files].filter(isPage).filter(([path]) => path.startsWith('competitors/'))).toHaveLength(ids.length);
  expect(paths.filter((path) => path.startsWith('pictures/'))).toEqual(['pictures/hall.png']);
  const targets = new Set();
  for (const [path, text] of pages) {
    expect(text).not.toMatch(/<script|<img\/|<code|"javascript:|src="http|private@/);
    for (const [, link] of text.matchAll(/(?:href|src)="(?!https:)([^"#]+)/g))
      targets.add(posix.join(path, '..', link));
  }
  expect([...targets].filter((target) => !files.has(target))).toEqual([]);
});

test('accented names stay readable, and the address that release 0.1 gave each dancer still leads to them', async () => {
  const names = [
    ['Nguyễn Thị Hồng', 'nguy-n-th-h-ng', 'nguyen-thi-hong'],
    ['José', 'jos', 'jose-2'],
    ['Jose', 'jose', 'jose'],
    ['Jos', 'jos-2', 'jos-2'],
    ['Łucja Große-Đorđević', 'ucja-gro-e-or-evi', 'lucja-grosse-dordevic'],
    ['İrem Sørlı', 'i-rem-s-rl', 'irem-sorli'],
    ['Cøn', 'c-n', 'con-2'],
    ['王芳', 'dancer', 'dancer'],
  ];
  const ids = Object.keys(demo.people).sort(alphabetical);
  const people = mapValues(demo.people, (person, id) => ({
    ...person,
    name: names[ids.indexOf(id)]?.[0] ?? person.name,
  }));
  const { files } = await siteOf({ ...demo, people });
  for (const [name, former, present] of names) {
    const page = (stem: string) => files.get(`competitors/${stem}.html`);
    expect(page(present)).toContain(`<h1>${name}</h1>`);
    expect(files.get('competitors.html')).toContain(`competitors/${present}.html`);
    if (former !== present) expect(page(former)).toContain(`content="0; url=../competitors/${present}.html"`);
  }
});

test('a withheld name is in no page and no file name', async () => {
  const { leadId, leadName } = eventResult(
    demo,
    Object.values(demo.events).find(({ releasedTime }) => releasedTime),
  ).places[0];
  const people = { ...demo.people, [leadId]: { ...demo.people[leadId], withheld: 'kstandin' } };
  const { pages } = await siteOf({ ...demo, people });
  const name = new RegExp(leadName.replaceAll(' ', '.'), 'i');
  expect(pages.filter((page) => name.test(page.join())).map(([path]) => path)).toEqual([]);
});

test('a team is named with its roster, is on each member’s page, and has no page of its own', async () => {
  const edition = emptyEdition(1).addEvent('Gold', { couples: 1 });
  for (const [name, kind] of Object.entries({ Match: 'team', Show: 'formation', Solo: 'solo' }))
    edition.do(addEvent, { name, kind, level: 'Open', style: 'Standard', dances: 'Waltz' });
  const roster = [{ name: 'Lead 101' }, { name: 'Wren Quill' }, { name: 'Noor Haddad', substitute: true }];
  for (const [event, team] of [
    ['Match', 'Elm <A>'],
    ['Show', 'Night Train'],
  ]) {
    edition.do(addEntry, { event, team, school: 'Elm' });
    edition.do(setRoster, { event, entry: team, roster });
  }
  edition.do(addEntry, { event: 'Match', team: 'Oak A', school: 'Oak' });
  edition.do(addEntry, { event: 'Solo', lead: 'Lead 101' });
  edition.do(withholdName, { person: 'Wren Quill' });
  for (const event of ['Match', 'Show', 'Solo']) {
    edition.do(generateRounds, { event });
    edition.danceAll(event).do(releaseResults, { event });
  }
  const { files, pages } = await siteOf({ ...edition.competition, key: 'demo' });
  const words = (path) =>
    files
      .get(path)
      .replace(/<\/?a\b[^>]*>/g, '')
      .replace(/(<[^>]+>\s*)+/g, '|');
  expect(words('results/match.html')).toMatch(
    /2 teams.*Elm &#60;A&#62;\|Elm\|Waltz: Lead 101 &#38; [^|]+\|Substitutes: Noor Haddad/s,
  );
  expect(words('results/show.html')).toMatch(/1 formation.*Night Train\|Elm\|Dancers: Lead 101, /s);
  expect(words('competitors/lead-101.html')).toContain(
    'Match|Elm &#60;A&#62; · Waltz|1st|Show|Night Train|1st|Solo|Lead 101|1st',
  );
  expect(words('competitors/noor-haddad.html')).toContain('Night Train · Substitute');
  expect(pages.filter(([path]) => path.startsWith('competitors/'))).toHaveLength(4);
  expect(pages.filter((page) => /Wren.Quill|TBA/i.test(page.join()))).toEqual([]);
});

test('the trophy has a page only while its standings are public', async () => {
  const pageWhen = async (standings) => {
    const bonuses = [{ number: 1, school: 'Elm', points: 1000, reason: '<Banner>' }];
    const { files } = await siteOf({ ...demo, trophy: { ...demo.trophy, standings, bonuses } });
    expect(files.get('results.html').includes('trophy.html')).toBe(files.has('trophy.html'));
    return files.get('trophy.html');
  };
  expect(await pageWhen('secret')).toBeUndefined();
  expect(await pageWhen('public')).toMatch(/1st<.*>Elm<small>1000 points.*&#60;Banner&#62;.*href="results\//s);
});

test('writing again removes the pages that have gone, and never a file of somebody else', async () => {
  const [folder, other] = [temporaryFolder(), temporaryFolder()];
  await writeFolder(folder, new Map([['a/old.html', 'x']]));
  writeFileSync(join(folder, 'CNAME'), 'mine');
  await writeFolder(folder, new Map([['new.html', 'x']]));
  expect(['a/old.html', 'CNAME', 'new.html'].map((path) => existsSync(join(folder, path)))).toEqual([
    false,
    true,
    true,
  ]);
  mkdirSync(join(other, 'photos'));
  expect(await writeFolder(other, new Map([['new.html', 'x']]))).toMatchObject({ code: 'folder-in-use' });
  expect(readdirSync(other)).toEqual(['photos']);
});
