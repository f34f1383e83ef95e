import './staff.css';
import './lists.css';
import type { ReactNode } from 'react';
import { OfflineBar } from '../design/states.tsx';
import { useOfficial } from '../sign-in/official.ts';
import { OfficialFrame } from './official-frame.tsx';
import { TapReceipt } from './tap-receipt.tsx';

const SCREENS = {
  Chairman: '/admin/chairman',
  Deck: '/admin/deckcaptain',
  Invigilator: '/admin/invigilator',
  MC: '/admin/mc',
  'Front desk': '/admin/frontdesk',
  Jumbotron: '/jumbotroncontroller',
  Scrutineer: '/admin/scrutineer',
  Admin: '/admin',
};

interface Props {
  readonly title: string;
  readonly alert?: ReactNode;
  readonly children: ReactNode;
}

/** Wraps each floor screen, with the connection's state and the last receipt. */
export function StaffFrame({ title, alert, children }: Props): ReactNode {
  const screens = { ...SCREENS, 'My cards': `/judges/${useOfficial().official}`, Live: '/live' };
  const news = <OfflineBar>Offline: this may be out of date.</OfflineBar>;
  return (
    <OfficialFrame {...{ title, screens, news, alert }} className="staff-floor" receipt={<TapReceipt />}>
      {children}
    </OfficialFrame>
  );
}
