import type { JSX } from 'preact';
import type { Theme } from '../../../components/circuit';
import { formatTime } from '../../layout/format';
import type { FriendLap } from '../../profile/profile';
import { CATEGORIES, categoryKey, recordIn } from '../../profile/records/by-car';
import { friendKey, friendsAt } from '../../profile/records/friends';
import { recordAt } from '../../profile/records/records';
import { t } from '../../text';
import { useMenus } from '../controller';
import { Button } from '../parts/button';
import { CarPicture } from '../parts/car-picture';
import { Icon } from '../parts/icon';
import { outingText } from '../records/wording';
import { friendName, friendPaint } from './looks';
import './rivalry.css';

export interface Place {
  id: string;
  key: string;
  name: string;
  theme: Theme;
}

function Tools({ circuit, lap }: { circuit: Place; lap: FriendLap }): JSX.Element {
  const menus = useMenus();
  const name = friendName(lap);
  return (
    <>
      <Button
        label={t('friends.race', { name })}
        onPress={() => menus.services.send({ kind: 'race-friend', circuit: circuit.id, lap })}
      >
        <Icon name="flag" />
      </Button>
      <Button
        tone="quiet"
        label={t('friends.forget', { name })}
        onPress={() => menus.change({ kind: 'forget-friend', key: circuit.key, lap })}
      >
        <Icon name="close" />
      </Button>
    </>
  );
}

/** Friends' laps of a circuit, among the player's own in the same cars and weathers. */
export function FriendsTable(props: { circuit: Place; tools?: boolean }): JSX.Element | null {
  const { circuit, tools } = props;
  const { profile } = useMenus();
  const friends = friendsAt(profile, circuit.key);
  if (friends.length === 0) return null;
  const own = CATEGORIES.flatMap((category) => {
    const { lap } = recordIn(recordAt(profile, circuit.key), category);
    const shared = friends.some((it) => categoryKey(it) === categoryKey(category));
    return lap && shared ? [{ ...lap, ...category, name: t('driver.you') }] : [];
  });
  return (
    <table class="standings friends" aria-label={t('friends.title')}>
      <tbody>
        {[...own, ...friends]
          .sort((a, b) => a.seconds - b.seconds)
          .map((lap, i) => {
            const place = friends.indexOf(lap);
            return (
              <tr key={`${place < 0} ${friendKey(lap)}`} class={place < 0 ? 'player' : undefined}>
                <td>{i + 1}</td>
                <td>
                  <CarPicture model={lap.model} paint={friendPaint(place)} />
                </td>
                <th scope="row">
                  <bdi>{friendName(lap)}</bdi> <small>{outingText(lap, circuit.theme)}</small>
                </th>
                <td>{formatTime(lap.seconds)}</td>
                {tools && <td>{place >= 0 && <Tools circuit={circuit} lap={lap} />}</td>}
              </tr>
            );
          })}
      </tbody>
    </table>
  );
}
