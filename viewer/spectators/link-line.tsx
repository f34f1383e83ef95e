import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Icon } from '../design/icon.tsx';

interface Props {
  readonly href: string;
  readonly title: ReactNode;
  readonly detail: ReactNode;
  /** Stands before the words. */
  readonly icon?: ReactNode;
}

/** An item of a `lines` list that leads to another page. */
export function LinkLine({ href, title, detail, icon }: Props): ReactNode {
  return (
    <li>
      <Link href={href} className="line">
        {icon}
        <span className="line-text">
          <span className="line-title">{title}</span>
          <span className="line-detail">{detail}</span>
        </span>
        <Icon name="forward" />
      </Link>
    </li>
  );
}
