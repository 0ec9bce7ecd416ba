import { message, type Message } from '../../formats/message';
import { PER_METRE_SECOND, type Units } from '../../layout/format';
import type { Advice, Coaching, Excuse } from '.';

const EXCUSES: readonly Excuse[] = ['standing-start', 'traffic', 'damage'];

export function adviceLine(
  { turn, drivingSeconds: seconds, fault }: Advice,
  units: Units,
): Message {
  const { cause, amount } = fault;
  switch (cause) {
    case 'early-braking':
    case 'late-braking':
    case 'late-throttle':
    case 'missed-apex':
      return message(`coach.metres.${cause}`, { turn, seconds, metres: Math.round(amount) });
    case 'slow-corner': {
      const speed = Math.round(amount * PER_METRE_SECOND[units]);
      return message('coach.slowCorner', { turn, seconds, speed, units });
    }
    default:
      return message(`coach.fault.${cause}`, { turn, seconds });
  }
}

/** What was lost through no fault of the driver's. */
export const excuseLines = ({ sections }: Coaching): Message[] =>
  EXCUSES.flatMap((excuse) => {
    const seconds = sections
      .flatMap(({ excuses }) => excuses)
      .reduce((sum, it) => sum + (it.cause === excuse ? it.seconds : 0), 0);
    return seconds > 0 ? [message(`coach.excuse.${excuse}`, { seconds })] : [];
  });
