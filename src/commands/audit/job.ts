import type { Answer } from '../../render/report.js';
import type { Lab } from '../../sim/study/lab.js';
import { type AuditResult, auditAnswer } from './report.js';
import { audit } from './study.js';

export { prepareWithVariant as prepare } from '../common/variant.js';

export async function answer(lab: Lab): Promise<Answer<AuditResult>> {
  return auditAnswer(lab, await audit(lab));
}

export function reports(): string[] {
  return ['audit.csv', 'styles.csv', 'zones.csv'];
}
