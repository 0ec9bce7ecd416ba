import type { JSX } from 'preact';
import type { CircuitSummary } from '../../circuit/summary';
import { formatTime } from '../../layout/format';
import { recordAt } from '../../profile/records/records';
import { t } from '../../text';
import { useMenus } from '../controller';
import { Button } from '../parts/button';
import { CircuitMap } from '../parts/circuit-map';
import { Frame } from '../parts/frame';
import { Icon } from '../parts/icon';
import { formatDistance } from '../wording';
import './share.css';

function ReceivedPage({ circuit }: { circuit: CircuitSummary }): JSX.Element {
  const menus = useMenus();
  const { profile, services } = menus;
  const { quick } = profile;
  const isKept = services.circuits().some(({ key }) => key === circuit.key);
  const rivals = Math.min(quick.rivals, circuit.maxCars - 1);
  const actions = (
    <>
      <Button onPress={() => services.send({ kind: 'edit', circuit: circuit.id })}>
        {t('quick.edit')}
      </Button>
      <Button refused={isKept} onPress={() => services.send({ kind: 'keep-circuit' })}>
        {isKept && <Icon name="tick" />}
        {t(isKept ? 'shared.kept' : 'shared.keep')}
      </Button>
      <Button
        first
        tone="primary"
        onPress={() => menus.start({ ...quick, race: 'race', circuit: circuit.id, rivals })}
      >
        {t('editor.race')}
        <Icon name="next" />
      </Button>
    </>
  );
  return (
    <Frame title={t('page.shared')} class="received" actions={actions}>
      <div class="card">
        <CircuitMap circuit={circuit} />
        <h2>{circuit.name}</h2>
        <dl class="figures">
          <div>
            <dt>{t('editor.length')}</dt>
            <dd>{formatDistance(circuit.lengthMetres, profile.settings.units)}</dd>
          </div>
          <div>
            <dt>{t('import.theme')}</dt>
            <dd>{t(`import.theme.${circuit.theme}`)}</dd>
          </div>
          <div>
            <dt>{t('table.bestLap')}</dt>
            <dd>{formatTime(recordAt(profile, circuit.key).bestLapSeconds)}</dd>
          </div>
        </dl>
      </div>
    </Frame>
  );
}

/** What a friend sees who opens a link to a circuit. */
export const receivedPage = (circuit: CircuitSummary): JSX.Element => (
  <ReceivedPage circuit={circuit} />
);
