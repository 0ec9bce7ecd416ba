import type { JSX } from 'preact';
import { formatTime } from '../../layout/format';
import type { Medal } from '../../profile/career/medals';
import { GRADES, gradeOf, type Grade, type TargetTimes } from '../../race/targets/grades';
import { t } from '../../text';
import { MedalBadge } from '../parts/awards';
import './rivalry.css';

const rankOf = (grade: Grade | null): number => (grade ? GRADES.indexOf(grade) + 1 : 0);

/** An ace's is the gold medal in another metal. The words beside it name the grade. */
export const GradeBadge = ({ grade }: { grade: Grade | null }): JSX.Element => (
  <span class="grade" data-grade={grade} aria-hidden="true">
    <MedalBadge medal={Math.min(3, rankOf(grade)) as Medal} />
  </span>
);

/** The four targets, with those that a lap of `seconds` has met. `times` is null until they are known. */
export function Ladder(props: { times: TargetTimes | null; seconds: number | null }): JSX.Element {
  const { times, seconds } = props;
  const met = times ? rankOf(gradeOf(times, seconds)) : 0;
  return (
    <ol class="target-times" aria-label={t('target.list')}>
      {GRADES.map((grade, i) => (
        <li key={grade} class={i < met ? 'met' : undefined}>
          <GradeBadge grade={grade} />
          <small>{t(i < met ? 'target.met' : 'target.name', { grade })}</small>
          <b>{formatTime(times?.[grade] ?? null)}</b>
        </li>
      ))}
    </ol>
  );
}
