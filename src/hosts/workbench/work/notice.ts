// The one message at the foot of the page.
import { signal } from '@preact/signals';
import { messageOf } from './reading.js';

export interface Offer {
  label: string;
  take(): void;
}

interface Notice {
  text: string;
  fault?: boolean;
  offers?: Offer[];
}

export const notice = signal<Notice | undefined>(undefined);

export function complain(error: unknown): void {
  notice.value = { text: messageOf(error), fault: true };
}
