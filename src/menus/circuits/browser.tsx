import type { JSX } from 'preact';
import { forwardId, isGenerated, isPublicId, isReversed, reversedId } from '../../circuit/ids';
import type { CircuitSummary } from '../../circuit/summary';
import { formatTime } from '../../layout/format';
import { recordAt } from '../../profile/records/records';
import { circuitTitle, t } from '../../text';
import { useMenus, type MenuController } from '../controller';
import { Button } from '../parts/button';
import { CircuitMap } from '../parts/circuit-map';
import { Icon } from '../parts/icon';
import { useChosenInView } from '../parts/use-in-view';
import { usePick } from '../parts/use-pick';
import { formatDistance } from '../wording';
import './circuits.css';

const SHELVES = ['all', 'mine', 'random'] as const;
type Shelf = (typeof SHELVES)[number];

const HOLDS: Readonly<Record<Shelf, (id: string) => boolean>> = {
  all: (id) => !isGenerated(id),
  mine: (id) => !isPublicId(id),
  random: isGenerated,
};

/** A player with this many circuits of their own gets a field to search them. */
const SEARCHED_FROM = 9;
const RANDOM_TILES = 12;
/** Few enough digits to tell a friend. */
const SEEDS = 1_000_000;

const dealSeeds = (): string[] =>
  Array.from(crypto.getRandomValues(new Uint32Array(RANDOM_TILES)), (it) => `random-${it % SEEDS}`);

/** Without case or accents, so that "nur" finds "Nürburgring". */
const folded = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

interface TileProps {
  circuit: CircuitSummary | undefined;
  /** Whose record is shown: the same circuit, or that reversed. */
  raced: CircuitSummary | undefined;
  chosen: boolean;
  onPress(): void;
}

function Tile({ circuit, raced, chosen, onPress }: TileProps): JSX.Element {
  const { profile } = useMenus();
  const best = raced ? recordAt(profile, raced.key).bestLapSeconds : null;
  return (
    <Button tone="bare" class="tile" chosen={chosen} onPress={onPress}>
      <CircuitMap circuit={raced ?? circuit} />
      <b>{circuit ? circuitTitle(circuit.name) : t('quick.generating')}</b>
      <small>
        <span>{circuit && formatDistance(circuit.lengthMetres, profile.settings.units)}</span>{' '}
        {best !== null && <span>{formatTime(best)}</span>}
      </small>
    </Button>
  );
}

/** The random circuits on offer stay until they are dealt again, and the chosen one is among them. */
function useDeal(menus: MenuController, chosen: string): [string[], () => void] {
  if (!menus.picks.has('deal')) menus.picks.set('deal', dealSeeds());
  const [dealt, setDealt] = usePick<string[]>('deal', []);
  const isMissing = isGenerated(chosen) && !dealt.includes(chosen);
  if (isMissing) menus.picks.set('deal', [chosen, ...dealt.slice(0, -1)]);
  return [menus.picks.get('deal') as string[], () => setDealt(dealSeeds())];
}

/** Quick race's circuits, a shelf at a time. A choice keeps the direction of the one before it. */
export function CircuitBrowser(props: { chosen: string; onChoose(id: string): void }): JSX.Element {
  const menus = useMenus();
  const chosen = forwardId(props.chosen);
  const reversed = isReversed(props.chosen);
  const facing = (id: string): string => (reversed ? reversedId(id) : id);
  // A shelf that was opened by hand gives way when the choice moves off it, as after an import.
  const [opened, open] = usePick<{ shelf: Shelf; at: string } | null>('shelf', null);
  const stays = opened && (opened.at === chosen || HOLDS[opened.shelf](chosen));
  const shelf = stays ? opened.shelf : isGenerated(chosen) ? 'random' : 'all';
  const [query, setQuery] = usePick('search', '');
  const [dealt, deal] = useDeal(menus, chosen);

  const circuits = menus.services.circuits();
  const listed = circuits.filter(({ id }) => HOLDS[shelf](id));
  const isSearchable =
    shelf !== 'random' && circuits.filter(({ id }) => HOLDS.mine(id)).length >= SEARCHED_FROM;
  const found = listed.filter(
    ({ name }) => !isSearchable || folded(name).includes(folded(query.trim())),
  );
  const ids = shelf === 'random' ? dealt : found.map(({ id }) => id);
  return (
    <div class="browser">
      <div class="segments" role="group" aria-label={t('quick.shelves')}>
        {SHELVES.map((it) => (
          <Button key={it} chosen={it === shelf} onPress={() => open({ shelf: it, at: chosen })}>
            {t(`quick.shelf.${it}`)}
          </Button>
        ))}
        {shelf === 'random' && (
          <Button class="tool" label={t('quick.deal')} onPress={deal}>
            <Icon name="retry" />
          </Button>
        )}
        {isSearchable && (
          <input
            type="text"
            aria-label={t('quick.search')}
            placeholder={t('quick.search')}
            value={query}
            onInput={(event) => setQuery(event.currentTarget.value)}
          />
        )}
        <Button
          class="tool"
          label={t('quick.reversed')}
          chosen={reversed}
          onPress={() => props.onChoose(reversed ? chosen : reversedId(chosen))}
        >
          <Icon name="reverse" />
          <span class="roomy">{t('import.reversed')}</span>
        </Button>
      </div>
      <div
        key={shelf}
        class="tiles scroller"
        role="group"
        aria-label={t('quick.circuits')}
        ref={useChosenInView(`${shelf}/${chosen}`)}
      >
        {ids.map((id) => (
          <Tile
            key={id}
            circuit={menus.circuit(id)}
            raced={menus.circuit(facing(id))}
            chosen={id === chosen}
            onPress={() => props.onChoose(facing(id))}
          />
        ))}
        {shelf === 'mine' && (
          <Button
            tone="bare"
            class="tile fresh"
            onPress={() => menus.services.send({ kind: 'edit' })}
          >
            <Icon name="pencil" />
            <b>{t('quick.draw')}</b>
          </Button>
        )}
      </div>
    </div>
  );
}
