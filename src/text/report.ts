import type { Report } from '../race/report';
import { t } from '.';

/** The HUD's line for a lead in credited gates. */
export const gateGapLine = (lead: number): string =>
  lead === 0
    ? t('gateGap.same')
    : t(lead > 0 ? 'gateGap.you' : 'gateGap.rival', { gates: Math.abs(lead) });

/** A report as scripts read it: see docs/interfaces.md. */
export type Printed<Facts extends Report> = Omit<Facts, 'gateLead'> & { gateGap: string | null };

export const printed = <Facts extends Report>({ gateLead, ...rest }: Facts): Printed<Facts> => ({
  ...rest,
  gateGap: gateLead === null ? null : gateGapLine(gateLead),
});
