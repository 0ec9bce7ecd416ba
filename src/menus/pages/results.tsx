import type { ComponentChild, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { eventAfter } from '../../profile/career/career';
import { entryRefusal } from '../../profile/enter';
import { conditionsOf, type Entry } from '../../profile/entry';
import { EVENTS } from '../../profile/career/events';
import { nextRound, runOf } from '../../profile/career/grand-prix';
import { circuitTitle, say, t } from '../../text';
import { circuitAfter } from '../circuits/next';
import { useMenus, type MenuController } from '../controller';
import { Button } from '../parts/button';
import { Dialog } from '../parts/dialog';
import { Thresholds } from '../parts/event-card';
import { Frame, Scroller } from '../parts/frame';
import { Icon } from '../parts/icon';
import { SeriesTable } from '../parts/series-table';
import { useUnfolding } from '../parts/use-unfolding';
import type { Onward } from '../sequel';
import { useSequel } from '../sequels';
import { RESULTS_STEPS, type MenuAction } from '../services';
import { entryTitle } from '../wording';
import { Classification, Laps, Podium } from './results-order';
import { Rewards } from './results-rewards';

/** So many rows fit a desktop's screen at their full height. */
const ROOMY_ROWS = 8;

/** The next circuit, the next event without a medal, or the next round. */
function following({ profile, services }: MenuController, entry: Entry): Entry | null {
  if (entry.kind === 'grand-prix') return nextRound(profile, entry.series);
  if (entry.kind === 'career') {
    const event = eventAfter(profile, EVENTS[entry.event]);
    return event ? { kind: 'career', event: event.id } : null;
  }
  if (entry.kind !== 'quick') return null;
  return { ...entry, circuit: circuitAfter(entry.circuit, services.circuits()) };
}

function onwardFrom(menus: MenuController, raced: Entry): Onward | null {
  const next = following(menus, raced);
  if (!next) return null;
  const { circuit } = conditionsOf(next);
  const go = (): void => {
    if (next.kind === 'quick') menus.change({ kind: 'quick', choices: { circuit } });
    menus.start(next);
  };
  return {
    title: next.kind === 'career' ? entryTitle(next) : circuitTitle(menus.circuit(circuit)?.name),
    go,
  };
}

/** On a narrow screen the further actions fold into a dialog, and the styles choose which shows. */
function Extras({ actions }: { actions: MenuAction[] }): JSX.Element {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const buttons = actions.map(({ label, run }) => (
    <Button
      key={label}
      onPress={() => {
        close();
        run();
      }}
    >
      {label}
    </Button>
  ));
  return (
    <>
      <div class="extras">{buttons}</div>
      <Button class="more" onPress={() => setOpen(true)}>
        {t('menu.more')}
      </Button>
      {open && (
        <Dialog
          title={t('menu.more')}
          onClose={close}
          actions={<Button onPress={close}>{t('menu.close')}</Button>}
        >
          {buttons}
        </Dialog>
      )}
    </>
  );
}

export function ResultsPage(): JSX.Element | null {
  const menus = useMenus();
  const { results, profile } = menus;
  const { send } = menus.services;
  const sequel = useSequel(results);
  const unfolded = useUnfolding('results', RESULTS_STEPS);
  if (!results) return null;
  const { entry, circuitName, cars, result, summary, attack } = results;

  const duel = attack?.duel;
  const next = sequel ? sequel.next : entry && !duel && onwardFrom(menus, entry);
  const canRetry = !entry || !entryRefusal(profile, entry);
  const missed = summary.kind === 'ranked' && summary.medal === 0;
  const retryFirst = duel?.answer
    ? duel.lost
    : canRetry && (missed || !next || entry?.kind === 'quick');
  const ownSheet = sequel?.sheet ?? attack?.tables;
  const goOn = (): void => {
    if (duel?.answer) send(duel.answer.intent);
    else if (next) next.go();
    else if (entry?.kind === 'grand-prix') send({ kind: 'quit', to: 'championships' });
    else send({ kind: 'quit' });
  };
  const offers = results.offers.map(({ label, intent }) => ({
    label: say(label),
    run: () => send(intent),
  }));
  const garage = { label: t('page.garage'), run: () => menus.open('garage') };
  const run = entry?.kind === 'grand-prix' ? runOf(profile, entry.series) : null;
  const series = run && entry?.kind === 'grand-prix' && (
    <div class="card">
      <SeriesTable id={entry.series} run={run} />
    </div>
  );
  const order = ownSheet ?? <Classification cars={cars} title={run && t('results.thisRound')} />;
  const laps = (run || !ownSheet) && result.lapSeconds.length > 0 && <Laps result={result} />;
  const thresholds = entry?.kind === 'career' && cars.length === 1 && (
    <div class="card">
      <Thresholds event={EVENTS[entry.event]} />
    </div>
  );
  const from = (step: number, part: ComponentChild): ComponentChild => unfolded >= step && part;
  const long = run !== null || cars.length > ROOMY_ROWS;

  const actions = (
    <>
      <Extras actions={[...offers, garage]} />
      {canRetry && (
        <Button
          tone={retryFirst ? 'primary' : 'plain'}
          first={retryFirst}
          onPress={() => send({ kind: 'restart' })}
        >
          <Icon name="retry" />
          {t('results.retry')}
        </Button>
      )}
      <Button tone={retryFirst ? 'plain' : 'primary'} first={!retryFirst} onPress={goOn}>
        <span class="onward">
          {duel?.answer ? say(duel.answer.label) : t(next ? 'results.next' : 'results.continue')}{' '}
          {next && <small>{next.title}</small>}
        </span>
        <Icon name={duel?.answer ? 'share' : 'next'} />
      </Button>
    </>
  );
  const outcome =
    result.cars > 1
      ? t('results.place', { place: result.place, cars: result.cars })
      : t('results.finished');
  return (
    <Frame
      title={t('page.results')}
      subtitle={[outcome, entry && entryTitle(entry), circuitTitle(circuitName)]
        .filter(Boolean)
        .join(' · ')}
      class="results"
      actions={actions}
    >
      <Scroller label={t('results.detail')} class={long ? 'sheets long' : 'sheets'}>
        <div class="sheet">
          {from(1, ownSheet ? attack?.verdict : <Podium cars={cars} />)}
          {from(2, <Rewards view={results} verdict={sequel?.verdict} />)}
          {from(4, series && laps)}
        </div>
        <div class="sheet">
          {from(3, series || order)}
          {from(4, series ? order : laps)}
          {from(4, thresholds)}
        </div>
      </Scroller>
    </Frame>
  );
}
