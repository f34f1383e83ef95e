import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { answer, go, refused, submit } from '../support/admin-forms.ts';
import { expectFitsPhones } from '../support/ballroom.ts';
import { describeInBrowser, launchBrowser, openDevice } from '../support/browser.ts';
import { isSound, press, sees, tick } from '../support/dancer-screens.ts';
import { type FlakyProxy, startFlakyProxy } from '../support/flaky-proxy.ts';
import { Terminal } from '../support/terminal.ts';

const [WALTZ, TANGO, FOXTROT] = ['Waltz', 'Tango', 'Foxtrot'].map((dance) => `Newcomer Smooth ${dance}`);

// One edition's money, in order. The dancers are invented.
describeInBrowser('money', () => {
  const terminal = new Terminal();
  const devices = [];
  let browser: Browser;
  let server: Awaited<ReturnType<Terminal['serve']>>;
  let wifi: FlakyProxy;
  let dee: Page;
  const device = async (address, size = 'phone', url = server.url) => {
    devices.push(await openDevice(browser, url, size));
    await devices.at(-1).page.goto(address);
    return devices.at(-1).page as Page;
  };
  const signIn = async (official, size, url?) => {
    const { pathname, search, hash } = new URL(/http\S+/.exec(await terminal.text(`officials link ${official}`))[0]);
    return device(pathname + search + hash, size, url);
  };
  const find = async (desk: Page, name: string) => {
    await desk.getByRole('searchbox').fill(name);
    await desk.keyboard.press('Enter');
  };
  const receipts = async () => (await terminal.json('payments list')).slice(1);

  beforeAll(async () => {
    await terminal.batch(
      'init open --template collegiate --name "Test Open" --time-zone America/New_York',
      'editions edit --early-until 2098-01-10 --normal-until 2098-01-24',
      'fees set Newcomer 40/45/50',
      'fees set --extra 10,10 --further 0 --refund-until 2020-01-10',
      'fees tier 2098-01-20 --percent 50 --credit 50',
      'prices set "Spectator ticket" 10',
      'prices set Programme 2',
      `entries add "${WALTZ}" --lead "Ada Lin" --follow "Bo Park"`,
      ...[WALTZ, TANGO, FOXTROT].map(
        (event) => `entries add "${event}" --lead "Cy Dunn" --follow "Di Moss" --school Elm`,
      ),
      'payments add Elm --amount 100 --method cheque',
      'officials add Dee --role "Front Desk"',
      'officials add Eli --role "Front Desk"',
      'officials add Ola --role Organizer',
    );
    [server, browser] = await Promise.all([terminal.serve(), launchBrowser()]);
    wifi = await startFlakyProxy(server.url);
  });
  afterAll(() => Promise.all([browser?.close(), wifi?.close(), terminal.close()]));

  test('the public site shows the prices and the events, and leads to Update entries and the TBA list', async () => {
    const page = await device('/');
    for (const [name, href] of [
      [/^Update entries/, '/updateEntries'],
      [/^TBA list/, '/TBAList'],
    ])
      expect(await page.getByRole('main').getByRole('link', { name }).getAttribute('href')).toBe(href);
    await page.getByRole('link', { name: /Prices, events/ }).click();
    await page.getByRole('row', { name: 'Student $40.00 $45.00 $50.00' }).waitFor();
    await page.getByRole('row', { name: 'Spectator ticket $10.00' }).waitFor();
    await sees(page, 'it is 50% refunded and 50% credited for next year');
    await page.locator('summary', { hasText: 'Smooth' }).click();
    await sees(page, WALTZ);
    await isSound(page);
  });

  test('the second of two desks that take the same money is refused', async () => {
    const desks = [await signIn('Dee', 'phone', wifi.url), await signIn('Eli', 'laptop')];
    for (const desk of desks) {
      await find(desk, 'Ada Lin');
      await press(desk, 'Take payment');
    }
    [dee] = desks;
    await dee.getByRole('radio', { name: 'Card' }).check();
    await isSound(dee);
    await press(dee, 'Record $40.00');
    await sees(desks[1], 'Someone else has just recorded $40.00');
    await press(desks[1], 'Record $40.00');
    await sees(desks[1], 'Dee has already taken $40.00 for Ada Lin');
    expect(await receipts()).toMatchObject([{ cents: 4000, method: 'card', recordedBy: 'Dee' }]);
  });

  test('a payment that waits offline is stored as it was taken, though the fee has risen', async () => {
    await press(dee, 'Next dancer');
    await find(dee, 'Bo Park');
    await press(dee, 'Take payment');
    const lost = wifi.loseNextWrite({ stayDown: true, holding: 'desk.record' });
    await press(dee, 'Record $40.00');
    await lost;
    await terminal.batch(`entries add "${TANGO}" --lead TBA --follow "Bo Park"`);
    wifi.restore();
    await sees(dee, '$10.00 due');
    expect((await receipts()).map(({ cents }) => cents)).toEqual([4000, 4000]);
  });

  test('the desk says what a school has paid, and opens the waivers with their box in view', async () => {
    await press(dee, 'Next dancer');
    await dee.getByRole('searchbox').fill('Elm');
    await sees(dee, 'school owes $20.00');
    await find(dee, 'Cy Dunn');
    await sees(dee, 'Elm has paid $100.00 of $120.00, and owes $20.00.');
    await press(dee, 'Show waivers');
    await sees(dee, 'competitive dancing is strenuous');
    const [box, body] = await Promise.all(
      [dee.getByRole('checkbox', { name: 'I accept the release of risk' }), dee.locator('.dialog-body')].map((one) =>
        one.boundingBox(),
      ),
    );
    expect(box.y + box.height).toBeLessThan(body.y + body.height);
    await isSound(dee);
    await tick(dee, 'I accept the release of risk');
    await press(dee, 'Record waivers');
    await sees(dee, 'By Cy Dunn');
  });

  test('the desk sells from the price list', async () => {
    await press(dee, 'Sell');
    for (const item of ['Spectator ticket', 'Spectator ticket', 'Programme']) await press(dee, `One more: ${item}`);
    await isSound(dee);
    await press(dee, 'Record $22.00');
    await expect
      .poll(async () => (await receipts()).at(-1), { timeout: 60_000 })
      .toMatchObject({ kind: 'sale', cents: 2200, method: 'cash' });
  });

  test('what a drop after the refund deadline is quoted at is what is billed', async () => {
    const { code } = await terminal.json('registrations reissue "Cy Dunn"');
    const page = await device('/updateEntries');
    await page.getByLabel('Registration code').fill(code);
    await page.locator('form [type=submit]').first().click();
    await press(page, `Drop: ${FOXTROT}`);
    const summary = page.locator('.signup-summary');
    await summary.getByText('$5.00 for dropped events').waitFor();
    expect(await summary.locator('.signup-amount b').innerText()).toBe('$55.00');
    await press(page, 'Save changes');
    await page.getByLabel('Fee', { exact: true }).getByText('$55.00').waitFor();
  });

  test('the admin asks before replacing a category, and keeps charges, invoices and the closing report', async () => {
    const page = await signIn('Ola', 'laptop');
    await page.goto('/admin/setup?tab=fees');
    await press(page, 'Add a category');
    await refused(
      page,
      { Name: 'newcomer', Early: '1', Normal: '2', Late: '3' },
      'There is already a category Newcomer',
    );
    expect((await terminal.json('fees show')).categories.find(({ name }) => name === 'Newcomer').early).toBe(4000);
    await page.getByRole('dialog').getByLabel('Early', { exact: true }).fill('41');
    await press(page, 'Replace the prices of Newcomer');
    await sees(page, '$41.00');
    await submit(page, ['Add an item'], { Name: 'Water', Price: '1.50' });
    await submit(page, ['Add a tier'], { 'Dropped by': '2098-01-30', 'Percent credited': '25' });
    await sees(page, '25%');

    await go(page, 'Competitors', 'Payments');
    await submit(page, ['Add a charge or discount'], {
      'Dancer or school': 'Elm',
      Amount: '12.50',
      'What it is for': 'Team match',
    });
    await sees(page, 'Team match');
    await go(page, 'Print invoices');
    await sees(page, 'Invoices have no address or due date');
    await press(page, 'Add what is missing');
    await answer(page, { Address: '1 Quad Way', 'Due date': '2098-02-01' });
    for (const text of ['1 Quad Way', '2098-02-01', 'Payable to Test Open', 'Team match']) await sees(page, text);
    await go(page, 'Competitors', 'Payments', 'Closing report');
    await sees(page, 'Taken in all: $202.00');
    expect(devices.flatMap(({ errors, strays }) => [...errors, ...strays])).toEqual([]);
  });

  test('a desk with no link goes on from dancer to dancer, and nothing that it records lapses', async () => {
    await terminal.batch(`entries add "${FOXTROT}" --lead "Eve Ash" --follow "Fay Oak"`);
    await dee.reload();
    await sees(dee, 'Fay Oak');
    const earlier = (await receipts()).length;
    wifi.cut({ stayDown: true });
    for (const name of ['Eve Ash', 'Fay Oak']) {
      await find(dee, name);
      await press(dee, 'Take payment');
      await press(dee, 'Record $41.00');
      await sees(dee, 'Saved on this device, and waiting to be recorded: payment.');
      expect(await dee.getByRole('button', { name: 'Take payment' }).isDisabled()).toBe(true);
      await expectFitsPhones(dee, 'desk-offline');
      await press(dee, 'Next dancer');
    }
    const waitingKinds = async () =>
      (await dee.evaluate(() => Object.values(localStorage).filter((text) => text.includes('desk.record'))))
        .map((text) => JSON.parse(text))
        .flatMap(({ kind, reply }) => (reply ? [] : kind));
    expect(await waitingKinds()).toEqual(['queued', 'queued']);
    await terminal.batch('payments add "Eve Ash" --amount 5');
    wifi.restore();
    // Her refusal comes before the warnings of the dancer after her.
    await sees(dee, '$41.00 was not recorded');
    await expect.poll(async () => (await receipts()).length, { timeout: 30_000 }).toBe(earlier + 2);
    await press(dee, 'What now?');
    wifi.cut({ stayDown: true });
    await press(dee, 'Record it as more money');
    await sees(dee, 'Eve Ash: payment');
    expect(await waitingKinds()).toEqual(['queued']);
    wifi.restore();
    await expect.poll(async () => (await receipts()).length, { timeout: 30_000 }).toBe(earlier + 3);
    await press(dee, 'Dismiss');
    await expect.poll(() => dee.getByText('Received, with a warning').count()).toBe(0);
  });
});
