import type { Sign } from './protocol';

const SIGN_IN = /\b40[13]\b|unauthori[sz]ed|authenticat|api.?key|(?:log|sign)(?:ged|ed)?.?in\b|credential|oauth/i;
const RATE_LIMIT =
  /\b(?:429|529)\b|rate.?limit|too many requests|quota|usage limit|your limit|overloaded|credit|billing/i;
/** An agent retries a wrong key for minutes. One retry is left to it, since it may renew a token. */
const SIGN_IN_ERRORS = 2;

/** What an unattended conversation's output has shown so far. */
export class Report {
  /** The model has answered at least once. */
  hasWorked = false;
  message = '';
  error: string | undefined;
  readonly refused: string[] = [];
  private readonly calls = new Map<string | undefined, string>();
  private errorsInARow = 0;

  take(sign: Sign): void {
    if (sign.kind === 'error') {
      this.error = sign.text;
      this.errorsInARow++;
    } else if (sign.kind === 'refusal') {
      // A stop by one of our guards is reported like a refusal.
      if (!sign.why?.includes('Carryover')) this.refused.push(this.calls.get(sign.id) ?? 'a tool');
    } else {
      [this.hasWorked, this.error, this.errorsInARow] = [true, undefined, 0];
      this.message = sign.kind === 'call' ? '' : (sign.continues ? this.message : '') + sign.text;
      if (sign.kind === 'call') this.calls.set(sign.id, sign.what);
    }
  }

  /** An error that no further try would mend. */
  get barrier(): 'sign-in' | 'rate-limit' | undefined {
    return RATE_LIMIT.test(this.error ?? '') ? 'rate-limit' : SIGN_IN.test(this.error ?? '') ? 'sign-in' : undefined;
  }

  get isHopeless(): boolean {
    return this.barrier === 'sign-in' && this.errorsInARow >= SIGN_IN_ERRORS;
  }
}
