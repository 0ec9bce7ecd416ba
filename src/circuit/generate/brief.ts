import type { Theme } from '../../../components/circuit';
import type { CircuitPoint } from '../file';
import type { Dice } from './dice';
import type { FeatureName } from './features';

/** What kind of circuit to make. It is settled first, so that rejections don't favour easy kinds. */
export interface Brief extends Pick<Style, 'theme' | 'runoff' | 'shapes'> {
  name: string;
  widthMetres: number;
  clockwise: boolean;
  bridge: 'none' | 'loop' | 'eight';
  /** The surface of a loose stretch, if it has one. */
  loose: CircuitPoint['surface'];
}

interface Style {
  theme: Theme;
  runoff: number;
  loose: CircuitPoint['surface'];
  looseShare: number;
  /** The large features that suit it. */
  shapes: FeatureName[];
  /** A name is one word of each. */
  words: [string, string];
}

const STYLES: Style[] = [
  {
    theme: 'parkland',
    runoff: 6,
    loose: 'dirt',
    looseShare: 0.15,
    shapes: ['sweeper', 'sweeper', 'carousel', 'elbow', 'hairpin'],
    words: [
      'Alder Badger Bramble Clover Elm Fern Foxglove Hazel Heron Kestrel Larch Linden Otter Rowan Teasel Thistle',
      'Chase Common Copse Downs Green Grove Heath Hollow Manor Meadow Mill Vale',
    ],
  },
  {
    theme: 'desert',
    runoff: 6,
    loose: 'dirt',
    looseShare: 0.5,
    shapes: ['sweeper', 'sweeper', 'carousel', 'elbow', 'elbow'],
    words: [
      'Adobe Buzzard Cactus Cinder Copper Coyote Gecko Jackal Mesquite Ochre Rattler Saffron Sirocco Sundown Viper Yucca',
      'Basin Bluff Butte Canyon Creek Dunes Flats Gulch Mesa Springs Trail Wells',
    ],
  },
  {
    theme: 'snow',
    runoff: 5,
    loose: 'snow',
    looseShare: 0.55,
    shapes: ['sweeper', 'carousel', 'elbow', 'hairpin', 'hairpin'],
    words: [
      'Aurora Blizzard Caribou Crystal Ermine Flurry Frost Husky Ibex Icicle Lynx Marmot Polar Rime Spruce Wolf',
      'Col Cornice Crag Drift Falls Fell Fjord Lodge Peak Ridge Saddle Tarn',
    ],
  },
  {
    theme: 'city',
    runoff: 3,
    loose: undefined,
    looseShare: 0,
    shapes: ['block', 'block', 'block', 'elbow', 'sweeper'],
    words: [
      'Arcade Beacon Canal Casino Chrome Cobalt Foundry Gaslight Lantern Market Metro Opera Signal Skyline Tramway Velvet',
      'Avenue Circus Cross District Docks Heights Junction Mile Plaza Square Wharf Yards',
    ],
  },
];

const DETAILS: FeatureName[][] = [
  ['esses'],
  ['esses'],
  ['chicane'],
  ['busStop'],
  ['esses', 'chicane'],
  ['esses', 'chicane'],
  ['esses', 'busStop'],
];

export function drawBrief(dice: Dice): Brief {
  const { theme, runoff, loose, looseShare, shapes, words } = dice.pick(STYLES);
  const bridge = dice.chance(0.28) ? dice.pick(['loop', 'eight'] as const) : 'none';
  return {
    name: words.map((list) => dice.pick(list.split(' '))).join(' '),
    theme,
    runoff,
    widthMetres: dice.pick([13.5, 14, 14.5, 15]),
    clockwise: dice.chance(0.5),
    bridge,
    loose: dice.chance(looseShare) ? loose : undefined,
    shapes,
  };
}

/** What an attempt must find room for, largest first. A bridge counts as one large feature. */
export function drawFeatures(dice: Dice, { shapes, bridge }: Brief): FeatureName[] {
  const large = Array.from({ length: bridge === 'none' ? 2 : 1 }, () => dice.pick(shapes));
  return [...large, 'hairpin', ...dice.pick(DETAILS)];
}
