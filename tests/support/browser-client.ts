import { get, ref, serverTimestamp, set } from 'firebase/database';
import { pageOn } from './phone.ts';
import { openPhone, record } from './venue.ts';

/** A page that lasts as long as the test, and can also read and write any path of its edition. */
export async function openClient(url: string, { link = '', edition = 'test' } = {}) {
  const page = await pageOn(openPhone(url), { link, edition });
  return {
    ...page,
    read: async (path: string) => (await get(page.at(path))).val(),
    write: (path: string, value: unknown) => set(page.at(path), value),
    follow: (path: string) => record(page.at(path)),
    beat: () => set(ref(page.database, `presence/${page.uid}`), { at: serverTimestamp(), edition }),
  };
}
