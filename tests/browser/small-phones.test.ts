import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import {
  Ballroom,
  button,
  eventLines,
  expectFitsPhones,
  expectUsable,
  PHONES,
  sees,
  tap,
} from '../support/ballroom.ts';
import { describeInBrowser } from '../support/browser.ts';
import { range } from '../support/competitions.ts';

const [FINAL, WALTZ, TANGO] = ['Gold Latin', 'Silver Waltz', 'Silver Tango'];
const EIGHT = range(101, 8);
const region = (page, name: string) => page.getByRole('region', { name, exact: true });

/** The page's buttons that the receipt lies over, less those that the heading had hidden already. */
function coveredByReceipt(page) {
  return page.evaluate(() => {
    const [receipt, bar] = ['.receipt', '.staff-head'].map((one) =>
      document.querySelector(one).getBoundingClientRect(),
    );
    const top = Math.max(receipt.top, bar.bottom);
    return [...document.querySelectorAll('.staff-body button')]
      .filter(
        (one) =>
          Math.min(one.getBoundingClientRect().bottom, receipt.bottom) > Math.max(one.getBoundingClientRect().top, top),
      )
      .map((one) => one.textContent);
  });
}

describeInBrowser('on small phones', () => {
  const room = new Ballroom();
  const run = (...lines: string[]) => room.terminal.batch(...lines);
  const cards = (event: string, numbers: string) =>
    [...'AB'].map((judge) => `marks enter "${event}" --judge ${judge} ${numbers}`);

  beforeAll(() =>
    room.open([
      'init test --name "Test Open" --time-zone UTC',
      ...['Ann', 'Ben'].map((name) => `officials add "${name} Judge" --role Judge`),
      'officials add "Chris Chair" --role Chairman',
      'officials add "Dee Deck" --role "Deck Captain"',
      'officials add "Em Cee" --role MC',
      'officials add "Sam Scrutineer" --role Scrutineer',
      ...eventLines(FINAL, 'Rumba/Jive', EIGHT),
      ...eventLines(WALTZ, 'Waltz', range(101, 4), 2),
      ...eventLines(TANGO, 'Tango', range(101, 4), 2),
    ]),
  );
  afterAll(() => room.close());

  test('a deck captain’s reload keeps the round in hand', async () => {
    const deck = await room.deviceOf('Dee Deck');
    await tap(deck, new RegExp(`^${TANGO}`));
    await deck.reload();
    await deck.getByRole('heading', { name: /Final$/ }).waitFor();
    expect(await deck.getByRole('heading', { name: /Final$/ }).textContent()).toBe(`${TANGO} Semi-Final`);
    await expectFitsPhones(deck, 'deck');
    await deck.close();
  });

  test('a warning is amber and covers none of the chairman’s buttons', async () => {
    const chairman = await room.deviceOf('Chris Chair');
    await tap(chairman, `Start ${FINAL} Final`);
    await chairman.locator('.receipt-warn').waitFor();
    for (const size of PHONES) {
      await chairman.setViewportSize(size);
      for (const top of [0, 150, 300]) {
        await chairman.evaluate((y) => scrollTo(0, y), top);
        expect(await coveredByReceipt(chairman)).toEqual([]);
      }
    }
    await expectFitsPhones(chairman, 'chairman-receipt');
    await tap(chairman, /^(Read all|What now\?)$/);
    await sees(chairman.getByRole('dialog'), /^Not checked in/);
    await expectFitsPhones(chairman, 'chairman-receipt-read');
    await chairman.close();
  });

  test('a judge places a final of 8 without scrolling', async () => {
    const judge = await room.deviceOf('A');
    await tap(judge, ...EIGHT.slice(0, 7));
    const targets = [
      ...EIGHT.map((number) => button(judge, number)),
      button(judge, 'Move 107 up'),
      button(judge, 'Submit'),
    ];
    await expectFitsPhones(judge, 'judge-final', ...targets);
    for (const size of [...PHONES, { width: 375, height: 667 }, { width: 360, height: 740 }]) {
      await judge.setViewportSize(size);
      expect(await judge.locator('.final').evaluate((sheet) => sheet.scrollHeight - sheet.clientHeight)).toBe(0);
      expect((await button(judge, 108).boundingBox()).height).toBeGreaterThanOrEqual(44);
    }
    await tap(judge, 108, 'Submit');
    await sees(judge, /Earlier card, Rumba: received/);
    await judge.close();
  });

  test('a dead heat is said to the chairman and the scrutineer, in amber, before and as it is posted', async () => {
    const swapped = `102 101 ${EIGHT.slice(2).join(' ')}`;
    await run(
      `marks enter "${FINAL}" --judge A --dance Jive ${EIGHT.join(' ')}`,
      ...['Rumba', 'Jive'].map((dance) => `marks enter "${FINAL}" --judge B --dance ${dance} ${swapped}`),
    );
    const chairman = await room.deviceOf('Chris Chair');
    await sees(chairman, 'Dead heat for 1st: 101 and 102');
    await expectFitsPhones(chairman, 'chairman-dead-heat', button(chairman, 'Dance off 1st place'));
    await chairman.close();
    const page = await room.deviceOf('Sam Scrutineer');
    await page.goto('/admin/scrutineer');
    await sees(page, 'Dead heat for 1st: 101 and 102');
    await tap(page, 'Post the result');
    await page.getByRole('dialog').getByRole('button', { name: /^Post/ }).click();
    await sees(page.locator('.staff-receipt .receipt-warn'), `Posted ${FINAL} Final`);
    expect(await page.locator('.receipt-good').count()).toBe(0);
    await expectFitsPhones(page, 'scrutineer-dead-heat');

    await tap(page, 'Dismiss');
    expect(await page.getByText('Amend a card').count()).toBe(0);
    await tap(page, 'Scratch, add or correct…', 'Amend a card');
    await expect.poll(async () => (await region(page, 'Amend a card').boundingBox()).y).toBeLessThan(100);
    await expectFitsPhones(page, 'scrutineer-amend');
    await page.close();
  });

  test('the MC’s Reveal stays in reach and uncovered, and joint winners are called tied', async () => {
    const [mc, jumbotron] = [await room.deviceOf('Em Cee'), await room.device('/jumbotron', 'projector')];
    await mc.setViewportSize(PHONES[0]);
    await tap(mc, 'Show on the jumbotron');
    for (const place of ['8th', '7th', '6th', '5th', '4th', '3rd']) {
      await tap(mc, `Reveal ${place}`);
      await mc.locator('.receipt').waitFor();
      expect(await coveredByReceipt(mc)).toEqual([]);
    }
    await button(mc, 'Reveal tied 1st').waitFor();
    const [names, reveal] = [mc.locator('.script-next').last(), button(mc, 'Reveal tied 1st')];
    await expect.poll(async () => (await reveal.boundingBox()).y - (await names.boundingBox()).y).toBeGreaterThan(40);
    await expectFitsPhones(mc, 'mc-reveal', button(mc, 'Reveal tied 1st'));
    await tap(mc, 'Reveal tied 1st');
    await jumbotron.getByRole('heading', { name: /^Tied 1/ }).waitFor();
    await expectUsable(jumbotron, 'jumbotron-tied');
    const numbersIn = (part: string) => jumbotron.locator(`${part} strong`).allTextContents();
    expect(await numbersIn('.podium-latest')).toEqual(await numbersIn('.spotlight'));
    await Promise.all([mc.close(), jumbotron.close()]);
  });

  test('a follower, found by her number, reads each callback and then her place, and why', async () => {
    const page = await room.device('/live');
    await page.setViewportSize(PHONES[0]);
    await page.getByRole('searchbox').fill('101');
    await sees(page, 'Follow 101');
    expect((await page.getByRole('searchbox').boundingBox()).y).toBeLessThan(PHONES[0].height / 2);
    await expectFitsPhones(page, 'live-finder');
    await tap(page, /^Follow 101/);
    await run(
      ...Object.entries({ [WALTZ]: '101 102', [TANGO]: '103 104' }).flatMap(([event, numbers]) => [
        `rounds start "${event}"`,
        ...cards(event, numbers),
        `results post "${event}"`,
      ]),
    );
    const card = region(page, 'Follow 101');
    await sees(card, 'Not recalled');
    expect((await card.getByRole('link').allTextContents()).slice(2)).toEqual([
      `${TANGO}From the Semi-FinalNot recalled`,
      `${WALTZ}From the Semi-FinalRecalled`,
      `${FINAL}Places come at the awardsFinalist`,
    ]);
    await run(`results release "${FINAL}"`);
    await sees(card, 'Tied 1st place');
    await card.evaluate((element) => element.scrollIntoView());
    await expectFitsPhones(page, 'live-answers');
    await card.getByRole('link', { name: /Why this place/ }).click();
    await sees(page, /^Couple 101 .*dead heat/);
    expect(await page.locator('.place-rank', { hasText: 'tied' }).count()).toBe(2);
    await expectFitsPhones(page, 'result-why');

    const table = region(page, 'Final: Rumba');
    await table.evaluate((element) => element.scrollIntoView());
    await expectFitsPhones(page, 'result-marks', table.getByRole('columnheader', { name: 'Place' }));
  });

  test('the static site calls joint winners tied', async () => {
    await run('editions export-site out');
    expect(readFileSync(join(room.terminal.folder, 'out', 'results.html'), 'utf8')).toContain('<b>Tied 1st</b>');
    expect(await room.clear()).toEqual([]);
  });
});
