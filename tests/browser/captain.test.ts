import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { fill } from '../support/admin-forms.ts';
import { Ballroom, expectUsable, sees, tap } from '../support/ballroom.ts';
import { describeInBrowser } from '../support/browser.ts';

// Every name is invented.
const SHEET = 'Copy the whole sheet with its headings, and paste it here';
const sheetOf = (...rows: string[]) => ['Event\tLead\tFollow', ...rows].join('\n');

describeInBrowser('a team captain, from their link to the invoice', () => {
  const room = new Ballroom();
  let page: Page;
  const couples = async (event: string) =>
    (await room.terminal.json(`entries list "${event}"`)).map(
      ({ leadName, followName }) => `${leadName} & ${followName}`,
    );

  beforeAll(async () => {
    await room.open([
      'init test --name "Larch Classic"',
      ...['Waltz', 'Tango'].map((dance) => `events add "Bronze Smooth ${dance}"`),
      'fees set Student 40/40/40',
      'fees set --extra 10',
      'invoices set --payee "Larch Ballroom Club" --address "1 Larch Row" --instructions "Cheques to the club."',
      'entries add "Bronze Smooth Waltz" --lead "Wren Quill" --follow "Tam Vale" --school "Elm State"',
      'entries add "Bronze Smooth Waltz" --lead "Idris Frost" --follow "Max Gray" --school "Elm State"',
      'entries add "Bronze Smooth Tango" --lead "Cy Dunn" --school Oak',
      'captains link "Elm State"',
      'captains link Oak',
    ]);
    page = await room.deviceOf('Elm State captain');
  });
  afterAll(() => room.close());

  test('a revised sheet shows its changes first, and then changes the roster and the invoice', async () => {
    await sees(page, 'Amount due: $160.00');
    expect(await page.getByText('Cy Dunn').count()).toBe(0);
    await tap(page, 'Paste the team’s sheet');
    await fill(page, { [SHEET]: sheetOf('Bronze Smooth Walz\tWren Quill\tMax Gray') });
    await tap(page, 'See what would change');
    await sees(page, /Line 2/);
    await fill(page, {
      [SHEET]: sheetOf(
        'Bronze Smooth Waltz\tWren Quill\tMax Gray',
        'Bronze Smooth Waltz\tNoor Hale\tTam Vale',
        'Bronze Smooth Tango\tCy Dunn\tTam Vale',
      ),
    });
    await tap(page, 'See what would change');
    await sees(page, 'Idris Frost: leaves every event.');
    await sees(page, 'Cy Dunn of Oak must accept Tam Vale');
    await expectUsable(page, 'team-sheet');
    expect(await couples('Bronze Smooth Waltz')).toContain('Idris Frost & Max Gray');
    await tap(page, 'Apply these changes');
    await sees(page, 'Amount due: $170.00');
    await sees(page, 'Payable to Larch Ballroom Club');
    await expectUsable(page, 'team');
    expect(await couples('Bronze Smooth Waltz')).toEqual(['Wren Quill & Max Gray', 'Noor Hale & Tam Vale']);
  });

  test("the other school's captain agrees for their dancer", async () => {
    const oak = await room.deviceOf('Oak captain', 'laptop');
    await sees(oak, 'The captain of Elm State asks for Tam Vale to follow in Bronze Smooth Tango with Cy Dunn.');
    await expectUsable(oak, 'team-requests');
    await tap(oak, 'Approve');
    await sees(oak, 'Approved:');
    expect(await couples('Bronze Smooth Tango')).toEqual(['Cy Dunn & Tam Vale']);
    await oak.goto('/admin');
    await sees(oak, 'This screen is not yours');
  });

  test('a dancer is added, after a question about a like name, and dropped', async () => {
    await tap(page, 'Add a dancer');
    await fill(page, { 'Full name': 'Noor Hall' });
    await page.locator('.signup-chip', { hasText: 'Tango' }).click();
    await page.getByText('Lead', { exact: true }).click();
    await expectUsable(page, 'team-dancer');
    await tap(page, 'Save', 'Noor Hall is a new dancer');
    await sees(page, 'Amount due: $210.00');
    await page.locator('summary', { hasText: 'Noor Hall' }).click();
    await tap(page, 'Change Noor Hall');
    await page.locator('.signup-chip', { hasText: 'Tango' }).click();
    await tap(page, 'Save');
    await sees(page, 'Amount due: $170.00');
  });

  test('after closing, a change waits, and the captain takes it back or overtakes it with a sheet', async () => {
    await room.terminal.json('editions edit --registration closed');
    const paste = async (...rows: string[]) => {
      await tap(page, 'Paste the team’s sheet');
      await fill(page, { [SHEET]: sheetOf('Bronze Smooth Tango\tCy Dunn\tTam Vale', ...rows) });
      await tap(page, 'See what would change');
    };
    const [wren, noor] = ['Bronze Smooth Waltz\tWren Quill\tMax Gray', 'Bronze Smooth Waltz\tNoor Hale\tTam Vale'];
    await paste(wren);
    await tap(page, 'Apply these changes');
    await sees(page, 'The captain of Elm State asks for Noor Hale to drop Bronze Smooth Waltz.');
    const receipt = await page.locator('.staff-tap-receipt .receipt').boundingBox();
    expect([receipt?.y, receipt?.height]).toEqual([0, 64]);
    await expectUsable(page, 'team-late');
    await page.getByRole('button', { name: 'Take back' }).first().click();
    await sees(page, 'Took back:');
    await paste(wren, noor);
    await sees(page, 'The sheet takes back this request');
    await expectUsable(page, 'team-late-sheet');
    await tap(page, 'Apply these changes');
    await sees(page, 'Applied the sheet');
    expect(await room.terminal.json('requests list')).toEqual([]);
  });

  test('the invoice fits a phone, with each fee in view', async () => {
    const overflows = await page
      .locator('.team-invoice .marks-scroll')
      .evaluateAll((tables) => tables.map((one) => one.scrollWidth - one.clientWidth));
    expect(overflows).toEqual([0, 0]);
    await page.locator('.team-invoice').scrollIntoViewIfNeeded();
    await expectUsable(page, 'team-invoice');
    expect(await room.clear()).toEqual([]);
  });
});
