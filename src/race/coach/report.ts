import { causeOf, type Coaching } from '.';

/** As scripts read it: see docs/interfaces.md. */
export interface CoachReport extends Pick<Coaching, 'lapSeconds' | 'referenceSeconds'> {
  sections: {
    turn: number;
    fromMetres: number;
    toMetres: number;
    lostSeconds: number;
    cause: ReturnType<typeof causeOf>;
  }[];
}

export const coachReport = ({ lapSeconds, referenceSeconds, sections }: Coaching): CoachReport => ({
  lapSeconds,
  referenceSeconds,
  sections: sections.map((section) => {
    const { turn, fromMetres, toMetres, lostSeconds } = section;
    return { turn, fromMetres, toMetres, lostSeconds, cause: causeOf(section) };
  }),
});
