import { lerp } from '../../../systems/model/scalar';
import { HANDS, type Corner, type Hand, type Route } from '../track/route';
import { choose, SITE_SIZES, type Plan, type SiteKind } from './plans';
import type { Prop, PropKind } from './props';

type Size = readonly [length: number, depth: number];

/** Signs stand right behind the barrier, and sites behind the signs. */
const SIGN_SETBACK_METRES = 1.3;
const SITE_SETBACK_METRES = 3.3;

const CHEVRON: Size = [2.5, 1.6];
const BOARD: Size = [3.2, 1.9];
const HOARDING: Size = [7.2, 1.6];
const BANNER: Size = [2.4, 2.4];
const BRAKING_BOARDS = [
  [50, 'board50'],
  [100, 'board100'],
  [150, 'board150'],
] as const;
const PIT_LENGTHS = [62, 46, 32];
const PIT_DEPTH = 17;

/** Offers props to `place`, the most important first. It keeps those for which there is room. */
export function planTrackside(
  route: Route,
  plan: Plan,
  density: number,
  random: () => number,
  place: (prop: Prop) => boolean,
): void {
  const lap = route.circuit.lengthMetres;

  const put = (
    kind: PropKind,
    [length, depth]: Size,
    distance: number,
    hand: Hand,
    setback: number,
  ): boolean =>
    place({ kind, length, depth, ...route.behindBarrier(distance, hand, setback + depth / 2) });

  /** Inside a bend a site's corners reach the barrier first, so it steps back until they clear. */
  const site = (kind: PropKind, size: Size, distance: number, hand: Hand): boolean =>
    [0, 2, 5].some((back) => put(kind, size, distance, hand, SITE_SETBACK_METRES + back));

  function signpost({ from, to, hand, radians, approach }: Corner): void {
    const outside = hand === 1 ? -1 : 1;
    const count = Math.min(9, Math.ceil(radians * 3));
    for (let i = 0; i < count; i++) {
      const distance = lerp(from, to, 0.1 + (0.6 * i) / count);
      put(
        hand === 1 ? 'chevronLeft' : 'chevronRight',
        CHEVRON,
        distance,
        outside,
        SIGN_SETBACK_METRES,
      );
    }
    for (const [metres, kind] of BRAKING_BOARDS) {
      if (radians < 1 || metres > approach) continue;
      // Turned to face the oncoming driver.
      const pose = route.behindBarrier(
        from - metres,
        outside,
        SIGN_SETBACK_METRES + 0.2 + BOARD[0] / 2,
      );
      place({
        kind,
        length: BOARD[0],
        depth: BOARD[1],
        ...pose,
        heading: pose.heading - (outside * Math.PI) / 2,
      });
    }
  }

  function startStraight(): void {
    const hasPits = (hand: Hand): boolean =>
      PIT_LENGTHS.some((length) =>
        [-24, 0, -48].some((distance) => put('pits', [length, PIT_DEPTH], distance, hand, 1.6)),
      );
    const pitSide = HANDS.find(hasPits) ?? 1;
    const standSide = pitSide === 1 ? -1 : 1;
    for (const distance of [-10, -40, 20, -70])
      site('grandstand', SITE_SIZES.grandstand, distance, standSide);
    site('controlTower', SITE_SIZES.controlTower, 13, pitSide);
    site('paddock', SITE_SIZES.paddock, -70, pitSide);
    site('helipad', SITE_SIZES.helipad, 26, pitSide);
    for (const distance of [5, -25, -55])
      put('floodlight', [1, 1], distance, standSide, SITE_SETBACK_METRES);
  }

  function lineWithSites(hand: Hand): void {
    const rows = Object.entries(plan.sites) as [SiteKind, number][];
    let last: SiteKind | null = null;
    for (let distance = 0; distance < lap; distance += 3) {
      const [kind] = choose(rows, random());
      const [length] = SITE_SIZES[kind];
      if (kind === last || !site(kind, SITE_SIZES[kind], distance + length / 2, hand)) continue;
      last = kind;
      distance +=
        length +
        (plan.gapMetres * random() ** 2 + (density < 1 ? 60 * (1 - density) : 0)) / density;
    }
  }

  function backWithSites(hand: Hand): void {
    const rows = Object.entries(plan.backdrop) as [SiteKind, number][];
    if (rows.length === 0) return;
    for (
      let distance = 0;
      distance < lap;
      distance += (30 + 3 * plan.gapMetres * random()) / density
    ) {
      const [kind] = choose(rows, random());
      put(kind, SITE_SIZES[kind], distance, hand, lerp(14, 28, random()));
    }
  }

  function lineWithSigns(hand: Hand): void {
    for (let distance = 0; distance < lap; distance += lerp(8, 50, random())) {
      const [kind, size]: [PropKind, Size] =
        random() < 0.68 ? ['hoarding', HOARDING] : ['banner', BANNER];
      for (let left = 3 + Math.floor(random() * 3); left > 0; left--) {
        put(kind, size, distance, hand, SIGN_SETBACK_METRES);
        distance += size[0] + (kind === 'banner' ? 2 : 0.4);
      }
    }
  }

  route.corners.forEach(signpost);
  if (density === 0) return;
  startStraight();
  for (const { from, to, hand } of route.corners) {
    const kind = random() < 0.4 ? 'grandstand' : 'spectators';
    site(kind, SITE_SIZES[kind], (from + to) / 2, hand === 1 ? -1 : 1);
  }
  HANDS.forEach(lineWithSites);
  HANDS.forEach(backWithSites);
  HANDS.forEach(lineWithSigns);
}
