import { button, tap } from './ballroom.ts';

/** By label: text, the label of a choice, or `true` to turn a tick over. */
type Answers = Record<string, string | true>;

export async function go(page, ...links: string[]) {
  for (const name of links) await page.getByRole('link', { name, exact: true }).click();
}

export async function fill(within, fields: Answers) {
  for (const [label, value] of Object.entries(fields)) {
    const control = within.getByLabel(label, { exact: true });
    if (value === true) await control.click();
    else if ((await control.evaluate((element) => element.tagName)) === 'SELECT')
      await control.selectOption({ label: value });
    else await control.fill(value);
  }
}

async function send(page, fields: Answers, submit?: string) {
  const dialog = page.getByRole('dialog');
  await fill(dialog, fields);
  await (submit ? button(dialog, submit) : dialog.locator('[type=submit]')).click();
  return dialog;
}

/** Fills in the open dialog, and waits until it has been accepted. */
export async function answer(page, fields: Answers = {}, submit?: string) {
  await (await send(page, fields, submit)).waitFor({ state: 'detached' });
}

/** Fills in the open dialog, and waits until it gives this reason for staying open. */
export async function refused(page, fields: Answers, reason: string | RegExp) {
  await (await send(page, fields)).getByText(reason).waitFor();
}

/** Taps through to a dialog, and answers it. */
export async function submit(page, buttons: (string | RegExp)[], fields: Answers = {}) {
  await tap(page, ...buttons);
  await answer(page, fields);
}

/** Paper cards by their headings, such as "A’s Waltz", in the order that the screen asks for them. */
export async function keyIn(page, cards: Record<string, string>) {
  for (const [card, numbers] of Object.entries(cards)) {
    await page.getByRole('heading', { name: `Judge ${card} card` }).waitFor();
    await page.getByLabel(/^Numbers/).fill(numbers);
    await page.keyboard.press('Enter');
  }
}

/** Batch lines for an event and its couples, who have invented names such as "Lead 101". */
export function eventWith(name: string, style: string, ...numbers: number[]) {
  return [
    `events add "${name}" --style ${style}`,
    ...numbers.map((n) => `entries add "${name}" --lead "Lead ${n}" --follow "Follow ${n}" --number ${n}`),
  ];
}
