import { CAR_IDS, type CarId, type Upgrades } from '../../../components/cars';
import { DIFFICULTIES, type Difficulty } from '../../../components/rival';
import { message, type Message } from '../../formats/message';
import { drawRivals, stockEntrant } from '../../race/field';
import type { Entrant } from '../../race/setup';
import type { Format, SeasonEvent } from './event';
import { TIER_PLANS, type Round, type TierId, type TierPlan } from './plans';

export interface Tier {
  id: TierId;
  name: Message;
  /** The upgrade level, of both kinds, that the tier is set for. */
  parLevel: number;
  /** The duel is last. */
  events: readonly SeasonEvent[];
}

/** An elimination leaves two cars for its final lap. */
const fieldSize = (format: Format, laps: number): number =>
  ({ race: 8, 'one-make': 8, charge: 12, duel: 2, elimination: laps + 1 })[format];

/** Medals in a tier's other events that bring its rival to a duel. */
const MEDALS_FOR_DUEL = 4;

/** The rest of a field is a level slower, so that a middling lap gives a middling place. */
const FRONT_SHARE = 0.5;

const eventId = ({ id }: TierPlan, index: number): string => `${id}-${index + 1}`;

const difficultyOf = (plan: TierPlan, format: Format): Difficulty =>
  ({
    race: plan.difficulty,
    elimination: plan.difficulty,
    'one-make': plan.softer,
    charge: plan.softer,
    duel: plan.rival.difficulty,
  })[format];

const upTo = (dearest: CarId): CarId[] => CAR_IDS.slice(0, CAR_IDS.indexOf(dearest) + 1);

/** The same people all through a tier. The named rival and half the rest have the right car. */
function fieldOf(plan: TierPlan, [format, , laps, car]: Round): Entrant[] {
  const { name, paint, character } = plan.rival;
  const oneMake = format === 'one-make';
  const upgrades = (level: number): Partial<Upgrades> =>
    oneMake ? {} : { engine: level, grip: level };
  const models = (oneMake ? [car] : upTo(car).reverse()).flatMap((other) => [other, car]);
  const count = fieldSize(format, laps) - 2;
  // A charge takes the rival's car down to the field's usual level, and the field's to standard.
  const [level, fieldLevel] =
    format === 'charge' ? [plan.fieldLevel, 0] : [plan.rival.level, plan.fieldLevel];
  const usual = difficultyOf(plan, format);
  // Having the player's upgrades, the best rivals would otherwise never be caught from behind.
  const difficulty = format === 'charge' ? usual : plan.rival.difficulty;
  const below = DIFFICULTIES[Math.max(0, DIFFICULTIES.indexOf(usual) - 1)];
  const [front, back] = [usual, below].map((it) =>
    drawRivals(plan.seed, count, it, models, upgrades(fieldLevel)),
  );
  const backFrom = Math.ceil(count * FRONT_SHARE);
  return [
    stockEntrant(name, car, paint, { kind: 'ai', difficulty, character }, upgrades(level)),
    ...front.slice(0, backFrom),
    ...back.slice(backFrom),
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
  const events = plan.rounds.map(([format, circuit, laps, car, weather = 'dry'], i) => ({
    id: eventId(plan, i),
    name: message('series.roundTitle', { series: name, round: i + 1 }),
    format,
    circuit,
    laps,
    weather,
    difficulty: difficultyOf(plan, format),
    rivals: fieldOf(plan, plan.rounds[i]),
    car,
    admits: upTo(plan.dearestCar),
    credits: plan.credits * (format === 'duel' ? 2 : 1),
    needs: needsOf(tier, format),
  }));
  return { id: plan.id, name, parLevel: plan.parLevel, events };
});

export const SEASON_EVENTS: readonly SeasonEvent[] = TIERS.flatMap(({ events }) => events);

export const tierOf = ({ id }: SeasonEvent): Tier =>
  TIERS.find(({ events }) => events.some((event) => event.id === id)) ?? TIERS[0];
