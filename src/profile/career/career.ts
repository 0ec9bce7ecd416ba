import { CARS } from '../../../components/cars';
import { message, type Message } from '../../formats/message';
import type { PlayerResult } from '../../race/result';
import { CAREER_PATH, cupOf, EVENTS, type CareerEvent, type Cup } from './events';
import { betterMedal, judge, type Judgement, type Medal } from './medals';
import type { PayoutLine } from '../finish/payout';
import type { Profile } from '../profile';

const POINTS_BY_MEDAL = [0, 3, 6, 10] as const;

export const medalIn = (profile: Profile, id: number): Medal => profile.events[id]?.medal ?? 0;

export const roundPoints = (profile: Profile, id: number): number =>
  POINTS_BY_MEDAL[medalIn(profile, id)];

/** What still has to be done before an event can be entered, or null when it is open. */
export function eventLock(profile: Profile, { needs, car }: CareerEvent): Message | null {
  const steps = [
    ...(needs !== null && !medalIn(profile, needs)
      ? [message('lock.medal', { event: EVENTS[needs].name })]
      : []),
    ...(car && !profile.cars[car] ? [message('lock.car', { car: CARS[car].name })] : []),
  ];
  return steps.length > 0 ? message('lock.steps', { steps }) : null;
}

interface CupStanding {
  points: number;
  maxPoints: number;
  /** The worst of the rounds' medals, so 0 until the cup is complete. */
  trophy: Medal;
}

export const cupStanding = (profile: Profile, { rounds }: Cup): CupStanding => ({
  points: rounds.reduce((sum, id) => sum + roundPoints(profile, id), 0),
  maxPoints: rounds.length * POINTS_BY_MEDAL[3],
  trophy: Math.min(...rounds.map((id) => medalIn(profile, id))) as Medal,
});

/** The first of these events that is open and has no medal. */
export const suggestedEvent = (
  profile: Profile,
  among: readonly CareerEvent[] = CAREER_PATH,
): CareerEvent | undefined =>
  among.find((event) => !medalIn(profile, event.id) && !eventLock(profile, event));

/** A cup that is under way comes first, unless its next round calls for a car yet to be earned. */
export function eventAfter(profile: Profile, raced: CareerEvent): CareerEvent | undefined {
  const rounds = (cupOf(raced)?.rounds ?? []).map((id) => EVENTS[id]);
  const order = [...rounds.filter(({ par }) => profile.cars[par.model]), ...CAREER_PATH];
  return suggestedEvent(
    profile,
    order.filter((event) => event !== raced),
  );
}

export interface EventOutcome extends Judgement {
  previousMedal: Medal;
  /** The ids of the events that this finish opened. */
  unlocked: number[];
  /** The trophy of the event's cup, if this finish won it or bettered it. */
  trophy: Medal;
}

/** A medal never goes down, so paying on the step up from none pays once. */
export function settleEvent(
  before: Profile,
  event: CareerEvent,
  result: PlayerResult,
): { profile: Profile; outcome: EventOutcome; rewards: PayoutLine[] } {
  const judgement = judge(event, result);
  const previousMedal = medalIn(before, event.id);
  const previousBest = before.events[event.id]?.best ?? null;
  const record = {
    medal: betterMedal(previousMedal, judgement.medal),
    best: judgement.inTime ? Math.min(previousBest ?? Infinity, judgement.value) : previousBest,
  };
  const profile = { ...before, events: { ...before.events, [event.id]: record } };

  const cup = cupOf(event);
  const [had, has] = [before, profile].map((it) => (cup ? cupStanding(it, cup).trophy : 0));
  const rewards: PayoutLine[] = [];
  if (record.medal && !previousMedal)
    rewards.push({ label: message('payout.firstMedal'), credits: event.credits });
  if (cup && has && !had)
    rewards.push({ label: message('payout.cup', { cup: cup.name }), credits: cup.credits });
  const unlocked = EVENTS.filter((other) => eventLock(before, other) && !eventLock(profile, other));
  const outcome: EventOutcome = {
    ...judgement,
    previousMedal,
    unlocked: unlocked.map(({ id }) => id),
    trophy: has > had ? has : 0,
  };
  return { profile, outcome, rewards };
}
