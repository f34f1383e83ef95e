import { type ReactNode, useState } from 'react';
import { itemsLabel, money, type PaymentMethod, type PricedItem, sumOf } from '../../../core/model.ts';
import { Button } from '../../design/button.tsx';
import { Dialog } from '../../design/dialog.tsx';
import { TapButton } from '../../staff/taps.tsx';
import { MethodField } from './dialogs.tsx';

interface Props {
  readonly priceList: readonly PricedItem[];
  readonly currency: string;
}

function SaleDialog({ priceList, currency, onClose }: Props & { readonly onClose: () => void }): ReactNode {
  const [quantities, setQuantities] = useState<ReadonlyMap<string, number>>(new Map());
  const [method, setMethod] = useState<PaymentMethod>('cash');
  const [topic] = useState(() => `sale/${Math.random()}`);
  const lots = priceList.map((item) => ({ ...item, quantity: quantities.get(item.name) ?? 0 }));
  const items = lots.filter(({ quantity }) => quantity > 0);
  const total = money(sumOf(items.map(({ quantity, cents }) => quantity * cents)), currency);
  const set = (name: string, quantity: number): void => setQuantities(new Map(quantities).set(name, quantity));
  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <TapButton
        kind="primary"
        disabled={items.length === 0}
        does={{ action: 'desk.sell', input: { items, method }, label: `Sale of ${itemsLabel(items)}`, topic }}
        after={onClose}
      >
        Record {items.length > 0 ? total : 'sale'}
      </TapButton>
    </>
  );
  return (
    <Dialog title="Sell" onClose={onClose} actions={actions}>
      <ul>
        {lots.map(({ name, cents, quantity }) => (
          <li key={name} className="desk-task desk-item">
            <span className="staff-names">
              <b>{name}</b> <small>{money(cents, currency)}</small>
            </span>
            <Button aria-label={`One fewer: ${name}`} disabled={quantity === 0} onClick={() => set(name, quantity - 1)}>
              −
            </Button>
            <output className="desk-quantity numerals">{quantity}</output>
            <Button aria-label={`One more: ${name}`} onClick={() => set(name, quantity + 1)}>
              +
            </Button>
          </li>
        ))}
      </ul>
      <MethodField value={method} onChange={setMethod} />
    </Dialog>
  );
}

/** It is not drawn while nothing is on sale. */
export function SellButton({ priceList = [], currency }: Partial<Props> & Pick<Props, 'currency'>): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      {priceList.length > 0 && <Button onClick={() => setOpen(true)}>Sell</Button>}
      {isOpen && <SaleDialog priceList={priceList} currency={currency} onClose={() => setOpen(false)} />}
    </>
  );
}
