import { CAR_IDS, type CarId } from '../../../components/cars';
import { message, type Message } from '../../formats/message';
import { drawRivals, stockEntrant } from '../../race/field';
import type { Entrant } from '../../race/setup';
import type { Format, SeasonEvent } from './event';
import { TIER_PLANS, type TierId, type TierPlan } from './plans';

export interface Tier {
  id: TierId;
  name: Message;
  /** The upgrade level, of both kinds, that the tier is set for. */
  parLevel: number;
  /** The duel is last. */
  events: readonly SeasonEvent[];
}

const FIELD_SIZES: Readonly<Record<Format, number>> = {
  race: 8,
  'one-make': 8,
  charge: 12,
  duel: 2,
  elimination: 6,
};

/** Medals in a tier's other events that bring its rival to a duel. */
const MEDALS_FOR_DUEL = 4;

const eventId = ({ id }: TierPlan, index: number): string => `${id}-${index + 1}`;

/** The same people all through a tier. Every other one, and the named rival, has the right car. */
function fieldOf(plan: TierPlan, format: Format, car: CarId, admits: CarId[]): Entrant[] {
  const { rival, seed, difficulty } = plan;
  const oneMake = format === 'one-make';
  const level = oneMake ? 0 : plan.fieldLevel;
  const upgrades = { engine: level, grip: level };
  const models = oneMake ? [car] : admits.toReversed().flatMap((other) => [car, other]);
  const driver = { kind: 'ai', difficulty: rival.difficulty, character: seed } as const;
  const rivalLevel = oneMake ? 0 : rival.level;
  return [
    stockEntrant(rival.name, car, rival.paint, driver, { engine: rivalLevel, grip: rivalLevel }),
    ...drawRivals(seed, FIELD_SIZES[format] - 2, difficulty, models, upgrades),
  ];
}

function needsOf(tier: number, format: Format): SeasonEvent['needs'] {
  const plan = TIER_PLANS[tier];
  if (format === 'duel') {
    const among = plan.rounds.slice(0, -1).map((_, i) => eventId(plan, i));
    const lock = message('season.lock.medals', { medals: MEDALS_FOR_DUEL });
    return { medals: MEDALS_FOR_DUEL, among, lock };
  }
  if (tier === 0) return null;
  const below = TIER_PLANS[tier - 1];
  const lock = message('season.lock.duel', { rival: below.rival.name });
  return { medals: 1, among: [eventId(below, below.rounds.length - 1)], lock };
}

export const TIERS: readonly Tier[] = TIER_PLANS.map((plan, tier) => {
  const name = message(`season.tier.${plan.id}`);
  const admits = CAR_IDS.slice(0, CAR_IDS.indexOf(plan.dearestCar) + 1);
  const events = plan.rounds.map(([format, circuit, laps, car, weather = 'dry'], i) => ({
    id: eventId(plan, i),
    name: message('series.roundTitle', { series: name, round: i + 1 }),
    format,
    circuit,
    laps,
    weather,
    difficulty: format === 'duel' ? plan.rival.difficulty : plan.difficulty,
    rivals: fieldOf(plan, format, car, admits),
    car,
    admits,
    credits: plan.credits * (format === 'duel' ? 2 : 1),
    needs: needsOf(tier, format),
  }));
  return { id: plan.id, name, parLevel: plan.parLevel, events };
});

export const SEASON_EVENTS: readonly SeasonEvent[] = TIERS.flatMap(({ events }) => events);

export const tierOf = ({ id }: SeasonEvent): Tier =>
  TIERS.find(({ events }) => events.some((event) => event.id === id)) ?? TIERS[0];
