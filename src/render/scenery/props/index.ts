import type { Modeller } from '../../geometry/modeller';
import type { Footprint } from '../plots';
import { block, cafe, containers, court, leftCar, marina, plaza, shops, strollers } from './city';
import { adobe, cottage, field, lake, pasture, solarFarm, waterTower } from './country';
import { logs, snowman } from './details';
import {
  bush,
  cactus,
  drift,
  flowers,
  mesa,
  palm,
  pebbles,
  pine,
  rock,
  scrub,
  streetTree,
  tree,
  tufts,
} from './plants';
import {
  banner,
  brakingBoard,
  chevron,
  controlTower,
  floodlight,
  grandstand,
  helipad,
  hoarding,
  marshalPost,
  paddock,
  pits,
} from './venue';
import { bigTop, campsite, carPark, market, spectators } from './visitors';

/** Builds within a footprint that is centred on `m`. Beside a road, the road is towards -v. */
type Builder = (m: Modeller, length: number, depth: number) => void;

export const BUILDERS = {
  ...{
    tree,
    pine,
    palm,
    bush,
    scrub,
    cactus,
    rock,
    mesa,
    drift,
    tufts,
    flowers,
    pebbles,
    streetTree,
  },
  ...{
    grandstand,
    pits,
    controlTower,
    marshalPost,
    paddock,
    helipad,
    hoarding,
    banner,
    floodlight,
  },
  ...{ spectators, campsite, carPark, market, bigTop, snowman, logs },
  ...{ lake, cottage, adobe, field, pasture, solarFarm, waterTower },
  ...{ block, shops, plaza, marina, containers, court, strollers, cafe, leftCar },
  chevronRight: (m, length, depth) => chevron(m, length, depth, 1),
  chevronLeft: (m, length, depth) => chevron(m, length, depth, -1),
  board50: (m, length, depth) => brakingBoard(m, length, depth, 0),
  board100: (m, length, depth) => brakingBoard(m, length, depth, 1),
  board150: (m, length, depth) => brakingBoard(m, length, depth, 2),
} satisfies Record<string, Builder>;

export type PropKind = keyof typeof BUILDERS;

/** One piece of scenery, and the ground that it stands on. */
export interface Prop extends Footprint {
  kind: PropKind;
}
