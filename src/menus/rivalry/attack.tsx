import type { JSX } from 'preact';
import { message } from '../../formats/message';
import { formatTime } from '../../layout/format';
import type { FriendLap } from '../../profile/profile';
import type { Outing } from '../../profile/records/by-car';
import { duelOf, type Duel } from '../../race/ghost/duel';
import { gradeOf, nextGrade, type TargetTimes } from '../../race/targets/grades';
import { t, weave } from '../../text';
import { useMenus } from '../controller';
import { Trophy } from '../parts/awards';
import { outingText } from '../records/wording';
import type { AttackSheets } from '../services';
import { FriendsTable, type Place } from './friends';
import { GradeBadge, Ladder } from './ladder';
import { friendName } from './looks';

interface Attack {
  circuit: Place;
  outing: Outing;
  seconds: number;
  times: TargetTimes | null;
  /** A link from version 1.0 may hold a lap that is not `flying`. */
  challenge: { lap: FriendLap; flying: boolean } | null;
  canSend: boolean;
}

function GradeVerdict({ times, seconds }: { times: TargetTimes; seconds: number }): JSX.Element {
  const grade = gradeOf(times, seconds);
  const next = nextGrade(times, seconds);
  return (
    <div class="card verdict">
      <GradeBadge grade={grade} />
      <div>
        <h2>{grade ? t('target.won', { grade }) : t('target.none')}</h2>
        <p class="muted">
          {next
            ? t('target.next', { grade: next, seconds: seconds - times[next] })
            : t('target.beatAce')}
        </p>
      </div>
    </div>
  );
}

function DuelVerdict({ lap, duel }: { lap: FriendLap; duel: Duel | null }): JSX.Element {
  const name = <bdi>{friendName(lap)}</bdi>;
  const margin = <>{t('duel.margin', { seconds: duel?.bySeconds ?? 0 })}</>;
  return (
    <div class="card verdict duel" data-verdict={duel?.verdict}>
      {duel?.verdict === 'won' && <Trophy medal={3} />}
      <div>
        <h2>{t(`duel.title.${duel?.verdict ?? 'void'}`)}</h2>
        <p>
          {!duel && t('duel.standingStart')}
          {duel?.verdict === 'won' && weave('duel.won', { name, margin })}
          {duel?.verdict === 'lost' && weave('duel.lost', { name, margin })}
          {duel?.verdict === 'tied' && weave('duel.tied', { name })}
        </p>
      </div>
    </div>
  );
}

function Tables({ circuit, outing, seconds, times, challenge }: Attack): JSX.Element {
  const hasFriends = Object.keys(useMenus().profile.friends[circuit.key] ?? {}).length > 0;
  return (
    <>
      <div class="card lap-card">
        <dl class="figures">
          <div>
            <dt>{t('target.yourLap')}</dt>
            <dd>{formatTime(seconds)}</dd>
          </div>
          {challenge && (
            <div>
              <dt>{t('duel.theirLap')}</dt>
              <dd>{formatTime(challenge.lap.seconds)}</dd>
            </div>
          )}
        </dl>
        <p class="muted">{outingText(outing, circuit.theme)}</p>
        {times && <Ladder times={times} seconds={seconds} />}
      </div>
      {hasFriends && (
        <div class="card">
          <h2>{t('friends.title')}</h2>
          <FriendsTable circuit={circuit} />
        </div>
      )}
    </>
  );
}

export function attackSheets(attack: Attack): AttackSheets {
  const { seconds, times, challenge, canSend } = attack;
  const tables = <Tables {...attack} />;
  if (!challenge) {
    return {
      verdict: times && <GradeVerdict times={times} seconds={seconds} />,
      tables,
      duel: null,
    };
  }
  const duel = challenge.flying ? duelOf(seconds, challenge.lap.seconds) : null;
  const answer = { label: message('duel.sendBack'), intent: { kind: 'challenge' } } as const;
  return {
    verdict: <DuelVerdict lap={challenge.lap} duel={duel} />,
    tables,
    duel: { lost: duel?.verdict === 'lost', answer: canSend ? answer : null },
  };
}
