import type { ComponentChildren, JSX } from 'preact';
import { circuitTitle, t } from '../../../text';
import { useMenus } from '../../controller';
import { Button } from '../../parts/button';
import { CircuitMap } from '../../parts/circuit-map';
import { Icon } from '../../parts/icon';
import { CircuitChoice } from '../../circuits/choice';
import './party.css';

/** The circuit, over the other options. */
export function Options(props: {
  circuit: string;
  onCircuit(id: string): void;
  children: ComponentChildren;
}): JSX.Element {
  const summary = useMenus().circuit(props.circuit);
  return (
    <section class="card options" aria-label={t('online.nextRace')}>
      <div class="poster">
        <CircuitMap circuit={summary} />
        <h2>{circuitTitle(summary?.name)}</h2>
        <CircuitChoice value={props.circuit} onChange={props.onCircuit} />
      </div>
      {props.children}
    </section>
  );
}

export const Remove = (props: {
  name: string;
  refused?: boolean;
  onPress(): void;
}): JSX.Element => (
  <Button
    tone="quiet"
    label={t('party.remove', { name: props.name })}
    sound="back"
    refused={props.refused}
    onPress={props.onPress}
  >
    <Icon name="close" />
  </Button>
);
