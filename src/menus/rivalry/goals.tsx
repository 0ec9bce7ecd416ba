import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Weather } from '../../../components/conditions';
import { carOf } from '../../profile/garage/garage';
import { recordIn, secondsWithin } from '../../profile/records/by-car';
import { friendsAt } from '../../profile/records/friends';
import { recordAt } from '../../profile/records/records';
import type { TargetTimes } from '../../race/targets/grades';
import { t } from '../../text';
import { useMenus } from '../controller';
import { Button } from '../parts/button';
import { Dialog } from '../parts/dialog';
import { FriendsTable, type Place } from './friends';
import { Ladder } from './ladder';

/** A player who is leafing through circuits does not wait for an ace to lap each. */
const SETTLE_MS = 150;

function Friends({ circuit }: { circuit: Place }): JSX.Element {
  const count = friendsAt(useMenus().profile, circuit.key).length;
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const actions = (
    <Button first sound="back" onPress={close}>
      {t('menu.close')}
    </Button>
  );
  return (
    <>
      {count > 0 && <Button onPress={() => setOpen(true)}>{t('friends.open', { count })}</Button>}
      {open && (
        <Dialog wide title={t('friends.title')} onClose={close} actions={actions}>
          <FriendsTable circuit={circuit} tools />
          <p class="muted">{t('friends.help')}</p>
        </Dialog>
      )}
    </>
  );
}

/** What there is to beat on a circuit, in the selected car. */
export function Goals({ circuit, weather }: { circuit: Place; weather: Weather }): JSX.Element {
  const { profile, services } = useMenus();
  const { model, engine, grip } = carOf(profile, profile.selectedCar);
  const [times, setTimes] = useState<TargetTimes | null>(null);
  useEffect(() => {
    let wanted = true;
    const find = async (): Promise<void> => {
      const found = await services.targets(circuit.id, { model, engine, grip }, weather);
      if (wanted) setTimes(found);
    };
    const timer = setTimeout(() => void find(), SETTLE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
      setTimes(null);
    };
  }, [services, circuit.id, model, engine, grip, weather]);
  const { lap } = recordIn(recordAt(profile, circuit.key), { model, weather });
  return (
    <>
      <Ladder times={times} seconds={secondsWithin(lap, { engine, grip })} />
      <Friends circuit={circuit} />
    </>
  );
}
